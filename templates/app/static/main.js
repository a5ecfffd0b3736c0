// Starts the page. Every rule, price and card comes from the engine; these modules only carry them.

import { listenToCards } from "./cards.js";
import { listenToControls } from "./controls.js";
import { listenForDrags } from "./dragging.js";
import { keepSite, script } from "./engine.js";
import { listenForFiles } from "./files.js";
import { keepLastScreen, lastScreen } from "./last-screen.js";
import { partsLoaded } from "./parts.js";
import { listenForPolls } from "./polling.js";
import { listenForDoubleClicks } from "./presses.js";
import { act, resume, show, snapshot, watch } from "./screen.js";
import { listenForPresses } from "./steady.js";
import { takeToken } from "./transport.js";

takeToken();
listenForDoubleClicks();
listenToControls();
listenToCards(act);
listenForFiles();
listenForDrags();
listenForPresses();
listenForPolls();
addEventListener("hashchange", ({ newURL }) => show(new URL(newURL).hash.slice(1)));
addEventListener("resize", partsLoaded);
addEventListener("scroll", partsLoaded, { capture: true, passive: true });
const address = location.hash.slice(1);
const last = script && lastScreen(address);
if (script) keepLastScreen(snapshot);
await (last ? resume(last) : show(address));
watch();
if (script) keepSite();
