// Keeping the words, the line above them and the board in step with the address.

import { addressOf } from "./address.js";
import { ask, Newest } from "./api.js";
import { makeTabStop } from "./arrows.js";
import { drawBoard } from "./board.js";
import { draftBoard } from "./draft.js";
import { byId } from "./elements.js";
import { QUESTIONS } from "./questions.js";
import { counted, number, sentence } from "./wording.js";
import { wordGroups } from "./words.js";

// The first is quick to lay out at every key, and the last is the most that the server sends.
const LIMITS = [1000, 5000, 20000];
// A request that is cancelled within this time is never sent, which spares the server.
const PAUSE_MS = 60;

const requests = new Newest();
const list = byId("words");
let state, limit, shown;

const queryOf = (state) => addressOf({ ...state, path: "", word: "" });

export function showAnswers(next) {
  const previous = state;
  state = next;
  if (previous && queryOf(previous) === queryOf(next)) return trace();
  if (previous?.view !== next.view) display({});
  limit = LIMITS[0];
  askAgain();
}

export function askAgain(then = () => {}) {
  requests.cancel();
  if (!state.text.trim()) return display({ summary: QUESTIONS[state.view].invitation });
  list.setAttribute("aria-busy", true);
  const onAnswer = (answer) => {
    display({ answer, summary: summarise(answer) });
    then();
  };
  requests.run(fetchAnswer, onAnswer, showRefusal);
}

export function showMore() {
  const seen = shown.words.length;
  limit = LIMITS.find((larger) => larger > seen);
  askAgain(() => list.querySelectorAll(".word")[seen]?.focus());
}

export function showProblem(refusal) {
  byId("problem").textContent = sentence(refusal.message);
}

async function fetchAnswer(signal) {
  const { view, dictionary } = state;
  const parameters = { ...QUESTIONS[view].parameters(state), dictionary };
  await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  const answer = await ask(view, { ...parameters, limit }, signal);
  // Under a limit, a board's score is only that of the words sent.
  if (answer.board && answer.more) {
    answer.score = (await ask(view, { ...parameters, count: true }, signal)).score;
  }
  return answer;
}

function showRefusal(refusal) {
  if (refusal.isBadInput && QUESTIONS[state.view].isHalfTyped?.(state.text)) {
    display({ summary: `Keep typing: ${refusal.message}.` });
  } else {
    display({ problem: sentence(refusal.message), mayRetry: refusal.mayPass });
  }
}

function summarise({ words, count, more, score, dictionary }) {
  if (!count) return `No words in ${dictionary}.`;
  const part = more ? `The first ${number(words.length)} of ` : "";
  const worth = score === undefined ? "" : `, worth ${counted(score, "point")} in all`;
  return `${part}${counted(count, "word")} in ${dictionary}${worth}.`;
}

function display({ answer, summary = "", problem = "", mayRetry = false }) {
  shown = answer;
  byId("summary").textContent = summary;
  byId("problem").textContent = problem;
  byId("retry").hidden = !mayRetry;
  byId("more").hidden = !answer?.more || limit === LIMITS.at(-1);
  list.replaceChildren(...(answer ? wordGroups(answer, QUESTIONS[state.view]) : []));
  list.setAttribute("aria-busy", false);
  makeTabStop(list);
  trace();
}

function trace() {
  if (state.view !== "boggle") return;
  const traced = shown?.words.find(({ word }) => word === state.path);
  drawBoard(shown?.board ?? draftBoard(state.text), traced);
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  list.querySelector(`[data-word="${CSS.escape(state.path)}"]`)?.setAttribute("aria-current", true);
}
