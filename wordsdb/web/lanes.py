"""Answering requests so that a heavy one cannot starve the rest.

Each is first tried in the server's own loop with a small allowance of work. One that needs more
starts again in a worker process, where it competes for neither the loop nor Python's lock.
"""

from asyncio import CancelledError
from functools import cache

import anyio.to_process
import orjson

import wordsdb
from wordsdb.errors import WordsdbError, WorkLimitError
from wordsdb.web.parameters import Query

QUICK_STEPS = 25_000
SLOW_STEPS = 4_000_000
WORKERS = 2
MOST_WAITING = 16
MOST_WORDS = 20_000
MOST_BYTES = 4_000_000


class TooLargeError(WordsdbError):
    pass


class BusyError(WordsdbError):
    pass


class Lanes:
    def __init__(self, path: str) -> None:
        self.database = wordsdb.open(path, work_limit=QUICK_STEPS)
        self._workers = anyio.CapacityLimiter(WORKERS)

    async def answer(self, query: Query) -> bytes:
        try:
            return _answer(self.database, query)
        except WorkLimitError:
            if self._workers.statistics().tasks_waiting >= MOST_WAITING:
                raise BusyError("too many heavy requests are waiting; try again soon") from None
        try:
            return await anyio.to_process.run_sync(
                _answer_slowly, self.database.path, query, cancellable=True, limiter=self._workers
            )
        except (CancelledError, KeyboardInterrupt, anyio.BrokenWorkerProcess):
            # Ctrl-C reaches the workers too, and one that is unanswered holds up the exit.
            raise BusyError("the request was stopped before it finished; try again") from None


def _answer(database: wordsdb.Database, query: Query) -> bytes:
    dictionary = database.dictionary(query.dictionary, lazy=True)
    answer = query.question.ask(dictionary, query.text, query.options)
    if len(answer.words) > MOST_WORDS or len(body := orjson.dumps(answer.to_json())) > MOST_BYTES:
        raise TooLargeError(
            f"the answer is too large to send: the limits are {MOST_WORDS:,} words and "
            f"{MOST_BYTES // 10**6} MB; narrow the query, or ask on the command line"
        )
    return body


def _answer_slowly(path: str, query: Query) -> bytes:
    return _answer(_workers_database(path), query)


@cache
def _workers_database(path: str) -> wordsdb.Database:
    return wordsdb.open(path, work_limit=SLOW_STEPS)
