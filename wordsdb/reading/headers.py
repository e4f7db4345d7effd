"""Finding where a table's data starts, below any title and header."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordsdb.reading.numbers import is_number

Row = Sequence[str]

TOP_ROWS = 10
HEADINGS = {
    "word": "word words term terms ngram entry entries headword lemma token answer wordform form "
    "wort mot palabra palavra parola woord ord sana słowo kelime слово λέξη",
    "rank": "rank ranking rang rango",
    "tier": "tier level band",
    "count": "count counts freq frequency freqcount occurrences score weight zipf",
    "definition": "definition definitions def meaning meanings gloss sense senses clue note notes "
    "description text bedeutung définition definición",
    "other": "id index no nr number length len letters points pos partofspeech type tag spellings",
}
_ROLES = {name: role for role, names in HEADINGS.items() for name in names.split()}


class Top(NamedTuple):
    title: str | None
    header: Row | None
    size: int  # the rows before the data


def role_of(heading: str) -> str | None:
    """What a column of this name holds. The last known word decides: `Word count` is a count."""
    words = re.findall(r"[^\W\d_]+", heading.lower())
    roles = [_ROLES.get("".join(words)), *map(_ROLES.get, reversed(words[-3:]))]
    return next(filter(None, roles), None) if len(words) <= 3 else None


def are_headings(cells: Row) -> bool:
    """Two kinds of known heading, one of them the word's, and no number."""
    roles = {role_of(cell) for cell in cells if len(cell.split()) <= 2} - {None}
    return "word" in roles and len(roles) > 1 and not any(map(is_number, cells))


def filled(row: Row) -> list[str]:
    return [cell for cell in row if cell]


def numeric_columns(rows: Sequence[Row]) -> list[int]:
    def is_numeric(column: int) -> bool:
        cells = filled([row[column] for row in rows if column < len(row)])
        return sum(map(is_number, cells)) * 2 > len(cells)

    return list(filter(is_numeric, range(max(map(len, rows), default=0))))


def find_top(rows: Sequence[Row]) -> Top:
    """*word* and *count* are words too, so a row is a header only where the rest shows it."""
    used = [index for index, row in enumerate(rows) if any(row)]
    start = next((index for index in used[:TOP_ROWS] if not _is_title(rows, index, used)), 0)
    for place, index in enumerate(used[:-1][:TOP_ROWS]):
        below = [rows[later] for later in used[place + 1 : place + 200]]
        cells = filled(rows[index])
        if are_headings(cells) or (index == start and _stands_apart(rows[index], below)):
            return Top(_title(rows[:index]), rows[index], index + 1)
        if index >= start and " " not in cells[0] and len(cells) >= _usual_width(below):
            break  # this row is data, and no header stands below data
    return Top(_title(rows[:start]), None, start)


def _title(rows: Sequence[Row]) -> str | None:
    return next((" ".join(filled(row)) for row in rows if any(row)), None)


def _usual_width(rows: Sequence[Row]) -> int:
    return sorted(len(filled(row)) for row in rows)[len(rows) // 2]


def _is_title(rows: Sequence[Row], index: int, used: list[int]) -> bool:
    """Prose alone on a row, above a table or set off by the only empty rows near the top."""
    cells, below = filled(rows[index]), [rows[later] for later in used if later > index][:200]
    if not below or len(cells) > 1:
        return False
    gaps = [later for later in used[1:50] if not any(rows[later - 1])]
    is_set_off = len(gaps) == 1 and index < gaps[0] <= used[0] + TOP_ROWS // 2
    if " " in cells[0] or cells[0].endswith(":") or cells[0].startswith("sep="):
        return is_set_off or _usual_width(below) > 1
    return is_set_off and _case(cells[0]) not in {_case(filled(row)[0]) for row in below}


def _stands_apart(row: Row, below: Sequence[Row]) -> bool:
    """Text above a column of numbers, or a heading out of its column's case or order."""
    if over_numbers := filled([row[i] for i in numeric_columns(below) if i < len(row)]):
        return not any(map(is_number, over_numbers))
    column, heading = next((index, cell) for index, cell in enumerate(row) if cell)
    cells = filled([other[column] for other in below if column < len(other)])
    if role_of(heading) != "word" or not cells or any(" " in cell for cell in row):
        return False
    if sum(_case(cell) == _case(heading) for cell in cells) * 2 < len(cells):
        return True
    words = [cell.lower() for cell in cells[:20]]
    return len(words) >= 5 and words == sorted(words) and heading.lower() > words[1]


def _case(text: str) -> tuple[bool, bool]:
    return text.islower(), text.isupper()
