"""What a dictionary holds, as plain data."""

from typing import NamedTuple


class Contents(NamedTuple):
    words: list[str]  # distinct play forms, in code-point order
    ranks: dict[str, int]
    spellings: dict[str, list[str]]  # only of words with a spelling other than the play form
    definitions: dict[str, list[str]]


class Change(NamedTuple):
    """What a write did to a dictionary."""

    added: list[str]
    dropped: list[str]
    size: int
    is_default: bool
