// Shows the view that the address names, in the reader's language, and takes files that are dropped.

import * as audit from "./audit.js";
import * as check from "./check.js";
import { byId, complain, control, element, fill, putInWords } from "./dom.js";
import { chooseLanguage, language, languageNames, say } from "./words.js";

const VIEWS = { audit, check };
const languages = control("language", HTMLSelectElement);

function route() {
  const shown = location.hash === "#audit" ? "audit" : "check";
  for (const name of Object.keys(VIEWS)) {
    byId(`to-${name}`).setAttribute("aria-current", name === shown ? "page" : "false");
    byId(`${name}-view`).hidden = name !== shown;
  }
  VIEWS[shown].open();
}

function speak() {
  document.documentElement.lang = languages.value = language();
  putInWords();
  for (const view of Object.values(VIEWS)) view.reword();
}

fill(
  languages,
  Object.entries(languageNames()).map(([value, name]) =>
    element("option", { value, lang: value }, name),
  ),
);
languages.onchange = async () => {
  try {
    await chooseLanguage(languages.value);
    speak();
  } catch {
    languages.value = language();
    complain(location.hash === "#audit" ? "file" : "check", say("desk_no_answer"));
  }
};

// A link to a case opens without a reload, so that the audit is still there to go back to.
byId("audit-view").onclick = (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  route();
  scrollTo(0, 0);
  byId("to-check").focus();
};

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  location.hash = "#audit";
  audit.takeDropped(event.dataTransfer);
});

addEventListener("popstate", route);
speak();
route();
