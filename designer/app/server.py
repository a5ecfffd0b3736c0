"""Serves the app over HTTP, on this machine or its network, and only to its own page."""

import ipaddress
import secrets
import socket
from hashlib import sha256
from urllib.parse import quote

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request as HttpRequest
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from designer import limits
from designer.app.application import App
from designer.app.core.assets import load_assets
from designer.app.core.messages import Reply, Request
from designer.app.home import library
from designer.files.disk import os_reason
from designer.findings import bad_argument

DEFAULT_PORT = 8642
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
        "connect-src 'self'; img-src 'self' data:; font-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# A share link travels in the request's address. The rest is room for the headers, with the cookies
# of every other program on this host.
_HEAD_BYTES = limits.LINK_LETTERS + 64 * 1024
_REFUSED = "This is Hullbox's app. Open it by the address that it printed when it started.\n"


def listen(port: int | None, shared: bool) -> socket.socket:
    """Return a socket on the loopback, or on every network if `shared`.

    With no `port`, it is on the default port, or on any free one if that is taken.
    """
    host = "" if shared else "127.0.0.1"
    try:
        listener = socket.create_server((host, DEFAULT_PORT if port is None else port))
    except (OSError, OverflowError) as error:
        if port is None:
            return listen(0, shared)
        message = f"port {port} cannot be used: {os_reason(error)}. Choose another, or 0 for any."
        raise bad_argument("port", message) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a reply can wait 40 ms
    return listener


class Server:
    """Passes requests to an app, after checking their Host, their Origin and their token.

    The address that it prints holds the token, which the page keeps and sends with each request.
    A cookie lets that browser load the page again, but since other ports are sent it too, it opens
    nothing else.
    """

    def __init__(self, app: App, listener: socket.socket, shared: bool = False) -> None:
        self._app = app
        self._listener = listener
        self._shared = shared
        self._assets = load_assets()
        self.port: int = listener.getsockname()[1]
        self.token = secrets.token_urlsafe(18)
        self._cookie_name = f"hullbox-{self.port}"
        self._cookie_value = sha256(self.token.encode()).hexdigest()
        routes = [
            Route("/api/{address:path}", self._serve_api, methods=["GET", "POST"]),
            Route("/{name:path}", self._serve_asset),
        ]
        config = uvicorn.Config(
            Starlette(routes=routes),
            http="h11",
            h11_max_incomplete_event_size=_HEAD_BYTES,
            log_level="warning",
            lifespan="off",
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        self._uvicorn = uvicorn.Server(config)

    def address(self, host: str = "127.0.0.1") -> str:
        """Return the URL to open in a browser."""
        return f"http://{host}:{self.port}/?token={self.token}"

    def run(self) -> None:
        """Serve until interrupted, or until `stop` is called."""
        self._uvicorn.run([self._listener])

    def stop(self) -> None:
        """Make `run` return. Call this from another thread."""
        self._uvicorn.should_exit = True

    def _is_same_origin(self, request: HttpRequest) -> bool:
        """Refuse a host name that someone else's DNS could point here, and another site's page."""
        host = request.headers.get("host", "")
        name, port = host.rsplit(":", 1) if ":" in host else (host, "80")
        try:
            is_known = name == "localhost" or ipaddress.ip_address(name).is_loopback or self._shared
        except ValueError:
            return False
        return (
            is_known
            and port == str(self.port)
            and request.headers.get("origin") in (None, f"http://{host}")
        )

    async def _serve_asset(self, request: HttpRequest) -> Response:
        has_token = _matches_secret(request.query_params.get("token"), self.token)
        has_cookie = _matches_secret(request.cookies.get(self._cookie_name), self._cookie_value)
        if not (self._is_same_origin(request) and (has_token or has_cookie)):
            return PlainTextResponse(_REFUSED, status_code=403, headers=_HEADERS)
        reply = self._assets.get(request.path_params["name"] or "index.html")
        if reply is None:
            return PlainTextResponse("There is no such page.\n", status_code=404, headers=_HEADERS)
        response = _http_response(reply)
        if has_token:
            # If a link on another site opened the page, Firefox counts each reload as that site's
            # request, and holds back a strict cookie. A lax one still goes to no frame or script.
            response.set_cookie(
                self._cookie_name, self._cookie_value, httponly=True, samesite="lax"
            )
        return response

    async def _serve_api(self, request: HttpRequest) -> Response:
        has_token = _matches_secret(request.headers.get("x-hullbox-token"), self.token)
        if not (self._is_same_origin(request) and has_token):
            return PlainTextResponse(_REFUSED, status_code=403, headers=_HEADERS)
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > limits.REQUEST_BYTES:
                return PlainTextResponse(
                    "That is too large for the app.\n", status_code=413, headers=_HEADERS
                )
        address = f"{request.path_params['address']}?{request.url.query}"
        app_request = Request(address, bytes(body) if request.method == "POST" else None)
        fetched = None
        if library.url_to_fetch(app_request):  # other requests are answered while this one waits
            fetched = await run_in_threadpool(self._app.fetch, app_request)
        # This blocks the event loop, so that the app gets one request at a time.
        return _http_response(self._app.respond(app_request, fetched))


def _matches_secret(given: str | None, secret: str) -> bool:
    return secrets.compare_digest((given or "").encode(), secret.encode())


def _http_response(reply: Reply) -> Response:
    headers = dict(_HEADERS)
    if reply.name:
        headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(reply.name)}"
    return Response(
        reply.body, status_code=reply.status, headers=headers, media_type=reply.media_type
    )
