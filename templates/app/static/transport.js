// Carries a request to the engine. It is all that knows where the engine runs.

const TOKEN = "hullbox-token";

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

/**
 * @param {string} address
 * @param {object} [form] what to do, if this is an edit
 * @returns {Promise<Response>} a reply, or a refusal with status 422
 */
export async function send(address, form) {
  const headers = { "X-Hullbox-Token": localStorage.getItem(TOKEN) ?? "" };
  const request = form ? { method: "POST", headers, body: JSON.stringify(form) } : { headers };
  let response;
  try {
    response = await fetch(`api/${address}`, request);
  } catch {
    throw new Unreachable("Hullbox has stopped, so nothing can be saved. Start it again.");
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
