// Handles the computer's messages, and sends it what the person does. docs/phones.md lists them.

import { announce } from "./announce.js";
import { byId, keepPictures } from "./dom.js";
import { drawDoor, onAnswer } from "./door.js";
import { fit } from "./fit.js";
import { TICK_MS, connect, hangUp, isLinked, onTheirWay, send, start, tick } from "./link.js";
import { revealAnswer, showNewest } from "./news.js";
import { closeMenu, closePage, showPage } from "./overlays.js";
import { play } from "./sound.js";
import { deviceKey, recall, remember } from "./stored.js";
import { lastTappedBox, noteScreen, onButton, onMove } from "./taps.js";
import { forgetLostTap, noteLostTap, tickTrouble, wordTrouble } from "./trouble.js";
import { draw } from "./view.js";

const RETRY_MS = 1000;
// A door that retries is answered every second, unless the computer has gone.
const MOST_TICKS_BETWEEN_DOORS = 16;
const NOBODY = { person: "", name: "" };

let screen = {};
// The computer's last `door` message, until it lets this phone in.
let door = null;
// What the person has answered at the door, and whether the computer has yet to reply.
let answers = { code: "", ...NOBODY };
let awaitsDoor = false;
let ticksSinceDoor = 0;
let isWelcome = false;
// Whether a question has been tapped, such as the hint, whose answer has yet to be shown.
let awaitsAnswer = false;

const isSeated = () => isWelcome && isLinked();

function hello() {
  isWelcome = false;
  return {
    type: "hello", key: deviceKey(), link: location.hash.slice(1, 65), ...answers,
    heard: recall("heard"),
    languages: [recall("language"), ...navigator.languages.slice(0, 8)],
  };
}

function receive(message) {
  if (message.type === "welcome") {
    screen = { ...screen, isStale: true };
    answers = { ...answers, ...NOBODY };
    [door, awaitsDoor, isWelcome] = [null, false, true];
    drawDoor("");
    byId("name").value = "";
    tickTrouble(false);
  } else if (message.type === "screen") {
    showScreen(message);
  } else if (message.type === "page") {
    awaitsAnswer = false;
    showPage(message);
  } else if (message.type === "door") {
    showDoor(message);
  }
}

function showDoor(message) {
  const { why, asks, retries, pictures, parts } = message;
  const isNews = awaitsDoor || why !== door?.why || parts.status !== screen.status;
  [door, awaitsDoor, screen] = [message, false, parts];
  if (retries) {
    connect(RETRY_MS);
  } else {
    hangUp();
    answers = { ...answers, ...NOBODY };
  }
  ticksSinceDoor = 0;
  forgetLostTap(); // The door is the answer to any tap that was on its way.
  if (asks && isNews) closePage();
  keepPictures(pictures ?? {});
  wordTrouble(screen.labels);
  drawDoor(asks, screen.people, answers.person);
  draw(screen);
  arrange(true);
  if (isNews) announce([screen.status]);
}

function showScreen({ parts, pictures, lines, cues, heard }) {
  const before = screen;
  // A part that has gone comes as null.
  const merged = Object.entries({ ...(before.isStale ? {} : before), ...parts });
  screen = Object.fromEntries(merged.filter(([, part]) => part !== null));
  keepPictures(pictures);
  wordTrouble(screen.labels);
  draw(screen);
  noteScreen(screen);
  // The last game's rules must not cover the next game.
  if (screen.title !== before.title) closePage();
  if (screen.mine && !before.mine) {
    if (document.activeElement !== byId("remark")) closeMenu(); // A line may be half typed.
    navigator.vibrate?.([120, 60, 120]);
  }
  arrange(!screen.stamp || screen.stamp !== before.stamp, lines.length > 0);
  if (awaitsAnswer && lines.length) {
    awaitsAnswer = false;
    revealAnswer();
  }
  // A reader says nothing of a hidden page, so its lines are asked for again on waking.
  if (document.hidden) return;
  announce(lines);
  play(cues);
  remember("heard", heard);
}

function arrange(afresh, hasNewLines = false) {
  fit({ afresh, isMyTurn: screen.mine, tapped: lastTappedBox() });
  showNewest(hasNewLines);
}

// The question stays until there is a reply, and so does the focus.
function answerDoor(fields) {
  answers = { ...answers, ...NOBODY, ...fields };
  awaitsDoor = true;
  connect();
}

function wake() {
  if (!document.hidden && (!door || door.retries || door.asks === "here")) connect();
}

// Returns whether a tap has set out. Tapping again while it is held up does not double it.
function tap(id, stamp) {
  if (onTheirWay().some((each) => each.id === id && each.stamp === stamp)) return false;
  const isSent = isSeated() && send({ type: "tap", id, stamp });
  if (isSent) forgetLostTap();
  else noteLostTap(false);
  return isSent;
}

function lose(message, mayHaveArrived) {
  if (message.type === "tap") noteLostTap(mayHaveArrived);
}

onMove(tap);
for (const id of ["tools", "extras", "remarks"]) {
  onButton(byId(id), (button) => {
    awaitsAnswer = tap(button.dataset.key, "") || awaitsAnswer;
    closeMenu(); // It would cover the answer.
  });
}
byId("remark-form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (isSeated() && send({ type: "say", text: byId("remark").value })) {
    byId("remark").value = "";
    awaitsAnswer = true;
    closeMenu();
  } else {
    noteLostTap(false);
  }
});
onAnswer(answerDoor);
byId("language").addEventListener("change", ({ target }) => {
  remember("language", target.value);
  if (isSeated()) send({ type: "language", language: target.value });
  else connect();
});
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
addEventListener("hashchange", () => answerDoor({ code: "" }));
// This unseen element changes size whenever the screen or the text does.
new ResizeObserver(() => arrange(true)).observe(byId("gauge"));
setInterval(() => {
  tick();
  ticksSinceDoor += 1;
  const isUnanswered = door?.retries && door.asks && ticksSinceDoor > MOST_TICKS_BETWEEN_DOORS;
  tickTrouble(door ? awaitsDoor || isUnanswered : !isSeated());
}, TICK_MS);
start({ hello, receive, lose });
