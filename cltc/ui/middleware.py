"""What happens to a request before Streamlit sees it."""

from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

import streamlit as st
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from cltc.render import markup
from cltc.render.asset_files import asset
from cltc.ui.session import visitor

# As elements of a run, these would arrive after the first drawing and the first change of URL.
_STYLES_AND_SCRIPTS = (
    f"{markup.STYLE}<style>{asset('app.css')}</style>"
    f"<script>{asset('history.js')}{asset('charts.js')}</script></body>"
).encode()


def refuse_other_sites(app: ASGIApp) -> ASGIApp:
    """Close a WebSocket that another site's page opens.

    Streamlit would refuse it too, but only after asking an outside service for the machine's
    public address.
    """

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        refused = scope["type"] == "websocket" and not _is_own_site(Headers(scope=scope))
        await (WebSocketClose(1008) if refused else app)(scope, receive, send)

    return serve


def _is_own_site(headers: Headers) -> bool:
    if "origin" not in headers:  # Not a browser.
        return True
    try:
        origin = urlsplit(headers["origin"])
    except ValueError:
        return False
    # Behind a proxy, Host may differ from the public address that the options name.
    named = [st.get_option("browser.serverAddress"), *st.get_option("server.corsAllowedOrigins")]
    hosts = {urlsplit(name if "://" in name else f"//{name}").hostname for name in named}
    return origin.netloc == headers.get("host") or origin.hostname in hosts - {"localhost", None}


async def prepare_page(
    request: Request, serve: Callable[[Request], Awaitable[Response]]
) -> Response:
    """Send the visitor's cookie, and the app's styles and scripts, with the page itself."""
    if "text/html" not in request.headers.get("accept", ""):
        return await serve(request)
    # The page must arrive whole and uncompressed to be edited.
    asked = MutableHeaders(scope=request.scope)
    for header in "accept-encoding", "if-none-match", "if-modified-since":
        del asked[header]
    response = await serve(request)
    is_page = response.headers.get("content-type", "").startswith("text/html")
    if is_page and "content-disposition" not in response.headers:
        body = b"".join([part async for part in response.body_iterator])  # type: ignore[attr-defined]
        body = body.replace(b"</body>", _STYLES_AND_SCRIPTS, 1)
        response.headers["content-length"] = str(len(body))
        response = Response(body, response.status_code, response.headers)
        visitor.set_cookie(request, response)
    return response


MIDDLEWARE = [Middleware(refuse_other_sites), Middleware(BaseHTTPMiddleware, dispatch=prepare_page)]
