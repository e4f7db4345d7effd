// A rack's tiles mirror a real, transparent input that lies over them, so phone keyboards,
// pasting, dead keys and screen readers need no code here.

import { html } from "./elements.js";

const FEWEST_SLOTS = 9;
const LETTER = /[^\s,]\p{M}*/gu;

export function setUpRack(rack) {
  const input = rack.querySelector("input");
  input.addEventListener("click", (event) => placeCaret(rack, event));
  for (const name of ["focus", "keyup", "select", "selectionchange"]) {
    input.addEventListener(name, () => drawRack(rack));
  }
}

export function drawRack(rack) {
  const { value, selectionStart, selectionEnd } = rack.querySelector("input");
  const letters = [...value.matchAll(LETTER)];
  const slots = Array.from({ length: Math.max(FEWEST_SLOTS, letters.length) }, (_, place) =>
    letters[place] ? tile(letters[place]) : html("span", { class: "slot" }),
  );
  const before = (offset) => letters.filter(({ index }) => index < offset).length;
  markSelection(slots, before(selectionStart), before(selectionEnd));
  rack.querySelector(".tiles").replaceChildren(...slots);
}

function tile({ 0: letter, index }) {
  const isBlank = ".?".includes(letter);
  const span = { "data-start": index, "data-end": index + letter.length };
  return html("span", { class: isBlank ? "tile wild" : "tile", ...span }, isBlank ? "?" : letter);
}

function markSelection(slots, start, end) {
  if (start < end) for (const slot of slots.slice(start, end)) slot.classList.add("selected");
  else if (start < slots.length) slots[start].classList.add("caret-before");
  else slots.at(-1).classList.add("caret-after");
}

// The browser would place it by the invisible text, which does not line up with the tiles.
function placeCaret(rack, { target: input, clientX, clientY, detail: clicks }) {
  if (clicks > 1) return input.select();
  const tapped = document.elementsFromPoint(clientX, clientY).find((e) => e.matches(".tile"));
  const offset = tapped ? nearerEdge(tapped, clientX) : input.value.length;
  input.setSelectionRange(offset, offset);
  drawRack(rack);
}

function nearerEdge(tapped, x) {
  const { left, width } = tapped.getBoundingClientRect();
  return Number(x < left + width / 2 ? tapped.dataset.start : tapped.dataset.end);
}
