"""The dictionaries in the file, and the bounds that they share."""

import sqlite3
from collections.abc import Iterable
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
        self._by_row: dict[tuple[object, ...], Lexicon] = {}
        self.refresh()

    def refresh(self) -> None:
        """Read the dictionaries again. Those that have not changed keep their caches."""
        rows = self.connection.execute(sql.DICTIONARIES).fetchall()
        old, current = self._by_row, [row[1:] for row in rows]
        self._by_row = {row: old.get(row) or Lexicon(self, *row[:-1]) for row in current}
        self.lexicons = {lexicon.name: lexicon for lexicon in self._by_row.values()}
        chosen = [name for name, row in zip(self.lexicons, rows, strict=True) if row[0]]
        self.default = next(iter(chosen or self.lexicons), None)
        _release(old[row] for row in old.keys() - current)

    def __getitem__(self, name: str | None) -> Lexicon:
        """The dictionary of that name, or for None the default."""
        if (wanted := self.default if name is None else name) in self.lexicons:
            return self.lexicons[wanted]
        if not self.lexicons:
            raise UnknownDictionaryError(
                "the database has no dictionaries; add one with `wordsdb init` or `wordsdb import`"
            )
        raise UnknownDictionaryError(
            f"there is no dictionary named {name!r}; choose from {', '.join(self.lexicons)} "
            "(`wordsdb import` adds others, and `wordsdb init` the bundled one)"
        )

    def release(self) -> None:
        _release(self.lexicons.values())

    def spend(self, steps: float) -> None:
        self.work_left -= steps
        if self.work_left < 0:
            raise WorkLimitError("this query needs more work than is allowed here; narrow it")


def _release(lexicons: Iterable[Lexicon]) -> None:
    """Free the caches now, and not when the cycle collector next looks."""
    for lexicon in lexicons:
        lexicon.shelves.clear()
        lexicon.trie.clear()
