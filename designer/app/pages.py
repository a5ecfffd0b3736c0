"""Views filled in by jinja2 from `templates/app`, with escaping on."""

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, ModuleLoader, StrictUndefined

from designer.analysis.fixes import is_mended_by_size
from designer.app.messages import address
from designer.app.visit import View, Visit
from designer.files.shipped import TEMPLATES, is_installed
from designer.files.spelling import plural, shown
from designer.findings import Finding

FOLDER = TEMPLATES / "app"
COMPILED = FOLDER / "compiled"  # which only a static site has
_MOST_TOLD = 3
_NTH = re.compile(r"(?<=\w)#(\d+)")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=ModuleLoader(COMPILED) if COMPILED.is_dir() else FileSystemLoader(FOLDER / "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "shown": shown,
        "plural": plural,
        "sentence": _capitalised,
        "json": json.dumps,
        "numbered": lambda text: _NTH.sub(r" no. \1", text),
    }
    environment.tests["own_file"] = lambda file: not is_installed(Path(file))
    environment.tests["resizable"] = is_mended_by_size
    environment.globals |= {"address": address}
    return environment


def compile_pages(folder: Path) -> None:
    """Write every page as a Python module, which is far quicker to load in a browser."""
    _environment().compile_templates(folder, zip=None, ignore_errors=False)


def rendered(view: View, visit: Visit) -> str:
    """A view as HTML."""
    shared = {
        "here": visit.here,
        "game_title": visit.game_title,
        "query": visit.query,
        "route": visit.route,
        "keeping": visit.memory.keeping,
    }
    return _environment().get_template(view.template).render({**shared, **view.context})


def worded(findings: Iterable[Finding], with_lines: bool = False) -> str:
    """The most serious findings, as a few plain sentences."""
    every = list(findings)
    serious = [each for each in every if each.severity == "error"] or every
    texts = (
        f"line {f.place.line}: {f.message}" if with_lines and f.place.line else f.message
        for f in serious
    )
    messages = list(dict.fromkeys(map(_capitalised, texts)))
    more = [f"There are {len(messages) - _MOST_TOLD} more."] if len(messages) > _MOST_TOLD else []
    return " ".join([*messages[:_MOST_TOLD], *more])


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
