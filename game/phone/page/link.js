// Keeps the link to the computer, and sends it taps. docs/phones.md lists the messages.

import { announce } from "./announce.js";
import { byId, keepPictures } from "./dom.js";
import { fit } from "./fit.js";
import { revealAnswer, showNewest } from "./news.js";
import { closeMenu, showPage } from "./overlays.js";
import { play, switchSound } from "./sound.js";
import { lastTappedBox, noteScreen, onButton, onMove } from "./taps.js";
import { draw } from "./view.js";

const TICK_MS = 200;
const PING_MS = 400;
// A link that leaves a ping unanswered this long is dead, though the browser may not know it.
const SILENCE_MS = 1000;
const OPENING_MS = 3000;
const OFFLINE_AFTER_MS = 1200;

const stored = {
  inMemory: new Map(), // This stands in for the storage of a browser that refuses it.
  get(name) {
    try { return localStorage.getItem(name) ?? ""; } catch { return this.inMemory.get(name) ?? ""; }
  },
  set(name, value) {
    try { localStorage.setItem(name, value); } catch { this.inMemory.set(name, value); }
  },
};

let socket = null;
let screen = {};
// The reason why the computer turned this phone away. It is kept until the person tries again.
let door = "";
let asking = { code: "", seat: -1 };
let isSeated = false;
let askedAt = null;
let heardAt = performance.now();
let isProbing = false;
// Whether a question has been tapped, such as the hint, whose answer has yet to be shown.
let awaitsAnswer = false;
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
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), SILENCE_MS);
  const answer = await fetch("/icon.svg", { cache: "no-store", signal: timeout.signal })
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
    awaitsAnswer = false;
    showPage(message);
  } else if (message.type === "door") {
    const isRepeat = message.why === "closed" && door === "closed";
    screen = message.parts;
    isSeated = false;
    draw(screen);
    showDoor(message.why);
    arrange(true);
    if (!isRepeat) announce([screen.status]);
  }
}

function showScreen({ parts, pictures, lines, cues, heard }) {
  const before = screen;
  screen = { ...(before.isStale ? {} : before), ...parts };
  keepPictures(pictures);
  draw(screen);
  noteScreen(screen);
  if (screen.mine && !before.mine) {
    closeMenu();
    navigator.vibrate?.([120, 60, 120]);
  }
  arrange(screen.stamp !== before.stamp, lines.length > 0);
  if (awaitsAnswer && lines.length) {
    awaitsAnswer = false;
    revealAnswer();
  }
  // A reader says nothing of a hidden page, so its lines are asked for again on waking.
  if (document.hidden) return;
  announce(lines);
  play(cues);
  stored.set(`heard ${key}`, heard);
}

function arrange(afresh, hasNewLines = false) {
  fit({ afresh, isMyTurn: screen.mine, tapped: lastTappedBox() });
  showNewest(hasNewLines);
}

function showDoor(why) {
  door = why;
  byId("code-form").hidden = !["code-needed", "code-wrong", "wait", "full", "taken", "removed"]
    .includes(why);
  byId("here").hidden = why !== "replaced";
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
    if (now - askedAt > (isSeated ? SILENCE_MS : OPENING_MS)) reconnect();
  } else if (now - heardAt > PING_MS) {
    askedAt = now;
    send("ping");
  }
}

function reconnect(fields = {}) {
  asking = { ...asking, ...fields };
  showDoor(door === "closed" ? door : "");
  hangUp();
  probe();
}

function wake() {
  heardAt = performance.now();
  if (!document.hidden && ["", "closed", "replaced"].includes(door)) reconnect();
}

onMove((id, stamp) => {
  if (isSeated) send("tap", { id, stamp });
  return isSeated;
});
for (const id of ["tools", "extras"]) {
  onButton(byId(id), (button) => {
    if (isSeated) send("tap", { id: button.dataset.key, stamp: "" });
    awaitsAnswer = isSeated;
    closeMenu(); // It would cover the answer.
  });
}
onButton(byId("seats"), (button) => reconnect({ seat: Number(button.dataset.key) }));
byId("here").addEventListener("click", () => reconnect());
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
addEventListener("hashchange", () => reconnect());
// This unseen element changes size whenever the screen or the text does.
new ResizeObserver(() => arrange(true)).observe(byId("gauge"));
setInterval(tick, TICK_MS);
connect();
