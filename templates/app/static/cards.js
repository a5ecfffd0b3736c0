// Cards whose boxes can be marked. A card is either drawn with its marks, or given a list of them.

import { ARROWS, aim, neighbour, nest, slashFor } from "./marking.js";

/** @typedef {import("./marking.js").Markable} Markable */

/** @type {DOMPoint | undefined} */
let press;

/** @param {Element} holder */
function boxesIn(holder) {
  const found = /** @type {NodeListOf<SVGGeometryElement>} */ (
    holder.querySelectorAll("[data-box]")
  );
  return [...found].map((element) => /** @type {Markable} */ ({ element, held: [] }));
}

/**
 * @param {Element} holder
 * @param {string} name
 * @returns {Set<string | undefined>}
 */
function listed(holder, name) {
  return new Set(JSON.parse(holder.getAttribute(name) ?? "[]"));
}

/**
 * Shows each card's marks, and opens its boxes to the keyboard and to screen readers.
 * @param {Node} redrawn Other cards are left alone, as they may show a tap that is not yet saved.
 */
export function paintCards(redrawn = document) {
  for (const holder of document.querySelectorAll("[data-marks]")) {
    if (!(redrawn.contains(holder) || holder.contains(redrawn))) continue;
    const [marked, filled] = [listed(holder, "data-marked"), listed(holder, "data-filled")];
    const boxes = boxesIn(holder).map((box) => box.element);
    const struck = boxes.filter((box) => marked.has(box.dataset.box));
    const slashes = new Map(struck.map((box) => [box, slashFor(box)]));
    for (const old of holder.querySelectorAll(".slash")) old.remove();
    for (const [box, slash] of slashes) box.ownerSVGElement?.append(slash);
    for (const box of boxes) {
      const isCharged = filled.has(box.dataset.box);
      box.classList.toggle("marked", slashes.has(box));
      box.classList.toggle("charged", isCharged);
      box.ariaChecked = String(slashes.has(box) || isCharged || "struck" in box.dataset);
      if (!box.id) introduce(box, box === boxes[0]);
    }
  }
}

/**
 * @param {SVGGeometryElement} box
 * @param {boolean} isFirst A card is one stop for the Tab key.
 */
function introduce(box, isFirst) {
  const name = box.dataset.box ?? "";
  Object.assign(box, { role: "checkbox", tabIndex: isFirst ? 0 : -1 });
  box.id = `box-${name}`;
  box.ariaLabel = name.replace(/-(\d+)$/, ", box $1");
  box.ownerSVGElement?.setAttribute("role", "group"); // an image's parts would be hidden
}

/**
 * The box that a pointer means, on whichever card it is over.
 * @param {Element} target
 * @param {DOMPoint} point
 */
function boxAt(target, point) {
  const card = target.closest("[data-marks] svg");
  const boxes = card ? boxesIn(card) : [];
  nest(boxes);
  return aim(boxes, point)?.element;
}

/** @param {(form: Record<string, unknown>) => void} act */
export function listenToCards(act) {
  /** The box changes at once, so that a second tap on it takes the first back. */
  const turn = (/** @type {Element} */ box) => {
    const on = box.ariaChecked !== "true";
    const given = JSON.parse(box.closest("[data-marks]")?.getAttribute("data-marks") ?? "{}");
    box.ariaChecked = String(on);
    box.classList.toggle("marked", on);
    act({ do: "mark", box: box.getAttribute("data-box"), on, ...given });
  };
  // A browser moves a finger's click onto whatever it thinks was meant, but not the press itself.
  addEventListener("pointerdown", ({ clientX, clientY }) => {
    press = new DOMPoint(clientX, clientY);
  });
  addEventListener("click", ({ target, detail }) => {
    if (!(target instanceof Element && target.closest("[data-marks]"))) return;
    const box = detail && press ? boxAt(target, press) : target.closest("[data-box]");
    if (box) turn(box);
  });
  addEventListener("pointermove", ({ target, pointerType, clientX, clientY }) => {
    if (pointerType === "touch" || !(target instanceof Element)) return;
    const box = boxAt(target, new DOMPoint(clientX, clientY));
    if (box?.classList.contains("aimed")) return;
    document.querySelector(".aimed")?.classList.remove("aimed");
    box?.classList.add("aimed");
  });
  addEventListener("keydown", (event) => {
    const holder = event.target instanceof Element && event.target.closest("[data-marks]");
    const boxes = holder ? boxesIn(holder) : [];
    const box = boxes.find((each) => each.element === event.target);
    if (!box || !(event.key in ARROWS || [" ", "Enter"].includes(event.key))) return;
    event.preventDefault();
    if (!(event.key in ARROWS)) return turn(box.element);
    const next = neighbour(boxes, box, event.key) ?? box;
    box.element.tabIndex = -1;
    next.element.tabIndex = 0;
    next.element.focus();
  });
}
