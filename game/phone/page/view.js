// Draws what the computer sends. Elements are kept and changed in place, so the focus stays put.

export const byId = (id) => document.getElementById(id);
// How long a line stays in the live region, where it would otherwise be met again in reading.
const LIVE_MS = 15000;
const REST_MS = 250;
const HEADING = "# ";
const CLEARANCE_PX = 8;

let pictures = new Map();
let lastAnnounced = "";
let isResting = false;
const unannounced = [];
addEventListener("pagehide", flush);

function setText(element, text) {
  if (element.textContent !== String(text ?? "")) element.textContent = text ?? "";
}

function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

// Makes a parent's children stand for a list, never moving one that stays.
function reconcile(parent, entries, tag, keyOf, fill) {
  const wanted = new Map((entries ?? []).map((entry, n) => [String(keyOf(entry, n)), entry]));
  for (const child of [...parent.children]) if (!wanted.has(child.dataset.key)) child.remove();
  const kept = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  let previous = null;
  for (const [key, entry] of wanted) {
    let child = kept.get(key);
    if (!child) {
      child = document.createElement(tag);
      child.dataset.key = key;
      if (previous) previous.after(child);
      else parent.prepend(child);
    }
    fill(child, entry);
    previous = child;
  }
}

const byPlace = (_, place) => place;

function fillWith(element, names, texts) {
  if (!element.firstChild) element.append(document.createElement("i"), document.createElement("b"));
  reconcile(element.firstChild, names, "img", (name) => name, (image, name) => {
    image.alt = "";
    setAttribute(image, "src", pictures.get(name));
  });
  reconcile(element.lastChild, texts, "span", byPlace, setText);
}

function fillButton(button, item, labels) {
  fillWith(button, item.pictures, item.advised ? [item.label, `, ${labels.advised}`] : [item.label]);
  button.classList.toggle("advised", Boolean(item.advised));
  button.classList.toggle("grave", Boolean(item.grave));
  // Not `disabled`, which would drop the focus and hide the card from a reader.
  setAttribute(button, "aria-disabled", item.idle || undefined);
  setAttribute(button, "aria-pressed", item.marked);
}

function keepPictures(screen, fresh) {
  const used = JSON.stringify(screen);
  pictures = new Map([...pictures].filter(([name]) => used.includes(name)));
  for (const [name, source] of Object.entries(fresh)) {
    pictures.set(name, `data:image/svg+xml,${encodeURIComponent(source)}`);
  }
}

export function draw(screen, fresh = {}) {
  const focused = document.activeElement;
  const group = focused.parentElement?.id;
  keepPictures(screen, fresh);
  document.documentElement.lang = screen.language;
  document.body.classList.toggle("mine", Boolean(screen.mine));
  for (const each of document.querySelectorAll("[data-label]")) {
    setText(each, screen.labels[each.dataset.label]);
  }
  for (const each of document.querySelectorAll("[data-named]")) {
    setAttribute(each, "aria-label", screen.labels[each.dataset.named]);
  }
  for (const each of document.querySelectorAll("[data-heads]")) {
    each.hidden = !screen[each.dataset.heads]?.length && each !== focused;
  }
  renewToggles(screen.hand);
  for (const id of ["status", "title", "note", "answer"]) setText(byId(id), screen[id]);
  for (const id of ["board", "hand", "moves", "tools", "extras", "seats"]) {
    reconcile(byId(id), screen[id], "button", (item) => item.id,
      (button, item) => fillButton(button, item, screen.labels));
  }
  reconcile(byId("scores"), screen.scores, "li", byPlace, (row, side) =>
    fillWith(row, [], [`${side.name} `, side.score]));
  reconcile(byId("facts"), screen.facts, "li", byPlace, (row, fact) =>
    fillWith(row, fact.picture ? [fact.picture] : [], [fact.text]));
  reconcile(byId("recent"), screen.recent, "p", byPlace, setText);
  reconcile(byId("language"), Object.entries(screen.languages), "option", ([code]) => code,
    (option, [code, name]) => {
      option.value = option.lang = code;
      setText(option, name);
    });
  byId("language").value = screen.language;
  byId("picture").hidden = !screen.picture;
  setAttribute(byId("picture"), "src", pictures.get(screen.picture));
  byId("news").hidden = !screen.recent;
  byId("more").hidden = false;
  byId("name-form").hidden = !screen.name;
  byId("name").defaultValue = screen.name?.value ?? "";
  if (focused !== document.activeElement) catchFocus(group);
}

// A second tap where the first fell must not say yes to a grave question, however late it comes.
// The answers are stacked, and then turned over or spread until the yes is clear of that place.
export function keepGraveAnswerFrom(tapped) {
  const moves = byId("moves");
  const yes = moves.querySelector(".grave");
  moves.style.flexDirection = moves.style.rowGap = "";
  for (let gap = CLEARANCE_PX; yes && tapped && gap < innerHeight; gap += CLEARANCE_PX) {
    moves.style.rowGap = `${gap}px`;
    for (const direction of ["column", "column-reverse"]) {
      moves.style.flexDirection = direction;
      const { top, bottom } = yes.getBoundingClientRect();
      if (bottom + CLEARANCE_PX <= tapped.top || top - CLEARANCE_PX >= tapped.bottom) return;
    }
  }
}

// Orca keeps the role that it first met, so a button that becomes a toggle, or stops, is made anew.
function renewToggles(hand) {
  for (const button of [...byId("hand").children]) {
    const isToggle = hand?.find((item) => item.id === button.dataset.key)?.marked !== undefined;
    const hasChanged = button.hasAttribute("aria-pressed") !== isToggle;
    if (hasChanged && button !== document.activeElement) button.remove();
  }
}

// What had the focus has gone. Never to another button, which a stray tap would then play.
function catchFocus(group) {
  const heading = document.querySelector(`[data-heads="${group}"]`);
  if (heading) heading.hidden = false;
  (heading ?? document.querySelector("main")).focus({ preventScroll: true });
}

// Chromium reports elements that come close together in any order, so their lines share one.
export function announce(lines) {
  unannounced.push(...lines);
  if (!isResting) flush();
}

// A new element each time, so that a repeat is still announced.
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

export function showPage({ title, lines }) {
  setText(byId("page-title"), title);
  byId("page").replaceChildren(...lines.map((line) => {
    const isHeading = line.startsWith(HEADING);
    const element = document.createElement(isHeading ? "h3" : "p");
    element.textContent = isHeading ? line.slice(HEADING.length) : line;
    return element;
  }));
  const dialog = document.querySelector("dialog");
  if (!dialog.open) dialog.showModal();
  byId("page").scrollTop = 0;
}
