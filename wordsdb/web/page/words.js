// An answer's words, in groups by length.

import { html } from "./elements.js";
import { counted, number } from "./wording.js";

export function wordGroups({ words, more }, { scoresByLength }) {
  const groups = [...byLength(words)];
  return groups.map(([length, entries], index) => {
    const mayBeCut = more && index === groups.length - 1;
    const isRare = (entry) => entry.common === false;
    const toButton = (entry) => wordButton(entry, !scoresByLength);
    return html(
      "section",
      { class: "group" },
      heading(length, entries, mayBeCut, scoresByLength),
      list("words", "", entries.filter((entry) => !isRare(entry)).map(toButton)),
      list("words rare", "Rare", entries.filter(isRare).map(toButton)),
    );
  });
}

function byLength(entries) {
  const groups = new Map();
  for (const entry of entries) {
    const length = [...entry.word].length;
    if (!groups.has(length)) groups.set(length, []);
    groups.get(length).push(entry);
  }
  return groups;
}

function heading(length, entries, mayBeCut, scoresByLength) {
  const count = mayBeCut ? `${number(entries.length)} shown` : counted(entries.length, "word");
  const each = entries.length > 1 ? " each" : "";
  const points = scoresByLength ? ` · ${counted(entries[0].score, "point")}${each}` : "";
  return html("h2", {}, counted(length, "letter"), " ", html("small", {}, count + points));
}

const list = (kind, title, buttons) =>
  buttons.length > 0 &&
  html("div", { class: kind }, title && html("span", { class: "tag" }, title), buttons);

function wordButton({ word, blanks = "", score }, showsScore) {
  const hasScore = showsScore && score !== undefined;
  const spoken = [
    word,
    blanks && `blank as ${[...blanks].join(" ")}`,
    hasScore && counted(score, "point"),
  ];
  const label = spoken.filter(Boolean).join(", ");
  return html(
    "button",
    { type: "button", class: "word", tabindex: -1, "data-word": word, "aria-label": label },
    blanks ? markBlanks(word, blanks) : word,
    hasScore && html("sub", {}, String(score)),
  );
}

// From the end, because a blank stands for a letter only once the rack's own copies are spent.
function markBlanks(word, blanks) {
  const letters = [...word];
  for (const letter of blanks) letters[letters.lastIndexOf(letter)] = html("mark", {}, letter);
  return letters;
}
