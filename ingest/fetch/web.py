"""HTTP with pacing, retries and caps. Messages name the host, never the address, which may hold a key."""

import time
from dataclasses import dataclass

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from medcite.errors import MedciteError
from medcite.ingest import limits

_ATTEMPTS = 4
_PAUSE = 0.25  # seconds between requests: openFDA allows 240 a minute
_LONGEST_WAIT = 60
_LONGEST_DOWNLOAD = 600
_PASSING = {408, 429, 500, 502, 503, 504}


class FetchError(MedciteError):
    """One download failed; the others can go on."""


class NotFoundError(FetchError):
    """HTTP 404, which is also how openFDA says that nothing matches."""


class UnavailableError(FetchError):
    """The service is down or busy, so a later try may succeed."""


class _PassingError(FetchError):
    def __init__(self, cause: str, wait: float = 0) -> None:
        super().__init__(cause)
        self.wait = wait


@dataclass(frozen=True, slots=True)
class Download:
    data: bytes
    headers: httpx.Headers


class Web:
    def __init__(self, client: httpx.Client) -> None:
        self._client = client
        self._next_request = 0.0

    def get(self, url: str, params: dict[str, str] | None = None) -> Download:
        retrying = Retrying(
            sleep=time.sleep,
            retry=retry_if_exception_type(_PassingError),
            stop=stop_after_attempt(_ATTEMPTS),
            wait=_backoff,
            reraise=True,
        )
        try:
            return retrying(self._get_once, url, params)
        except _PassingError as error:
            raise UnavailableError(f"{error}, {_ATTEMPTS} times") from None

    def _get_once(self, url: str, params: dict[str, str] | None) -> Download:
        time.sleep(max(0, self._next_request - time.monotonic()))
        try:
            with self._client.stream("GET", url, params=params) as response:
                _check_status(response)
                return Download(_body(response), response.headers)
        except (
            httpx.InvalidURL,
            httpx.UnsupportedProtocol,
            httpx.TooManyRedirects,
            httpx.DecodingError,
        ) as error:
            raise FetchError(f"it can't be fetched: {error}") from None
        except httpx.TransportError as error:
            raise _PassingError(f"the connection to {httpx.URL(url).host} failed ({error})") from None
        finally:
            self._next_request = time.monotonic() + _PAUSE


def _backoff(state: RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    return max(error.wait if isinstance(error, _PassingError) else 0, wait_exponential()(state))


def new_client() -> httpx.Client:
    return httpx.Client(
        timeout=httpx.Timeout(60, connect=10),
        follow_redirects=True,
        max_redirects=5,
        headers={"User-Agent": "medcite"},
        event_hooks={"response": [_check_redirect]},
    )


def _check_redirect(response: httpx.Response) -> None:
    if not response.has_redirect_location:
        return
    if response.url.scheme == "https" and response.headers["location"].lower().startswith("http:"):
        raise FetchError(f"{response.url.host} redirects to an address without encryption")
    _check_length(response)


def _check_status(response: httpx.Response) -> None:
    status = response.status_code
    cause = f"{response.url.host} answered {status} {response.reason_phrase}"
    if status in _PASSING:
        asked = response.headers.get("retry-after", "")
        if (wait := float(asked) if asked.isdecimal() else 0) > _LONGEST_WAIT:
            raise UnavailableError(f"{cause}; it asks to try again in {wait:,.0f} s")
        raise _PassingError(cause, wait)
    if status != 200:
        raise NotFoundError(cause) if status in (404, 410) else FetchError(cause)


def _check_length(response: httpx.Response, received: int = 0) -> None:
    if max(received, int(response.headers.get("content-length", 0))) > limits.MAX_DOWNLOAD_BYTES:
        raise FetchError(f"it is larger than the limit of {limits.MAX_DOWNLOAD_BYTES // limits.MB} MB")


def _body(response: httpx.Response) -> bytes:
    _check_length(response)
    body, deadline = bytearray(), time.monotonic() + _LONGEST_DOWNLOAD
    for chunk in response.iter_bytes():
        body += chunk
        _check_length(response, len(body))
        if time.monotonic() > deadline:
            raise FetchError(f"the download took more than {_LONGEST_DOWNLOAD // 60} minutes")
    return bytes(body)
