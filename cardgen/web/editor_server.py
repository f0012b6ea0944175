"""The editor's server: the preview's, behind a secret, with routes that change the deck."""

import json
import secrets
import socket
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from types import MethodType
from typing import Any, TypedDict

from aiohttp import web

from cardgen.editor.actions.printing import output_folder
from cardgen.editor.editor import ACTIONS, QUERIES, UPLOADS, Editor, by_name
from cardgen.editor.live import LiveDeck
from cardgen.editor.messages import call
from cardgen.editor.printing.downloads import Downloads
from cardgen.editor.queries import Query
from cardgen.editor.reading.dropped import Drops
from cardgen.editor.start import Start
from cardgen.editor.storage.history import HistoryLabels
from cardgen.web.server import Handler, Server, attachment

Arguments = dict[str, object]

LARGEST_REQUEST = 50_000_000  # bytes, of an upload or an action

# What the start page may ask, while no deck is open.
START_ACTIONS = (Start.begin, Drops.discard_drop, Drops.mark_dropped)
START_UPLOADS = (Drops.drop,)
START_QUERIES = (Start.offers, Start.offer, Drops.dropped, Drops.dropped_grid, Drops.dropped_pictures)


class TabState(TypedDict):
    history: HistoryLabels
    isApp: bool  # it runs with no terminal


class EditorServer(Server):
    def __init__(self, live: LiveDeck, listener: socket.socket, start: Start) -> None:
        super().__init__(live, listener, f"/{secrets.token_hex(16)}/")
        self._start, self._editor = start, Editor(live, Path())
        self._downloads = Downloads()

    def queries(self) -> Mapping[str, Query]:
        return {**super().queries(), **QUERIES, **self._of_start_page(START_QUERIES)}

    def _of_start_page(self, methods: Iterable[Callable[..., object]]) -> Mapping[str, Query]:
        start, of_drops = self._start, vars(Drops).values()
        return by_name(MethodType(method, start.drops if method in of_drops else start) for method in methods)

    def routes(self) -> list[tuple[str, str, Handler]]:
        return [
            *super().routes(),
            ("POST", "act/{name}", self._act),
            ("POST", "upload/{name}", self._upload),
            ("GET", "made", self._download),
        ]

    def for_tab(self, request: web.Request) -> TabState:
        return {"history": self._editor.histories[request.query.get("tab", "")].labels(), "isApp": False}

    async def _act(self, request: web.Request) -> web.Response:
        name, arguments = request.match_info["name"], await arguments_in(request)
        if name in ("undo", "redo"):
            step = arguments.get("step")
            tab, step_id = request.query.get("tab", ""), step if isinstance(step, int) else None
            go = partial(self._editor.go, tab, back=name == "undo", step_id=step_id)
            return web.json_response(await self.work(go))
        return await self._run(request, ACTIONS, self._of_start_page(START_ACTIONS), arguments)

    async def _upload(self, request: web.Request) -> web.Response:
        arguments = _arguments(request.query.get("arguments", "")) | {"content": await _body(request)}
        return await self._run(request, UPLOADS, self._of_start_page(START_UPLOADS), arguments)

    async def _run(
        self, request: web.Request, actions: Mapping[str, Query], starting: Mapping[str, Query], arguments: Arguments
    ) -> web.Response:
        name = request.match_info["name"]
        if name in starting:
            return web.json_response(await self.work(partial(call, starting[name], self.live, arguments)) or {})
        if not (action := actions.get(name)):
            raise web.HTTPNotFound
        tab, merge = (request.query.get(name, "") for name in ("tab", "merge"))
        result: Mapping[str, Any] = await self.work(partial(self._editor.act, action, arguments, tab, merge))
        if made := result.get("made"):
            self._downloads.offer(output_folder(self.live), made)
        return web.json_response(result)

    async def _download(self, request: web.Request) -> web.StreamResponse:
        key, name = (request.query.get(part, "") for part in ("key", "name"))
        if not (found := await self.work(partial(self._downloads.file, key, name))):
            raise web.HTTPNotFound(text="A file is not there any more. Make it again.")
        name, content = found
        return web.Response(body=content, content_type="application/octet-stream", headers=attachment(name))


async def arguments_in(request: web.Request) -> Arguments:
    return _arguments(await _body(request))


async def _body(request: web.Request) -> bytes:
    if request.content_length is None or request.content_length > LARGEST_REQUEST:
        text = f"This passes the limit of {LARGEST_REQUEST // 10**6} MB for one file."
        raise web.HTTPRequestEntityTooLarge(LARGEST_REQUEST, request.content_length or 0, text=text)
    return await request.clone(client_max_size=LARGEST_REQUEST + 1).read()


def _arguments(text: str | bytes) -> Arguments:
    try:
        found = json.loads(text or "{}")
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise web.HTTPBadRequest(text="An action's arguments are a JSON object.")
    return found
