"""The requests that the page sends, and the replies that it gets."""

import json
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from designer.findings import HullboxError, input_error


class Request(NamedTuple):
    """An address such as `design?file=a.yaml`. An edit also has a JSON body, its form."""

    address: str
    body: bytes | None = None

    @property
    def route(self) -> str:
        """The name of the screen, part of a screen or download that is requested."""
        return self.address.partition("?")[0].strip("/") or "home"

    @property
    def query(self) -> dict[str, str]:
        """The parameters in the address."""
        return dict(parse_qsl(self.address.partition("?")[2]))

    def form(self) -> dict[str, object]:
        """Return the fields in the body. Raise HullboxError unless it is a JSON object."""
        try:
            form = json.loads(self.body or b"{}")
        except (ValueError, RecursionError):
            raise bad_request() from None
        if not isinstance(form, dict):
            raise bad_request()
        return form


class Reply(NamedTuple):
    """A response. If it has a `name`, the browser saves it as a file of that name."""

    body: bytes
    media_type: str = "application/json"
    name: str = ""
    status: int = 200


def address(route: str, query: Mapping[str, object] = {}, **more: object) -> str:
    """Return the address of a route, leaving out parameters that are None or empty."""
    given = {key: value for key, value in {**query, **more}.items() if value not in (None, "")}
    if not given:
        return route
    return f"{route}?{urlencode(given, quote_via=quote, safe='/')}"


def bad_request() -> HullboxError:
    """Return the error for a request that only an out-of-date page would send."""
    return input_error("bad-request", "that no longer applies. Look at the page, and try again.")
