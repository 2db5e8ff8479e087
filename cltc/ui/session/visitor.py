"""Who is visiting: each browser holds a random id in a cookie, and the server keeps its work."""

import hashlib
import secrets
import threading
import time
from typing import Any

import streamlit as st
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

COOKIE = "cltc_visitor"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.
_IDLE_SECONDS = 12 * 3600

_memories: dict[str, dict[str, Any]] = {}
_last_seen: dict[str, float] = {}
_lock = threading.Lock()


def identity() -> str:
    """A digest of the cookie, so that the store's folder names let nobody pose as a visitor."""
    if "visitor" not in st.session_state:
        secret = _valid_or_new(st.context.cookies.get(COOKIE))
        st.session_state.visitor = hashlib.sha256(secret.encode()).hexdigest()
    return st.session_state.visitor


def memory() -> dict[str, Any]:
    """Like `st.session_state`, but it outlives a reload, and this browser's tabs share it."""
    visitor, now = identity(), time.monotonic()
    with _lock:
        _last_seen[visitor] = now
        for idle in [key for key, seen in _last_seen.items() if now - seen > _IDLE_SECONDS]:
            del _memories[idle], _last_seen[idle]
        return _memories.setdefault(visitor, {})


def _valid_or_new(secret: object) -> str:
    if isinstance(secret, str) and len(secret) == 64 and secret.isascii() and secret.isalnum():
        return secret
    return secrets.token_hex(32)


def with_cookie(app: ASGIApp) -> ASGIApp:
    """Middleware that sends the id with the page, so that the first run already knows it."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                request = HTTPConnection(scope)
                if "text/html" in request.headers.get("accept", ""):
                    MutableHeaders(scope=message).append("set-cookie", _cookie(request))
            await send(message)

        await app(scope, receive, send_with_cookie)

    return serve


def _cookie(request: HTTPConnection) -> str:
    secret = _valid_or_new(request.cookies.get(COOKIE))
    secure = "; Secure" if request.url.scheme == "https" else ""
    return f"{COOKIE}={secret}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"


def kept(key: str, default: object = None) -> dict[str, Any]:
    """Keywords that make a widget keep its value across page switches and a reload."""

    def remember() -> None:
        memory()[key] = st.session_state[key]

    st.session_state.setdefault(key, memory().get(key, default))
    return {"key": key, "on_change": remember, "persist_state": "session"}
