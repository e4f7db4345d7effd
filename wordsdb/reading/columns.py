"""Rows to entries: which column has the word, which its number and which its definition."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

from wordsdb.errors import WordListError
from wordsdb.reading.entries import Entries, Hints, Scale
from wordsdb.reading.headers import Row, filled, find_top, numeric_columns, role_of
from wordsdb.reading.numbers import read_numbers

SAMPLE_ROWS = 2000
ALL_COLUMNS = "all"
_SCALES: dict[str | None, Scale] = {"rank": "rank", "tier": "tier", "count": "count"}


class Layout(NamedTuple):
    word: int
    number: int | None
    scale: Scale
    definition: int | None


def read_rows(
    rows: Iterable[Row],
    hints: Hints,
    notes: list[str],
    *,
    header: Row | None = None,
    separator: str | None = None,
) -> Entries:
    """The layout is decided once, from the top of the file, and not line by line."""
    rows = iter(rows)
    sample = list(islice(rows, SAMPLE_ROWS))
    if header is None:
        header, size = skip_top(sample, notes)
        del sample[:size]
    sample = [row for row in sample if any(row)]
    data = chain(sample, filter(any, rows))
    if not sample:
        return Entries([])
    if hints.column == ALL_COLUMNS or (not hints.column and not header and _is_one_run(sample)):
        notes.append("every cell is a word")
        return Entries([cell for row in data for cell in row if cell])
    layout = _layout(sample, header or [], hints.column)
    notes.append(_describe(layout))
    # A definition in the last column may hold the separator without quotes.
    is_last = not header or layout.definition == len(header) - 1
    return _take(data, layout, separator if is_last and _is_ragged(sample) else None)


def skip_top(rows: Sequence[Row], notes: list[str]) -> tuple[Row | None, int]:
    title, header, size = find_top(rows)
    if title:
        notes.append(f"title {title[:60]!r} skipped")
    if header:
        notes.append(f"header {', '.join(filled(header))[:60]!r}")
    return header, size


def _is_one_run(rows: Sequence[Row]) -> bool:
    """One line of words with separators between them."""
    cells = filled(rows[0])
    return (
        len(rows) == 1
        and len(cells) > 1
        and sum(map(str.isalpha, cells)) * 2 > len(cells)
        and not numeric_columns([cells[1:2]])
    )


def _is_ragged(rows: Sequence[Row]) -> bool:
    return len({len(row) for row in rows if len(filled(row)) > 1}) > 1


def _layout(rows: Sequence[Row], header: Row, chosen: str | None) -> Layout:
    width = max(len(header), *map(len, rows))
    columns = [filled([_cell(row, index) for row in rows]) for index in range(width)]
    roles = [role_of(_cell(header, index)) for index in range(width)]
    numeric = numeric_columns(rows)
    texts = [index for index in range(width) if columns[index] and index not in numeric]
    if chosen:
        word = _chosen_column(chosen, header, width)
    elif named := [index for index in texts if roles[index] == "word"]:
        word = named[0]
    else:
        word = _word_column(columns, [i for i in texts if roles[i] is None] or texts, bool(header))
    defining = [index for index in texts if index != word and roles[index] == "definition"] or [
        index
        for index in texts
        if index > word and roles[index] is None and (not header or _is_prose(columns[index]))
    ]
    number, scale = _number_column(columns, roles, [i for i in numeric if i != word], word)
    prose = [index for index in defining if _is_prose(columns[index])]
    if not header and _is_ragged(rows):
        prose = []
    return Layout(word, number, scale, next(iter(prose or defining), None))


def _chosen_column(chosen: str, header: Row, width: int) -> int:
    names = [cell.lower() for cell in header]
    if chosen.lower() in names:
        return names.index(chosen.lower())
    if chosen in map(str, range(1, width + 1)):
        return int(chosen) - 1
    choices = ", ".join([f"1 to {width}", *filled(header)[:10], ALL_COLUMNS])
    raise WordListError(f"it has no column {chosen!r}; --column can be {choices}")


def _word_column(columns: list[list[str]], texts: list[int], has_header: bool) -> int:
    """The first column of text, unless another has as good a claim."""
    if not texts:
        return 0
    first, *others = [index for index in texts if _is_words(columns[index])] or texts[:1]
    rivals = [
        index for index in others if columns[index][0].isupper() == columns[first][0].isupper()
    ]
    if rivals:
        raise WordListError(
            f"columns {first + 1} and {rivals[0] + 1} could both be the words; choose with "
            f"--column {first + 1}, or take every cell with --column {ALL_COLUMNS}"
        )
    return first if has_header or _is_tags(columns[texts[0]]) else texts[0]


def _is_words(cells: list[str]) -> bool:
    return sum(map(str.isalpha, cells)) > 0.8 * len(cells) and not _is_tags(cells)


def _is_tags(cells: list[str]) -> bool:
    """Few values, often repeated, as parts of speech are."""
    return len(set(cells)) < min(30, 0.7 * len(cells))


def _is_prose(cells: list[str]) -> bool:
    return sum(" " in cell for cell in cells) * 2 >= len(cells)


def _number_column(
    columns: list[list[str]], roles: list[str | None], numeric: list[int], word: int
) -> tuple[int | None, Scale]:
    for role, scale in _SCALES.items():
        for index in numeric:
            if roles[index] == role:
                return index, scale
    unnamed = [index for index in numeric if roles[index] != "other"]
    for index in sorted(unnamed, key=lambda index: index < word):
        values = [value for value in read_numbers(columns[index]) if value is not None]
        if index > word:
            counts_up = len(values) >= 5 and values == list(range(1, len(values) + 1))
            return index, "rank" if counts_up else "count"
        # Numbers in front are a numbering or dice, unless they only ever fall.
        is_dice = all(re.fullmatch("[1-6]{4,5}", cell) for cell in columns[index])
        if not is_dice and all(one >= next_one for one, next_one in pairwise(values)):
            return index, "count"
    return None, "count"


def _describe(layout: Layout) -> str:
    parts = [f"words in column {layout.word + 1}"]
    if layout.number is not None:
        best = "highest" if layout.scale == "count" else "lowest"
        parts.append(f"ranks from column {layout.number + 1} ({best} is best)")
    if layout.definition is not None:
        parts.append(f"definitions in column {layout.definition + 1}")
    return ", ".join(parts)


def _take(rows: Iterable[Row], layout: Layout, separator: str | None) -> Entries:
    texts, numbers, definitions = [], [], []
    for row in rows:
        texts.append(_cell(row, layout.word))
        if layout.number is not None:
            numbers.append(_cell(row, layout.number))
        if layout.definition is not None:
            end = None if separator else layout.definition + 1
            definition = f"{separator} ".join(filled(row[layout.definition : end]))
            definitions.append([definition] if definition else [])
    return Entries(texts, read_numbers(numbers), definitions, layout.scale)


def _cell(row: Row, index: int) -> str:
    return row[index] if index < len(row) else ""
