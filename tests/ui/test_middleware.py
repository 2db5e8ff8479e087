"""The middleware around a stub application, with no server and no socket."""

import asyncio

import pytest
import streamlit as st
from starlette.applications import Starlette
from starlette.responses import HTMLResponse
from starlette.routing import Route, WebSocketRoute

from cltc.ui.middleware import MIDDLEWARE

PAGE = "<html><body></body></html>"


async def accept(socket):
    await socket.accept()


STUB = Starlette(
    routes=[
        WebSocketRoute("/stream", accept),
        Route("/", HTMLResponse(PAGE)),
        Route("/report", HTMLResponse(PAGE, headers={"content-disposition": "attachment"})),
    ],
    middleware=MIDDLEWARE,
)


def answer(kind, path, **headers):
    sent = []

    async def receive():
        return {"type": "websocket.connect" if kind == "websocket" else "http.request"}

    async def send(message):
        sent.append(message)

    pairs = [(name.encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": kind, "method": "GET", "path": path, "headers": pairs, "query_string": b""}
    asyncio.run(STUB(scope, receive, send))
    return sent


def opens(origin, host="localhost:8501"):
    return answer("websocket", "/stream", origin=origin, host=host)[0]["type"] == "websocket.accept"


@pytest.mark.parametrize(
    "origin",
    [
        "https://elsewhere.invalid",
        "http://localhost:8501.elsewhere.invalid",
        "http://localhost:3000",
        "null",
        "",
        "http://[",
    ],
)
def test_another_sites_websocket_never_reaches_the_application(origin):
    assert not opens(origin)


def test_the_apps_own_page_connects_also_through_a_named_proxy(monkeypatch):
    assert opens("http://localhost:8501")
    assert not opens("https://lab.invalid:8443", host="lab.invalid")
    options = {"browser.serverAddress": "lab.invalid", "server.corsAllowedOrigins": []}
    monkeypatch.setattr(st, "get_option", options.get)
    assert opens("https://lab.invalid:8443", host="lab.invalid")
    assert not opens("https://elsewhere.invalid", host="lab.invalid")


def test_the_page_gains_a_cookie_and_a_script_but_a_download_is_left_alone():
    start, *parts = answer("http", "/", accept="text/html", host="localhost")
    headers, body = dict(start["headers"]), b"".join(part["body"] for part in parts)
    assert b"HttpOnly" in headers[b"set-cookie"] and b"pushState" in body
    assert int(headers[b"content-length"]) == len(body)
    _, *parts = answer("http", "/report", accept="text/html", host="localhost")
    assert b"".join(part["body"] for part in parts) == PAGE.encode()
