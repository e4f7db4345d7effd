"""Playing games: their rules as data, their solvers, and the puzzles that we set."""
