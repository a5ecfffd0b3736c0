// Fetches the slow parts of a screen, each once it is in view, and never ahead of an edit.

import { paintCards } from "./cards.js";
import { restore } from "./fields.js";
import { morph } from "./morph.js";
import { send, Unreachable } from "./transport.js";

const MOST_KEPT = 200;
const NEAR = 300;
const PAUSE_MS = 90;

/** @type {WeakMap<Element, string>} the address that each part now shows */
const shown = new WeakMap();
/** @type {Map<string, string>} */
const kept = new Map();
let timer = 0;
let isPaused = false;
/** @type {Promise<void>} */
let loading = Promise.resolve();

/** Holds off while the screen itself is on its way. */
export function pauseParts() {
  isPaused = true;
}

/** A part that only needs refreshing waits a moment, as one edit often follows another. */
export function loadParts() {
  const part = nextPart();
  for (const each of allParts()) if (each.ariaLive) each.classList.toggle("stale", !isFresh(each));
  isPaused = false;
  clearTimeout(timer);
  if (part) timer = window.setTimeout(partsLoaded, shown.has(part) ? PAUSE_MS : 0);
}

/** Loads what is in view, unless an edit is under way. */
export function partsLoaded() {
  loading = loading.then(loadAll);
  return loading;
}

async function loadAll() {
  for (let part = nextPart(); part && !isPaused; part = nextPart()) {
    const address = part.dataset.load ?? "";
    let html;
    try {
      html = kept.get(address) ?? (await fetched(address));
    } catch (error) {
      if (error instanceof Unreachable) return;
      throw error;
    }
    if (part.dataset.load === address) {
      morph(part, html);
      restore(part);
      paintCards(part);
      shown.set(part, address);
      part.classList.remove("stale");
    }
  }
}

/** @param {string} address */
async function fetched(address) {
  const { html = "" } = await (await send(address)).json();
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(address, html);
  return html;
}

function allParts() {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-load]"))];
}

/** @param {HTMLElement} part */
function isFresh(part) {
  return shown.get(part) === part.dataset.load;
}

function nextPart() {
  return allParts().find((part) => !isFresh(part) && isNear(part));
}

/** @param {Element} part */
function isNear(part) {
  const box = (part.getClientRects().length ? part : part.parentElement)?.getClientRects()[0];
  return Boolean(box && box.bottom > -NEAR && box.top < innerHeight + NEAR);
}
