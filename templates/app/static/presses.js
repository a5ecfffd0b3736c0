// A double click is one act. Only steppers, dice and a card's boxes count every tap.

const CONTROLS = "button, label, [type=checkbox], [role=checkbox], [data-set], [data-marks]";
const COUNTING = ".stepper button, [data-counts], [data-marks]";
const SAME_SPOT = 12; // pixels

/** The click that began the run of clicks now under way. */
let first = { meaning: "", x: 0, y: 0 };

/** @param {Element} control */
export function countsEveryTap(control) {
  return control.matches(COUNTING);
}

/**
 * Whether a control is the one that it was, though the first click may have slid another there.
 * @param {Element | null} control
 */
function meaningOf(control) {
  const thing = control?.closest("[data-thing]")?.getAttribute("data-thing");
  return `${thing} ${control?.id} ${control?.getAttribute("data-do")}`;
}

/** @param {MouseEvent} event */
function dropRepeat(event) {
  const { target, detail, clientX: x, clientY: y } = event;
  if (!(target instanceof Element) || detail === 0) return;
  const control = target.closest("[data-marks]") ?? target.closest(CONTROLS);
  const meaning = meaningOf(control);
  const isSameControl = meaning === first.meaning && Boolean(control?.id);
  // A quick finger on two neighbours is counted as a double tap too, but is not one.
  const isRepeat =
    detail > 1 && (isSameControl || Math.hypot(x - first.x, y - first.y) < SAME_SPOT);
  if (!isRepeat) {
    first = { meaning, x, y };
  } else if (control && !target.matches("textarea, select, input:not([type=checkbox])")) {
    if (countsEveryTap(control) && meaning === first.meaning) return;
    event.preventDefault();
    event.stopPropagation();
  }
}

export function listenForDoubleClicks() {
  addEventListener("click", dropRepeat, { capture: true });
}
