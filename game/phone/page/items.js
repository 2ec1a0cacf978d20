// Draws single items: buttons, and pieces such as cards and tokens.

import { byIndex, part, reconcile, setAttribute, setPicture, setText } from "./dom.js";

function fillLabel(button, item, labels) {
  setText(part(button, "label"), item.label);
  setText(part(button, "unseen"), item.advised ? `, ${labels.advised}` : "");
  button.classList.toggle("advised", Boolean(item.advised));
  button.classList.toggle("grave", Boolean(item.grave));
  // `disabled` would drop the focus and hide the card from a reader.
  setAttribute(button, "aria-disabled", item.idle || undefined);
  setAttribute(button, "aria-pressed", item.marked);
  setAttribute(button, "aria-hidden", item.echoes);
  setAttribute(button, "tabindex", item.echoes && -1);
}

export function drawButtons(parent, items, labels) {
  reconcile(parent, items, "button", (item) => item.id, (button, item) => {
    reconcile(part(button, "pictures"), item.pictures, "img", byIndex, (image, [name, ratio]) => {
      setPicture(image, name);
      image.style.setProperty("--ratio", ratio);
    });
    fillLabel(button, item, labels);
  });
}

// A piece with a label is a button. Any other is only a picture, which its zone's text describes.
// `place` is called with each piece's element and item, to position it.
export function drawPieces(parent, items, labels, place = () => {}) {
  const tagOf = (item) => ("label" in item ? "button" : "span");
  reconcile(parent, items, tagOf, (item) => item.id, (piece, item) => {
    const art = part(piece, "art");
    art.setAttribute("aria-hidden", true);
    // The style sheets show one of these two, according to the size of the piece.
    setPicture(part(art, "full", "img"), item.picture);
    setPicture(part(art, "small", "img"), item.small);
    setPicture(part(art, "owner", "img"), item.face);
    setText(part(art, "tag"), item.tag);
    piece.style.setProperty("--ratio", item.ratio ?? 1);
    piece.classList.add("piece");
    piece.classList.toggle("lit", Boolean(item.lit));
    if ("label" in item) fillLabel(piece, item, labels);
    place(piece, item);
  });
}
