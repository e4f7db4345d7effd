"""Boggle by a depth-first search over a trie of nested dicts. A `q` is the Qu tile."""

from collections.abc import Iterable
from functools import cache
from typing import Any

Node = dict[str, Any]
Path = tuple[int, ...]

SHORTEST = 3
WORD = ""  # the key of the word that ends at a node


def build_trie(words: Iterable[str]) -> Node:
    root: Node = {}
    for word in words:
        if len(word) >= SHORTEST and word.count("q") == word.count("qu"):
            node = root
            for tile in word.replace("qu", "q"):
                node = node.setdefault(tile, {})
            node[WORD] = word
    return root


@cache
def neighbours(side: int) -> list[list[int]]:
    places = [divmod(cell, side) for cell in range(side * side)]
    return [
        [cell for cell, (y, x) in enumerate(places) if max(abs(y - row), abs(x - column)) == 1]
        for row, column in places
    ]


def solve(root: Node, board: str) -> dict[str, Path]:
    rows = board.split("/")
    tiles = "".join(rows)
    near = [[(cell, tiles[cell]) for cell in cells] for cells in neighbours(len(rows))]
    found: dict[str, Path] = {}

    def visit(node: Node, last: int, path: Path) -> None:
        if WORD in node:
            found[node[WORD]] = path
        for cell, letter in near[last]:
            if letter in node and cell not in path:
                visit(node[letter], cell, path + (cell,))  # noqa: RUF005, unpacking is slower

    for cell, letter in enumerate(tiles):
        if letter in root:
            visit(root[letter], cell, (cell,))
    return found
