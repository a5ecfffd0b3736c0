// Files that come into the page, by dropping, pasting or choosing; and those that go out of it.

import { script } from "./engine.js";
import { isField, settle, showMessages, tellAt } from "./fields.js";
import { dataUrl } from "./pictures.js";
import { act, drawn, view, whenAnswered } from "./screen.js";
import { showNotice, showTrouble } from "./status.js";
import { send } from "./transport.js";

const KEPT_MS = 60_000;
// Some of these cannot be a hull, and the action says what to do about that.
const PICTURE = /\.(png|jpe?g|svg|webp|heic|avif|gif|bmp|tiff?)$/i;
const WAITING = "Making the PDF…";
const NO_TAB = "This browser would not open the PDF, so it is downloaded. Print it from there.";
/** @type {Set<Element>} the buttons whose files are being made */
const downloading = new Set();

/**
 * @param {File} file
 * @param {string} [name] with any folders that it was dropped in
 * @returns {Promise<{name: string, data: string}>}
 */
async function encoded(file, name = file.name) {
  const isPhotograph = script && /\.jpe?g$/i.test(name);
  return read(isPhotograph ? await asJpeg(file).catch(() => file) : file, name);
}

/**
 * The engine of a static site prints a JPEG just as it is, so that must be upright.
 * @param {Blob} file
 */
async function asJpeg(file) {
  const picture = await createImageBitmap(file);
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  const pen = canvas.getContext("2d");
  if (pen) pen.fillStyle = "#fff";
  pen?.fillRect(0, 0, picture.width, picture.height);
  pen?.drawImage(picture, 0, 0);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
}

/**
 * @param {Blob} file
 * @param {string} name
 * @returns {Promise<{name: string, data: string}>}
 */
async function read(file, name) {
  return { name, data: (await dataUrl(file)).split(",")[1] ?? "" };
}

/**
 * A dropped file, or all those in a dropped folder that are not hidden.
 * @param {FileSystemEntry} entry
 * @returns {Promise<{name: string, data: string}[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const own = /** @type {FileSystemFileEntry} */ (entry);
    return [await encoded(await new Promise((ok, no) => own.file(ok, no)), entry.fullPath)];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((ok, no) => reader.readEntries(ok, no));
    if (!batch.length) return found;
    found.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}

/**
 * A picture that lands on what has `data-takes` goes to that action, with its `data-with`.
 * @param {EventTarget | null} target
 * @param {{name: string, data: string}[]} files
 */
function formFor(target, files) {
  const taker = target instanceof Element ? target.closest("[data-takes]") : null;
  const isPicture = files.length === 1 && PICTURE.test(files[0]?.name ?? "");
  if (!(taker instanceof HTMLElement && isPicture)) return { do: "take-files", files };
  return { ...JSON.parse(taker.dataset.with ?? "{}"), do: taker.dataset.takes, files };
}

/**
 * @param {DataTransfer | null} transfer
 * @param {EventTarget | null} target
 */
async function take(transfer, target) {
  if (!transfer) return;
  const seen = drawn;
  const text = transfer.getData("text/uri-list") || transfer.getData("text/plain");
  // Cells that are copied from a spreadsheet come with a picture of themselves.
  if (text.includes("\t")) return act({ do: "take-text", value: text }, null, { seen });
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const reads = entries.length ? entries.map(filesIn) : [...transfer.files].map((f) => encoded(f));
  try {
    const files = (await Promise.all(reads)).flat();
    if (files.length) await act(formFor(target, files), null, { seen });
    else if (text) await act({ do: "take-text", value: text }, null, { seen });
  } catch {
    showNotice("That could not be read. Try choosing the files instead.");
  }
}

/**
 * Saves the file at a button's address; or opens it, if the button says so.
 * @param {HTMLElement | SVGElement} source
 */
export async function download(source) {
  if (downloading.has(source)) return;
  downloading.add(source);
  // A browser allows a new tab only during the click, so this must come before any `await`.
  const tab = "opens" in source.dataset ? waitingTab() : null;
  // The click may have ended some typing, which belongs in the file, and may change its address.
  const address = await whenAnswered(() => source.dataset.download ?? "");
  source.ariaBusy = "true";
  try {
    const response = await send(address);
    if (response.ok) {
      const name = response.headers.get("Content-Disposition")?.split("''")[1] ?? "";
      const file = await response.blob();
      if (tab) showIn(tab, file);
      else save(file, decodeURIComponent(name));
      if (!tab && "opens" in source.dataset) showNotice(NO_TAB);
      settle(source.id);
      if (address === "backup") view(() => {});
    } else {
      tab?.close();
      const { refusal } = await response.json();
      if (source.id) tellAt(source.id, refusal, true);
      else showNotice(refusal);
    }
    showMessages();
  } catch (error) {
    tab?.close();
    showTrouble(error instanceof Error ? error.message : "");
  }
  source.ariaBusy = null;
  downloading.delete(source);
}

/** A new tab for a PDF that is being made; or null, if it is blocked or could not show one. */
function waitingTab() {
  const tab = navigator.pdfViewerEnabled === false ? null : window.open();
  if (tab) {
    tab.document.title = WAITING;
    tab.document.body.textContent = WAITING;
    tab.document.body.style.cssText = "margin-top: 40vh; font: 18px sans-serif; text-align: center";
  }
  return tab;
}

/**
 * @param {Window} tab which the player may have closed while they waited
 * @param {Blob} file
 */
function showIn(tab, file) {
  // The address is never revoked, since the tab reads it again to save or reload.
  if (!tab.closed) tab.location.replace(URL.createObjectURL(file));
}

/**
 * @param {Blob} file
 * @param {string} name
 */
function save(file, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(URL.revokeObjectURL, KEPT_MS, link.href);
}

export function listenForFiles() {
  document.addEventListener("dragover", (event) => {
    const hasFiles = event.dataTransfer?.types.includes("Files");
    if (hasFiles || !isField(event.target)) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    if (isField(event.target) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer, event.target);
  });
  document.addEventListener("paste", (event) => {
    if (!isField(event.target) && document.querySelector(".drop")) take(event.clipboardData, null);
  });
  document.addEventListener("change", async ({ target }) => {
    if (target instanceof HTMLInputElement && target.files?.length) {
      const seen = drawn;
      const reads = Promise.all([...target.files].map((file) => encoded(file)));
      const files = await reads.catch(() => showNotice("One of those could not be read."));
      target.value = "";
      if (files) act(formFor(target, files), target, { seen });
    }
  });
}
