// Shows the view that the address names, and takes a file that is dropped anywhere.

import * as audit from "./audit.js";
import * as check from "./check.js";
import { byId } from "./dom.js";

function route() {
  const name = location.hash === "#audit" ? "audit" : "check";
  for (const link of document.querySelectorAll("nav a[href^='#']")) {
    const isCurrent = link.hash === `#${name}`;
    link.setAttribute("aria-current", isCurrent ? "page" : "false");
    byId(`${link.hash.slice(1)}-view`).hidden = !isCurrent;
  }
  ({ audit, check })[name].open();
}

// A link to a case opens without a reload, so that the audit is still there to go back to.
byId("audit-view").onclick = (event) => {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  route();
  scrollTo(0, 0);
  document.querySelector("nav a").focus();
};

const hasFiles = (event) => event.dataTransfer.types.includes("Files");
addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  location.hash = "#audit";
  audit.take([...event.dataTransfer.files]);
});

addEventListener("popstate", route);
route();
