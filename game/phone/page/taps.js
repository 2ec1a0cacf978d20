// Decides which taps on a card or a move are meant, and which are half of a double tap.

const DOUBLE_TAP_MS = 400;
const main = document.querySelector("main");
let screen = {};
let last = { at: -Infinity, stamp: "" };
let pressedStamp = null;

// Returns the box that the last card or move to be tapped had on the screen.
export const lastTappedBox = () => last.box;

const isSoonAfterLast = () => performance.now() - last.at < DOUBLE_TAP_MS;
const isSecondTap = () => screen.stamp !== last.stamp && isSoonAfterLast();

// A button may first suggest and then play. A quick second tap on it counts only if the first
// has been answered and the label has stayed the same.
const mayHaveChanged = (id, label) =>
  id === last.id && isSoonAfterLast() && (screen === last.screen || label !== last.label);

// The second half of a double tap must not land on whatever the first has brought up.
function guardAgainstSecondTap() {
  main.classList.toggle("settling", isSecondTap());
  if (isSecondTap()) setTimeout(guardAgainstSecondTap, 30);
}

export function noteScreen(shown) {
  const isNew = shown.stamp !== screen.stamp;
  screen = shown;
  if (isNew) guardAgainstSecondTap();
}

// The targets of small pieces on a board overlap, so a tap there means the nearest of them.
function meant(button, { clientX, clientY, detail }) {
  if (!detail || !button?.parentElement.matches(".placed")) return button;
  const distance = (each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  };
  const buttons = [...button.parentElement.querySelectorAll("button:not([aria-disabled])")];
  return buttons.sort((one, other) => distance(one) - distance(other))[0];
}

// Calls `act` with the button that is tapped inside an element, unless that button is idle.
export function onButton(element, act) {
  element.addEventListener("click", (event) => {
    const button = meant(event.target.closest("button"), event);
    if (button && !button.hasAttribute("aria-disabled")) act(button, event);
  });
}

// Calls `send` with the id and the stamp of each move. It returns whether it could send them.
export function onMove(send) {
  main.addEventListener("pointerdown", () => { pressedStamp = screen.stamp; });
  onButton(main, (button, event) => {
    // The screen that was under the finger as it came down is the one that was meant.
    const stamp = event.detail && pressedStamp ? pressedStamp : screen.stamp;
    if (event.detail) pressedStamp = null;
    const { dataset: { key: id }, textContent: label } = button;
    if (isSecondTap() || mayHaveChanged(id, label) || !send(id, stamp)) return;
    last = { at: performance.now(), stamp, id, label, screen, box: button.getBoundingClientRect() };
  });
}
