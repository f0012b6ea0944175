"""The application's server: the editor's, which also hears from its tabs and can end."""

import asyncio
import logging
import os
import socket

from aiohttp import web

from cardgen.core.problems import Mistake
from cardgen.editor.live import LiveDeck
from cardgen.editor.messages import call
from cardgen.editor.start import Start
from cardgen.web.app.tabs import Tabs
from cardgen.web.editor_server import EditorServer, TabState, arguments_in
from cardgen.web.server import Handler

_TICK = 1  # second


class AppServer(EditorServer):
    def __init__(self, live: LiveDeck, listener: socket.socket, start: Start) -> None:
        super().__init__(live, listener, start)
        self._tabs, self._is_quitting = Tabs(), False

    def routes(self) -> list[tuple[str, str, Handler]]:
        own: list[tuple[str, str, Handler]] = [
            ("POST", "app/tab", self._hear_tab),
            ("POST", "app/expect", self._expect_tab),
            ("POST", "app/quit", self._quit),
        ]
        return [*super().routes(), *own]

    def for_tab(self, request: web.Request) -> TabState:
        return {**super().for_tab(request), "isApp": True}

    async def until_unwanted(self) -> None:
        while not self._is_quitting and (self.listeners or not self._tabs.are_gone):
            await asyncio.sleep(_TICK)
            self._tabs.pass_time(_TICK)
        logging.getLogger(__name__).info("Quit." if self._is_quitting else "Ended, since no tab is left.")

    async def _hear_tab(self, request: web.Request) -> web.Response:
        try:
            call(Tabs.report, self._tabs, await arguments_in(request))
        except Mistake as mistake:
            raise web.HTTPBadRequest(text=mistake.message) from None
        return web.json_response({})

    async def _expect_tab(self, _: web.Request) -> web.Response:
        self._tabs.expect()
        return web.json_response({"pid": None if self._is_quitting else os.getpid()})

    async def _quit(self, request: web.Request) -> web.Response:
        if self._tabs.have_unsaved_work and "anyway" not in request.query:
            refusal = {"message": "Something that you typed in a tab is not saved.", "code": "unsaved-work"}
            return web.json_response(refusal, status=web.HTTPConflict.status_code)
        self._is_quitting = True
        return web.json_response({})
