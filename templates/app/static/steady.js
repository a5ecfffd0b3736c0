// Keeps the player's place while the screen changes: the focus, and the button under their finger.

/** @type {Element | null} */
let pressed = null;

export function listenForPresses() {
  document.addEventListener("click", ({ target }) => {
    pressed = target instanceof Element ? target.closest(".stepper button") : null;
  });
}

/**
 * A finding that appears above a stepper would put another under the next press, so its column is
 * scrolled to make up for it. Whatever appears and asks to be revealed is scrolled to.
 * @param {Element} screen
 * @param {() => void} change
 */
export function holdingStill(screen, change) {
  const top = pressed?.getBoundingClientRect().top ?? 0;
  const revealed = screen.querySelector("[data-reveal]");
  change();
  if (pressed?.isConnected) {
    pressed.closest(".columns > *")?.scrollBy(0, pressed.getBoundingClientRect().top - top);
  }
  const asking = screen.querySelector("[data-reveal]");
  if (asking !== revealed) asking?.scrollIntoView({ block: "nearest" });
  pressed = null;
}

/**
 * @param {HTMLElement} screen
 * @param {string | undefined} id of what had the focus
 * @param {Element | null | undefined} region where the focus goes if that has gone
 */
export function keepFocus(screen, id, region) {
  const asked = screen.querySelector("[data-focus]");
  if (asked instanceof HTMLInputElement && asked !== document.activeElement) {
    asked.select();
    asked.focus();
  } else if (document.activeElement === document.body) {
    const same = document.getElementById(id ?? "");
    if (!same && !region?.hasAttribute("tabindex")) region?.setAttribute("tabindex", "-1");
    const next = same ?? region;
    if (next instanceof HTMLElement || next instanceof SVGElement)
      next.focus({ preventScroll: true });
  }
}
