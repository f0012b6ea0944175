"""Telling a user who has no terminal why the editor can't start, with none of the libraries that may be at fault."""

import secrets
from collections.abc import Callable
from html import escape
from http.server import BaseHTTPRequestHandler, HTTPServer

_PATIENCE = 60  # seconds, for a browser to start
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="color-scheme" content="light dark">
<title>cardgen could not start</title>
<main style="max-width: 38rem; margin: 12vh auto; padding: 1rem; font: 16px/1.5 system-ui, sans-serif">
<h1 style="font-family: Georgia, serif">cardgen could not start</h1>
{}
</main>
</html>
"""


def show_failure(paragraphs: list[str], open_address: Callable[[str], object]) -> None:
    """Serve one page once. A file would not do: the disk may be what failed, and some browsers can't read it."""
    page = _PAGE.format("\n".join(f"<p>{escape(text)}</p>" for text in paragraphs)).encode(errors="replace")
    path, is_over = f"/{secrets.token_hex(16)}", False

    def end() -> None:
        nonlocal is_over
        is_over = True

    class Handler(BaseHTTPRequestHandler):
        timeout = 2  # a browser opens connections that it may never use

        def do_GET(self) -> None:
            if self.path != path:
                return self.send_error(403)
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(page)
            end()

        def log_message(self, format: str, *args: object) -> None:
            pass

    class Server(HTTPServer):
        timeout = _PATIENCE

        def handle_timeout(self) -> None:
            end()

    with Server(("127.0.0.1", 0), Handler) as server:
        open_address(f"http://127.0.0.1:{server.server_port}{path}")
        while not is_over:
            server.handle_request()
