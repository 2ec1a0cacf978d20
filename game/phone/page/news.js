// Draws the latest lines of narration and the answer to a tap, and keeps the newest in sight.

import { byId, byIndex, reconcile, setText } from "./dom.js";

const MARGIN_PX = 4;
const news = byId("news");
const answer = byId("answer");
let shown = "";
let shownSize = "";

export function drawNews(screen) {
  news.hidden = !screen.recent;
  reconcile(byId("recent"), screen.recent, "p", byIndex, setText);
  setText(answer, screen.answer);
}

export const isAnswerCut = () => answer.offsetHeight + 2 * MARGIN_PX > news.clientHeight;

// Scrolls to the newest line, or to its first word if it is too long for the box.
// A person who has scrolled back is left there until there is a new line, or the box changes.
export function showNewest(hasNewLines) {
  const size = `${news.clientWidth} ${news.clientHeight}`;
  if (!hasNewLines && news.textContent === shown && size === shownSize) return;
  [shown, shownSize] = [news.textContent, size];
  const newest = answer.textContent ? answer : byId("recent").lastElementChild;
  news.scrollTop = newest ? newest.offsetTop - MARGIN_PX : 0;
}

// Scrolls a page that is longer than the screen to the answer.
export function revealAnswer() {
  if (answer.textContent) news.scrollIntoView({ block: "nearest" });
}
