// The tabs and each question's form: what they show, and what using them does.

import { addressOf } from "./address.js";
import { byId } from "./elements.js";
import { go, stopTyping, type, visit } from "./navigation.js";
import { drawRack, setUpRack } from "./rack.js";

const tabs = document.querySelectorAll("nav a");
const { rules } = document.forms.boggle.elements;
const { partial } = document.forms.anagram.elements;
const lastAsked = {};

export function setUpForms() {
  for (const tab of tabs) tab.addEventListener("click", followTab);
  for (const form of document.forms) setUpForm(form, form.elements.text);
  document.querySelectorAll(".rack").forEach(setUpRack);
  byId("rows").addEventListener("paste", pasteRows);
  rules.addEventListener("change", () => go({ rules: rules.value }));
  partial.addEventListener("change", () => go({ partial: partial.checked ? "1" : "" }));
}

export function showForms(state) {
  lastAsked[state.view] = state;
  for (const tab of tabs) showTab(tab, state);
  for (const form of document.forms) form.hidden = form.name !== state.view;
  byId("stage").hidden = state.view !== "boggle";
  rules.value = state.rules === "classic" ? "" : (state.rules ?? "");
  partial.checked = ["1", "true", "on"].includes(state.partial);
  showText(document.forms[state.view], state.text);
}

function setUpForm(form, input) {
  input.addEventListener("input", () => type(input.value));
  input.addEventListener("blur", stopTyping);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    stopTyping();
    // The answers are already there, behind a phone's keyboard.
    if (matchMedia("(pointer: coarse)").matches) input.blur();
  });
  form.querySelector("[data-clear]")?.addEventListener("click", () => {
    go({ text: "" });
    input.focus();
  });
}

function showTab(tab, { view, dictionary }) {
  const own = tab.dataset.view;
  tab.setAttribute("href", addressOf({ ...lastAsked[own], view: own, dictionary, word: "" }));
  tab.setAttribute("aria-current", own === view && "page");
}

function showText(form, text) {
  const input = form.elements.text;
  // Setting it needlessly would break off a letter that is being composed.
  if (input.value !== text) input.value = text;
  form.querySelectorAll(".rack").forEach(drawRack);
}

function followTab(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  visit(event.currentTarget.getAttribute("href"));
}

// An input would lose the line breaks, and with them the board's shape.
function pasteRows(event) {
  const rows = event.clipboardData
    .getData("text")
    .trim()
    .split(/[\r\n]+/);
  if (rows.length < 2) return;
  event.preventDefault();
  const input = event.target;
  input.setRangeText(rows.join("/"), input.selectionStart, input.selectionEnd, "end");
  type(input.value);
}
