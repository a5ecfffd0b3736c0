"""Time the app in Chromium: opening it, editing a heavy cruiser, and a fleet of 200 ships.

Run it with the Python that Hullbox and Playwright are installed in. It exits with 1 if a budget is
missed.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

FLEETS = Path(__file__).parent.parent / "fleets"
CRUISER = "design?file=full-thrust/meridian-league/equinox.yaml"
CLASSES = ("zenith", "equinox", "parallax", "azimuth", "lodestar", "sextant")
TURNS = 5

# From a click to the frame after the page has drawn its answer.
TIMED = """(selector) => new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (document.body.ariaBusy !== "false") return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(document.body, {attributeFilter: ["aria-busy"]});
  document.querySelector(selector).click();
})"""

Figure = tuple[str, float, float]  # what was timed, its milliseconds, and its budget


def large_fleet() -> str:
    ships = (
        f"  - {{design: full-thrust/meridian-league/{CLASSES[n % 6]}.yaml, name: Ship {n}}}"
        for n in range(200)
    )
    return "\n".join(("game: full-thrust", "name: Armada", "ships:", *ships, ""))


@contextmanager
def served(folder: Path) -> Iterator[str]:
    hullbox = Path(sys.executable).with_name("hullbox")
    command = (hullbox, "app", folder, "--port", "0", "--no-browser")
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
    page.wait_for_selector("body[aria-busy=false]")
    return float(page.evaluate("performance.now()"))


def click(page: Page, selector: str) -> float:
    """The time that one click takes, after a player's pause."""
    page.wait_for_timeout(400)
    return float(page.evaluate(TIMED, selector))


def edits(page: Page) -> float:
    """No two of these edits give the same ship, so that no card has been drawn before."""
    buttons = ["#key-hull-less", "#systems-3-more", "#key-armour-more", "#key-mass-more"] * TURNS
    return median(click(page, button) for button in buttons)


def slowest_step(page: Page) -> float:
    """The slowest of the things that a player does to a fleet, each as a median."""
    page.wait_for_selector("#stock .button")
    steps = ("#stock .button", "#undo", "#open-7", "#later", "#free", "#remove-ship")
    turns = [[click(page, each) for each in steps] for _ in range(TURNS)]
    return max(map(median, zip(*turns, strict=True)))


def local(browser: Browser, folder: Path) -> Iterator[Figure]:
    with served(folder) as address:
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        yield "Opening the address to a usable page", usable(page, address), 1000
        page.goto("about:blank")
        usable(page, f"{address}#{CRUISER}")
        yield "An edit to the new card, median", edits(page), 50
        page.goto("about:blank")
        usable(page, f"{address}#fleet?file=armada.yaml")
        yield "The slowest step in a fleet of 200", slowest_step(page), 300
        page.close()


def main() -> int:
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(shutil.copytree(FLEETS, Path(temporary) / "fleets"))
        (folder / "armada.yaml").write_text(large_fleet(), encoding="utf-8")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        figures = list(local(browser, folder))
    print("| | Seen | Budget | Met |\n|---|--:|--:|---|")
    for name, seen, most in figures:
        print(f"| {name} | {seen:.0f} | {most:g} | {'yes' if seen <= most else 'no'} |")
    return int(any(seen > most for _, seen, most in figures))


if __name__ == "__main__":
    sys.exit(main())
