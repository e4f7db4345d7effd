"""What parts the cells of a text file, if anything, and its lines as rows."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from wordsdb.errors import WordListError
from wordsdb.reading.columns import ALL_COLUMNS
from wordsdb.reading.entries import Hints
from wordsdb.reading.headers import TOP_ROWS, Row, are_headings, filled
from wordsdb.reading.numbers import is_number

NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
NONE = "none"
# Spaces can part cells in three ways.
AT_NUMBERS, FIRST_SPACE, EVERY_SPACE = "spaces", "the first space", "every space"
_DEFINITION_LEAD = re.compile(r"^[-–—:=]\s+")
_DEFINED = re.compile(r"\S+\s+([-–—:=]\s|[\[(]|.*\]$)")


def find_separator(sample: Sequence[str], hints: Hints) -> str | None:
    """`sample` is lines from all over the file, stripped, and none of them empty."""
    if hints.separator == NONE:
        return None
    if hints.separator:
        separator = NAMED.get(hints.separator, hints.separator.replace("\\t", "\t"))
        if len(separator) != 1 or separator in '"\r\n':
            names = ", ".join([*NAMED, NONE])
            raise WordListError(f"--separator must be one character or one of {names}")
    else:
        votes = {mark: _votes(sample, mark) for mark in NAMED.values() if mark != " "}
        best = max(votes, key=votes.__getitem__)
        separator = best if votes[best] else " "
    return _space_layout(sample, hints) if separator == " " else separator


def name_of(separator: str) -> str:
    return next((name for name, mark in NAMED.items() if mark == separator), separator)


def _votes(sample: Sequence[str], mark: str) -> int:
    """How many lines this mark parts into cells; 0 if it is rather the punctuation of phrases."""
    rows = [_split_line(line, mark) for line in sample if mark in line]
    if any(are_headings(filled(row)) for row in rows[:TOP_ROWS]):
        return len(sample) + len(rows)
    if mark == "\t":
        return len(rows) if len(rows) * 2 >= sum(" " in line for line in sample) else 0
    scored = sum(any(map(is_number, row[1:])) and not is_number(row[0]) for row in rows)
    if len(rows) * 2 < len(sample):
        tight = sum(" " not in line for line in sample if mark in line)
        return len(rows) if max(scored, tight) > 0.8 * len(rows) else 0
    clean = max(scored, sum(" " not in row[0] for row in rows))
    return clean if clean * 2 > len(rows) else 0


def _space_layout(sample: Sequence[str], hints: Hints) -> str | None:
    """Spaces part a word from its number or its definition, or they are inside phrases."""
    spaced = [parts for line in sample if len(parts := line.split()) > 1]
    is_asked = hints.separator is not None
    if not is_asked and len(spaced) * 2 <= len(sample) - 1:
        return None
    numbered = sum(any(map(is_number, (*parts[:2], parts[-1]))) for parts in spaced)
    if numbered > 0.5 * len(spaced):
        return AT_NUMBERS
    if hints.column == ALL_COLUMNS:
        return EVERY_SPACE
    shouted = sum(word[1:].isupper() and not "".join(rest).isupper() for word, *rest in spaced)
    marked = sum(bool(_DEFINED.match(line)) for line in sample)
    if is_asked or max(shouted, marked) * 2 > len(spaced):
        return FIRST_SPACE
    if hints.keeps_phrases or len(spaced) < 0.8 * len(sample):
        return None
    raise WordListError(
        f"lines such as {' '.join(spaced[-1])[:40]!r} could be a word and its definition "
        "(--separator space), a phrase (--keep phrases) or several words (--column all)"
    )


def split_rows(lines: list[str], separator: str) -> Iterator[Row]:
    if separator == AT_NUMBERS:
        return map(_split_at_numbers, lines)
    if separator == EVERY_SPACE:
        return map(str.split, lines)
    if separator == FIRST_SPACE:
        return (
            [_DEFINITION_LEAD.sub("", p.strip()) for p in line.split(None, 1)] for line in lines
        )
    if not any('"' in line for line in lines):
        return ([cell.strip() for cell in line.split(separator)] for line in lines)
    if _quotes_pair_up(lines, separator):
        return ([cell.strip() for cell in row] for row in _csv_rows(lines, separator))
    return (_split_line(line, separator) for line in lines)


def _csv_rows(lines: list[str], separator: str) -> Iterator[list[str]]:
    whole_lines = (line + "\n" for line in lines)
    return csv.reader(whole_lines, delimiter=separator, skipinitialspace=True, strict=True)


def _quotes_pair_up(lines: list[str], separator: str) -> bool:
    """If not, lines are split one by one, so that a stray quote cannot swallow those below it."""
    try:
        return all(row is not None for row in _csv_rows(lines, separator))
    except csv.Error:
        return False


def _split_line(line: str, separator: str) -> list[str]:
    if separator == "\t" or line.count('"') % 2 or len(line) > csv.field_size_limit():
        return [cell.strip() for cell in line.split(separator)]
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _split_at_numbers(line: str) -> list[str]:
    """`ice cream 50` is a phrase and its number: *ice* alone was never in the list."""
    parts = line.split()
    if (len(parts) == 2 and parts[1].isdecimal()) or (len(parts) <= 4 and are_headings(parts)):
        return parts
    cells: list[str] = []
    for are_numbers, run in groupby(parts, is_number):
        words = list(run)
        cells += words if are_numbers else [" ".join(words)]
    return cells
