"""The SOURCE argument: a repository on GitHub, or an export of its issues."""

import re
import time
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar

import click
from msgspec import Struct

from bot.checkout import Checkout
from bot.cli.display import progress_bar, say
from bot.config import CONFIG_PATH, MAX_CONFIG_BYTES, Config, parse_config
from bot.errors import InputError, PanicbotError, RetryLater
from bot.exports import read_export
from bot.files import read_text
from bot.issues import Issue
from bot.project import module_of, project_of
from bot.triage.evidence import Logs
from models.report import Source
from signatures.crash import Project, Trace

T = TypeVar("T")

REPOSITORY = re.compile(
    r"(?:(?P<site>https?://[^/@]+)/)?(?P<name>[\w-]{1,100}/(?!\.\.?(?:/|$))[\w.-]{1,100}?)(?:\.git)?/?", re.ASCII
)
ISSUE_URL = re.compile(r"https?://[^/]+/([\w-]+/[\w.-]+)/issues/\d+", re.ASCII)
EXPORT_SUFFIXES = (".json", ".jsonl", ".ndjson", ".txt")
CACHED_FILES = 256


class Opened(Struct, frozen=True):
    name: str
    """`owner/name`, or the file's name if the export does not tell."""
    issues: Sequence[Issue]
    config: Config
    project: Project
    source: Source | None
    logs: Logs | None = None


class Files(Struct, frozen=True):
    """A function as a `Source`."""

    reader: Callable[[str, str], str | None]

    def read(self, ref: str, path: str) -> str | None:
        return self.reader(ref, path)


def source_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the parameters of `open_source`."""
    for option in (
        click.option("--config", metavar="FILE", help="Use this panicbot.yml, not the repository's."),
        click.option("--checkout", metavar="DIR", help="A git clone with the release tags, to compare source lines."),
        click.option("--module", "modules", metavar="PATH", multiple=True, help="A Go module of the project's own."),
        click.argument("source"),
    ):
        command = option(command)
    return command


def repository_name(_context: object, _parameter: object, text: str) -> str:
    """A click callback: `owner/name`, from itself or from the repository's URL."""
    found = REPOSITORY.fullmatch(text)
    if not found:
        raise click.BadParameter("write it as owner/name")
    if found["site"]:
        _check_site(found["site"].lower().replace("://www.", "://"))
    return found["name"]


def read_config(path: str) -> Config:
    return parse_config(read_text(path, MAX_CONFIG_BYTES), path)


def open_source(source: str, modules: Sequence[str], checkout: str | None, config: str | None) -> Opened:
    """A file wins over a repository of the same name, and is read without the network."""
    clone, given = Checkout(checkout) if checkout else None, read_config(config) if config else None
    named = REPOSITORY.fullmatch(source)
    if "://" in source or (named and not Path(source).is_file() and not source.lower().endswith(EXPORT_SUFFIXES)):
        return _download(repository_name(None, None, source), modules, clone, given)
    issues = read_export(Path(source))
    found = ISSUE_URL.fullmatch(issues[-1].summary.url) if issues else None
    repository, settings = found[1] if found else "", given or Config()
    module = module_of(clone.read("HEAD", "go.mod")) if clone else ""
    return Opened(
        repository or Path(source).name, issues, settings, project_of(repository, settings, *modules, module), clone
    )


def patiently(work: Callable[[], T]) -> T:
    """The work's result, after sitting out any rate limit."""
    while True:
        try:
            return work()
        except RetryLater as pause:
            say(f"{pause}; waiting {pause.seconds:.0f} s (Ctrl-C stops)", err=True)
            time.sleep(pause.seconds)


def _check_site(site: str) -> None:
    """Another site's repository must not be taken for the one of the same name on the configured GitHub."""
    from bot.github.hosts import web_url
    from bot.settings import load_settings

    own = web_url(load_settings().api_url)
    if site.partition("://")[2] != own.partition("://")[2]:
        raise InputError(f"{site} is not {own}, which GITHUB_API_URL stands for; change that, or write owner/name")


def _download(name: str, modules: Sequence[str], clone: Source | None, config: Config | None) -> Opened:
    # Imported here, because a scan of a file should not pay for them.
    from bot.github.account import Account
    from bot.github.client import Gone
    from bot.github.history import download
    from bot.github.logs import traces_at
    from bot.github.tracker import Tracker
    from bot.settings import load_settings

    account = Account(load_settings())
    if account.anonymous:
        say("Without GITHUB_TOKEN, GitHub allows 60 requests an hour.", err=True)
    try:
        tracker = patiently(lambda: Tracker(account.client(account.installation_of(name)), name))
    except Gone:
        raise InputError(f"{name}: no such file, and no such repository that these credentials can see") from None
    with progress_bar() as bar:
        task = bar.add_task("Downloading issues and comments", total=None)
        issues = download(tracker, lambda items: bar.advance(task, items), patiently)
    config = config or parse_config(patiently(lambda: tracker.file(CONFIG_PATH)) or "")
    project = project_of(tracker.name, config, *modules, module_of(patiently(lambda: tracker.file("go.mod"))))
    files = Files(lru_cache(CACHED_FILES)(lambda ref, path: patiently(lambda: tracker.read(ref, path))))

    def logs(url: str) -> tuple[Trace, ...]:
        try:
            return traces_at(url, account.api_url)
        except PanicbotError as error:
            say(f"Skipped a link: {error}", err=True)
            return ()

    return Opened(tracker.name, issues, config, project, clone or files, cache(logs))
