"""Which addresses are GitHub's own, and which of them hold a reporter's file."""

from urllib.parse import urlsplit

import regex
from msgspec import Struct

PUBLIC_API = "https://api.github.com"
# Not every host of githubusercontent.com: `camo` relays any site on the internet.
PUBLIC_HOSTS = (
    "github.com",
    "gist.github.com",
    "gist.githubusercontent.com",
    "objects.githubusercontent.com",
    "raw.githubusercontent.com",
)
ENTERPRISE_SUBDOMAINS = ("", "gist.", "media.", "raw.")

# Stricter than any URL parser, so that no parser can see another host than we do.
ADDRESS = regex.compile(
    r"(?a)(?P<origin>(?i:https?)://[\w.-]+(?::\d+)?)(?P<path>/[^?#\s\\]*)(?:\?[^#\s]*)?(?:#(?P<anchor>\S*))?"
)
CLIMBS = regex.compile(r"(?i)/(?:\.|%2e){1,2}(?:/|$)")
GIST = regex.compile(r"(?a)(?P<page>(?:/[\w-]+)?/(?P<id>[0-9a-f]+))(?:/[0-9a-f]{40})?/?")
GIST_FILE = regex.compile(r"(?a)(?:/[\w-]+)?/[0-9a-f]+/raw(?:/.*)?")
ATTACHMENT = regex.compile(r"(?a)/(?:user-attachments|[\w-]+/[\w.-]+)/files/\d+/[^/]+")


class Gist(Struct, frozen=True):
    """A gist's page. `anchor` may name one of its files."""

    listing_url: str
    first_file_url: str
    anchor: str


def web_url(api_url: str) -> str:
    """Where the pages of this API are: `api.HOST` and `HOST/api/v3` both give `HOST`."""
    parts = urlsplit(api_url)
    host = parts.netloc if parts.path.strip("/") else parts.netloc.removeprefix("api.")
    return f"{parts.scheme}://{host}".lower()


def is_own(url: str, api_url: str) -> bool:
    """Whether the address is on github.com's hosts or on the configured server's."""
    address = ADDRESS.fullmatch(url)
    return address is not None and address["origin"].lower() in _public_origins() | _enterprise_origins(api_url)


def locate(url: str, api_url: str) -> Gist | str | None:
    """What a link in an issue leads to: a gist, the address of one file, or nothing that we fetch."""
    address = ADDRESS.fullmatch(url)
    if not address or CLIMBS.search(address["path"]):
        return None
    origin, path = address["origin"].lower(), address["path"]
    # Old reports link over plain HTTP.
    if (secure := origin.replace("http://", "https://")) in _public_origins():
        origin, api_url = secure, PUBLIC_API
    elif origin not in _enterprise_origins(api_url):
        return None
    if origin == web_url(api_url) and path.startswith("/gist/"):
        origin, path = f"{origin}/gist", path.removeprefix("/gist")
    elif "://gist." not in origin:
        return origin + path if ATTACHMENT.fullmatch(path) or "://raw." in origin else None
    if gist := GIST.fullmatch(path):
        return Gist(f"{api_url}/gists/{gist['id']}", f"{origin}{gist['page']}/raw", address["anchor"] or "")
    return origin + path if GIST_FILE.fullmatch(path) else None


def _public_origins() -> set[str]:
    return {f"https://{host}" for host in PUBLIC_HOSTS}


def _enterprise_origins(api_url: str) -> set[str]:
    if api_url == PUBLIC_API:
        return set()
    return {web_url(api_url).replace("://", f"://{subdomain}") for subdomain in ENTERPRISE_SUBDOMAINS}
