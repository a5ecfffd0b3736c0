// Turns clicks, keys and typing into edits and changes of view. The page's markup says which.

import * as fields from "./fields.js";
import { download } from "./files.js";
import { countThings, keyOf } from "./keys.js";
import { partsLoaded } from "./parts.js";
import { countsEveryTap } from "./presses.js";
import {
  act,
  drawn,
  hasEditOnItsWay,
  isRedrawing,
  view,
  whenAnswered,
  whenScreenChanges,
} from "./screen.js";
import { dropNotice, showNotice, showSaved } from "./status.js";

const SEARCH_MS = 120;
const TEXT_MS = 500;
const BUTTONS =
  "[data-do], [data-set], [data-toggle], [data-download], [data-retry], [data-discard], [data-nudge], [data-copy]";
// In these, Ctrl+Z is the browser's. What is typed in a search is no edit that the engine could undo.
const OWN_UNDO = "textarea, input[data-view]";
let timer = 0;

/** @param {Element} element */
function formOf(element) {
  const given = JSON.parse(element.getAttribute("data-with") ?? "{}");
  return { do: element.getAttribute("data-do"), ...given };
}

/**
 * @param {fields.Field} field
 * @param {boolean} [overrule] it is to replace an outside edit to the same lines
 */
async function save(field, overrule = false) {
  clearTimeout(timer);
  const isSwitch = field instanceof HTMLInputElement && field.type === "checkbox";
  const value = isSwitch ? (field.checked ? "yes" : "no") : field.value;
  const key = keyOf(field);
  fields.noteSent(key, true);
  const isMade = await act({ ...formOf(field), value, ...(overrule && { overrule }) }, field);
  if (!isMade && !fields.wasRefused(key)) fields.noteSent(key, false); // the engine was cut off
  return isMade;
}

/** @param {fields.Field} field */
function showField(field) {
  clearTimeout(timer);
  if (!field.isConnected) return; // its screen has been left
  const { value } = field;
  const changes = { ...JSON.parse(field.dataset.also ?? "{}"), [field.dataset.view ?? ""]: value };
  return view((query) => {
    for (const [name, each] of Object.entries(changes)) query.set(name, String(each));
  }, field);
}

/**
 * Puts a value in a list that is in the address, or takes it out.
 * @param {string} name
 * @param {string} value
 */
function toggle(name, value) {
  view((query) => {
    const values = new Set((query.get(name) ?? "").split("\n").filter(Boolean));
    if (!values.delete(value)) values.add(value);
    query.set(name, [...values].join("\n"));
  });
}

/**
 * Makes a number that is in the address more or less.
 * @param {string} name which is also the id of its field
 * @param {number} by
 */
function nudge(name, by) {
  view((query) => {
    const now = query.get(name) ?? document.getElementById(name)?.getAttribute("value");
    query.set(name, String(Math.max(0, Math.round(Number(now) || 0) + by)));
  });
}

/** @param {string} id of a field */
async function copy(id) {
  const field = document.getElementById(id);
  if (!(field instanceof HTMLTextAreaElement)) return;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    showNotice("Copied.");
  } catch {
    showNotice("This browser would not copy it. It is selected, for you to copy.");
  }
}

/** @param {string} changes */
export function set(changes) {
  view((query) => {
    for (const [name, value] of Object.entries(JSON.parse(changes))) query.set(name, value);
  });
}

/** @param {HTMLElement | SVGElement} element */
function press(element) {
  const data = element.dataset;
  const field = document.getElementById(data.retry ?? data.discard ?? "");
  if (data.open) document.getElementById(data.open)?.toggleAttribute("open", true);
  if (data.open) document.getElementById(data.open)?.scrollIntoView({ block: "start" });
  if (data.counts === "in-turn") pressInTurn(element);
  else if (data.do) act(formOf(element), element, { counts: countsEveryTap(element) });
  else if (data.set) set(data.set);
  else if (data.toggle) toggle(data.toggle, element.getAttribute("value") ?? "");
  else if (data.download) download(element);
  else if (data.nudge) nudge(data.nudge, Number(element.getAttribute("value")));
  else if (data.copy) copy(data.copy);
  else if (data.retry && fields.isField(field)) save(field, true);
  else if (field) putBack(field);
}

/**
 * A button that says where to, and not how far, is read when its last press has been drawn.
 * @param {Element} button
 */
function pressInTurn(button) {
  const { address } = drawn;
  whenAnswered(() => {
    if (drawn.address === address && button.matches(":enabled")) act(formOf(button), button);
  });
}

/** @param {HTMLElement} field */
function putBack(field) {
  clearTimeout(timer);
  fields.settle(keyOf(field));
  showSaved("");
  view((query) => query.delete("rename"));
  field.focus();
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  if (!(target instanceof Element)) return;
  // A notice covers some controls, so a tap puts it away. A drag over its words is to copy them.
  if (target.id === "toast" && !String(getSelection())) dropNotice();
  const choice = target.closest(".choices-list:not(form, [data-stays])");
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (choice || !menu.contains(target)) menu.removeAttribute("open");
  }
  const element = target.closest(BUTTONS);
  const isPressed = element instanceof HTMLElement || element instanceof SVGElement;
  if (isPressed && !element.matches("form, input, select, textarea")) press(element);
}

/** @param {Event} event */
function onInput({ target }) {
  if (!fields.isField(target)) return;
  fields.noteTyping(target);
  if (target.type === "search") {
    clearTimeout(timer);
    timer = window.setTimeout(showField, SEARCH_MS, target);
  } else if ("live" in target.dataset && fields.needsSaving(target)) {
    showSaved("saving");
    clearTimeout(timer);
    timer = window.setTimeout(save, TEXT_MS, target);
  }
}

/** @param {Event} event */
function onChange({ target }) {
  if (!fields.isField(target) || isRedrawing) return;
  const data = target.dataset;
  if (data.do) {
    if (!fields.isTypedIn(target) || fields.needsSaving(target)) save(target);
  } else if (data.view && target.type !== "search") showField(target);
  else if (data.set) set(data.set);
  else if (data.toggle) toggle(data.toggle, target.value);
}

/**
 * A field that was given its text back by a redraw has no change of its own to report.
 * @param {FocusEvent} event
 */
function onLeave({ target }) {
  const isLeft = !isRedrawing && target !== document.activeElement; // and not just the window
  if (isLeft && fields.isField(target) && fields.needsSaving(target)) save(target);
}

/** @param {SubmitEvent} event */
async function onSubmit(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  const given = Object.fromEntries(new FormData(form, event.submitter));
  const own = [...form.querySelectorAll("input, textarea")].filter(fields.isField);
  const sent = new Map(own.map((field) => [keyOf(field), field.value]));
  for (const key of sent.keys()) fields.noteSent(key, true);
  if (await act({ ...formOf(form), ...given }, own.at(-1))) {
    for (const [key, text] of sent) fields.settle(key, text);
    fields.restore(form);
  } else for (const key of sent.keys()) fields.noteSent(key, false);
}

/** @param {KeyboardEvent} event */
async function onKey(event) {
  const { target, key } = event;
  if (!(target instanceof Element)) return;
  const command = (event.ctrlKey || event.metaKey) && key.toLowerCase();
  const isTyping = target.matches(OWN_UNDO) || fields.isUnsent(target) || fields.hasUnsaved();
  if ((command === "z" || command === "y") && !isTyping) {
    event.preventDefault();
    const verb = command === "y" || event.shiftKey ? "redo" : "undo";
    if (document.getElementById(verb)) act({ do: verb }, null, { counts: true });
  } else if (key === "Escape") {
    const menu = target.closest(".menu[open]");
    menu?.removeAttribute("open");
    menu?.querySelector("summary")?.focus();
    if (target instanceof HTMLInputElement && target.dataset.do) {
      target.value = target.defaultValue;
      putBack(target);
    }
  } else if (
    target instanceof SVGElement &&
    target.matches(BUTTONS) &&
    [" ", "Enter"].includes(key)
  ) {
    event.preventDefault();
    press(target);
  } else if (target.matches(".stepper input") && ["ArrowUp", "ArrowDown"].includes(key)) {
    event.preventDefault();
    await onArrow(target, key === "ArrowUp" ? "more" : "less");
  } else if (key === "Enter" && target instanceof HTMLInputElement && !target.form) {
    event.preventDefault();
    await onEnter(target);
  }
}

/**
 * Steps from the number that the field shows, which may not be saved yet.
 * @param {Element} field
 * @param {string} way
 */
async function onArrow(field, way) {
  const things = countThings();
  if (field instanceof HTMLInputElement && fields.isUnsent(field)) {
    if (field.dataset.view) showField(field);
    else if (!(await save(field)) || countThings() !== things || !field.isConnected) return;
  }
  if (!fields.wasRefused(keyOf(field))) document.getElementById(`${field.id}-${way}`)?.click();
}

/**
 * In a search it takes the first match. In a field that is still unsaved, it tries again.
 * @param {HTMLInputElement} field
 */
async function onEnter(field) {
  if (field.dataset.enter && field.value) {
    showField(field);
    await whenAnswered(partsLoaded);
    const first = document.querySelector(`#${field.dataset.enter} [data-offer]`);
    if (first instanceof HTMLElement) press(first);
    field.select();
  } else if (field.dataset.do) {
    await save(field);
  } else if (field.dataset.view) {
    await showField(field);
  }
}

export function listenToControls() {
  whenScreenChanges(() => {
    for (const field of fields.unsent()) save(field);
  });
  document.addEventListener("click", onClick);
  document.addEventListener("input", onInput);
  document.addEventListener("change", onChange);
  document.addEventListener("focusout", onLeave);
  document.addEventListener("submit", onSubmit);
  document.addEventListener("keydown", onKey);
  addEventListener("beforeunload", (event) => {
    if (fields.hasUnsaved() || hasEditOnItsWay()) event.preventDefault();
  });
}
