// Keeps a screen moving with no press, for as long as its markup asks and the page is in view.

import { set } from "./controls.js";
import { refresh, whenAnswered, whenDrawn } from "./screen.js";
import { showRefusal } from "./status.js";
import { send, Unreachable } from "./transport.js";

const STEP_MS = 1400;

let isPolling = false;
/** The slice that the engine could not do. To ask again at once would only fail again. */
let failed = "";
/** The change of address that the timer will make. */
let nextStep = "";
let stepTimer = 0;

/** @param {string} name of an attribute, which at most one element has */
function askedFor(name) {
  return document.hidden ? "" : (document.querySelector(`[${name}]`)?.getAttribute(name) ?? "");
}

/** Has the engine do one slice of work, and shows the screen again. That leads to the next. */
async function poll() {
  const address = askedFor("data-poll");
  if (address !== failed) failed = "";
  if (isPolling || !address || failed) return;
  isPolling = true;
  try {
    // It stays out of the screen's queue, so that a press waits for this one slice at most.
    const { refusal } = await (await send(address)).json();
    if (refusal) giveUp(address, refusal);
  } catch (error) {
    if (error instanceof Unreachable) return; // the screen is drawn again when the engine is back
    throw error;
  } finally {
    isPolling = false;
  }
  if (askedFor("data-poll")) refresh((refusal) => giveUp(address, refusal));
}

/**
 * @param {string} address
 * @param {string} refusal
 */
function giveUp(address, refusal) {
  failed = address;
  showRefusal(refusal);
}

/** A redraw that asks for the same step leaves its timer running. */
function scheduleStep() {
  const step = askedFor("data-then");
  if (step === nextStep) return;
  nextStep = step;
  clearTimeout(stepTimer);
  if (step) stepTimer = window.setTimeout(takeStep, STEP_MS, step);
}

/** @param {string} step which a press that is still on its way may call off */
function takeStep(step) {
  whenAnswered(() => {
    if (askedFor("data-then") === step) set(step);
  });
}

function carryOn() {
  poll();
  scheduleStep();
}

export function listenForPolls() {
  whenDrawn(carryOn);
  document.addEventListener("visibilitychange", carryOn);
}
