"""What the page asks, and what it is answered."""

import json
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from designer.findings import HullboxError, unreadable


class Request(NamedTuple):
    """An address such as `design?file=a.yaml`, and for an edit, the JSON that says what to do."""

    address: str
    body: bytes | None = None

    @property
    def route(self) -> str:
        """The screen, part of one or download that it is for."""
        return self.address.partition("?")[0].strip("/") or "home"

    @property
    def query(self) -> dict[str, str]:
        """What its address says after the route."""
        return dict(parse_qsl(self.address.partition("?")[2]))

    def form(self) -> dict[str, object]:
        """What its body says."""
        try:
            form = json.loads(self.body or b"{}")
        except (ValueError, RecursionError):
            raise misunderstood() from None
        if not isinstance(form, dict):
            raise misunderstood()
        return form


class Reply(NamedTuple):
    """Bytes of a media type. One with a `name` is a file to be saved."""

    body: bytes
    media_type: str = "application/json"
    name: str = ""
    status: int = 200


def address(route: str, query: Mapping[str, object] = {}, **more: object) -> str:
    """The address of a route. What is None or empty is left out."""
    given = {key: value for key, value in {**query, **more}.items() if value not in (None, "")}
    return f"{route}?{urlencode(given, quote_via=quote, safe='/')}" if given else route


def misunderstood() -> HullboxError:
    """The error for a request that the app's own page would not make, unless it is out of date."""
    return unreadable("bad-request", "that no longer applies. Look at the page, and try again.")
