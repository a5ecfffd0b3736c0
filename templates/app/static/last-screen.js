// In the hosted app, the engine takes seconds to start. So the page keeps its last screen, to show
// at once on the next visit. It is only a picture: the engine's first answer replaces it.

/** Two clubs' apps may share one host, and so one store. */
const KEY = `hullbox-last-screen ${location.pathname}`;

/** @typedef {{address: string, version: string, title: string, html: string}} Screen */

/**
 * The last screen, unless the page has been opened at another.
 * @param {string} address
 * @returns {Screen | null}
 */
export function lastScreen(address) {
  try {
    const screen = JSON.parse(localStorage.getItem(KEY) ?? "null");
    return typeof screen?.html === "string" && ["", screen.address].includes(address)
      ? screen
      : null;
  } catch {
    return null;
  }
}

/** @param {() => Screen | null} current is asked whenever the player may be leaving */
export function keepLastScreen(current) {
  const keep = () => {
    const screen = current();
    if (!screen) return;
    try {
      localStorage.removeItem(KEY); // so that a screen too large to keep leaves no older one
      localStorage.setItem(KEY, JSON.stringify(screen));
    } catch {
      // The next visit then waits for the engine, as the first did.
    }
  };
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", () => document.hidden && keep());
}
