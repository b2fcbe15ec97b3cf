"""What the GitHub App asks for, and why.

https://docs.github.com/apps/sharing-github-apps/registering-a-github-app-from-a-manifest
"""

from urllib.parse import quote, urlsplit

from msgspec import Struct

from bot.github.client import Json

PERMISSIONS = {
    "issues": "write",  # labels and comments
    "contents": "read",  # the configuration, go.mod, source lines and releases
    "pull_requests": "read",  # the commit of the pull request that closed an issue
    "metadata": "read",  # who may give commands
}
EVENTS = ("issues", "issue_comment", "release", "repository")
WEBHOOK_PATH = "/webhook"


class Registration(Struct, frozen=True):
    """An App that is yet to be created."""

    web_url: str
    server_url: str
    organization: str | None

    @property
    def form_url(self) -> str:
        owner = f"/organizations/{quote(self.organization, safe='')}" if self.organization else ""
        return f"{self.web_url}{owner}/settings/apps/new"

    @property
    def webhook_url(self) -> str:
        return self.server_url.rstrip("/").removesuffix(WEBHOOK_PATH) + WEBHOOK_PATH

    def manifest(self, redirect_url: str) -> Json:
        server = urlsplit(self.server_url)
        return {
            # Names are unique across GitHub. Its form lets the user change this one.
            "name": f"panicbot-{self.organization}" if self.organization else "panicbot",
            "description": "Labels Go crash reports and links their duplicates.",
            "url": f"{server.scheme}://{server.netloc}",
            "hook_attributes": {"url": self.webhook_url},
            "redirect_url": redirect_url,
            "public": False,
            "default_permissions": PERMISSIONS,
            "default_events": EVENTS,
        }


def missing_permissions(granted: dict[str, str]) -> list[str]:
    return [f"{name}: {level}" for name, level in PERMISSIONS.items() if granted.get(name) not in (level, "write")]
