"""What the puzzles that we set have in common."""

from random import Random, randrange

from wordsdb.asking.answer import Answer, Json


class Puzzle(Answer):
    """`puzzle` is in the form that its solver accepts, and the same `seed` sets it again."""

    def __init__(self, dictionary: str, puzzle: str, seed: int, words: list[str]) -> None:
        super().__init__(dictionary, puzzle, words, len(words))
        self.puzzle = puzzle
        self.seed = seed

    def _summary(self) -> Json:
        return {"puzzle": self.puzzle, "seed": self.seed}


def chance(seed: int | None) -> tuple[int, Random]:
    seed = randrange(1_000_000) if seed is None else seed
    return seed, Random(seed)
