// A double click is one act. Only steppers, dice and a card's boxes count every tap.

import { countThings } from "./keys.js";

const CONTROLS = "a, button, input, label, summary, [role=checkbox], [role=radio]";
const COUNTING = ".stepper button, [data-counts], [data-marks]";
const SAME_SPOT = 12; // pixels

/** The click that began the run of clicks now under way. */
let first = { id: "", things: 0, x: 0, y: 0 };
/** @type {Element | null} the field to which a label is about to pass its click on */
let labelled = null;

/** @param {Element} control */
export function countsEveryTap(control) {
  return control.matches(COUNTING);
}

/** @param {MouseEvent} event */
function dropRepeat(event) {
  const { target, detail, clientX: x, clientY: y } = event;
  const isPassedOn = target === labelled;
  labelled = null;
  if (!(target instanceof Element) || detail === 0 || isPassedOn) return;
  const control = target.closest("[data-marks]") ?? target.closest(CONTROLS);
  const [id, things] = [control?.id ?? "", countThings()];
  const isSame = id !== "" && id === first.id;
  // A quick finger on two neighbours is counted as a double tap too, but is not one.
  if (detail === 1 || !(isSame || Math.hypot(x - first.x, y - first.y) < SAME_SPOT)) {
    first = { id, things, x, y };
    if (control instanceof HTMLLabelElement) labelled = control.control;
  } else if (!(isSame && control && countsEveryTap(control) && things === first.things)) {
    event.preventDefault();
    event.stopPropagation();
  }
}

export function listenForDoubleClicks() {
  addEventListener("click", dropRepeat, { capture: true });
  // A key that is held down would press its button over and over.
  addEventListener("keydown", (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (event.repeat && event.key === "Enter" && button && !countsEveryTap(button)) {
      event.preventDefault();
    }
  });
}
