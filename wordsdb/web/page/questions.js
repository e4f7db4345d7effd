// What differs between the page's four questions, by their names in the API.

import { hasOpenBracket, isHalfTyped } from "./draft.js";

export const QUESTIONS = {
  countdown: {
    title: "Countdown",
    invitation: "Type a rack, or draw one, and its words appear here.",
    settings: [],
    parameters: ({ text }) => ({ letters: text, "min-length": 2 }),
    scoresByLength: true,
  },
  boggle: {
    title: "Boggle",
    invitation: "Type the rows, with a space or / between them, or roll a board.",
    settings: ["rules", "path"],
    parameters: ({ text, rules }) => ({ board: text, rules }),
    scoresByLength: true,
    isHalfTyped,
  },
  search: {
    title: "Pattern",
    invitation: "Type a pattern, or a whole word to look it up.",
    settings: [],
    parameters: ({ text }) => ({ pattern: text }),
    isHalfTyped: hasOpenBracket,
  },
  anagram: {
    title: "Anagram",
    invitation: "Type some letters, and their anagrams appear here.",
    settings: ["partial"],
    parameters: ({ text, partial }) => ({ letters: text, partial }),
  },
};
