"""Fetching one address, whole or not at all."""

from __future__ import annotations

import ipaddress
import ssl
import time

import httpx
import truststore

from printpnp import limits
from printpnp.findings import Problem, quoted
from printpnp.tuples import NamedTuple
from printpnp.version import __version__

TIMEOUT = 30  # seconds of silence
_PATIENCE = 4  # timeouts that a whole reply may take, however steadily it trickles
_MOST_REDIRECTS = 10
# Unpacked, a reply that is cut short would look whole.
_HEADERS = {"User-Agent": f"printpnp/{__version__}", "Accept-Encoding": "identity"}
_TRY_AGAIN = "try again in a while"


class Reply(NamedTuple):
    """A server's answer. One that gave no length cannot be known to be whole."""

    status: int
    data: bytes
    gave_length: bool


def failure(message: str, hint: str) -> Problem:
    """The error for a download that gave nothing to keep."""
    return Problem(message, hint, "download-failed")


def checked_address(address: str) -> httpx.URL:
    """An address that may be fetched. Raises Problem for any other."""
    try:
        url = httpx.URL(address.strip())
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        message = f"{quoted(address, 200)} is not a web address"
        raise Problem(message, "copy the whole link, which starts with https://")
    if url.scheme == "http" and not _is_loopback(url):
        message = f"{quoted(address, 200)} is plain http, so anyone on the way could change it"
        raise Problem(message, "write https:// in its place")
    return url


def _is_loopback(url: httpx.URL) -> bool:
    try:
        return ipaddress.ip_address(url.host).is_loopback
    except ValueError:
        return url.host == "localhost"


def download(address: str, timeout: float = TIMEOUT) -> Reply:
    """The answer at an address, after its redirects. Raises Problem if there is no whole one."""
    url = checked_address(address)
    deadline = time.monotonic() + _PATIENCE * timeout
    cookies = httpx.Cookies()
    for _ in range(_MOST_REDIRECTS):
        try:
            with _client(url, timeout, cookies) as client, client.stream("GET", url) as response:
                if response.next_request is None:
                    return _reply(response, deadline)
                cookies = client.cookies
                url = _redirected(url, response.next_request.url)
        except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError) as error:
            raise _explained(error, url.host, timeout) from None
    raise failure(f"{url.host} redirects without end", "give the address of the file itself")


def _client(url: httpx.URL, timeout: float, cookies: httpx.Cookies) -> httpx.Client:
    try:
        return httpx.Client(
            verify=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
            trust_env=not _is_loopback(url),  # a proxy cannot reach this machine
            timeout=timeout,
            headers=_HEADERS,
            cookies=cookies,
        )
    except (ImportError, ValueError):
        hint = "set HTTPS_PROXY and ALL_PROXY to an http:// address, or unset them"
        raise failure("this machine's proxy setting cannot be used", hint) from None


def _redirected(url: httpx.URL, target: httpx.URL) -> httpx.URL:
    """Where a redirect leads. No server elsewhere may send us to this machine."""
    if _is_loopback(target) and not _is_loopback(url):
        raise failure(f"{url.host} redirects to this machine", "ask its owner for another link")
    try:
        return checked_address(str(target))
    except Problem:
        message = f"{url.host} redirects to {quoted(str(target), 200)}, which is not https"
        raise failure(message, "give a link that stays on https") from None


def _reply(response: httpx.Response, deadline: float) -> Reply:
    headers = response.headers
    gave_length = "content-length" in headers or "transfer-encoding" in headers
    if response.status_code != httpx.codes.OK:
        return Reply(response.status_code, b"", gave_length)

    too_large = failure(
        f"the reply is too large; the limit is {limits.FILE_BYTES // 1_000_000} MB",
        "split the list, or take its pictures out",
    )
    if int(headers.get("content-length", 0)) > limits.FILE_BYTES:
        raise too_large
    data = bytearray()
    for chunk in response.iter_bytes():
        data += chunk
        if len(data) > limits.FILE_BYTES:
            raise too_large
        if time.monotonic() > deadline:
            raise httpx.ReadTimeout("the reply trickles")
    return Reply(response.status_code, bytes(data), gave_length)


def _explained(error: Exception, host: str, timeout: float) -> Problem:
    """The client's error in our words, with a way to mend it."""
    if isinstance(error, httpx.TimeoutException):
        message = f"{host} timed out: it did not answer within {timeout:g} seconds"
        return failure(message, f"{_TRY_AGAIN}, or allow more with --timeout")
    if isinstance(error, httpx.ProxyError):
        return failure(f"the proxy refused: {error}", "check this machine's proxy setting")
    if isinstance(error, httpx.ConnectError) and "certificate" in str(error).lower():
        hint = "check this machine's date; a company's certificate must be in the system's store"
        return failure(f"the certificate of {host} is not trusted", hint)
    if isinstance(error, httpx.RemoteProtocolError | httpx.ReadError | httpx.DecodingError):
        return failure(f"the reply from {host} was cut short", _TRY_AGAIN)
    return failure(f"{host} cannot be reached: {error}", "check the link, and that you are online")


def status_failure(status: int) -> Problem:
    """The error for a status that says nothing of what was asked for."""
    said = f"{status} {httpx.codes.get_reason_phrase(status)}".strip()
    hint = _TRY_AGAIN if status == 429 or status >= 500 else "check the link in a browser"
    return failure(f"the server answered {said}", hint)
