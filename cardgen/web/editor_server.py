"""The editor's server: the preview's, behind a secret, with routes that change the deck."""

import json
import secrets
import socket
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from types import MethodType
from typing import Any, TypedDict

from aiohttp import web

from cardgen.editor.actions.printing import output_folder
from cardgen.editor.draft_front import draft_front
from cardgen.editor.editor import ACTIONS, QUERIES, UPLOADS, by_name
from cardgen.editor.games.sessions import Session, Sessions
from cardgen.editor.live import LiveDeck
from cardgen.editor.messages import call, from_address
from cardgen.editor.queries import Query
from cardgen.editor.reading.dropped import Drops
from cardgen.editor.start import Start
from cardgen.editor.storage.history import HistoryLabels
from cardgen.web.server import Handler, Server, attachment

Arguments = dict[str, object]

LARGEST_REQUEST = 50_000_000  # bytes, of an upload or an action

# What the start page may ask while no deck is open, and the ways from one game to another.
_BETWEEN_GAMES = (Sessions.open_game, Sessions.close_game, Sessions.copy_game, Sessions.make_variant)
START_ACTIONS = (*_BETWEEN_GAMES, Start.begin, Drops.discard_drop, Drops.mark_dropped, Drops.cut_dropped)
START_UPLOADS = (Sessions.open_zip, Drops.drop)
START_QUERIES = (Sessions.browse, Start.offers, Start.offer, Drops.dropped, Drops.dropped_grid, Drops.dropped_pictures)
_FROM_ANY_TAB = ("open-game", "discard-drop")  # these don't touch the game that is open


class TabState(TypedDict):
    history: HistoryLabels
    isApp: bool  # it runs with no terminal


class EditorServer(Server):
    def __init__(self, live: LiveDeck, listener: socket.socket, start: Start) -> None:
        super().__init__(live, listener, f"/{secrets.token_hex(16)}/")
        self._start, self._sessions = start, Sessions(live, start)
        self._sessions.note_recent()

    @property
    def live(self) -> LiveDeck:
        return self._sessions.current.live

    def queries(self) -> Mapping[str, Query]:
        return {**super().queries(), **QUERIES, **self._of_start_page(START_QUERIES)}

    def _of_start_page(self, methods: Iterable[Callable[..., object]]) -> Mapping[str, Query]:
        owners = (self._start, self._start.drops, self._sessions)
        owner_of = {name: owner for owner in owners for name in vars(type(owner))}
        return by_name(MethodType(method, owner_of[method.__name__]) for method in methods)

    def routes(self) -> list[tuple[str, str, Handler]]:
        return [
            *super().routes(),
            ("POST", "act/{name}", self._act),
            ("POST", "upload/{name}", self._upload),
            ("GET", "made", self._download),
            ("GET", "draft-front/{width:[0-9]{2,4}}", self._draft_front),
        ]

    def for_tab(self, request: web.Request) -> TabState:
        return {
            "history": self._sessions.current.editor.histories[request.query.get("tab", "")].labels(),
            "isApp": False,
        }

    async def _act(self, request: web.Request) -> web.Response:
        name, arguments = request.match_info["name"], await arguments_in(request)
        if name in ("undo", "redo"):
            step = arguments.get("step")
            tab, step_id = request.query.get("tab", ""), step if isinstance(step, int) else None
            return await self._change(request, lambda own: own.editor.go(tab, back=name == "undo", step_id=step_id))
        return await self._run(request, ACTIONS, self._of_start_page(START_ACTIONS), arguments)

    async def _upload(self, request: web.Request) -> web.Response:
        arguments = _arguments(request.query.get("arguments", "")) | {"content": await _body(request)}
        return await self._run(request, UPLOADS, self._of_start_page(START_UPLOADS), arguments)

    async def _run(
        self, request: web.Request, actions: Mapping[str, Query], starting: Mapping[str, Query], arguments: Arguments
    ) -> web.Response:
        name = request.match_info["name"]
        if name in starting:
            return await self._change(request, lambda session: call(starting[name], session.live, arguments))
        if not (action := actions.get(name)):
            raise web.HTTPNotFound
        tab, merge = (request.query.get(name, "") for name in ("tab", "merge"))

        def act(session: Session) -> object:
            result: Mapping[str, Any] = session.editor.act(action, arguments, tab, merge)
            if made := result.get("made"):
                session.downloads.offer(output_folder(session.live), made)
            return result

        return await self._change(request, act)

    async def _change(self, request: web.Request, change: Callable[[Session], object]) -> web.Response:
        """The tab's game is compared with the open one on the deck thread, where no other can be opened in between."""
        game_id = None if request.match_info["name"] in _FROM_ANY_TAB else request.query.get("game")

        def work() -> object:
            result = change(self._sessions.require(game_id))
            self._sessions.note_recent()
            return result

        return web.json_response(await self.work(work) or {})

    async def _draft_front(self, request: web.Request) -> web.Response:
        """The page will ask for this front's picture next, so that is drawn while the answer is on its way."""
        arguments = from_address(draft_front, {name: request.query.get(name, "") for name in ("key", "values")})

        def work() -> object:
            if front := call(draft_front, self.live, arguments):
                self._thread.submit_drawing(self.drawing(front["name"], request))  # from here, it gets the same pause
            return front

        return web.json_response(await self.work(work, only_draws=True))

    async def _download(self, request: web.Request) -> web.StreamResponse:
        key, name = (request.query.get(part, "") for part in ("key", "name"))
        if not (found := await self.work(partial(self._sessions.current.downloads.file, key, name))):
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
