// The screen that is shown, and the queue of requests that change it. They go one at a time, in the
// order that they were made, so a slow reply never overwrites a newer one.

import { paintCards } from "./cards.js";
import * as fields from "./fields.js";
import { morph } from "./morph.js";
import { loadParts, pauseParts } from "./parts.js";
import {
  dropNotice,
  dropRefusal,
  showNotice,
  showRefusal,
  showSaved,
  showTrouble,
} from "./status.js";
import { holdingStill, keepFocus } from "./steady.js";
import { send, Unreachable } from "./transport.js";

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
 * @property {string} [notice]
 * @property {string} [undo]
 */

const WATCH_MS = 400;
const now = { address: "", stamp: "", version: "", subject: "" };
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;
/** @type {Answer | null} the newest answer that is not yet on the page */
let undrawn = null;
let isCutOff = false;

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
async function ask(address, form) {
  /** @type {Answer} */
  const answer = await (await send(address, form)).json();
  now.stamp = answer.stamp ?? now.stamp;
  now.version = answer.version ?? now.version;
  if (answer.address) {
    const isNewScreen = form && subjectOf(answer.address) !== subjectOf(now.address);
    now.address = answer.address;
    undrawn = answer;
    if (isNewScreen) history.pushState(null, "", `#${answer.address}`);
    else if (waiting === 1 && location.hash !== `#${answer.address}`)
      history.replaceState(null, "", `#${answer.address}`);
  }
  if (answer.notice) showNotice(answer.notice, answer.undo);
  return answer;
}

/**
 * In the designer, shows the card that an edit will give, without waiting for it to be saved.
 * @param {object} form
 */
async function rehearse(form) {
  const papers = document.querySelector(".designer #papers");
  if (!(papers instanceof HTMLElement && papers.offsetParent && waiting === 1)) return;
  const { html } = await (await send(`rehearsal?${now.address.split("?")[1]}`, form)).json();
  if (html) morph(papers, html);
}

function draw() {
  const screen = document.getElementById("screen");
  const isNewScreen = subjectOf(now.address) !== now.subject;
  if (screen && undrawn) {
    if (isNewScreen) {
      fields.forgetAll();
      dropRefusal();
      screen.replaceChildren();
      document.body.dataset.screen = now.address.split("?")[0];
    }
    const focused = document.activeElement?.id;
    const region = document.activeElement?.closest("section, main");
    const { html = "" } = undrawn;
    holdingStill(screen, () => morph(screen, html));
    paintCards();
    document.title = `${undrawn.title} · Hullbox`;
    keepFocus(screen, focused, isNewScreen && now.subject ? screen.querySelector("main") : region);
    now.subject = subjectOf(now.address);
    undrawn = null;
  }
  fields.restore(document);
  showSaved(fields.hasUnsaved() || isCutOff ? "unsaved" : undefined);
  document.body.ariaBusy = "false";
  loadParts();
}

/** @param {string} address */
export function show(address) {
  return enqueue(async () => {
    if (subjectOf(address) !== subjectOf(now.address)) dropNotice();
    const { refusal } = await ask(address);
    if (refusal) showRefusal(refusal);
  });
}

/**
 * Shows this screen with its address changed.
 * @param {(query: URLSearchParams) => void} change
 * @param {Element} [source] a field whose text has gone into the address
 */
export function view(change, source) {
  const text = fields.isField(source) ? source.value : undefined;
  return enqueue(async () => {
    const [route, written] = now.address.split("?");
    const query = new URLSearchParams(written);
    change(query);
    const { refusal } = await ask(`${route}?${query}`);
    if (refusal) showRefusal(refusal);
    fields.dropPassingMessages();
    if (source) fields.settle(source.id, text);
  });
}

/**
 * Makes an edit. If it is refused, the reason stands at its source.
 * @param {Record<string, unknown>} form
 * @param {Element | null} [source]
 * @returns {Promise<boolean>} whether it was made
 */
export async function act(form, source) {
  let isMade = false;
  const id = source?.id ?? "";
  showSaved("saving");
  await enqueue(async () => {
    dropNotice(); // its Undo would now take back this edit, and not the one that it names
    const edit = { ...form, version: now.version };
    await rehearse(edit);
    const { refusal, caution, html, hasFailed } = await ask(now.address, edit);
    fields.dropPassingMessages();
    isMade = !refusal;
    if (!refusal) fields.settle(id, form.value);
    if (refusal && !id) showRefusal(refusal);
    else if (refusal) fields.tellAt(id, refusal, true);
    if (caution) {
      fields.tellAt(id, caution, false);
      if (source instanceof HTMLTextAreaElement) source.defaultValue = String(form.value);
    }
    // What the rules merely refuse has lost nothing, unless it was typed.
    showSaved(!refusal ? "saved" : hasFailed || !html ? "unsaved" : "");
  });
  return isMade;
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
    } else if (stamp !== before && before === now.stamp && !waiting && !isTypingText()) {
      await show(now.address);
    }
  } catch (error) {
    noteTrouble(error);
  }
  setTimeout(watch, WATCH_MS);
}

/** A whole text that is saved after an unseen change would wipe it out, and so must be refused. */
function isTypingText() {
  const text = document.querySelector("textarea[data-live]");
  return text instanceof HTMLTextAreaElement && text.value !== text.defaultValue;
}
