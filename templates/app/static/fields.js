// What is typed and not yet saved, and the message at each field whose change was refused.

import { button } from "./status.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/** @type {Map<string, string>} what is typed, by the id of its field */
const typed = new Map();
/** @type {Map<string, {text: string, isRefusal: boolean}>} by the id of a field or a button */
const messages = new Map();
/** @type {WeakSet<Field>} those that have been sent since they were last typed in */
const sent = new WeakSet();

/**
 * @param {unknown} element
 * @returns {element is Field}
 */
export function isField(element) {
  return element instanceof Element && element.matches("input, textarea, select");
}

/** @param {Element} field */
function isTypedIn(field) {
  return field.matches("textarea, input:not([type=checkbox], [type=file], [type=color])");
}

/** @param {Field} field */
export function noteTyping(field) {
  sent.delete(field);
  if (field.id && isTypedIn(field)) typed.set(field.id, field.value);
}

/** @param {Field} field */
export function noteSent(field) {
  if (isTypedIn(field)) sent.add(field);
}

/** Leaving a field after Enter must not make its edit again. */
export function isUnsent(/** @type {Field} */ field) {
  return !sent.has(field);
}

/** Whether any text that ought to be in a file is not. */
export function hasUnsaved() {
  return [...typed.keys()].some((id) => document.getElementById(id)?.matches("[data-do]"));
}

/** @param {string} id */
export function wasRefused(id) {
  return Boolean(messages.get(id)?.isRefusal);
}

/**
 * The engine has taken this text. Anything that was typed since is still the player's.
 * @param {string} id
 * @param {unknown} [text] left out, whatever is there is let go
 */
export function settle(id, text) {
  if (text === undefined || typed.get(id) === text) typed.delete(id);
  messages.delete(id);
}

/**
 * @param {string} id
 * @param {string} text
 * @param {boolean} isRefusal
 */
export function tellAt(id, text, isRefusal) {
  messages.set(id, { text, isRefusal });
}

/** A message at a button is about one press of it, and goes with the next edit. */
export function dropPassingMessages() {
  for (const id of messages.keys()) if (!typed.has(id)) messages.delete(id);
}

/** Another screen has other fields. */
export function forgetAll() {
  typed.clear();
  messages.clear();
}

/**
 * Gives each field what the file holds, or what is typed in it; and shows the messages.
 * @param {ParentNode} root
 */
export function restore(root) {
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
    } else if (isField(field) && "defaultValue" in field && field.type !== "file") {
      const value = typed.get(field.id) ?? field.defaultValue;
      if (field.value !== value) field.value = value;
    }
  }
  showMessages();
}

export function showMessages() {
  const hasCaution = [...messages.values()].some((each) => !each.isRefusal);
  document.body.toggleAttribute("data-cautioned", hasCaution);
  for (const old of document.querySelectorAll(".message")) old.remove();
  for (const old of document.querySelectorAll("[aria-invalid]"))
    old.removeAttribute("aria-invalid");
  for (const [id, { text, isRefusal }] of messages) {
    const field = document.getElementById(id);
    if (!field) continue;
    const message = document.createElement("div");
    const words = document.createElement("p");
    message.className = `message finding ${isRefusal ? "bad" : "warn"}`;
    message.id = `${id}-message`;
    message.role = "alert";
    words.textContent = text;
    message.append(words);
    if (isRefusal && typed.has(id) && field.matches("[data-do]")) {
      if (field.matches("[data-live]")) message.append(button("Save mine", { retry: id }));
      message.append(button("Put it back", { discard: id }));
    }
    if (isField(field)) field.ariaInvalid = "true";
    (field.closest("[data-field]") ?? field.parentElement)?.append(message);
  }
}
