"""One piece of work on one repository: its tracker, its stored data and the configuration in force."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bot.config import Config
from bot.errors import InputError, PanicbotError
from bot.github.client import Gone
from bot.github.logs import traces_at
from bot.github.tracker import Closing, Tracker
from bot.issues import Event
from bot.project import module_of, project_of
from bot.store.repository import RepositoryStore
from bot.sync.configuration import InForce, read_configuration
from bot.sync.context import Context
from bot.triage.judge import Triager
from bot.triage.verdict import Sighting
from signatures.crash import Project, Trace
from signatures.sign import sign

T = TypeVar("T")


class Session(Struct, dict=True):
    """For one thread. Configuration is read from GitHub when it is first needed."""

    context: Context
    tracker: Tracker
    store: RepositoryStore

    @cached_property
    def in_force(self) -> InForce:
        return read_configuration(self.tracker, self.store)

    @property
    def config(self) -> Config:
        return self.in_force.config

    @cached_property
    def triager(self) -> Triager:
        store = self.store
        return Triager(
            self.config, self.read_project(), self.context.model, store.index, store.fixes, self, self._traces
        )

    def read_project(self) -> Project:
        """Which code is the repository's own. If a push has changed that, the stored crashes follow."""
        profile = self.store.profile()
        if profile.pushed_at != self.tracker.pushed_at:
            profile = self.store.amend(module=module_of(self.tracker.file("go.mod")), pushed_at=self.tracker.pushed_at)
        project = project_of(self.tracker.name, self.config, profile.module)
        if project != profile.project:
            self._sign_again(project)
        return project

    @property
    def is_outsider(self) -> bool:
        """The token is of a person without write access, whom GitHub does not tell who the maintainers are."""
        return not self.tracker.may_push and self.context.account.is_person

    def require_write_access(self) -> None:
        if self.is_outsider:
            raise PanicbotError(f"{self.context.account.login} needs write access to {self.tracker.name}")

    def is_maintainer(self, login: str) -> bool | None:
        return None if self.is_outsider else self.tracker.is_maintainer(login)

    def read(self, ref: str, path: str) -> str | None:
        """The repository's files as a `Source`, each fetched once."""
        return self._cached(f"file {ref} {path}", str, lambda: self.tracker.read(ref, path) or "") or None

    def closing(self, number: int, closed: Event) -> Closing:
        """`closed` is the issue's last closing."""
        return self._cached(f"closing {closed.id}", Closing, lambda: self.tracker.closing(number))

    def holds(self, tag: str, commit: str) -> bool:
        return self._cached(f"holds {tag} {commit}", bool, lambda: self.tracker.holds(tag, commit))

    def _traces(self, url: str) -> tuple[Trace, ...]:
        return self._cached(f"log {url}", tuple[Trace, ...], lambda: traces_at(url, self.context.account.api_url))

    def _cached(self, key: str, kind: type[T], compute: Callable[[], T]) -> T:
        return self.store.cached(key, kind, compute, self.context.now())

    def _sign_again(self, project: Project) -> None:
        """Own code has changed, and with it the culprits of the stored crashes. Their verdicts stand."""
        for case in self.store.cases():
            sightings = tuple(_signed(sighting, project) for sighting in case.verdict.sightings)
            if sightings != case.verdict.sightings:
                self.store.save(case.issue.number, replace(case, verdict=replace(case.verdict, sightings=sightings)))
        self.store.amend(project=project)


def _signed(sighting: Sighting, project: Project) -> Sighting:
    report = sighting.report
    if report.crash is None:
        return sighting
    crash = sign(report.crash.trace, project)
    statement = report.statement if crash.culprit == report.crash.culprit else None
    return replace(sighting, report=replace(report, crash=crash, statement=statement))


def open_session(context: Context, name: str, repository_id: int = 0, installation: int | None = None) -> Session:
    """Raises `Gone` if the repository is out of reach, or if `name` now belongs to another than `repository_id`."""
    account = context.account
    installation = (installation or account.installation_of(name)) if account.is_app else None
    tracker = Tracker(account.client(installation), name)
    if repository_id and tracker.id != repository_id:
        raise Gone(f"{name} is another repository now", 404)
    return Session(context, tracker, context.store.remember(tracker.id, tracker.name, installation))


def reopen_session(context: Context, name: str) -> Session:
    """As `open_session`, but without asking for the installation while the stored one still serves."""
    with suppress(InputError, Gone):
        known = context.store.named(name)
        session = open_session(context, name, known.id, known.installation)
        if session.tracker.name == known.name:
            return session
    return open_session(context, name)
