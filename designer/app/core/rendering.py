"""Renders views as HTML, with the Jinja templates in `templates/app/pages`."""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, ModuleLoader, StrictUndefined

from designer.analysis.fixes import is_fixed_by_resizing
from designer.app.core.context import RequestContext, View
from designer.app.core.messages import address
from designer.files.shipped import TEMPLATES, is_installed
from designer.findings import Finding, errors_among
from designer.text.words import capitalised, format_value, plural

APP_TEMPLATES = TEMPLATES / "app"
_COMPILED = APP_TEMPLATES / "compiled"  # which only a static site has
_MAX_MESSAGES = 3
_NUMBER_SUFFIX = re.compile(r"(?<=\w)#(\d+)")  # as in `beam-2#2`


@cache  # it keeps the compiled templates, and the designer's take 70 ms to compile
def _environment() -> Environment:
    is_compiled = _COMPILED.is_dir()
    environment = Environment(
        loader=ModuleLoader(_COMPILED)
        if is_compiled
        else FileSystemLoader(APP_TEMPLATES / "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "shown": format_value,
        "plural": plural,
        "sentence": capitalised,
        "json": json.dumps,
        "numbered": lambda text: _NUMBER_SUFFIX.sub(r" no. \1", text),
    }
    environment.tests["own_file"] = lambda file: not is_installed(Path(file))
    environment.tests["resizable"] = is_fixed_by_resizing
    environment.globals["address"] = address
    return environment


def compile_templates() -> None:
    """Write every template as a Python module, which is far quicker to load in a browser."""
    _environment().compile_templates(_COMPILED, zip=None, ignore_errors=False)


def render(view: View, context: RequestContext) -> str:
    """Return a view as HTML."""
    common = {
        "current_address": context.current_address,
        "game_title": context.index.game_title,
        "query": context.query,
        "route": context.route,
        "browser_state": context.state.browser_state,
    }
    return _environment().get_template(view.template).render({**common, **view.variables})


def summarise(findings: Sequence[Finding], with_lines: bool = False) -> str:
    """Return the first few errors as sentences, or the first few findings if none is an error."""
    messages: dict[str, None] = {}  # used as an ordered set
    for finding in errors_among(findings) or findings:
        prefix = f"line {finding.place.line}: " if with_lines and finding.place.line else ""
        messages[capitalised(prefix + finding.message)] = None
    summary = " ".join(list(messages)[:_MAX_MESSAGES])
    if len(messages) > _MAX_MESSAGES:
        summary += f" There are {len(messages) - _MAX_MESSAGES} more."
    return summary
