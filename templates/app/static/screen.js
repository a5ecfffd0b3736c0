// The screen that is shown, and the queue of requests that change it. They go one at a time, in the
// order that they were made, so a slow reply never overwrites a newer one.
//
// An edit goes to the screen that it was made on, with the version that was shown there, wherever
// the player has gone by the time that it is sent.

import { paintCards } from "./cards.js";
import * as fields from "./fields.js";
import { keyOf } from "./keys.js";
import { morph } from "./morph.js";
import { loadParts, pauseParts } from "./parts.js";
import {
  dropNotice,
  dropRefusal,
  showNotice,
  showRefusal,
  showSaved,
  showStarting,
  showTrouble,
} from "./status.js";
import { holdingStill, keepFocus } from "./steady.js";
import { device, randomWord, send, Unreachable } from "./transport.js";

/**
 * @typedef {object} Answer
 * @property {string} [html]
 * @property {string} [address]
 * @property {string} [title]
 * @property {string} [stamp] changes when any file in the folder does
 * @property {string} [version] changes when the screen's own file does
 * @property {string} [refusal] why an edit was not made
 * @property {boolean} [hasFailed] it was allowed, but could not be saved
 * @property {string} [caution] what is wrong with a text that was saved
 * @property {string} [text] that text, with any outside edits that were merged into it
 * @property {string} [notice]
 * @property {string} [undo] the step that the notice offers to undo
 */

const WATCH_MS = 400;
const TAB = randomWord();
/** As the engine last answered. */
const now = { address: "", stamp: "" };
/** As the page now shows. An act that takes time, such as a drag, notes it as it begins. */
export let drawn = { address: "", version: "" };
let title = "";
let presses = 0;
/** @type {{text: string, isMade: Promise<boolean>} | null} the last edit, until it is answered */
let last = null;
let hasOwnEdit = false; // among the answers that are not yet drawn
let saveTyped = () => {};
let afterDraw = () => {};
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;
/** @type {Answer | null} the newest answer that is not yet on the page */
let undrawn = null;
let isCutOff = false;
/** While it is, a field that loses the focus has not been left by the player. */
export let isRedrawing = false;

/** @param {() => void} save sends whatever is typed and unsent, as a screen is left or come back to */
export function whenScreenChanges(save) {
  saveTyped = save;
}

/** @param {() => void} listener is called each time that the page has caught up with the engine */
export function whenDrawn(listener) {
  afterDraw = listener;
}

/** @param {() => Promise<void>} job */
function enqueue(job) {
  waiting += 1;
  pauseParts();
  document.body.ariaBusy = "true";
  const done = queue.then(job).catch(noteTrouble);
  queue = done.finally(() => {
    waiting -= 1;
    if (!waiting) draw();
  });
  return queue;
}

/**
 * Does something that reads the screen, once that shows every answer.
 * @template T
 * @param {() => T} then
 */
export async function whenAnswered(then) {
  while (waiting) await queue;
  return then();
}

/** @param {unknown} error */
function noteTrouble(error) {
  if (!(error instanceof Unreachable)) return reportError(error);
  isCutOff = true;
  showTrouble(error.message);
}

/** What a screen is of. The rest of its address only says how it is viewed. */
function subjectOf(/** @type {string} */ address) {
  const [route, query] = address.split("?");
  return `${route} ${new URLSearchParams(query).get("file")}`;
}

/**
 * @param {string} address
 * @param {object} [form]
 * @returns {Promise<Answer>}
 */
async function request(address, form) {
  const separator = address.includes("?") ? "&" : "?";
  const answer = await (await send(`${address}${separator}device=${device}`, form)).json();
  if (answer.notice) showNotice(answer.notice, answer.undo);
  return answer;
}

/**
 * Makes a request, and takes its answer as the screen to show.
 * @param {string} address
 * @param {object} [form]
 */
async function ask(address, form) {
  const answer = await request(address, form);
  now.stamp = answer.stamp ?? now.stamp;
  if (answer.address) {
    const isNewScreen = form && subjectOf(answer.address) !== subjectOf(now.address);
    now.address = answer.address;
    undrawn = answer;
    if (isNewScreen) history.pushState(null, "", `#${answer.address}`);
    else if (waiting === 1 && location.hash !== `#${answer.address}`)
      history.replaceState(null, "", `#${answer.address}`);
  }
  return answer;
}

/**
 * In the designer, shows the card that an edit will give, without waiting for it to be saved.
 * @param {object} form
 */
async function dryRun(form) {
  const papers = document.querySelector(".designer #papers");
  if (!(papers instanceof HTMLElement && papers.offsetParent && waiting === 1)) return;
  const { html } = await (await send(`dry-run?${now.address.split("?")[1]}`, form)).json();
  if (html) morph(papers, html);
}

function draw() {
  const screen = document.getElementById("screen");
  const isNewScreen = Boolean(undrawn) && subjectOf(now.address) !== subjectOf(drawn.address);
  if (isNewScreen) saveTyped();
  const untold = screen && undrawn ? redraw(screen, undrawn, isNewScreen) : [];
  [undrawn, hasOwnEdit] = [null, false];
  paintCards(); // which also takes back a mark that was drawn at once, and then not saved
  fields.restore(document);
  if (untold.length) showRefusal(untold.join(" "));
  showSaved(fields.hasUnsaved() || isCutOff ? "unsaved" : undefined);
  if (isNewScreen) saveTyped();
  document.body.ariaBusy = String(waiting > 0);
  if (!waiting) loadParts();
  if (!waiting) afterDraw();
}

/**
 * @param {HTMLElement} screen
 * @param {Answer} answer
 * @param {boolean} isNewScreen
 * @returns {string[]} what must be told in a notice, as its control has gone
 */
function redraw(screen, answer, isNewScreen) {
  const { html = "", version = "" } = answer;
  const untold = [];
  isRedrawing = true;
  if (isNewScreen) {
    untold.push(...fields.changeScreen(subjectOf(now.address)));
    dropRefusal();
    screen.replaceChildren();
    document.body.dataset.screen = now.address.split("?")[0];
  }
  const active = document.activeElement;
  const focused = active && fields.isTypedIn(active) ? undefined : active?.id; // those go by key
  const region = active?.closest("section, main");
  const change = () => holdingStill(screen, () => morph(screen, html));
  untold.push(...fields.following(change, hasOwnEdit));
  paintCards();
  title = answer.title ?? "";
  document.title = `${title} · Hullbox`;
  keepFocus(screen, focused, isNewScreen && drawn.address ? screen.querySelector("main") : region);
  drawn = { address: now.address, version };
  isRedrawing = false;
  return untold;
}

/** @param {string} address */
export function show(address) {
  if (address !== now.address) saveTyped();
  return enqueue(async () => {
    if (subjectOf(address) !== subjectOf(now.address)) dropNotice();
    const { refusal } = await ask(address);
    if (refusal) showRefusal(refusal);
  });
}

/**
 * Shows a screen from an earlier visit until the engine has answered. Presses on it wait their
 * turn, and carry its version, so that one is refused if the file has changed since.
 * @param {import("./last-screen.js").Screen} screen
 */
export function resume(screen) {
  history.replaceState(null, "", `#${screen.address}`);
  now.address = screen.address;
  const answered = show(screen.address);
  undrawn = screen;
  draw();
  showStarting(true);
  return answered.then(() => showStarting(false));
}

/** Whether an edit has been asked for, and not yet answered. */
export function hasEditOnItsWay() {
  return last !== null;
}

/** The screen as it now is, with the parts that have been loaded. */
export function snapshot() {
  const html = document.getElementById("screen")?.innerHTML;
  return html && drawn.address ? { ...drawn, title, html } : null;
}

/**
 * Shows this screen afresh, unless an answer is on its way already. Messages stay where they are.
 * @param {(refusal: string) => void} onRefusal
 */
export function refresh(onRefusal) {
  if (waiting) return;
  enqueue(async () => {
    const { refusal } = await ask(now.address);
    if (refusal) onRefusal(refusal);
  });
}

/**
 * Shows this screen with its address changed.
 * @param {(query: URLSearchParams) => void} change
 * @param {Element} [source] a field whose text has gone into the address
 */
export function view(change, source) {
  const text = fields.isField(source) ? source.value : undefined;
  const [key, subject] = [keyOf(source), subjectOf(drawn.address)];
  return enqueue(async () => {
    if (subject !== subjectOf(now.address)) return;
    const [route, written] = now.address.split("?");
    const query = new URLSearchParams(written);
    change(query);
    const { refusal } = await ask(`${route}?${query}`);
    if (refusal) showRefusal(refusal);
    fields.dropPassingMessages();
    if (source) fields.settle(key, text);
  });
}

/**
 * Makes an edit, unless it only repeats the last, and that is still on its way. If it is refused,
 * the reason stands at its source.
 * @param {Record<string, unknown>} form
 * @param {Element | null} [source]
 * @param {{counts?: boolean, seen?: typeof drawn}} [how] whether a repeat counts, and where it began
 * @returns {Promise<boolean>} whether it was made
 */
export async function act(form, source, { counts = false, seen = drawn } = {}) {
  const text = JSON.stringify([seen.address, form]);
  const repeats = last?.text === text;
  if (last && repeats && !counts) return last.isMade;
  const own = { text, isMade: make(repeats ? { ...form, repeats } : form, source, seen) };
  last = own;
  const isMade = await own.isMade;
  if (last === own) last = null;
  return isMade;
}

/**
 * @param {Record<string, unknown>} form
 * @param {Element | null | undefined} source
 * @param {typeof drawn} seen
 */
async function make(form, source, seen) {
  let isMade = false;
  const [key, typed] = [keyOf(source), fields.isField(source) ? source.value : undefined];
  presses += 1;
  const edit = { ...form, version: seen.version, tab: TAB, press: presses };
  const firstBase = fields.baseOf(key);
  showSaved("saving");
  await enqueue(async () => {
    if (!form.repeats) dropNotice(); // whose Undo the player has had no time to see
    const isDrawn = subjectOf(seen.address) === subjectOf(drawn.address);
    // An edit that was still on its way may have changed what a whole text started from.
    const base = (isDrawn ? fields.baseOf(key) : undefined) ?? firstBase;
    const whole = form.do === "write-text" ? { ...edit, base } : edit;
    const isHere = subjectOf(seen.address) === subjectOf(now.address);
    if (isHere) await dryRun(whole);
    const answer = await (isHere ? ask(now.address, whole) : request(seen.address, whole));
    isMade = !answer.refusal;
    hasOwnEdit ||= isMade && isHere;
    if (isDrawn) tell(answer, key, typed, source);
    else if (answer.refusal) showRefusal(fields.refusalOf(form.value, answer.refusal));
    // What the rules merely refuse has lost nothing, unless it was typed.
    showSaved(isMade ? "saved" : answer.hasFailed || !answer.html ? "unsaved" : "");
  });
  return isMade;
}

/**
 * Shows at its control how an edit went.
 * @param {Answer} answer
 * @param {string} key
 * @param {string | undefined} value what its field held, if it has one
 * @param {Element | null} [source]
 */
function tell({ refusal, caution, text }, key, value, source) {
  fields.dropPassingMessages();
  if (refusal && !key) showRefusal(refusal);
  else if (refusal) fields.tellAt(key, refusal, true);
  else fields.settle(key, value);
  if (caution) fields.tellAt(key, caution, false);
  if (!refusal && source instanceof HTMLTextAreaElement && "live" in source.dataset) {
    source.defaultValue = text ?? String(value);
    fields.restore(source.parentElement ?? document);
  }
}

/** Notices within a second that a file has changed outside, or that the engine has stopped. */
export async function watch() {
  try {
    const before = now.stamp;
    const { stamp } = waiting || document.hidden ? now : await (await send("stamp")).json();
    if (isCutOff && !waiting && !document.hidden) {
      isCutOff = false;
      showTrouble("");
      await show(now.address || location.hash.slice(1));
    } else if (stamp !== before && before === now.stamp && !waiting) {
      await show(now.address);
    }
  } catch (error) {
    noteTrouble(error);
  }
  setTimeout(watch, WATCH_MS);
}
