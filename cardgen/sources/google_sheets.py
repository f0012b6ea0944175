"""Fetching a Google Sheets workbook. Nothing else in cardgen uses the network."""

import re
import threading
import urllib.request
from http.client import HTTPException, HTTPResponse
from typing import Any
from urllib.error import HTTPError, URLError

from cardgen.core.problems import Mistake
from cardgen.sources.limits import MOST_BYTES, too_large

ORIGIN = "https://docs.google.com"
MOST_SECONDS = 60.0
FORMATS = {".xlsx": "xlsx", ".ods": "ods", ".csv": "csv", ".tsv": "tsv"}

_SHEETS = r"(?:a/\w[\w.-]*/)?spreadsheets/"  # an organisation's have its domain first
_LINK = re.compile(rf"(?:https?://)?docs\.google\.com/{_SHEETS}(?:u/[0-9]+/)?d/(e/)?([\w-]+)([/?#]\S*)?", re.ASCII)
_TAB = re.compile(r"[?#&]gid=([0-9]+)")
_DOWNLOADS = re.compile(r"https://[a-z0-9-]+-sheets\.googleusercontent\.com/")
_SIGN_IN = re.compile(r"https?://accounts\.google\.[a-z.]+/|.*/ServiceLogin")
_SHARE = 'in Google Sheets, choose Share, then "Anyone with the link", and let viewers download'


def download_address(link: str, ending: str) -> str:
    """Return where to get the sheet as a file with this ending. Only its id and its tab are taken from the link."""
    if not (found := _LINK.fullmatch(link.strip())):
        hint = "copy the address that starts with https://docs.google.com/spreadsheets/d/"
        raise Mistake(f'"{link[:100]}" is not a link to Google Sheets', hint, code="invalid-link")
    kind = FORMATS[ending]
    tab = f"&gid={tab_of(link)}" if tab_of(link) and kind in ("csv", "tsv") else ""
    if found[1]:
        return f"{ORIGIN}/spreadsheets/d/e/{found[2]}/pub?output={kind}{tab}{'&single=true' * bool(tab)}"
    return f"{ORIGIN}/spreadsheets/d/{found[2]}/export?format={kind}{tab}"


def tab_of(link: str) -> str:
    """Return the number of the tab that a link shows, or nothing."""
    return "".join(_TAB.findall(link)[-1:])


def download(link: str, ending: str) -> bytes:
    """Raises Mistake, with one line that says what went wrong."""
    address, outcome = download_address(link, ending), list[bytes | Mistake]()

    def fetch() -> None:
        try:
            outcome.append(_fetch(address))
        except Mistake as mistake:
            outcome.append(mistake)

    # A socket's timeout starts anew with each byte, and doesn't cover looking up a name.
    thread = threading.Thread(target=fetch, daemon=True)
    thread.start()
    thread.join(MOST_SECONDS)
    if not outcome:
        raise _failed(f"the sheet didn't arrive within {MOST_SECONDS:g} seconds")
    if isinstance(outcome[0], Mistake):
        raise outcome[0]
    return outcome[0]


def _fetch(address: str) -> bytes:
    try:
        with urllib.request.build_opener(_GoogleOnly).open(address, timeout=2 * MOST_SECONDS) as response:
            return _body(response)
    except HTTPError as error:
        error.close()
        if error.code in (401, 403):
            raise _private() from None
        if error.code in (400, 404, 410):
            raise Mistake("Google has no such sheet", "copy its link again", code="download-failed") from None
        raise _failed(f"Google answered with the error {error.code}") from None
    except URLError as error:
        raise _failed(
            f"Google Sheets can't be reached ({getattr(error.reason, 'strerror', None) or error.reason})"
        ) from None
    except (OSError, HTTPException, ValueError):
        raise _failed("the download broke off") from None


def _body(response: HTTPResponse) -> bytes:
    if (response.length or 0) > MOST_BYTES or len(data := response.read(MOST_BYTES + 1)) > MOST_BYTES:
        raise too_large("the sheet")
    start = data[:200].lstrip(b"\xef\xbb\xbf \t\r\n").lower()
    if response.headers.get_content_type() == "text/html" or start.startswith((b"<!doctype html", b"<html")):
        raise _private()
    if response.length or not data:
        raise _failed("the download broke off")
    return data


class _GoogleOnly(urllib.request.HTTPRedirectHandler):
    def redirect_request(
        self, req: urllib.request.Request, fp: Any, code: int, msg: str, headers: Any, newurl: str
    ) -> urllib.request.Request | None:
        if re.match(f"{re.escape(ORIGIN)}/{_SHEETS}", newurl, re.ASCII) or _DOWNLOADS.match(newurl):
            return super().redirect_request(req, fp, code, msg, headers, newurl)
        fp.close()
        if _SIGN_IN.match(newurl):
            raise _private()
        raise _failed("the link leads away from Google Sheets, so it is not followed")


def _private() -> Mistake:
    return Mistake("the sheet is not shared, or may not be downloaded", _SHARE, code="private-sheet")


def _failed(message: str) -> Mistake:
    return Mistake(message, "check the connection, and try again", code="download-failed")
