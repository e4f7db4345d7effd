"""The table: its rows, the targets that judge them, and how figures are written."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

HEADINGS = "Work", "List", "wordsdb", "Baseline", "Its figure", "Ratio", "Least", "Aim", "Verdict"
MET, MISSED = "met", "**missed**"


class Scale(NamedTuple):
    """A way to state our figure as a ratio to the baseline's."""

    number: str  # a format
    phrase: str
    more_is_better: bool = False
    is_inverse: bool = False


AS_FAST = Scale("{:.2f}x", "as fast", more_is_better=True, is_inverse=True)
ITS_RATE = Scale("{:.2f}x", "its rate", more_is_better=True)
ITS_TIME = Scale("{:.2f}x", "its time")
ITS_MEMORY = Scale("{:.2f}x", "its memory")
ITS_SIZE = Scale("{:.0%}", "of its size")


class Target(NamedTuple):
    scale: Scale
    least: float | None = None
    aim: float | None = None

    def cells(self, ours_over_theirs: float) -> tuple[str, str, str, str]:
        """The ratio, the least, the aim and the verdict."""
        ratio = 1 / ours_over_theirs if self.scale.is_inverse else ours_over_theirs
        stated = f"{self.scale.number.format(ratio)} {self.scale.phrase}"
        return stated, self._written(self.least), self._written(self.aim), self._verdict(ratio)

    def _written(self, bound: float | None) -> str:
        if bound is None:
            return ""
        return f"{'≥' if self.scale.more_is_better else '≤'} {self.scale.number.format(bound)}"

    def _verdict(self, ratio: float) -> str:
        if self.least is None:
            return ""
        if self.aim is not None and self._reaches(ratio, self.aim):
            return "aim met"
        return MET if self._reaches(ratio, self.least) else MISSED

    def _reaches(self, ratio: float, bound: float) -> bool:
        return ratio >= bound if self.scale.more_is_better else ratio <= bound


class Row(NamedTuple):
    work: str
    words: str = ""
    ours: str = ""
    baseline: str = ""
    theirs: str = ""
    ratio: str = ""
    least: str = ""
    aim: str = ""
    verdict: str = ""


def markdown(rows: Iterable[Row]) -> str:
    lines: list[Sequence[str]] = [HEADINGS, ["---"] * len(HEADINGS), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def duration(seconds: float) -> str:
    for unit, size in ("µs", 1e-6), ("ms", 1e-3):
        if seconds < 999.5 * size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds:.3g} s"


def megabytes(size: float) -> str:
    return f"{size / 1e6:.{2 if size < 1e7 else 0}f} MB"


def rate(requests_a_second: float) -> str:
    return f"{requests_a_second:,.0f} requests/s"
