// The choice of dictionary.

import { ask } from "./api.js";
import { byId } from "./elements.js";

const select = byId("dictionary");
let dictionaries = [];
let chosen = "";

export async function loadDictionaries() {
  ({ dictionaries } = await ask("dictionaries", {}));
  select.replaceChildren(...dictionaries.map(({ name }) => new Option(name, name)));
  showDictionary(chosen);
}

export function showDictionary(name) {
  chosen = name;
  const current = dictionaries.find((each) => (name ? each.name === name : each.default));
  select.value = current?.name ?? "";
  // Capitals depend on the language: a Turkish tile for i shows İ.
  for (const tiles of document.querySelectorAll(".tiles, #board")) {
    tiles.setAttribute("lang", current?.language ?? "");
  }
}
