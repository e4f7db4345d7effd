// Drawing a board of any shape, and one word's path on it.

import { byId, html, svg } from "./elements.js";
import { counted } from "./wording.js";

const CELL = 100;
const WILD = ".";
const BLOCKED = "_";
const KINDS = new Map([
  ["", "empty"],
  [BLOCKED, "blocked"],
  [WILD, "wild"],
]);

// `traced` is one of the answer's words, or nothing.
export function drawBoard(rows, traced) {
  const width = rows[0].length;
  const cells = rows.flat().map((tile, index) => ({
    tile,
    row: Math.floor(index / width),
    column: index % width,
  }));
  const steps = traced ? spell(traced, cells) : [];
  const board = byId("board");
  board.setAttribute("viewBox", `0 0 ${width * CELL} ${rows.length * CELL}`);
  board.setAttribute("aria-label", describe(rows));
  board.replaceChildren(...cells.map(die), line(steps), ...steps.map(bead));
  byId("trace").replaceChildren(...(traced ? caption(traced, steps) : [invitation()]));
  byId("define-traced").hidden = !traced;
}

// The path's cells, each with its share of the word, so that a wildcard shows what it became.
function spell({ word, path }, cells) {
  const letters = [...word];
  return path.map((index) => {
    const cell = cells[index];
    return { ...cell, letters: letters.splice(0, [...cell.tile].length).join("") };
  });
}

const centre = ({ row, column }) => `${(column + 0.5) * CELL} ${(row + 0.5) * CELL}`;

const placed = (cell, kind, ...parts) =>
  svg("g", { class: kind, transform: `translate(${centre(cell)})` }, parts);

function die(cell) {
  const kind = KINDS.get(cell.tile);
  const face = svg("rect", { x: -46, y: -46, width: 92, height: 92, rx: 16 });
  const letters = kind ? kind === "wild" && "?" : cell.tile;
  return placed(cell, `die ${kind ?? ""}`, face, letters && label(letters));
}

function label(letters) {
  const size = Math.min(46, 92 / ([...letters].length + 0.6));
  return svg("text", { class: "letters", "font-size": size }, letters);
}

const line = (steps) => svg("polyline", { class: "line", points: steps.map(centre).join(" ") });

const bead = (step, index) =>
  placed(
    step,
    index ? "step" : "step first",
    svg("circle", { class: "bead", r: 35 }),
    label(step.letters),
    svg("circle", { class: "badge", cx: -29, cy: -29, r: 17 }),
    svg("text", { class: "order", x: -29, y: -29 }, String(index + 1)),
  );

function describe(rows) {
  const spoken = rows.map((row) => row.map((tile) => KINDS.get(tile) ?? tile).join(" "));
  return `${counted(rows.length, "row")}: ${spoken.join(", ")}`;
}

function caption({ word, score }, steps) {
  const places = steps.map(({ row, column }) => `row ${row + 1} column ${column + 1}`);
  return [
    html("strong", { dir: "auto" }, word),
    html("p", {}, counted(score, "point")),
    html("p", { class: "unseen" }, places.join(", ")),
  ];
}

const invitation = () => html("p", {}, "Choose a word, and its path is drawn here.");
