"""Every question through every interface, on a small list, the main one and the large one.

The large list may take ten times as long as the main one only for an answer ten times as large,
or for a scan. The connections and servers stay open, but are warmed by just one query of each
kind, so these are nearer to first answers than to warm ones.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from statistics import fmean, median
from time import perf_counter
from typing import NamedTuple

from bench import Bench
from inputs import Inputs
from interfaces import INTERFACES, Ask, Outcome, Query
from table import ITS_TIME, MET, Row, Target, duration

MOST_GROWTH = 10
MOST_ROUNDS = 25
SECONDS_A_ROW = 1.5


class Case(NamedTuple):
    name: str
    draw: Callable[[Inputs], Query]
    is_scan: bool = False


CASES = (
    Case("countdown", lambda inputs: Query("countdown", inputs.rack())),
    Case("boggle", lambda inputs: Query("boggle", inputs.board())),
    Case("check", lambda inputs: Query("check", inputs.word())),
    Case("anagram, one blank", lambda inputs: Query("anagram", inputs.rack(7, blanks=1))),
    Case("search `.r.n..e`", lambda inputs: Query("search", inputs.pattern(".x.x..x"))),
    Case("search `gene*`", lambda inputs: Query("search", inputs.pattern("xxxx*"))),
    Case("search `*ough*`", lambda inputs: Query("search", inputs.pattern("*xxxx*")), is_scan=True),
    Case("phrases", lambda inputs: Query("phrases", inputs.text(12))),
    Case("define", lambda inputs: Query("define", inputs.word())),
    Case("families", lambda _: Query("families"), is_scan=True),
    Case("conundrum", lambda inputs: Query("conundrum", seed=inputs.seed())),
    Case("draw", lambda inputs: Query("draw", seed=inputs.seed())),
    Case("roll", lambda inputs: Query("roll", seed=inputs.seed())),
)


def rows(bench: Bench) -> Iterator[Row]:
    lists = bench.three_lists()
    names = " / ".join(words.name for words in lists)
    with ExitStack() as stack:
        inputs = [stack.enter_context(bench.inputs(words, "questions")) for words in lists]
        interfaces = {
            name: [stack.enter_context(interface(words)) for words in lists]
            for name, interface in INTERFACES.items()
        }
        for case in CASES:
            for interface, askers in interfaces.items():
                outcomes = measure(bench, case, askers, inputs)
                row = Row(f"{case.name}, {interface}", names, " / ".join(map(typical, outcomes)))
                yield with_growth(row, case, *outcomes[1:]) if len(outcomes) == 3 else row


def measure(
    bench: Bench, case: Case, askers: Sequence[Ask], inputs: Sequence[Inputs]
) -> list[Sequence[Outcome]]:
    """Each list's outcomes. A round asks each once, and the first round is not counted."""

    def one_round() -> list[Outcome]:
        return [ask(case.draw(source)) for ask, source in zip(askers, inputs, strict=True)]

    one_round()
    deadline = perf_counter() + bench.seconds(SECONDS_A_ROW)
    rounds = [one_round()]
    while len(rounds) < MOST_ROUNDS and perf_counter() < deadline:
        rounds.append(one_round())
    return list(zip(*rounds, strict=True))


def with_growth(row: Row, case: Case, main: Sequence[Outcome], large: Sequence[Outcome]) -> Row:
    if not (answered(main) and answered(large)):
        return row
    growth, answers = seconds(large) / seconds(main), answer_size(large) / answer_size(main)
    ratio, least, _, verdict = Target(ITS_TIME, MOST_GROWTH).cells(growth)
    if verdict != MET and (case.is_scan or answers >= MOST_GROWTH):
        verdict = "a scan" if case.is_scan else "larger answers"
    return row._replace(
        baseline="the large list against the main one",
        theirs=f"answers {answers:.2f}x as long",
        ratio=ratio,
        least=least,
        verdict=verdict,
    )


def typical(outcomes: Sequence[Outcome]) -> str:
    if not (count := len(answered(outcomes))):
        return "refused"
    refused = len(outcomes) - count
    return duration(seconds(outcomes)) + f" ({refused} of {len(outcomes)} refused)" * bool(refused)


def answered(outcomes: Sequence[Outcome]) -> list[Outcome]:
    return [outcome for outcome in outcomes if outcome.words is not None]


def seconds(outcomes: Sequence[Outcome]) -> float:
    return median(outcome.seconds for outcome in answered(outcomes))


def answer_size(outcomes: Sequence[Outcome]) -> float:
    """An answer with no words counts as one, so that there is always a ratio."""
    return fmean(outcome.words or 1 for outcome in answered(outcomes))
