// Fits the page to the screen, so that the hand and the moves can be reached with no scrolling.

import { byId } from "./dom.js";
import { isAnswerCut } from "./news.js";
import { sizePlanes } from "./zones.js";

// Each is a class of the body that saves room; see fit.css. They are added in this order.
const SAVINGS = [
  "no-recap", "short-piles", "board-beside", "medium-table", "medium-hand", "short-choices",
  "short-players", "no-piece-names", "no-piles", "short-news", "short-chain", "short-ending",
  "small-table", "small-hand", "tiny-pieces", "no-facts", "no-table-under-list", "no-players",
  "wide-list",
];
// These make room for a long answer, and move no button.
const SAVINGS_FOR_AN_ANSWER = ["no-recap", "no-piles", "no-facts", "short-players"];
// On a screen with a smaller area than this, in square rems, the text counts as large.
const LEAST_AREA = 450;
const CLEARANCE_PX = 8;
const WIDEST_GAP_PX = 120;

const { body, documentElement: root } = document;
const moves = byId("moves");
// The savings that the page needs in order to fit.
let inUse = [];

// Returns the top and the bottom of the hand and the moves together, measured on the screen.
function myPart() {
  const parts = ["hand", "note", "moves"].map(byId).filter((each) => each.offsetHeight);
  const boxes = parts.map((each) => each.getBoundingClientRect());
  return { top: boxes[0]?.top ?? 0, bottom: boxes.at(-1)?.bottom ?? 0 };
}

function overflows() {
  const isLarge = body.classList.contains("large-text");
  return (isLarge ? myPart().bottom + scrollY : body.offsetHeight) > root.clientHeight;
}

// Adds savings in order until the page fits, and then takes back each one that it can do without.
function saveRoom() {
  const rem = parseFloat(getComputedStyle(root).fontSize);
  body.classList.toggle("large-text", root.clientWidth * root.clientHeight < LEAST_AREA * rem ** 2);
  for (const name of SAVINGS) body.classList.toggle(name, inUse.includes(name));
  const added = [];
  for (const name of SAVINGS.filter((each) => !inUse.includes(each))) {
    if (!overflows()) break;
    body.classList.add(name);
    added.unshift(name);
  }
  for (const name of added.slice(1)) {
    body.classList.remove(name);
    body.classList.toggle(name, overflows());
  }
  inUse = SAVINGS.filter((name) => body.classList.contains(name));
  if (!byId("answer").textContent) return;
  for (const name of SAVINGS_FOR_AN_ANSWER) if (isAnswerCut()) body.classList.add(name);
}

// Scrolls a page that is longer than the screen to the hand and the moves, or to a grave answer.
function scrollToMyPart() {
  scrollTo(0, 0);
  const { top, bottom } = myPart();
  scrollTo(0, Math.min(top, bottom + CLEARANCE_PX - root.clientHeight));
  moves.querySelector(".grave")?.scrollIntoView({ block: "nearest" });
}

// A second tap where the first fell must not say yes to a grave question, however late it comes.
// The answers are stacked, and then swapped or spread until the yes is clear of that place.
function keepClear(yes, tapped) {
  for (let gap = CLEARANCE_PX; gap <= WIDEST_GAP_PX; gap += CLEARANCE_PX) {
    for (const flexDirection of ["column", "column-reverse"]) {
      Object.assign(moves.style, { flexDirection, rowGap: `${gap}px` });
      saveRoom();
      scrollToMyPart();
      const { top, bottom } = yes.getBoundingClientRect();
      if (Math.round(Math.max(tapped.top - bottom, top - tapped.bottom)) >= CLEARANCE_PX) return;
    }
  }
}

// `afresh` says that the moves or the screen's size are new. Otherwise no saving is undone, so
// that no button moves under a finger. `tapped` is the box of the button that was last tapped.
export function fit({ afresh, isMyTurn, tapped }) {
  if (afresh) {
    moves.style.flexDirection = moves.style.rowGap = "";
    inUse = [];
  }
  saveRoom();
  const yes = moves.querySelector(".grave");
  if (afresh && yes && tapped) keepClear(yes, tapped);
  else if (afresh && (isMyTurn || moves.firstChild)) scrollToMyPart();
  sizePlanes();
}
