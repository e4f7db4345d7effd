"""Spreadsheets: xlsx, xlsb, xls and ods."""

from io import BytesIO

from wordsdb.errors import WordListError
from wordsdb.reading.columns import read_rows
from wordsdb.reading.containers import choose
from wordsdb.reading.entries import Entries, Hints, ListFile
from wordsdb.reading.headers import Row

_MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # any other zip file was unpacked before this


def read(file: ListFile, hints: Hints) -> Entries | None:
    if not file.head.startswith(_MAGIC):
        return None
    sheets = _sheets(file.read())
    sizes = {name: size for name, rows in sheets.items() if (size := sum(map(any, rows)))}
    entries = None
    for name in choose(sizes, () if file.notes else hints.members, "sheet"):
        file.notes.append(f"sheet {name}")
        sheet = read_rows(sheets[name], hints, file.notes)
        entries = entries + sheet if entries else sheet
    return entries


def _sheets(data: bytes) -> dict[str, list[Row]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        sheets = map(book.get_sheet_by_name, book.sheet_names)
        return {
            sheet.name: [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            for sheet in sheets
        }
    except CalamineError as error:
        raise WordListError(f"it is not a workbook that can be read ({error})") from error


def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.0f}" if cell.is_integer() else f"{cell:.15e}"
    return str(cell).strip()
