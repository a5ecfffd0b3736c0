// Starts the page. Every rule, price and card comes from the engine; these modules only carry them.

import { listenToControls } from "./controls.js";
import { listenForDrags } from "./dragging.js";
import { listenForFiles } from "./files.js";
import { partsLoaded } from "./parts.js";
import { show, watch } from "./screen.js";
import { listenForPresses } from "./steady.js";
import { takeToken } from "./transport.js";

takeToken();
listenToControls();
listenForFiles();
listenForDrags();
listenForPresses();
addEventListener("hashchange", () => show(location.hash.slice(1)));
addEventListener("resize", partsLoaded);
addEventListener("scroll", partsLoaded, { capture: true, passive: true });
await show(location.hash.slice(1));
watch();
