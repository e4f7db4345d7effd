"""Lines of text: one entry each, or cells with a separator between them."""

from wordsdb.errors import WordListError
from wordsdb.reading.columns import ALL_COLUMNS, SAMPLE_ROWS, read_rows, skip_top
from wordsdb.reading.entries import Entries, Hints, ListFile, check_entry_count
from wordsdb.reading.separators import find_separator, name_of, split_rows

_MARKUP = ("<!doctype", "<html", "<?xml", "{\\rtf")


def read(text: str, file: ListFile, hints: Hints) -> Entries:
    if text[:200].lstrip().lower().startswith(_MARKUP):
        raise WordListError("it is a web page or a document; save the list as plain text")
    check_entry_count(text.count("\n") or text.count("\r"))
    lines = text.splitlines()
    if "#" in text:
        lines = [line for line in lines if not _is_comment(line)]
    step = len(lines) // SAMPLE_ROWS + 1
    sample = [line for raw in lines[:20] + lines[20::step] if (line := raw.strip())]
    if sample and (separator := find_separator(sample, hints)):
        file.notes.append(f"cells parted by {name_of(separator)}")
        joiner = separator if separator in ",;:" else None
        return read_rows(split_rows(lines, separator), hints, file.notes, separator=joiner)
    if hints.column not in (None, "1", ALL_COLUMNS):
        return read_rows(([line.strip()] for line in lines), hints, file.notes)
    _, top = skip_top([[line.strip().strip('"')] for line in lines[:SAMPLE_ROWS]], file.notes)
    del lines[:top]
    file.notes.append("one entry a line")
    return Entries(lines)


def _is_comment(line: str) -> bool:
    """But `#,word,count` is a header."""
    return line.lstrip().startswith("#") and line.lstrip()[1:2] not in (",", ";", "\t")
