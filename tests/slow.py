"""Slow, obvious twins of the solvers, and the inputs that they are compared on."""

from collections import Counter

from hypothesis import strategies as st

# Few letters, so that random words meet. The Polish ones are not in code-point order.
ALPHABETS = {"en": "aeqstu", "pl": "aąbłoż"}
languages = st.sampled_from(sorted(ALPHABETS))


def texts(letters, shortest, longest):
    return st.text(letters, min_size=shortest, max_size=longest)


def word_lists(language, longest=6, most=60):
    return st.lists(texts(ALPHABETS[language], 1, longest), min_size=1, max_size=most, unique=True)


def alphabetical(words, language):
    return sorted(words, key=lambda word: [ALPHABETS[language].index(c) for c in word])


def longest_first(words, language):
    return sorted(alphabetical(words, language), key=lambda word: -len(word))


def within(word, rack):
    return (Counter(word) - Counter(rack)).total() <= rack.count(".")


def fits(word, parts):
    """Each part is "*" or the letters that one place allows."""
    if not parts:
        return not word
    if parts[0] == "*":
        return any(fits(word[skip:], parts[1:]) for skip in range(len(word) + 1))
    return bool(word) and word[0] in parts[0] and fits(word[1:], parts[1:])


def phrases(words, rack, most_words, chosen=()):
    used = "".join(chosen)
    if len(used) == len(rack):
        yield tuple(sorted(chosen))
    elif len(chosen) < most_words:
        for index, word in enumerate(words):
            if within(used + word, rack):
                yield from phrases(words[index:], rack, most_words, (*chosen, word))


def touch(one, other, width):
    return max(abs(one // width - other // width), abs(one % width - other % width)) == 1


def every_path(tiles, width, path=()):
    """With no pruning at all."""
    for cell, tile in enumerate(tiles):
        if tile != "_" and cell not in path and (not path or touch(path[-1], cell, width)):
            yield (*path, cell)
            yield from every_path(tiles, width, (*path, cell))


def spells(spelling, word):
    return len(spelling) == len(word) and all(
        tile in (".", letter) for tile, letter in zip(spelling, word, strict=True)
    )
