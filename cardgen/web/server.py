"""The web server. It answers on loopback with its page, the deck's state and what it has drawn, and nothing else."""

import asyncio
import gc
import json
import logging
import socket
import sys
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from aiohttp import web

from cardgen.core.problems import DeckError, Mistake
from cardgen.editor.live import LiveDeck, problems_in
from cardgen.editor.messages import call, from_address
from cardgen.editor.queries import QUERIES, Query, pdf, refusal_of
from cardgen.editor.state import CardState, State
from cardgen.processes.browser import open_in_browser
from cardgen.web.deck_thread import DeckThread
from cardgen.web.guard import LOOPBACK, add_headers, guard
from cardgen.web.watcher import chances_of_change

T = TypeVar("T")
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

USUAL_PORT = 8765
_STATIC = Path(__file__).with_name("static")
_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_WIDEST = 2400
_log = logging.getLogger(__name__)


def listen(port: int | None) -> socket.socket:
    """Take the port that was asked for. With none, take the usual one, or any if that is busy."""
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError:
        if port is None:
            return listen(0)
        raise Mistake(
            f"port {port} is in use, or not allowed", "choose another with --port, or leave it out", code="port-in-use"
        ) from None


class Server:
    """The preview's. It changes no file."""

    def __init__(self, live: LiveDeck, listener: socket.socket, root: str = "/") -> None:
        self._live, self._listener, self._root = live, listener, root
        self._port = listener.getsockname()[1]
        self.address = f"http://{LOOPBACK}:{self._port}{root}"
        self.listeners = 0  # pages that are being sent the news
        self._latest: State | None = None
        self._changed = asyncio.Event()

    @property
    def live(self) -> LiveDeck:
        """The deck that is open."""
        return self._live

    def run(self, announce: Callable[[], None], *, open_browser: bool) -> None:
        """Serve until Ctrl-C, or until it is unwanted."""

        def ready() -> None:
            announce()
            if open_browser:
                open_in_browser(self.address)

        with suppress(KeyboardInterrupt):
            asyncio.run(self._serve(ready))

    async def _serve(self, ready: Callable[[], None]) -> None:
        live, loop = self.live, asyncio.get_running_loop()

        def publish(state: State) -> None:
            loop.call_soon_threadsafe(self.tell, state)

        # Each file that the watcher looks at gives the interpreter to the layout, by default for 5 ms.
        sys.setswitchinterval(0.0002)
        # One reading of a large deck must not set off a collection, which stops every thread and finds nothing.
        gc.set_threshold(500_000, 5, 10)
        live.publish, self._thread = publish, DeckThread(lambda: self.live)
        first = self._thread.submit(live.read if live.path else partial(publish, live.state))
        application = web.Application(middlewares=[guard(self._port, self._root)])
        application.on_response_prepare.append(add_headers)
        for method, path, handler in self.routes():
            application.router.add_route(method, self._root + path, handler)
        runner = web.AppRunner(application, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.SockSite(runner, self._listener).start()
            ready()
            await asyncio.wrap_future(first)
            tasks = [asyncio.create_task(each) for each in (self._follow_files(), self.until_unwanted())]
            await next(asyncio.as_completed(tasks))
            # This comes after every save that was asked for.
            await asyncio.wrap_future(self._thread.submit(lambda: self.live.versions.keep()))
        finally:
            await runner.cleanup()

    async def _follow_files(self) -> None:
        async for noticed in chances_of_change(lambda: self.live.files):
            if noticed or self.live.is_outdated():
                await asyncio.wrap_future(self._thread.submit(partial(self._refresh, noticed)))

    def _refresh(self, noticed: bool) -> None:
        self.live.refresh(noticed=noticed)

    async def until_unwanted(self) -> None:
        await asyncio.Event().wait()

    def routes(self) -> list[tuple[str, str, Handler]]:
        files = {file.relative_to(_STATIC).as_posix(): file for file in _STATIC.rglob("*") if file.suffix in _KINDS}
        handlers: dict[str, Handler] = {name.removesuffix("index.html"): _static(file) for name, file in files.items()}
        handlers |= {name: partial(self._answer, query) for name, query in self.queries().items()}
        handlers |= {"events": self._events, "pdf/{role:cards|rules}": self._pdf}
        handlers |= {r"face/{name:[0-9a-f]+}/{width:[0-9]{2,4}}.png": self._picture}
        return [("GET", path, handler) for path, handler in handlers.items()]

    def queries(self) -> Mapping[str, Query]:
        return QUERIES

    def for_tab(self, request: web.Request) -> Mapping[str, object]:
        """Return the part of the state that differs between tabs."""
        return {}

    def tell(self, state: State) -> None:
        self._latest = state
        self._changed.set()
        self._changed = asyncio.Event()

    async def _events(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        self.listeners += 1
        try:
            await response.write(b"retry: 1000\n\n")
            sent: list[CardState] = []
            while True:
                changed, state = self._changed, self._latest
                if state:
                    news = json.dumps({**_news(state, sent), **self.for_tab(request)})
                    await response.write(f"data: {news}\n\n".encode())
                    sent = state["cards"]
                await changed.wait()
        except ConnectionError:
            return response
        finally:
            self.listeners -= 1

    async def work(self, work: Callable[[], T], *, only_draws: bool = False) -> T:
        """Have the deck thread do something. A failure becomes a refusal that the page can show."""
        submit = self._thread.submit_drawing if only_draws else self._thread.submit
        try:
            return await asyncio.wrap_future(submit(work))
        except Exception as error:
            known = error if isinstance(error, DeckError | Mistake) else None
            if not known:
                _log.info("A request failed.", exc_info=error)
            problem = problems_in(error)[0]
            refusal = refusal_of(known or Mistake(problem.message, problem.hint, code=problem.code))
            status = web.HTTPConflict if refusal["code"] == "conflict" else web.HTTPUnprocessableEntity
            raise status(text=json.dumps(refusal), content_type="application/json") from None

    def drawing(self, name: str, request: web.Request) -> Callable[[], bytes | None]:
        """Return the work of drawing a Face at the width, and with the options, that a request's address gives."""
        width = min(int(request.match_info["width"]), _WIDEST)
        paled, clear = "low-ink" in request.query, "clear" in request.query
        return lambda: self.live.pictures.png(name, width, paled=paled, clear=clear)

    async def _picture(self, request: web.Request) -> web.Response:
        picture = await self.work(self.drawing(request.match_info["name"], request), only_draws=True)
        if picture is None:
            raise web.HTTPNotFound
        # A Face is named after its content, so its picture never changes.
        return web.Response(body=picture, content_type="image/png", headers={"Cache-Control": "private, max-age=86400"})

    async def _answer(self, query: Query, request: web.Request) -> web.Response:
        arguments = from_address(query, _parameters(request))
        return web.json_response(await self.work(lambda: call(query, self.live, arguments)))

    async def _pdf(self, request: web.Request) -> web.Response:
        name, content = await self.work(lambda: call(pdf, self.live, _parameters(request) | dict(request.match_info)))
        return web.Response(body=content, content_type="application/pdf", headers=attachment(name))


def attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}


def _parameters(request: web.Request) -> dict[str, str]:
    return {name.replace("-", "_"): value for name, value in request.query.items()}


def _news(state: State, sent: list[CardState]) -> dict[str, object]:
    """Give only the cards that the page lacks, by position, so that an edit to a large deck is a short message."""
    cards = {at: card for at, card in enumerate(state["cards"]) if at >= len(sent) or sent[at] != card}
    return {**state, "cards": cards, "count": len(state["cards"])}


def _static(file: Path) -> Handler:
    async def handler(_: web.Request) -> web.StreamResponse:
        return web.Response(body=file.read_bytes(), content_type=_KINDS[file.suffix], charset="utf-8")

    return handler
