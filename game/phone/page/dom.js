// Helpers that change elements in place, so that the focus and a reader's position are kept.

export const byId = (id) => document.getElementById(id);
export const byIndex = (_, index) => index;
const sources = new Map();
const pictures = new Map();

export function setText(element, text) {
  if (element.textContent !== String(text ?? "")) element.textContent = text ?? "";
}

export function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

// The computer sends each picture once, and refers to it by name from then on. A picture
// holds a comment in place of each of its shapes, such as a suit, which many pictures share.
export function keepPictures(fresh) {
  for (const [name, source] of Object.entries(fresh)) {
    sources.set(name, source);
    const whole = source.replace(/<!--(\w+)-->/g, (_, shape) => sources.get(shape) ?? "");
    pictures.set(name, `data:image/svg+xml,${encodeURIComponent(whole)}`);
  }
}

export function setPicture(image, name, text = "") {
  setAttribute(image, "alt", text);
  image.hidden = !name;
  setAttribute(image, "src", pictures.get(name));
}

// Returns the child that has a class, and appends one first if there is none.
export function part(parent, className, tag = "span") {
  return parent.querySelector(`:scope > .${className}`) ??
    parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

// Gives a parent one child for each entry. A child that stays is never moved.
// `tag` is an element's name, or a function that returns one for an entry.
export function reconcile(parent, entries, tag, keyOf, fill) {
  const tagOf = (entry) => (typeof tag === "string" ? tag : tag(entry));
  const wanted = new Map((entries ?? []).map((entry, n) => [String(keyOf(entry, n)), entry]));
  for (const child of [...parent.children]) {
    const { key } = child.dataset;
    if (!wanted.has(key) || child.localName !== tagOf(wanted.get(key))) child.remove();
  }
  const kept = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  let previous = null;
  for (const [key, entry] of wanted) {
    let child = kept.get(key);
    if (!child) {
      child = document.createElement(tagOf(entry));
      child.dataset.key = key;
      if (previous) previous.after(child);
      else parent.prepend(child);
    }
    fill(child, entry);
    previous = child;
  }
}
