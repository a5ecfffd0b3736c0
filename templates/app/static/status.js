// What the page says of saving: the word in the top bar, the strip for trouble, and notices.

const NOTICE_MS = 9000;
let saved = { text: "", state: "" };
let lastingTrouble = "";
let noticeTimer = 0;
let isRefusal = false;
let isStarting = false;

/**
 * @param {"saving" | "saved" | "unsaved" | ""} [state] left out, it is shown again as it was
 */
export function showSaved(state) {
  const words = { saving: "Saving…", saved: "Saved", unsaved: "Not saved", "": "" };
  if (lastingTrouble) saved = { text: words.unsaved, state: "unsaved" };
  else if (state !== undefined) saved = { text: words[state], state };
  const element = document.getElementById("saved");
  if (element) {
    element.textContent = isStarting && !lastingTrouble ? "Starting…" : saved.text;
    element.dataset.state = saved.state;
  }
}

/** @param {boolean} starting whether presses must wait for the engine */
export function showStarting(starting) {
  isStarting = starting;
  showSaved();
}

/** @param {string} message empty, once the trouble is over */
export function showTrouble(message) {
  const [strip, text] = [document.getElementById("trouble"), message || lastingTrouble];
  if (strip && strip.textContent !== text) strip.textContent = text;
  if (text) showSaved("unsaved");
}

/** @param {string} message why nothing at all will be saved */
export function showLastingTrouble(message) {
  lastingTrouble = message;
  showTrouble(message);
}

/**
 * @param {string} message
 * @param {string} [undo] the id of the step that it tells of, if that can be undone
 */
export function showNotice(message, undo) {
  const toast = document.getElementById("toast");
  if (!toast) return;
  isRefusal = false;
  toast.replaceChildren(message);
  if (undo) toast.append(button("Undo", { do: "undo", with: JSON.stringify({ step: undo }) }));
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => toast.replaceChildren(), NOTICE_MS);
}

/** @param {string} message why something was not done, when no field is to blame */
export function showRefusal(message) {
  showNotice(message);
  isRefusal = true;
}

/** A notice's Undo must not follow the player to another screen. */
export function dropNotice() {
  document.getElementById("toast")?.replaceChildren();
}

/** What was refused on one screen is no news on the next. */
export function dropRefusal() {
  if (isRefusal) dropNotice();
  if (saved.state === "unsaved") showSaved("");
}

/**
 * @param {string} text
 * @param {Record<string, string>} data
 */
export function button(text, data) {
  const element = document.createElement("button");
  element.type = "button";
  element.className = "button";
  element.textContent = text;
  Object.assign(element.dataset, data);
  return element;
}
