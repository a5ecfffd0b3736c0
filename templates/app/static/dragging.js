// Dragging with a mouse, a pen or a finger: a symbol about its card, and a ship up and down a roster.

import { act, drawn } from "./screen.js";

const LEAST_PIXELS = 5;

/**
 * Follows a pointer until it lifts. One that hardly moves is left to be a click.
 * @param {PointerEvent} start
 * @param {(dx: number, dy: number, event: PointerEvent) => void} onMove
 * @param {(isDropped: boolean) => void} onEnd
 */
function follow(start, onMove, onEnd) {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let hasMoved = false;
  /** @param {PointerEvent} event */
  const move = (event) => {
    const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
    hasMoved ||= Math.hypot(dx, dy) > LEAST_PIXELS;
    if (hasMoved) onMove(dx, dy, event);
  };
  /** @param {PointerEvent} event */
  const end = (event) => {
    listening.abort();
    if (!hasMoved) return;
    const noClick = { capture: true, signal: AbortSignal.timeout(0) };
    addEventListener("click", (click) => click.stopPropagation(), noClick);
    onEnd(event.type === "pointerup");
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", end, options);
  addEventListener("pointercancel", end, options);
}

/**
 * @param {PointerEvent} start
 * @param {SVGGraphicsElement} spot
 */
function dragSymbol(start, spot) {
  const pixels = spot.getScreenCTM()?.a ?? 1;
  const [x, y] = JSON.parse(spot.dataset.place ?? "");
  const form = { do: "place", key: spot.dataset.key, x, y };
  const seen = drawn;
  follow(
    start,
    (dx, dy) => {
      Object.assign(form, { x: x + dx / pixels, y: y + dy / pixels });
      spot.classList.add("dragged");
      spot.setAttribute("transform", `translate(${dx / pixels} ${dy / pixels})`);
    },
    async (isDropped) => {
      if (isDropped) await act(form, null, { seen });
      spot.classList.remove("dragged");
      spot.removeAttribute("transform");
    },
  );
}

/**
 * @param {PointerEvent} start
 * @param {HTMLElement} row
 */
function dragShip(start, row) {
  const rows = [...(row.parentElement?.children ?? [])];
  const boxes = rows.map((each) => each.getBoundingClientRect());
  const [ship, seen] = [row.dataset.ship, drawn];
  let over = rows.indexOf(row);
  follow(
    start,
    (_, dy, { clientY }) => {
      over = Math.max(0, boxes.filter((box) => box.top < clientY).length - 1);
      row.classList.add("dragged");
      row.style.translate = `0 ${dy}px`;
      for (const each of rows) each.classList.toggle("target", each === rows[over]);
    },
    (isDropped) => {
      row.removeAttribute("style");
      for (const each of rows) each.classList.remove("target", "dragged");
      const to = Number(rows[over]?.getAttribute("data-position"));
      if (isDropped) act({ do: "reorder", ship, to }, null, { seen });
    },
  );
}

export function listenForDrags() {
  document.addEventListener("pointerdown", (event) => {
    const { target } = event;
    if (event.button || !(target instanceof Element)) return;
    const row = target.closest("[data-grip]")?.closest("[data-position]");
    if (target instanceof SVGGraphicsElement && target.dataset.place) dragSymbol(event, target);
    else if (row instanceof HTMLElement) dragShip(event, row);
  });
}
