// The page's whole state is its address, such as ?boggle=oiei/gnic/eusn/oliy&path=genius.

import { QUESTIONS } from "./questions.js";

const settingsOf = (view) => [...QUESTIONS[view].settings, "dictionary", "word"];

// Many apps drop a full stop from the end of a link, and a blank is a full stop.
const encode = (text) =>
  new URLSearchParams({ "": text })
    .toString()
    .slice(1)
    .replaceAll("%2F", "/")
    .replace(/\.$/, "%2E");

export function readAddress(search = location.search) {
  const query = new URLSearchParams(search);
  const view = Object.keys(QUESTIONS).find((name) => query.has(name)) ?? "countdown";
  const settings = settingsOf(view).map((name) => [name, query.get(name) ?? ""]);
  return { view, text: query.get(view) ?? "", ...Object.fromEntries(settings) };
}

export function addressOf(state) {
  const question = state.text ? `${state.view}=${encode(state.text)}` : state.view;
  const settings = settingsOf(state.view).filter((name) => state[name]);
  return `?${[question, ...settings.map((name) => `${name}=${encode(state[name])}`)].join("&")}`;
}
