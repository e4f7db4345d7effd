"""One SQLite file of dictionaries, and instant answers for word games.

>>> import wordsdb
>>> wordsdb.open().dictionary().countdown("gyhdnoeur").words[0]
'greyhound'
"""

from wordsdb.database import Database, open
from wordsdb.dictionary import Dictionary
from wordsdb.errors import (
    DatabaseError,
    InputError,
    UnknownDictionaryError,
    WordListError,
    WordsdbError,
    WorkLimitError,
)

__version__ = "0.1.0"
__all__ = [
    "Database",
    "DatabaseError",
    "Dictionary",
    "InputError",
    "UnknownDictionaryError",
    "WordListError",
    "WordsdbError",
    "WorkLimitError",
    "open",
]
