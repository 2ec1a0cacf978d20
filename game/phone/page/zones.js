// Draws the zones of an offer, with one function for each layout.

import { byId, part, reconcile, setAttribute, setPicture, setText } from "./dom.js";
import { drawPieces } from "./items.js";

const LAYOUTS = { row, seat, pile, single, flanks: row, chain: plane, board: plane };
const HOP_MS = 160;
const LONGEST_WALK_MS = 1600;

// Draws face-down pieces, or a pile, as one picture with their number on it.
function stack(element, zone) {
  const heap = part(element, "stack");
  heap.setAttribute("aria-hidden", true);
  heap.hidden = zone.count === undefined;
  setPicture(part(heap, "top", "img"), zone.top);
  setText(part(heap, "count"), zone.count);
}

function caption(element, text) {
  setText(part(element, "caption"), text);
  part(element, "caption").setAttribute("aria-hidden", true);
}

function row(element, zone, labels) {
  caption(element, zone.recap || !zone.items.length ? zone.label : "");
  stack(element, zone);
  drawPieces(part(element, "pieces"), zone.items, labels);
}

// Each piece is in its owner's column, in the same order as the players above.
function seat(element, zone, labels) {
  const pieces = part(element, "pieces");
  pieces.style.setProperty("--columns", zone.columns);
  drawPieces(pieces, zone.items, labels, (piece, item) => {
    piece.style.gridColumn = item.column + 1;
  });
}

function pile(element, zone, labels) {
  stack(element, zone);
  caption(element, zone.label);
  drawPieces(part(element, "pieces"), zone.items, labels);
}

function single(element, zone, labels) {
  drawPieces(part(element, "pieces"), zone.items, labels);
  caption(element, zone.label);
}

const percent = (share) => `${share}%`;

// Takes a piece over each place of its way, unless it is new to the screen or has arrived already.
function hop(piece, way) {
  const stops = way.map(([x, y]) => ({ left: percent(x), top: percent(y), easing: "ease-in-out" }));
  const { left, top } = piece.style;
  const isNewWay = piece.dataset.way !== String(way.slice(0, -1));
  piece.dataset.way = way.slice(0, -1);
  if (!left || !isNewWay || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const duration = Math.min(stops.length * HOP_MS, LONGEST_WALK_MS);
  piece.animate([{ left, top }, ...stops], duration);
  // The slide that a new place would start must not hide the hops.
  piece.style.transition = "none";
  setTimeout(() => { piece.style.transition = ""; }, duration);
}

// Draws a board or a chain. The pieces are elements over its picture, so that they can slide.
function plane(element, zone, labels) {
  const surface = part(element, "plane");
  surface.dataset.ratio = zone.ratio;
  setPicture(part(surface, "ground", "img"), zone.picture, zone.picture && zone.text);
  drawPieces(part(surface, "placed"), zone.items, labels, (piece, { place, turn, via }) => {
    const [left, top, width, height] = place.map(percent);
    if (via) hop(piece, [...via, place]);
    Object.assign(piece.style, { left, top, width, height });
    // A picture on its side swaps its width and its height before it is turned.
    piece.style.setProperty("--swap", turn % 180 ? (place[2] * zone.ratio) / place[3] : 1);
    piece.style.setProperty("--turn", `${turn}deg`);
  });
}

export function drawZones(zones = [], labels) {
  const hasButtons = (zone) => zone.items.some((item) => "label" in item);
  const isAside = (zone) => zone.layout === "pile" && !hasButtons(zone);
  const fill = (element, zone) => {
    element.className = `zone ${zone.layout}`;
    element.classList.toggle("recap", Boolean(zone.recap));
    element.classList.toggle("owned", Boolean(zone.face));
    // A reader meets a zone as one line, and meets no recap, since the news has told it.
    // A board's line is the text of its picture.
    const isBoard = zone.layout === "board";
    setAttribute(element, "role", isBoard ? undefined : hasButtons(zone) ? "group" : "img");
    setAttribute(element, "aria-label", isBoard ? undefined : zone.text);
    setAttribute(element, "aria-hidden", zone.recap);
    setPicture(part(element, "face", "img"), zone.face);
    LAYOUTS[zone.layout](element, zone, labels);
  };
  const keyOf = (zone) => `${zone.layout} ${zone.id}`;
  reconcile(byId("piles"), zones.filter(isAside), "div", keyOf, fill);
  reconcile(byId("table"), zones.filter((zone) => !isAside(zone)), "div", keyOf, fill);
}

// Makes each board and chain as large as its zone allows. Call it once the page has been fitted.
export function sizePlanes() {
  for (const surface of document.querySelectorAll(".plane")) {
    const { clientWidth, clientHeight } = surface.parentElement;
    const width = Math.min(clientWidth, clientHeight * surface.dataset.ratio);
    surface.style.width = `${width}px`;
    surface.style.height = `${width / surface.dataset.ratio}px`;
  }
}
