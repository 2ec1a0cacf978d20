// Draws a whole screen as the computer sent it, and looks after the focus meanwhile.

import { byId, byIndex, reconcile, setAttribute, setText } from "./dom.js";
import { drawEnding } from "./ending.js";
import { drawButtons, drawPieces } from "./items.js";
import { drawNews } from "./news.js";
import { drawPlayers } from "./players.js";
import { drawZones } from "./zones.js";

export function draw(screen) {
  const { labels } = screen;
  const focused = document.activeElement;
  const group = focused.closest("#table, #hand, #moves")?.id;
  document.body.classList.toggle("mine", Boolean(screen.mine));
  drawWording(screen);
  for (const id of ["status", "title", "note"]) setText(byId(id), screen[id]);
  drawEnding(screen.ending);
  drawPlayers(screen.players);
  reconcile(byId("facts"), screen.facts, "li", byIndex, setText);
  drawNews(screen);
  drawZones(screen.zones, labels);
  renewToggles(screen.hand);
  drawPieces(byId("hand"), screen.hand, labels);
  for (const id of ["moves", "tools", "extras", "remarks"]) {
    drawButtons(byId(id), screen[id], labels);
  }
  byId("remark-form").hidden = !screen.remarks;
  for (const each of document.querySelectorAll("[data-heads]")) {
    each.hidden = !byId(each.dataset.heads).firstChild && each !== focused;
  }
  byId("more").hidden = false;
  if (focused !== document.activeElement) catchFocus(group);
}

function drawWording({ language, direction, languages, labels }) {
  document.documentElement.lang = language;
  document.documentElement.dir = direction;
  for (const each of document.querySelectorAll("[data-label]")) {
    setText(each, labels[each.dataset.label]);
  }
  for (const each of document.querySelectorAll("[data-named]")) {
    setAttribute(each, "aria-label", labels[each.dataset.named]);
  }
  reconcile(byId("language"), Object.entries(languages), "option", ([code]) => code,
    (option, [code, name]) => {
      option.value = option.lang = code;
      setText(option, name);
    });
  byId("language").value = language;
}

// Orca keeps the role that it first met, so a button that becomes a toggle, or stops, is made anew.
function renewToggles(hand) {
  for (const button of [...byId("hand").children]) {
    const isToggle = hand?.find((item) => item.id === button.dataset.key)?.marked !== undefined;
    const hasChanged = button.hasAttribute("aria-pressed") !== isToggle;
    if (hasChanged && button !== document.activeElement) button.remove();
  }
}

// When the focused element has gone, the focus goes to its group's heading.
// It never goes to another button, which a stray tap would then play.
function catchFocus(group) {
  const heading = document.querySelector(`[data-heads="${group}"]`);
  if (heading) heading.hidden = false;
  (heading ?? document.querySelector("main")).focus({ preventScroll: true });
}
