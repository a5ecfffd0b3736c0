// What is typed and not yet saved, and the message at each control whose edit was refused.
// Both go by a control's key, so they stay with its ship or system, and on its own screen.

import { controlOf, fieldsByKey, keyOf } from "./keys.js";
import { button } from "./status.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */
/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} base what the field held before it was typed in
 * @property {boolean} isSent
 * @property {boolean} savesItself it is not waiting for a form's button
 * @property {boolean} isKept it is meant for a file, so it outlasts Back and a reload
 */
/** @typedef {{text: string, isRefusal: boolean}} Message */

const STORED = "hullbox-drafts";
const MOST_QUOTED = 60;

/** @type {Map<string, Draft>} */
let drafts = new Map();
/** @type {Map<string, Message>} */
let messages = new Map();
/** The screen that they are of. */
let subject = "";

/**
 * @param {unknown} element
 * @returns {element is Field}
 */
export function isField(element) {
  return element instanceof Element && element.matches("input, textarea, select");
}

/**
 * @param {Element} field
 * @returns {field is HTMLInputElement | HTMLTextAreaElement}
 */
export function isTypedIn(field) {
  return field.matches("textarea, input:not([type=checkbox], [type=file], [type=color])");
}

/** @param {Field} field */
export function noteTyping(field) {
  if (!field.id || !isTypedIn(field)) return;
  const key = keyOf(field);
  const base = drafts.get(key)?.base ?? field.defaultValue;
  const isKept = Boolean(field.closest("[data-do]"));
  drafts.set(key, {
    text: field.value,
    base,
    isSent: false,
    savesItself: "do" in field.dataset,
    isKept,
  });
  store();
}

/**
 * @param {string} key
 * @param {boolean} isSent
 */
export function noteSent(key, isSent) {
  const draft = drafts.get(key);
  if (draft) draft.isSent = isSent;
  store();
}

/** Whether it has been typed in since it was last sent. */
export function isUnsent(/** @type {Element} */ field) {
  return drafts.get(keyOf(field))?.isSent === false;
}

/** A whole text that was refused waits for the player to choose, however they type on. */
export function needsSaving(/** @type {Field} */ field) {
  const isClashing = "live" in field.dataset && wasRefused(keyOf(field));
  return "do" in field.dataset && isUnsent(field) && !isClashing;
}

export function unsent() {
  const typed = [...fieldsByKey()].filter(([key]) => drafts.has(key));
  return typed.map(([, field]) => field).filter(needsSaving);
}

/** Whether any text that ought to be in a file is not. */
export function hasUnsaved() {
  return [...drafts.keys()].some((key) => controlOf(key)?.matches("[data-do]"));
}

/** @param {string} key */
export function baseOf(key) {
  return drafts.get(key)?.base;
}

/** @param {string} key */
export function wasRefused(key) {
  return Boolean(messages.get(key)?.isRefusal);
}

/**
 * The engine has taken this text. Anything that was typed since is still the player's.
 * @param {string} key
 * @param {unknown} [text] left out, whatever is there is let go
 */
export function settle(key, text) {
  const draft = drafts.get(key);
  if (text === undefined || draft?.text === text) drafts.delete(key);
  else if (draft) draft.base = String(text);
  messages.delete(key);
  store();
}

/**
 * @param {string} key
 * @param {string} text
 * @param {boolean} isRefusal
 */
export function tellAt(key, text, isRefusal) {
  messages.set(key, { text, isRefusal });
  store();
}

/** A message at a button is about one press of it, and goes with the next edit. */
export function dropPassingMessages() {
  for (const key of messages.keys()) if (!drafts.has(key)) messages.delete(key);
}

/** @returns {Record<string, {drafts: [string, Draft][], messages: [string, Message][]}>} */
function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(STORED) ?? "{}");
  } catch {
    return {}; // a browser may refuse storage, and drafts then last only as long as their screen
  }
}

function store() {
  const kept = [...drafts].filter(([, draft]) => draft.isKept);
  const refused = [...messages].filter(([key, each]) => each.isRefusal && drafts.has(key));
  const own = kept.length ? { drafts: kept, messages: refused } : undefined;
  try {
    sessionStorage.setItem(STORED, JSON.stringify({ ...stored(), [subject]: own }));
  } catch {
    // As above.
  }
}

/**
 * Puts away one screen's drafts, and takes out those that were left on another.
 * @param {string} next
 * @returns {string[]} the refusals of what was typed, which the player can no longer see
 */
export function changeScreen(next) {
  const refusals = [...drafts.keys()]
    .filter((key) => wasRefused(key) && controlOf(key))
    .map(lossOf);
  // One that is on its way is no longer a draft. If it is refused, a notice quotes it.
  for (const [key, draft] of drafts) if (draft.isSent && !wasRefused(key)) drafts.delete(key);
  store();
  subject = next;
  const left = stored()[next];
  [drafts, messages] = [new Map(left?.drafts), new Map(left?.messages)];
  // A reload may have cut its request off.
  for (const [key, draft] of drafts) draft.isSent &&= wasRefused(key);
  return refusals;
}

/**
 * Makes a change to the screen, and keeps each draft and the focus with the thing that they were on.
 * @param {() => void} change
 * @param {boolean} isOwnEdit if so a thing may have another name now, but is where it was
 * @returns {string[]} what the player must be told, as it no longer has a place
 */
export function following(change, isOwnEdit) {
  const before = fieldsByKey();
  const focused = document.activeElement;
  let focusedKey = keyOf(focused);
  const typist = before.get(focusedKey);
  const [start, end] = [typist?.selectionStart ?? null, typist?.selectionEnd ?? null];
  const scrolled = { left: typist?.scrollLeft, top: typist?.scrollTop };
  change();
  const after = fieldsByKey();
  for (const [key, field] of after) {
    if (!isOwnEdit || before.has(key) || !field.dataset.do) continue;
    const [old] = [...before].find(([each, own]) => own === field && !after.has(each)) ?? [];
    if (old) for (const map of [drafts, messages]) rekey(map, old, key);
    if (old === focusedKey) focusedKey = key;
  }
  if (typist && start !== null && after.get(focusedKey) !== typist) {
    restore(document);
    typist.blur(); // or the next key would go to whatever has taken its place
    const heir = after.get(focusedKey);
    heir?.focus();
    heir?.setSelectionRange(start, end);
    heir?.scrollTo(scrolled); // a new field starts at its first line, wherever its caret is
  }
  return takeHomeless(before);
}

/**
 * @param {Map<string, unknown>} map
 * @param {string} old
 * @param {string} key
 */
function rekey(map, old, key) {
  if (map.has(old)) map.set(key, map.get(old));
  map.delete(old);
}

/**
 * What was typed or refused at controls that have gone. Refused text waits for its field to come
 * back, since it is never saved unasked.
 * @param {Map<string, unknown>} before the fields that there were
 */
function takeHomeless(before) {
  const told = [];
  for (const key of new Set([...drafts.keys(), ...messages.keys()])) {
    if (controlOf(key)) continue;
    if (drafts.has(key) && wasRefused(key)) {
      if (before.has(key)) told.push(lossOf(key));
    } else if (wasRefused(key) || drafts.get(key)?.savesItself) {
      told.push(lossOf(key));
      settle(key);
    }
  }
  store();
  return told;
}

/** @param {string} key */
function lossOf(key) {
  const reason = wasRefused(key) ? messages.get(key)?.text : undefined;
  return refusalOf(drafts.get(key)?.text, reason ?? "What it was for has changed.");
}

/**
 * A refusal for a notice, where the field that it is about cannot be seen.
 * @param {unknown} typed
 * @param {string} reason
 */
export function refusalOf(typed, reason) {
  return typeof typed === "string" && typed ? `${quoted(typed)} was not saved. ${reason}` : reason;
}

/** @param {string} text */
function quoted(text) {
  return `“${text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text}”`;
}

/**
 * Gives each field what the file holds, or what is typed in it; and shows the messages.
 * @param {ParentNode} root
 */
export function restore(root) {
  const typed = new Map([...fieldsByKey()].map(([key, field]) => [field, drafts.get(key)?.text]));
  for (const field of root.querySelectorAll("input, textarea, select")) {
    if (field instanceof HTMLTextAreaElement && field.dataset.link) {
      field.value = `${location.origin}${location.pathname}#${field.dataset.link}`;
    } else if (field.matches("form :is(select, [type=checkbox])")) {
      // It is the player's until its form is sent.
    } else if (field instanceof HTMLSelectElement) {
      const index = [...field.options].findIndex((option) => option.defaultSelected);
      if (field.selectedIndex !== Math.max(index, 0)) field.selectedIndex = Math.max(index, 0);
    } else if (field instanceof HTMLInputElement && field.type === "checkbox") {
      field.checked = field.defaultChecked;
    } else if (field instanceof HTMLTextAreaElement) {
      setText(field, typed.get(field) ?? field.defaultValue);
    } else if (field instanceof HTMLInputElement && field.type !== "file") {
      const value = typed.get(field) ?? field.defaultValue;
      if (field.value !== value) field.value = value;
    }
  }
  showMessages();
}

/**
 * Replaces just the part that differs, so that the caret stays where the player is typing.
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
function setText(field, text) {
  const old = field.value;
  if (old === text) return;
  const most = Math.min(old.length, text.length);
  let head = 0;
  while (head < most && old[head] === text[head]) head += 1;
  let tail = 0;
  while (tail < most - head && old.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
  field.setRangeText(text.slice(head, text.length - tail), head, old.length - tail, "preserve");
}

export function showMessages() {
  const hasCaution = [...messages.values()].some((each) => !each.isRefusal);
  document.body.toggleAttribute("data-cautioned", hasCaution);
  for (const old of document.querySelectorAll(".message")) old.remove();
  for (const old of document.querySelectorAll("[aria-invalid]"))
    old.removeAttribute("aria-invalid");
  for (const [key, { text, isRefusal }] of messages) {
    const field = controlOf(key);
    if (!field) continue;
    const message = document.createElement("div");
    const words = document.createElement("p");
    message.className = `message finding ${isRefusal ? "bad" : "warn"}`;
    message.id = `${field.id}-message`;
    message.role = "alert";
    words.textContent = text;
    message.append(words);
    if (isRefusal && drafts.has(key) && field.matches("[data-do]")) {
      if (field.matches("[data-live]")) message.append(button("Save mine", { retry: field.id }));
      message.append(button("Put it back", { discard: field.id }));
    }
    if (isField(field)) field.ariaInvalid = "true";
    (field.closest("[data-field]") ?? field.parentElement)?.append(message);
  }
}
