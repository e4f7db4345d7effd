// Every action changes the address, and the page is then drawn from the address.

import { readAddress } from "./address.js";
import { askAgain, showAnswers, showMore, showProblem } from "./answers.js";
import { ask, Newest } from "./api.js";
import { moveByArrows } from "./arrows.js";
import { showDefinition } from "./definition.js";
import { loadDictionaries, showDictionary } from "./dictionaries.js";
import { byId } from "./elements.js";
import { setUpForms, showForms } from "./forms.js";
import { amend, closeWord, followAddress, go, openWord } from "./navigation.js";
import { QUESTIONS } from "./questions.js";

const puzzles = new Newest();

function show(state) {
  puzzles.cancel();
  const title = [state.word || state.text, QUESTIONS[state.view].title, "wordsdb"];
  document.title = title.filter(Boolean).join(" · ");
  showDictionary(state.dictionary);
  showForms(state);
  showAnswers(state);
  showDefinition(state);
}

function setPuzzle(question, options) {
  const { dictionary } = readAddress();
  puzzles.run(
    (signal) => ask(question, { ...options, dictionary }, signal),
    ({ puzzle }) => go({ text: puzzle, path: "" }),
    showProblem,
  );
}

// On a board, the first tap draws the word's path and the second defines it.
function chooseWord(word) {
  const { view, path } = readAddress();
  if (view === "boggle" && path !== word) amend({ path: word });
  else openWord(word);
}

function onWordClick(container, act) {
  container.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-word]");
    if (button) act(button.dataset.word);
  });
}

function setUpAnswers() {
  moveByArrows(byId("words"));
  onWordClick(byId("words"), chooseWord);
  byId("define-traced").addEventListener("click", () => openWord(readAddress().path));
  byId("more").addEventListener("click", showMore);
  byId("retry").addEventListener("click", () => {
    loadDictionaries().catch(showProblem);
    askAgain();
  });
}

function setUpDefinition(dialog) {
  onWordClick(dialog, openWord);
  dialog.addEventListener("click", ({ target }) => {
    // The sheet fills the dialog, so only the backdrop can make the dialog itself the target.
    if (target === dialog || target === byId("close")) dialog.close();
  });
  dialog.addEventListener("close", () => {
    if (!dialog.open && readAddress().word) closeWord();
  });
}

function setUpPuzzles() {
  byId("draw").addEventListener("click", () => setPuzzle("draw"));
  for (const button of document.querySelectorAll("[data-roll]")) {
    button.addEventListener("click", () => setPuzzle("roll", { size: button.dataset.roll }));
  }
}

setUpForms();
setUpPuzzles();
setUpAnswers();
setUpDefinition(byId("definition"));
byId("dictionary").addEventListener("change", ({ target }) => go({ dictionary: target.value }));
followAddress(show);
loadDictionaries().catch(showProblem);
