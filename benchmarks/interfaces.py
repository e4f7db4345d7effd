"""Putting one question through the command line, Python or HTTP, and timing it."""

import json
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from http import HTTPStatus
from subprocess import CalledProcessError
from typing import NamedTuple

from lists import WordList
from loopback import get, serving, url
from processes import run
from timing import timed

from wordsdb import InputError, WorkLimitError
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
    words: int | None  # None for a refusal, as at a limit on work or size


Ask = Callable[[Query], Outcome]

REFUSED = Outcome(0, None)
REFUSAL_EXIT_STATUS = 2
REFUSAL_HTTP_STATUSES = HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY


@contextmanager
def command_line(words: WordList) -> Iterator[Ask]:
    def ask(query: Query) -> Outcome:
        arguments = [query.text] if query.text else []
        options = [f"--{name}={value}" for name, value in query.options.items()]
        command = words.command(query.question, *arguments, *options, "--format", "json")
        try:
            seconds, output = timed(lambda: run(command))
        except CalledProcessError as error:
            if error.returncode != REFUSAL_EXIT_STATUS:
                raise
            return REFUSED
        return Outcome(seconds, len(json.loads(output)["words"]))

    yield ask


@contextmanager
def python(words: WordList) -> Iterator[Ask]:
    def ask(query: Query) -> Outcome:
        question = QUESTIONS[query.question]
        try:
            seconds, answer = timed(lambda: question.ask(dictionary, query.text, query.options))
        except (InputError, WorkLimitError):
            return REFUSED
        return Outcome(seconds, len(answer.words))

    with words.open() as dictionary:
        yield ask


@contextmanager
def http(words: WordList) -> Iterator[Ask]:
    def ask(query: Query) -> Outcome:
        argument = QUESTIONS[query.question].argument
        typed = {argument: query.text} if argument and query.text else {}
        reply = get(server, url(query.question, typed | query.options))
        if reply.status in REFUSAL_HTTP_STATUSES:
            return REFUSED
        return Outcome(reply.seconds, len(json.loads(reply.body)["words"]))

    with serving(words.command("serve", "--port", "0")) as server:
        yield ask


INTERFACES: dict[str, Callable[[WordList], AbstractContextManager[Ask]]] = {
    "command": command_line,
    "Python": python,
    "HTTP": http,
}
