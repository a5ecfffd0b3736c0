// In a static site: the engine as a worker of this page, and the site's own upkeep.

import { pixelsOf } from "./pictures.js";
import { button, showLastingTrouble } from "./status.js";

let isPersistent = false;
let hasAsked = false;
/** @type {Promise<never>} */
let broken = new Promise(() => {});

/** The engine's script, if this page is a static site's. */
export const script = document.querySelector("meta[name=engine]")?.getAttribute("content");
// Python takes seconds to start, so it does not wait for the rest of the page.
const worker = script ? started(script) : undefined;

/** @param {MessageEvent} event */
function onNews({ data: { progress, text, trouble, picture }, ports: [port] }) {
  if (picture) pixelsOf(picture).then((pixels) => port?.postMessage(pixels));
  const [bar, words] = [
    document.querySelector("#splash progress"),
    document.querySelector("#splash p"),
  ];
  if (bar instanceof HTMLProgressElement && progress > bar.value) bar.value = progress;
  if (words && text) words.textContent = text;
  if (trouble) showLastingTrouble(trouble);
}

/** @param {string} address */
function started(address) {
  const own = new Worker(address, { type: "module" });
  own.addEventListener("message", onNews);
  broken = new Promise((_, reject) => own.addEventListener("error", reject));
  navigator.storage?.persisted?.().then((answer) => {
    isPersistent = answer;
  });
  return own;
}

/** A browser may ask its user about this, so it waits until there is something to keep. */
async function askForPersistentStorage() {
  hasAsked = true;
  isPersistent = Boolean(await navigator.storage?.persist?.());
}

/**
 * @param {string} address
 * @param {string} [body]
 * @returns {Promise<Response>} It is rejected if the engine could not start.
 */
export async function ask(address, body) {
  if (body && !hasAsked) askForPersistentStorage();
  const { port1, port2 } = new MessageChannel();
  worker?.postMessage({ address, body, isPersistent }, [port2]);
  /** @type {Promise<MessageEvent>} */
  const answered = new Promise((resolve) => {
    port1.onmessage = resolve;
  });
  const { reply, failure, hasStarted } = (await Promise.race([answered, broken])).data;
  port1.close();
  if (failure && !hasStarted) throw new Error(failure);
  if (failure) reportError(new Error(failure));
  const [data, type, name, status] = reply ?? ["", "text/plain", "", 500];
  const saved = `attachment; filename*=UTF-8''${encodeURIComponent(name)}`;
  return new Response(data, {
    status,
    headers: { "Content-Type": type, "Content-Disposition": saved },
  });
}

/** Has the site kept for use with no network, and offers each new version once it is whole. */
export async function keepSite() {
  const registration = await navigator.serviceWorker?.register("service.js").catch(() => {});
  if (!registration) return;
  const offer = () => {
    const { waiting } = registration;
    if (!waiting || !navigator.serviceWorker.controller) return;
    const reload = button("Use it now", {});
    reload.addEventListener("click", () => {
      if (waiting.state === "activated") location.reload();
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      waiting.postMessage("take over");
    });
    const words = "A new version of Hullbox is ready. Your files stay as they are.";
    document.getElementById("news")?.replaceChildren(words, reload);
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
  follow();
  offer();
}
