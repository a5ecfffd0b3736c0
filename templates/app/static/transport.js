// Carries a request to the engine. It is all that knows where the engine runs.

import * as engine from "./engine.js";

const TOKEN = "hullbox-token";
const DEVICE = "hullbox-device";
const STOPPED = "Hullbox has stopped, so nothing can be saved. Start it again.";
const NOT_STARTED =
  "Hullbox could not start. Check your connection and load the page again, or try a newer browser.";

/** The engine could not be reached, or would not talk to this page. */
export class Unreachable extends Error {}

/** Keeps the token that the page was opened with, and takes it out of the address bar. */
export function takeToken() {
  const token = new URLSearchParams(location.search).get("token");
  if (token) {
    localStorage.setItem(TOKEN, token);
    history.replaceState(null, "", location.pathname + location.hash);
  }
}

/** A word that no other tab or device has. */
export function randomWord() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
}

/** What this browser goes by, so that Undo can tell its player's steps from another's. */
export const device = (() => {
  try {
    if (!localStorage.getItem(DEVICE)) localStorage.setItem(DEVICE, randomWord());
    return String(localStorage.getItem(DEVICE));
  } catch {
    return randomWord(); // where nothing can be stored, there are no earlier steps either
  }
})();

/**
 * @param {string} address
 * @param {object} [form] what to do, if this is an edit
 * @returns {Promise<Response>} a reply, or a refusal with status 422
 */
export async function send(address, form) {
  const body = form && JSON.stringify(form);
  const headers = { "X-Hullbox-Token": engine.script ? "" : (localStorage.getItem(TOKEN) ?? "") };
  const request = body ? { method: "POST", headers, body } : { headers };
  let response;
  try {
    response = await (engine.script ? engine.ask(address, body) : fetch(`api/${address}`, request));
  } catch (cause) {
    throw new Unreachable(engine.script ? NOT_STARTED : STOPPED, { cause });
  }
  if (response.status === 403) {
    throw new Unreachable("Hullbox has been restarted. Open the address that it printed.");
  }
  if (!response.ok && response.status !== 422) {
    const reason = response.status === 413 ? await response.text() : "Hullbox could not do that.";
    return Response.json({ refusal: reason }, { status: 422 });
  }
  return response;
}
