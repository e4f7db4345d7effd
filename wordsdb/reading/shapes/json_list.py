"""JSON: an array of words, rows or records, an object keyed by word, or our own export."""

import json
import re
from typing import Any

from wordsdb.errors import WordListError
from wordsdb.reading.columns import read_rows
from wordsdb.reading.entries import Entries, Hints, ListFile, check_entry_count
from wordsdb.reading.headers import role_of
from wordsdb.reading.numbers import is_number, read_numbers

EXPORT_FORMAT = "wordsdb-dictionary-1"
_OPENING = re.compile(r'\s*(\[\s*["\[{\]]|\{\s*["}])')
_RECORD_A_LINE = re.compile(r"\s*\{.*\}[ \t\r]*\n\s*\{")


def read(text: str, file: ListFile, hints: Hints) -> Entries | None:
    if not _OPENING.match(text) and not (file.suffix == ".json" and text.strip()):
        return None
    check_entry_count(text.count(",") // 4)
    try:
        return _entries(_parse(text), file, hints)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise WordListError(f"it is not valid JSON at {where}: {error.msg}") from error
    except RecursionError as error:
        raise WordListError("its JSON is nested too deeply to be a word list") from error


def _parse(text: str) -> Any:
    """Numbers stay text, to be read with those of every other shape."""
    if _RECORD_A_LINE.match(text[:100_000]):
        text = "[" + ",\n".join(filter(str.strip, text.split("\n"))) + "]"
    return json.loads(text, parse_int=str, parse_float=str, parse_constant=str)


def _entries(value: Any, file: ListFile, hints: Hints) -> Entries:
    if isinstance(value, dict) and value.get("format") == EXPORT_FORMAT:
        file.notes.append("a wordsdb export")
        return _export(value)
    if isinstance(value, dict) and (key := _wrapped(value)) is not None:
        file.notes.append(f"under {key!r}")
        return _entries(value[key], file, hints)
    if isinstance(value, dict):
        file.notes.append("JSON object keyed by word")
        return _keyed(value)
    if not isinstance(value, list):
        raise WordListError("its JSON is neither an array of words nor an object keyed by word")
    file.notes.append("JSON array")
    if records := [item for item in value if isinstance(item, dict)]:
        return _records(value, records, file, hints)
    if any(isinstance(item, list) for item in value):
        rows = ([_text(cell) for cell in _listed(row)] for row in value)
        return read_rows(rows, hints, file.notes)
    return Entries([_text(item) for item in value])


def _wrapped(value: dict[str, Any]) -> str | None:
    """The key of a list among a few fields about it: {"title": "Birds", "words": [...]}."""
    if len(value) > 12:
        return None
    lists = [key for key, inner in value.items() if _holds_words(inner, key)]
    if len(lists) > 1:
        raise WordListError(
            f"its keys could be words, or could name lists of words ({', '.join(lists[:4])}); "
            "save the list as one array, or give each sense as a phrase"
        )
    return next(iter(lists), None)


def _holds_words(inner: Any, key: str) -> bool:
    if isinstance(inner, dict):
        return role_of(key) == "word" and not any(map(role_of, list(inner)[:1]))
    if not isinstance(inner, list) or not inner:
        return False
    if isinstance(inner[0], dict):
        return "word" in map(role_of, inner[0])
    single = sum(isinstance(item, str) and item.isalpha() for item in inner)
    return single * 2 > len(inner) and (role_of(key) == "word" or len(inner) > 2)


def _keyed(value: dict[str, Any]) -> Entries:
    cells = [_number_in(inner) for inner in value.values()]
    by_rank = any(isinstance(inner, dict) and _field(inner, "rank") for inner in value.values())
    senses = [_senses(inner) for inner in value.values()]
    return Entries(list(value), read_numbers(cells), senses, "rank" if by_rank else "count")


def _records(
    items: list[Any], records: list[dict[str, Any]], file: ListFile, hints: Hints
) -> Entries:
    keys = list(dict.fromkeys(key for record in records[:1000] for key in record))
    word_key = next((key for key in keys if role_of(key) == "word"), next(iter(keys), ""))
    rows = (
        [_text(record.get(key)) for key in keys]
        for record in (item if isinstance(item, dict) else {word_key: item} for item in items)
    )
    return read_rows(rows, hints, file.notes, header=keys)


def _export(value: dict[str, Any]) -> Entries:
    entries = Entries([], scale="rank", export_language=str(value.get("language")))
    ranks = []
    for record in _listed(value.get("words")):
        if not isinstance(record, dict):
            raise WordListError('each of an export\'s "words" must be an object with a "word"')
        for spelling in _listed(record.get("spellings") or record.get("word")):
            entries.texts.append(_text(spelling))
            ranks.append(_text(record.get("rank")))
            entries.definitions.append(list(map(_text, _listed(record.get("definitions") or []))))
    entries.numbers = read_numbers(ranks)
    return entries


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _field(record: dict[str, Any], role: str) -> Any:
    return next((inner for key, inner in record.items() if role_of(key) == role), None)


def _number_in(value: Any) -> str:
    if isinstance(value, dict):
        value = _field(value, "rank") or _field(value, "count")
    return value if isinstance(value, str) else ""


def _senses(value: Any) -> list[str]:
    if isinstance(value, dict):
        return _senses(_field(value, "definition"))
    if isinstance(value, list):
        return [sense for inner in value for sense in _senses(inner)]
    return [_text(value)] if isinstance(value, str) and not is_number(value) else []


def _text(value: Any) -> str:
    if isinstance(value, str):  # JSON can spell half a surrogate pair, which SQLite cannot hold
        return value.strip().encode(errors="replace").decode()
    if isinstance(value, bool):
        return str(value).upper()
    return "; ".join(_senses(value))
