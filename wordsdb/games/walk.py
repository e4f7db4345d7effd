"""The depth-first walk that finds a board's words.

The walk knows only stops that read one letter or none. A plain cell is one stop. Any other cell
is a stop that reads nothing, with more stops behind it: a chain for [th], and one for each
letter for a wildcard. So special tiles go through the same loop, and cost a plain board nothing.
"""

from collections.abc import Sequence

from wordsdb.errors import WorkLimitError
from wordsdb.games.board import WILD, Board, neighbours
from wordsdb.languages import LONGEST_WORD
from wordsdb.storage.trie import IS_WORD, ITSELF, NEEDED, NEXT, NOTHING, Node, Trie

Path = tuple[int, ...]

MOST_STEPS = 3_000_000  # a rolled 10x10 board takes under a fiftieth of this
_NEVER = LONGEST_WORD + 1


def find_paths(
    board: Board, trie: Trie, root: Node, shortest: int, most_steps: float
) -> tuple[dict[str, Path], float]:
    """One path for each word below the root, and the number of steps that it took."""
    cells = len(board.tiles)
    letters: Sequence[str] = board.tiles
    near: Sequence[Sequence[int]] = neighbours(cells, board.width)
    enough = [shortest - 1] * cells
    slots = [trie.slots.get(tile, NOTHING) for tile in letters]
    if NOTHING in slots:
        letters, near = list(letters), list(near)
        _add_stops(letters, near, enough, slots, trie.slots)

    bits = list(map(trie.bits.__getitem__, slots))
    around = []
    for stops in near:
        mask = 0
        for stop in stops:
            mask |= bits[stop]
        around.append(mask)
    absent = trie.bits[ITSELF] ^ sum(map(trie.bits.__getitem__, set(slots) - {ITSELF}))

    found: dict[str, Path] = {}
    allowed = int(min(most_steps, MOST_STEPS))
    board_state = letters, enough, trie, found
    left = _walk(range(cells), root, "", [], allowed, slots, near, around, absent, *board_state)
    if len(letters) > cells:
        found = {word: tuple([s for s in path if s < cells]) for word, path in found.items()}
    return found, allowed - left


def _walk(
    stops: Sequence[int],
    node: Node,
    prefix: str,
    path: list[int],
    steps: int,
    slots: list[int],
    near: Sequence[Sequence[int]],
    around: list[int],  # for each stop, a mask of the letters next to it
    absent: int,  # a mask of the letters that are nowhere on the board
    letters: Sequence[str],
    enough: list[int],  # for each stop, the shortest prefix with which a word may end there
    trie: Trie,
    found: dict[str, Path],
) -> int:
    """The hot loop. All is passed down, because a closure or an object is a fifth slower.

    A stop on the path has its slot set to NOTHING, so one index tests both that the stop is free
    and that the prefix goes on. Returns the steps that are left.
    """
    if steps < 0:
        raise WorkLimitError(
            "this board has too many paths to follow within the limit on work; "
            "use fewer wildcards or a smaller board"
        )
    for stop in stops:
        if (child := node[slots[stop]]) is not None:
            if not child:
                child = trie.grow(node, slots[stop], prefix + letters[stop])
            if child[IS_WORD] and len(prefix) >= enough[stop]:
                found[prefix + letters[stop]] = (*path, stop)
            if child[NEXT] & around[stop] and not child[NEEDED] & absent:
                slot = slots[stop]
                slots[stop] = NOTHING
                path.append(stop)
                steps = _walk(
                    near[stop], child, prefix + letters[stop], path, steps - 1,
                    slots, near, around, absent, letters, enough, trie, found,
                )  # fmt: skip
                path.pop()
                slots[stop] = slot
    return steps


def _add_stops(
    letters: list[str],
    near: list[Sequence[int]],
    enough: list[int],
    slots: list[int],
    slot_of: dict[str, int],
) -> None:
    def stop(letter: str, leads_to: Sequence[int], ends_word_after: int) -> int:
        letters.append(letter)
        near.append(leads_to)
        enough.append(ends_word_after)
        slots.append(slot_of.get(letter, NOTHING))
        return len(letters) - 1

    for cell, tile in enumerate(letters[:]):
        if tile == WILD:
            behind = [stop(letter, near[cell], enough[cell]) for letter in slot_of]
        elif len(tile) > 1:
            behind = [stop(tile[-1], near[cell], enough[cell])]
            for letter in reversed(tile[:-1]):
                behind = [stop(letter, behind, _NEVER)]
        else:
            continue
        letters[cell], near[cell], enough[cell], slots[cell] = "", behind, _NEVER, ITSELF
