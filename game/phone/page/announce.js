// Puts lines into the live region, from which a screen reader speaks them.

import { byId } from "./dom.js";

// A line is removed after this long, or it would be met again in reading the page.
const LIVE_MS = 15000;
const REST_MS = 250;

let lastAnnounced = "";
let isResting = false;
const unannounced = [];
addEventListener("pagehide", flush);

// Chromium reports elements that arrive close together in any order, so such lines share one.
export function announce(lines) {
  unannounced.push(...lines);
  if (!isResting) flush();
}

// Makes a new element each time, so that a repeated line is still announced.
function flush() {
  const lines = unannounced.splice(0);
  isResting = lines.length > 0;
  if (!isResting) return;
  setTimeout(flush, REST_MS);
  const paragraph = document.createElement("p");
  paragraph.append(...lines.map((line) => `${line} `));
  // Orca drops a text that is the same as the last.
  if (paragraph.textContent === lastAnnounced) paragraph.lastChild.appendData("\u00a0");
  lastAnnounced = paragraph.textContent;
  byId("live").append(paragraph);
  setTimeout(() => paragraph.remove(), LIVE_MS);
}
