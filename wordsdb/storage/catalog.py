"""The dictionaries in one state of the file, and the bounds that they share."""

import sqlite3
from math import inf

from wordsdb.errors import UnknownDictionaryError, WorkLimitError
from wordsdb.storage import sql
from wordsdb.storage.lexicon import Lexicon


class Catalog:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self.work_left = inf  # in steps, each of about a microsecond
        self.cached_words = 0
        self.cached_slots = 0
        self.lexicons: dict[str, Lexicon] = {}
        self.default: str | None = None
        for *row, chosen in connection.execute(sql.DICTIONARIES).fetchall():
            lexicon = Lexicon(self, *row)
            self.lexicons[lexicon.name] = lexicon
            if chosen or self.default is None:
                self.default = lexicon.name

    def __getitem__(self, name: str | None) -> Lexicon:
        """The dictionary of that name, or for None the default."""
        if (wanted := self.default if name is None else name) in self.lexicons:
            return self.lexicons[wanted]
        if not self.lexicons:
            raise UnknownDictionaryError(
                "the database has no dictionaries; add one with `wordsdb init` or `wordsdb import`"
            )
        raise UnknownDictionaryError(
            f"there is no dictionary named {name!r}; choose from {', '.join(self.lexicons)}"
        )

    def release(self) -> None:
        """Free the caches now, and not when the cycle collector next looks."""
        for lexicon in self.lexicons.values():
            lexicon.shelves.clear()
            lexicon.trie.clear()

    def spend(self, steps: float) -> None:
        self.work_left -= steps
        if self.work_left < 0:
            raise WorkLimitError("this query needs more work than is allowed here; narrow it")
