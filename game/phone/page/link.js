// Keeps the link to the computer, and sends it taps. docs/phones.md lists the messages.

import { play, switchSound } from "./sound.js";
import { announce, byId, draw, keepGraveAnswerFrom, showPage } from "./view.js";

const TICK_MS = 200;
const PING_MS = 400;
// A link that leaves a ping unanswered this long is dead, though the browser may not know it.
const SILENCE_MS = 1000;
const OPENING_MS = 3000;
const OFFLINE_AFTER_MS = 1200;
const DOUBLE_TAP_MS = 400;

const main = document.querySelector("main");
const stored = {
  held: new Map(), // For a browser that refuses storage.
  get(name) {
    try { return localStorage.getItem(name) ?? ""; } catch { return this.held.get(name) ?? ""; }
  },
  set(name, value) {
    try { localStorage.setItem(name, value); } catch { this.held.set(name, value); }
  },
};

let socket = null;
let screen = {};
// Why the computer turned this phone away, until the person does something about it.
let door = "";
let asking = { code: "", seat: -1 };
let isSeated = false;
let askedAt = null;
let heardAt = performance.now();
let isProbing = false;
let tapped = { at: -Infinity, stamp: "" };
let pressedStamp = null;
let key = "";

function keyFor(link) {
  if (!stored.get(`key ${link}`)) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    stored.set(`key ${link}`, [...bytes].map((n) => n.toString(16).padStart(2, "0")).join(""));
  }
  return stored.get(`key ${link}`);
}

function send(type, fields = {}) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, ...fields }));
}

function hangUp() {
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = null;
  isSeated = false;
}

// Browsers delay a WebSocket by seconds once several have failed, so none is tried until the
// computer has answered a plain request.
async function probe() {
  if (isProbing) return;
  isProbing = true;
  const patience = new AbortController();
  setTimeout(() => patience.abort(), SILENCE_MS);
  const answer = await fetch("/icon.svg", { cache: "no-store", signal: patience.signal })
    .catch(() => null);
  isProbing = false;
  if (answer?.ok && !socket) connect();
}

function connect() {
  hangUp();
  const link = location.hash.slice(1, 65);
  key = keyFor(link);
  askedAt = performance.now();
  socket = new WebSocket(`ws://${location.host}/link`);
  socket.onopen = () => send("hello", {
    link, key, ...asking,
    former: stored.get("key"),
    heard: stored.get(`heard ${key}`),
    languages: [stored.get("language"), ...navigator.languages.slice(0, 8)],
  });
  socket.onmessage = (event) => {
    heardAt = performance.now();
    askedAt = null;
    receive(JSON.parse(event.data), link);
  };
  socket.onclose = hangUp;
}

function receive(message, link) {
  if (message.type === "welcome") {
    ({ key } = message);
    stored.set("key", key);
    stored.set(`key ${link}`, key);
    screen = { mine: screen.mine, stamp: screen.stamp, isStale: true };
    asking = { code: "", seat: -1 };
    isSeated = true;
    showDoor("");
  } else if (message.type === "screen") {
    showScreen(message);
  } else if (message.type === "page") {
    showPage(message);
  } else if (message.type === "door") {
    const isRepeat = message.why === "closed" && door === "closed";
    screen = message.parts;
    isSeated = false;
    draw(screen);
    showDoor(message.why);
    if (!isRepeat) announce([screen.status]);
  }
}

function showScreen({ parts, pictures, lines, cues, heard }) {
  const before = screen;
  screen = { ...(before.isStale ? {} : before), ...parts };
  draw(screen, pictures);
  if (screen.stamp !== before.stamp) {
    keepGraveAnswerFrom(tapped.place);
    guardAgainstSecondTap();
  }
  if (screen.mine && !before.mine) navigator.vibrate?.([120, 60, 120]);
  // A reader says nothing of a hidden page, so its lines are asked for again on waking.
  if (document.hidden) return;
  announce(lines);
  play(cues);
  stored.set(`heard ${key}`, heard);
}

function showDoor(why) {
  door = why;
  byId("code-form").hidden = !["code-needed", "code-wrong", "wait", "full", "taken", "removed"]
    .includes(why);
  byId("here").hidden = why !== "replaced";
}

const isSecondTap = () =>
  screen.stamp !== tapped.stamp && performance.now() - tapped.at < DOUBLE_TAP_MS;

// Such as a button that first suggests and then plays: its label must be seen to have stayed.
const mayHaveChanged = (id, label) =>
  id === tapped.id && performance.now() - tapped.at < DOUBLE_TAP_MS &&
  (screen === tapped.screen || label !== tapped.label);

// The second half of a double tap must not land on whatever the first has brought up.
function guardAgainstSecondTap() {
  main.classList.toggle("settling", isSecondTap());
  if (isSecondTap()) setTimeout(guardAgainstSecondTap, 30);
}

function tick() {
  const now = performance.now();
  const isLost = !door && now - heardAt > PING_MS + OFFLINE_AFTER_MS && !document.hidden;
  const notice = isLost ? screen.labels?.offline ?? "" : "";
  if (byId("offline").textContent !== notice) byId("offline").textContent = notice;
  if (document.hidden || (door && door !== "closed")) return;
  if (!socket) {
    probe();
  } else if (askedAt !== null) {
    if (now - askedAt > (isSeated ? SILENCE_MS : OPENING_MS)) knock();
  } else if (now - heardAt > PING_MS) {
    askedAt = now;
    send("ping");
  }
}

function knock(fields = {}) {
  asking = { ...asking, ...fields };
  showDoor(door === "closed" ? door : "");
  hangUp();
  probe();
}

function wake() {
  heardAt = performance.now();
  if (!document.hidden && ["", "closed", "replaced"].includes(door)) knock();
}

function onButton(element, act) {
  element.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button && !button.hasAttribute("aria-disabled")) act(button.dataset.key, event);
  });
}

main.addEventListener("pointerdown", () => { pressedStamp = screen.stamp; });
onButton(main, (id, event) => {
  // The screen that was under the finger as it came down is the one that was meant.
  const stamp = event.detail && pressedStamp ? pressedStamp : screen.stamp;
  if (event.detail) pressedStamp = null;
  const button = event.target.closest("button");
  const label = button.textContent;
  if (isSecondTap() || mayHaveChanged(id, label) || !isSeated) return;
  const place = button.getBoundingClientRect();
  tapped = { at: performance.now(), stamp, id, label, screen, place };
  send("tap", { id, stamp });
});
for (const id of ["tools", "extras"]) {
  onButton(byId(id), (item) => {
    if (isSeated) send("tap", { id: item, stamp: "" });
    byId("news").scrollIntoView({ block: "nearest" }); // That is where an answer is written.
  });
}
onButton(byId("seats"), (seat) => knock({ seat: Number(seat) }));
byId("here").addEventListener("click", () => knock());
byId("code-form").addEventListener("submit", (event) => {
  event.preventDefault();
  asking = { code: byId("code").value, seat: -1 };
  connect(); // The form stays until there is an answer, and so does the focus.
});
byId("name-form").addEventListener("submit", (event) => {
  event.preventDefault();
  send("name", { name: byId("name").value });
});
byId("language").addEventListener("change", ({ target }) => {
  stored.set("language", target.value);
  if (isSeated) send("language", { language: target.value });
  else connect();
});
byId("sound").addEventListener("click", ({ currentTarget }) => {
  const on = currentTarget.getAttribute("aria-pressed") === "false";
  currentTarget.setAttribute("aria-pressed", on);
  switchSound(on);
  play(["choose"]);
});
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
addEventListener("hashchange", () => knock());
setInterval(tick, TICK_MS);
connect();
