// A guess at a board that is still being typed. Only the server says what a board really is.

const USUAL_SIDE = 4;
const MOST_CELLS = 1024;
const TILE = /\[[^\]]*\]?|\S/gu;
const TILES_ONLY = /^[\p{L}\p{M}\s/,.?_[\]]*$/u;

// Rows of tiles, with "" for each cell that is yet to be filled.
export function draftBoard(text) {
  const lines = text
    .toLowerCase()
    .replaceAll(",", " ")
    .split(text.includes("/") ? "/" : /\s/);
  const rows = lines.map(tilesOf).filter((row) => row.length);
  const isOneRun = rows.length <= 1 || rows.every((row) => row.length === 1);
  const shaped = isOneRun ? square(rows.flat()) : rows;
  const width = Math.max(0, ...shaped.map((row) => row.length));
  const height = Math.max(shaped.length, width);
  if (width * height > MOST_CELLS) return square([]);
  return grid(height, width, (y, x) => shaped[y]?.[x]);
}

export const hasOpenBracket = (text) => /\[[^\]]*$/.test(text);

export const isHalfTyped = (text) =>
  text.length <= MOST_CELLS &&
  TILES_ONLY.test(text) &&
  (hasOpenBracket(text) || draftBoard(text).flat().includes(""));

const tilesOf = (line) =>
  (line.match(TILE) ?? []).map((tile) => (tile === "q" ? "qu" : tile.replace(/[[\]]/g, "")));

function square(tiles) {
  const side = Math.max(USUAL_SIDE, Math.ceil(Math.sqrt(tiles.length)));
  return grid(side, side, (y, x) => tiles[y * side + x]);
}

const grid = (height, width, tileAt) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => tileAt(y, x) ?? ""),
  );
