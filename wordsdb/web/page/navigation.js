// Changing the address so that Back undoes one thing that the player did.

import { addressOf, readAddress } from "./address.js";

let onChange;
let isTyping = false;

export function followAddress(listener) {
  onChange = () => listener(readAddress());
  addEventListener("popstate", () => {
    stopTyping();
    onChange();
  });
  onChange();
}

const changed = (changes) => addressOf({ ...readAddress(), ...changes });

export function visit(address, note = null) {
  stopTyping();
  if (address !== location.search) history.pushState(note, "", address);
  onChange();
}

export const go = (changes) => visit(changed(changes));

export function amend(changes) {
  history.replaceState(null, "", changed(changes));
  onChange();
}

// A run of keys is one step in the history.
export function type(text) {
  (isTyping ? amend : go)({ text, path: "" });
  isTyping = true;
}

export function stopTyping() {
  isTyping = false;
}

// Each entry notes how many steps back its list of answers is, so that closing a definition can
// return there. One that came in a shared address has no list behind it.
export function openWord(word) {
  const stepsBack = readAddress().word ? history.state && history.state + 1 : 1;
  visit(changed({ word }), stepsBack);
}

export function closeWord() {
  if (history.state) history.go(-history.state);
  else go({ word: "" });
}
