"""The web server. It answers on loopback, to its own name, with its page and what it has drawn, and nothing else."""

import asyncio
import json
import socket
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

from aiohttp import web

from cardgen.core.problems import DeckError, Mistake
from cardgen.printing.options import PrintOptions
from cardgen.web.live import LiveDeck, State
from cardgen.web.watcher import saves
from cardgen.web.worker import Worker

T = TypeVar("T")
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

USUAL_PORT = 8765
_LOOPBACK = "127.0.0.1"
_STATIC = Path(__file__).with_name("static")
_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_WIDEST = 2400
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def listen(port: int | None) -> socket.socket:
    """Take the port that was asked for. With none, take the usual one, or any if that is busy."""
    try:
        return socket.create_server((_LOOPBACK, USUAL_PORT if port is None else port))
    except OSError:
        if port is None:
            return listen(0)
        raise Mistake(
            f"port {port} is in use, or not allowed", "choose another with --port, or leave it out", code="port-in-use"
        ) from None


class Server:
    def __init__(self, deck: LiveDeck, folder: Path, listener: socket.socket) -> None:
        self._deck, self._folder, self._listener = deck, folder, listener
        port = listener.getsockname()[1]
        self.address = f"http://{_LOOPBACK}:{port}/"
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (_LOOPBACK, "localhost")}
        self._latest: State | None = None
        self._changed = asyncio.Event()

    async def serve(self, ready: Callable[[], None]) -> None:
        loop = asyncio.get_running_loop()

        def publish(state: State) -> None:
            loop.call_soon_threadsafe(self._tell, state)

        # Each file that the watcher looks at gives the interpreter to the layout, by default for 5 ms.
        sys.setswitchinterval(0.0002)
        self._worker = Worker(self._deck, publish)
        self._worker.reload()
        runner = web.AppRunner(self._application(), access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.SockSite(runner, self._listener).start()
            ready()
            async for _ in saves(self._folder, lambda: self._deck.files):
                self._worker.reload()
        finally:
            await runner.cleanup()

    def _application(self) -> web.Application:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            # Another site can point its own name at this machine, or have the browser fetch from it.
            foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and request.path != "/"
            if foreign or request.headers.get("Host", "").lower() not in self._hosts:
                raise web.HTTPForbidden(text=f"This preview answers only at {self.address}")
            return await handler(request)

        async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
            response.headers.update(_HEADERS)
            response.headers.setdefault("Cache-Control", "no-store")

        application = web.Application(middlewares=[guard])
        application.on_response_prepare.append(add_headers)
        for file in _STATIC.iterdir():
            if file.suffix in _KINDS:
                application.router.add_get("/" if file.name == "index.html" else f"/{file.name}", _static(file))
        application.router.add_get("/events", self._events)
        application.router.add_get(r"/face/{name:[0-9a-f]+}/{width:[0-9]{2,4}}.png", self._picture)
        application.router.add_get("/sheets", self._sheets)
        application.router.add_get("/pdf/{role:cards|rules}", self._pdf)
        return application

    def _tell(self, state: State) -> None:
        self._latest = state
        self._changed.set()
        self._changed = asyncio.Event()

    async def _events(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        try:
            await response.write(b"retry: 1000\n\n")
            sent: list[State] = []
            while True:
                changed, state = self._changed, self._latest
                if state:
                    await response.write(f"data: {json.dumps(_news(state, sent))}\n\n".encode())
                    sent = state["cards"]
                await changed.wait()
        except ConnectionError:
            return response

    async def _work(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.wrap_future(self._worker.submit(work))
        except DeckError as error:
            raise web.HTTPUnprocessableEntity(text=str(error)) from None
        except Mistake as mistake:
            raise web.HTTPUnprocessableEntity(text=str(mistake.at(None))) from None

    async def _picture(self, request: web.Request) -> web.Response:
        name, width = request.match_info["name"], min(int(request.match_info["width"]), _WIDEST)
        picture = await self._work(lambda: self._deck.picture(name, width, paled="low-ink" in request.query))
        if picture is None:
            raise web.HTTPNotFound
        # A Face is named after its content, so its picture never changes.
        return web.Response(body=picture, content_type="image/png", headers={"Cache-Control": "private, max-age=86400"})

    async def _sheets(self, request: web.Request) -> web.Response:
        return web.json_response(await self._work(lambda: self._deck.sheets(_options(request))))

    async def _pdf(self, request: web.Request) -> web.Response:
        name, pdf = await self._work(lambda: self._deck.pdf(request.match_info["role"], _options(request)))
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
        return web.Response(body=pdf, content_type="application/pdf", headers=headers)


def _news(state: State, sent: list[State]) -> State:
    """Give only the cards that the page lacks, by position, so that an edit to a large deck is a short message."""
    cards = {at: card for at, card in enumerate(state["cards"]) if at >= len(sent) or sent[at] != card}
    return state | {"cards": cards, "count": len(state["cards"])}


def _options(request: web.Request) -> PrintOptions:
    chosen: dict[str, Any] = {key: request.query[key] for key in ("paper", "layout") if request.query.get(key)}
    return PrintOptions(copies_per_rule=True, force=True, low_ink="low-ink" in request.query, **chosen)


def _static(file: Path) -> Handler:
    async def handler(_: web.Request) -> web.StreamResponse:
        return web.Response(body=file.read_bytes(), content_type=_KINDS[file.suffix], charset="utf-8")

    return handler
