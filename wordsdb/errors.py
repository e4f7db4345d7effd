"""What can go wrong. Each message is one line that names the cause and the way out."""


class WordsdbError(Exception):
    """The base of every error that wordsdb raises on purpose."""


class InputError(WordsdbError, ValueError):
    """A rack, board, pattern, name or option cannot be used as given."""


class UnknownDictionaryError(WordsdbError, LookupError):
    """The database has no dictionary of that name."""


class WorkLimitError(WordsdbError):
    """The whole answer would take more work than a query is allowed."""


class WordListError(WordsdbError):
    """A file cannot be read as a word list."""


class DatabaseError(WordsdbError):
    """The database is missing, is not ours, or cannot be read or written."""
