// The case as a curl line and as a link.

import { requestFor } from "./case.js";
import { byId, element, fill } from "./dom.js";
import { key } from "./key.js";

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

export function showCurl(stated) {
  const [path, body] = requestFor(stated);
  // A case may come from a stranger's link, and this line goes into a terminal.
  const json = JSON.stringify(body).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const lines = [
    `curl ${quoted(new URL(path, location.href).href)}`,
    "-H 'Content-Type: application/json'",
    key && '-H "Authorization: Bearer $KEY"',
    `-d ${quoted(json)}`,
  ];
  fill(byId("curl"), lines.filter(Boolean).join(" \\\n  "));
  fill(byId("copied"));
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page that is served without TLS has no clipboard but this one.
    const [area, focused] = [element("textarea", { value: text }), document.activeElement];
    byId("sharing").append(area);
    area.select();
    const isCopied = document.execCommand("copy");
    area.remove();
    focused.focus();
    return isCopied;
  }
}

for (const control of document.querySelectorAll("[data-copies]")) {
  control.onclick = async () => {
    const isLink = control.dataset.copies === "link";
    const isCopied = await copy(isLink ? location.href : byId("curl").textContent);
    const done = isLink ? "The link is copied. It opens this very case." : "The command is copied.";
    fill(byId("copied"), isCopied ? done : "This browser would not copy it. Select it by hand.");
  };
}
