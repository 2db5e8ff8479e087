"""Who is visiting: each browser holds a random id in a cookie, and the server keeps its work."""

import hashlib
import secrets
import threading
import time
from typing import Any

import streamlit as st
from starlette.requests import Request
from starlette.responses import Response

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
    visitor = identity()
    forget_idle()
    with _lock:
        _last_seen[visitor] = time.time()
        return _memories.setdefault(visitor, {})


def forget_idle() -> None:
    with _lock:
        # Wall-clock time, since the monotonic clock stops while a laptop sleeps.
        oldest = time.time() - _IDLE_SECONDS
        for idle in [visitor for visitor, seen in _last_seen.items() if seen < oldest]:
            del _memories[idle], _last_seen[idle]


def set_cookie(request: Request, response: Response) -> None:
    secret, secure = _valid_or_new(request.cookies.get(COOKIE)), request.url.scheme == "https"
    response.set_cookie(COOKIE, secret, _COOKIE_SECONDS, secure=secure, httponly=True)


def _valid_or_new(secret: object) -> str:
    if isinstance(secret, str) and len(secret) == 64 and secret.isascii() and secret.isalnum():
        return secret
    return secrets.token_hex(32)


def kept(key: str, default: object = None) -> dict[str, Any]:
    """Keywords that make a widget keep its value across page switches and a reload."""

    def remember() -> None:
        memory()[key] = st.session_state[key]

    st.session_state.setdefault(key, memory().get(key, default))
    return {"key": key, "on_change": remember, "persist_state": "session"}


def put(key: str, value: object) -> None:
    """Set a `kept` widget, before it is drawn."""
    st.session_state[key] = memory()[key] = value
