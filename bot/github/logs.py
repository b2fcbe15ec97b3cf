"""The crashes behind a link."""

from msgspec.structs import replace

from bot.github.links import fetch_log
from signatures.crash import Project, Trace
from signatures.read import read


def traces_at(url: str, api_url: str) -> tuple[Trace, ...]:
    """Each trace carries the notes on the whole log. Empty for a link that is dead, foreign or too large."""
    reading = read(fetch_log(url, api_url) or "", Project())
    return tuple(replace(crash.trace, notes=crash.trace.notes + reading.notes) for crash in reading.crashes)
