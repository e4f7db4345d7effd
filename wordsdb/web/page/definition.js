// The sheet that shows all that is known of a word.

import { ask, Newest } from "./api.js";
import { byId, html } from "./elements.js";
import { counted, sentence } from "./wording.js";

const requests = new Newest();
const dialog = byId("definition");
const show = (...parts) => byId("entry").replaceChildren(...parts);

export function showDefinition({ word, dictionary }) {
  requests.cancel();
  if (!word) return dialog.close();
  byId("headword").textContent = word;
  show();
  if (!dialog.open) dialog.showModal();
  // The button that led here from another word has just gone, and the focus with it.
  byId("headword").focus();
  requests.run(
    (signal) => ask("define", { word, dictionary }, signal),
    (known) => show(verdict(known), definitions(known), facts(known)),
    (refusal) => show(html("p", { class: "problem" }, sentence(refusal.message))),
  );
}

function verdict({ valid, common, dictionary }) {
  const kind = common === null ? "A word" : common ? "A common word" : "A rare word";
  return html("p", { class: "verdict" }, `${valid ? kind : "Not a word"} in ${dictionary}.`);
}

function definitions({ valid, definitions }) {
  if (!valid) return "";
  if (!definitions.length) return html("p", { class: "help" }, "It has no definition there.");
  return html(
    "ol",
    {},
    definitions.map((text) => html("li", { dir: "auto" }, text)),
  );
}

function facts(known) {
  const word = known.query;
  const rows = [
    ["Spellings", known.spellings.some((other) => other !== word) && known.spellings.join(", ")],
    ["Anagrams", links(known.anagrams, (other) => [other, other])],
    ["Front hooks", links(known.front_hooks, (hook) => [hook + word, html("b", {}, hook), word])],
    ["Back hooks", links(known.back_hooks, (hook) => [word + hook, word, html("b", {}, hook)])],
    ["Scrabble", known.score !== null && counted(known.score, "point")],
    ["Dictionaries", known.dictionaries.join(", ")],
  ];
  const row = ([name, value]) => [html("dt", {}, name), html("dd", {}, value)];
  return html("dl", {}, rows.filter(([, value]) => value).flatMap(row));
}

// `describe` gives the word that a link opens, and then what to write on it.
function links(items, describe) {
  const link = ([word, ...label]) =>
    html("button", { type: "button", class: "word", "data-word": word }, label);
  return items.length > 0 && html("div", { class: "words" }, items.map(describe).map(link));
}
