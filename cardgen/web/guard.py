"""Who may ask: the server's own page, under the server's own name, and in the editor only with the secret."""

from collections.abc import Awaitable, Callable
from secrets import compare_digest

from aiohttp import web
from aiohttp.typedefs import Middleware

LOOPBACK = "127.0.0.1"
_REFUSAL = (
    "cardgen answers only at the whole address that it opened or printed, which is new each time that it starts. "
    "Start cardgen again to get there."
)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(port: int, root: str) -> Middleware:
    """`root` is the page's path. The editor's holds its secret, so every request carries that, with no cookie."""
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}

    @web.middleware
    async def check(
        request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        host, headers = request.headers.get("Host", "").lower(), request.headers
        # Another site can point its own name at this machine, or have the browser fetch from it or post to it.
        is_foreign = headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and request.path != root
        if "Origin" in headers or request.method not in ("GET", "HEAD"):
            is_foreign |= headers.get("Origin") != f"http://{host}"
        has_secret = compare_digest(request.path[: len(root)].encode(errors="replace"), root.encode())
        if is_foreign or host not in hosts or not has_secret:
            raise web.HTTPForbidden(text=_REFUSAL)
        return await handler(request)

    return check


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
