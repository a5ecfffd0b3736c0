"""Time the app in Chromium, served and as a static site: opening it, editing a heavy cruiser, a
fleet of 200 ships, a library of 500 classes, and a tap in a battle reaching a second device.

Run it with the Python that Hullbox and Playwright are installed in. It exits with 1 if a budget is
missed.
"""

import gzip
import math
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright
from speed import fleet

FLEETS = Path(__file__).parent.parent / "fleets"
CRUISER = "design?file=full-thrust/meridian-league/equinox.yaml"
CLASSES = ("zenith", "equinox", "parallax", "azimuth", "lodestar", "sextant")
TURNS = 5
HULLBOX = Path(sys.executable).with_name("hullbox")
WINDOW: ViewportSize = {"width": 1440, "height": 900}

# From a click to the frame after the page has drawn its answer, or after a part of it has changed.
TIMED = """([selector, part]) => new Promise((resolve) => {
  const start = performance.now();
  const changes = part ? {childList: true, subtree: true} : {attributeFilter: ["aria-busy"]};
  new MutationObserver((_, observer) => {
    if (!part && document.body.ariaBusy !== "false") return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(document.querySelector(part || "body"), changes);
  document.querySelector(selector).click();
})"""

# Timed in the page, since Playwright's own waiting looks only twice a second.
OPENED = """async () => {
  while (document.body?.ariaBusy !== "false") await new Promise((next) => setTimeout(next, 10));
  await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  return performance.now();
}"""

LAST_SCREEN = """async () => {
  while (!document.querySelector(".screen")) await new Promise((next) => setTimeout(next, 4));
  await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  return performance.now();
}"""

SHOWN = """async (selector) => {
  while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
}"""

# From a click, or from text put in a search box, to the frame that first has some element.
UNTIL = """async ([selector, text, wanted]) => {
  const start = performance.now();
  const control = document.querySelector(selector);
  if (text) control.value = text;
  control.dispatchEvent(new MouseEvent(text ? "input" : "click", {bubbles: true}));
  while (!document.querySelector(wanted)) await new Promise((next) => setTimeout(next));
  await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  return performance.now() - start;
}"""

Figure = tuple[str, float, float]  # what was timed, its milliseconds, and its budget


def large_fleet() -> str:
    ships = (
        f"  - {{design: full-thrust/meridian-league/{CLASSES[n % 6]}.yaml, name: Ship {n}}}"
        for n in range(200)
    )
    return "\n".join(("game: full-thrust", "name: Armada", "ships:", *ships, ""))


@contextmanager
def served(folder: Path) -> Iterator[str]:
    command = (HULLBOX, "app", folder, "--port", "0", "--no-browser")
    environment = os.environ | {"HULLBOX_HOME": str(folder / ".history")}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        assert process.stdout
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


def usable(page: Page, address: str) -> float:
    """Open an address, and give the time until its screen is drawn."""
    page.goto(address, wait_until="commit")
    return float(page.evaluate(OPENED))


def click(page: Page, selector: str, part: str = "") -> float:
    """The time that one click takes, after a player's pause."""
    page.wait_for_selector("body[aria-busy=false]")
    page.wait_for_timeout(400)
    return float(page.evaluate(TIMED, [selector, part]))


def edits(page: Page, part: str) -> float:
    """No two of these edits give the same ship, so that no card has been drawn before."""
    buttons = ["#key-hull-less", "#systems-3-more", "#key-armour-more", "#key-mass-more"] * TURNS
    return median(click(page, button, part) for button in buttons)


def slowest_step(page: Page) -> float:
    """The slowest of the things that a player does to a fleet, each as a median."""
    page.wait_for_selector("#stock .button")
    steps = ("#stock .button", "#undo", "#open-7", "#later", "#free", "#remove-ship")
    turns = [[click(page, each) for each in steps] for _ in range(TURNS)]
    return max(map(median, zip(*turns, strict=True)))


def shelve(page: Page, address: str) -> float:
    """Add a file of 500 classes to the library, and give the time that it takes."""
    page.goto(f"{address}#library")
    page.wait_for_selector("#fetch")
    held = fleet(500).encode()
    start = time.perf_counter()
    page.set_input_files("#files", {"name": "many.yaml", "mimeType": "text/yaml", "buffer": held})
    page.evaluate(SHOWN, ".classes")
    return 1000 * (time.perf_counter() - start)


def library_steps(page: Page, address: str, name: str) -> Iterator[float]:
    """Open the library and search it, then find that class from a fleet and add it."""

    def step(selector: str, text: str, wanted: str) -> float:
        page.wait_for_selector(selector)
        page.wait_for_timeout(400)
        return float(page.evaluate(UNTIL, [selector, text, wanted]))

    page.goto(f"{address}#home")
    yield step('a[href="#library"]', "", ".classes")
    yield step("#search", name, f'.pick[id$="{name}"]')
    page.goto(f"{address}#fleet?file=full-thrust/meridian-league.yaml")
    yield step("#find", name, add := f'[aria-label="Add {name}"]')
    yield click(page, add)


def slowest_library_step(page: Page, address: str) -> float:
    """Each turn asks for a class that is too far down the list to be on show already."""
    turns = [list(library_steps(page, address, f"Class {400 + n}")) for n in range(TURNS)]
    return max(map(median, zip(*turns, strict=True)))


def second_device(page: Page, address: str) -> float:
    fleets = "full-thrust/meridian-league.yaml%0Afull-thrust/cinder-reach.yaml"
    page.goto(f"{address}#new-battle?fleets={fleets}")
    page.click("#begin")
    page.wait_for_selector("[data-box]")
    assert page.context.browser
    other, times = page.context.browser.new_page(viewport=WINDOW), []
    usable(other, f"{address}#{page.url.partition('#')[2]}")
    for box in (f'[data-box="armour-{n + 1}"]' for n in range(TURNS)):
        page.wait_for_timeout(530)
        start = time.perf_counter()
        page.dispatch_event(box, "click")
        other.evaluate(SHOWN, f"{box}.marked")
        times.append(1000 * (time.perf_counter() - start))
    other.close()
    return max(times)


def local(browser: Browser, folder: Path) -> Iterator[Figure]:
    with served(folder) as address:
        page = browser.new_page(viewport=WINDOW)
        yield "Opening the address to a usable page", usable(page, address), 1000
        page.goto("about:blank")
        usable(page, f"{address}#{CRUISER}")
        yield "An edit to the new card, median", edits(page, "#papers"), 50
        yield "An edit to the whole screen, median", edits(page, ""), math.inf
        page.goto("about:blank")
        usable(page, f"{address}#fleet?file=armada.yaml")
        yield "The slowest step in a fleet of 200", slowest_step(page), 300
        yield "A tap, until a second device shows it, at worst", second_device(page, address), 1000
        yield "Adding 500 classes to the library", shelve(page, address), math.inf
        yield "The slowest step in a library of 500", slowest_library_step(page, address), 300
        page.close()


@contextmanager
def hosted(site: Path) -> Iterator[str]:
    command = (sys.executable, "-u", "-m", "http.server", "0", "-b", "127.0.0.1", "-d", site)
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        assert process.stdout
        try:
            yield process.stdout.readline().partition("(")[2].partition(")")[0]
        finally:
            process.terminate()


def static(browser: Browser, folder: Path) -> Iterator[Figure]:
    """The site has the samples and the large fleet in it. Opening is timed on an empty one."""
    empty, full = folder.with_name("empty"), folder.with_name("full")
    subprocess.run((HULLBOX, "app", "--build", empty), check=True, capture_output=True)
    subprocess.run((HULLBOX, "app", folder, "--build", full), check=True, capture_output=True)
    size = sum(len(gzip.compress(file.read_bytes())) for file in empty.iterdir())
    yield "Hosted: the first download, compressed, in kB", size / 1000, 10_000
    with hosted(empty) as address:
        first, paint, shown, second = zip(
            *(visits(browser, address) for _ in range(TURNS)), strict=True
        )
    yield "Hosted: first paint", median(paint), 1000
    yield "Hosted: a usable page", median(first), 5000
    yield "Hosted: the last screen, on a later visit", median(shown), 300
    yield "Hosted: the engine's first answer, on a later visit", median(second), 3000
    with hosted(full) as address:
        page = browser.new_page(viewport=WINDOW)
        usable(page, f"{address}#{CRUISER}")
        page.wait_for_timeout(3000)
        yield "Hosted: an edit to the new card, median", edits(page, "#papers"), 120
        page.goto("about:blank")
        usable(page, f"{address}#fleet?file=armada.yaml")
        yield "Hosted: the slowest step in a fleet of 200", slowest_step(page), 1000
        yield "Hosted: adding 500 classes to the library", shelve(page, address), math.inf
        slowest = slowest_library_step(page, address)
        yield "Hosted: the slowest step in a library of 500", slowest, 1000


def visits(browser: Browser, address: str) -> tuple[float, float, float, float]:
    """A new browser's first visit and first paint; and then its last screen and first answer."""
    with browser.new_context(viewport=WINDOW) as context:
        page = context.new_page()
        first = usable(page, address)
        paint = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        page.goto("about:blank")
        page.wait_for_timeout(1000)
        page.goto(address, wait_until="commit")
        return first, paint, page.evaluate(LAST_SCREEN), page.evaluate(OPENED)


def main() -> int:
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(shutil.copytree(FLEETS, Path(temporary) / "fleets"))
        (folder / "armada.yaml").write_text(large_fleet(), encoding="utf-8")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        figures = [*local(browser, folder), *static(browser, folder)]
    print("| | Seen | Budget | Met |\n|---|--:|--:|---|")
    for name, seen, most in figures:
        verdict = f"{most:g} | {'yes' if seen <= most else 'no'}" if most < math.inf else " | "
        print(f"| {name} | {seen:.0f} | {verdict} |")
    return int(any(seen > most for _, seen, most in figures))


if __name__ == "__main__":
    sys.exit(main())
