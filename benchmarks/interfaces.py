"""Putting one question through the command line, Python or HTTP, and timing it."""

import json
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from http import HTTPStatus
from typing import NamedTuple

from lists import WordList
from loopback import get, serving, url
from processes import run
from timing import timed

from wordsdb.questions import QUESTIONS


class Query(NamedTuple):
    question: str
    text: str | None = None
    seed: int | None = None

    @property
    def options(self) -> dict[str, int]:
        return {} if self.seed is None else {"seed": self.seed}


class Outcome(NamedTuple):
    seconds: float
    words: int | None  # None if the service refused, for its limits on work and size


Ask = Callable[[Query], Outcome]


@contextmanager
def command_line(words: WordList) -> Iterator[Ask]:
    def ask(query: Query) -> Outcome:
        arguments = [query.text] if query.text else []
        options = [f"--{name}={value}" for name, value in query.options.items()]
        command = words.command(query.question, *arguments, *options, "--format", "json")
        seconds, output = timed(lambda: run(command))
        return Outcome(seconds, len(json.loads(output)["words"]))

    yield ask


@contextmanager
def python(words: WordList) -> Iterator[Ask]:
    def ask(query: Query) -> Outcome:
        question = QUESTIONS[query.question]
        seconds, answer = timed(lambda: question.ask(dictionary, query.text, query.options))
        return Outcome(seconds, len(answer.words))

    with words.open() as dictionary:
        yield ask


@contextmanager
def http(words: WordList) -> Iterator[Ask]:
    def ask(query: Query) -> Outcome:
        argument = QUESTIONS[query.question].argument
        typed = {argument: query.text} if argument and query.text else {}
        reply = get(server, url(query.question, typed | query.options))
        if reply.status == HTTPStatus.UNPROCESSABLE_ENTITY:
            return Outcome(reply.seconds, None)
        return Outcome(reply.seconds, len(json.loads(reply.body)["words"]))

    with serving(words.command("serve", "--port", "0")) as server:
        yield ask


INTERFACES: dict[str, Callable[[WordList], AbstractContextManager[Ask]]] = {
    "command": command_line,
    "Python": python,
    "HTTP": http,
}
