"""What is stored of one repository."""

import hashlib
from collections.abc import Callable, Collection, Iterator
from datetime import datetime
from typing import Any, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace
from sqlalchemy import Engine, or_, select, update

from bot.github.cursor import Cursor
from bot.store.backlog import Backlog
from bot.store.codec import dump, load
from bot.store.index import StoredIndex
from bot.store.journal import Journal
from bot.store.rows import Rows
from bot.store.schema import cache, cases, links, repositories
from bot.triage.releases import last_fix
from bot.triage.verdict import Case
from signatures.crash import Project

T = TypeVar("T")

BATCH = 500


class Profile(Struct, frozen=True):
    """Stored as JSON, so a new field needs a default."""

    config: str | None = None
    """The last good configuration file; empty if there was none, and None before one has been read."""
    module: str = ""
    pushed_at: str | None = None
    """GitHub's time of the last push when `module` was read."""
    project: Project | None = None
    """What the stored crashes were signed for."""
    watched_since: datetime | None = None
    indexed: bool = False
    """A backfill has been through the whole history."""
    phase: str = "issues"
    """What the backfill does next: `issues`, `comments` or `inbox`."""
    cursors: dict[str, Cursor] = field(default_factory=dict)
    releases: tuple[str, ...] = ()
    """The tags that closing commits were last looked for in."""


class RepositoryStore:
    def __init__(self, engine: Engine, repository_id: int, name: str, installation: int | None) -> None:
        self.id, self.name, self.installation = repository_id, name, installation
        self._rows = Rows(engine, repository_id)
        self.index = StoredIndex(self._rows)
        self.journal = Journal(self._rows)
        self.backlog = Backlog(self._rows)

    def profile(self) -> Profile:
        return load(self._rows.column(select(repositories.c.data).where(repositories.c.id == self.id))[0], Profile)

    def amend(self, **changes: Any) -> Profile:
        """Change fields of the profile."""
        old = self.profile()
        if (new := replace(old, **changes)) != old:
            self._rows.run(update(repositories).where(repositories.c.id == self.id).values(data=dump(new)))
        return new

    def case(self, number: int) -> Case | None:
        return next(
            (load(data, Case) for data in self._rows.column(self._rows.select(cases, "data", number=number))), None
        )

    def cases(self) -> Iterator[Case]:
        """By number. An issue with no crash in it has no case."""
        query, last = self._rows.select(cases, "number", "data").order_by(cases.c.number).limit(BATCH), 0
        while rows := self._rows.all(query.where(cases.c.number > last)):
            yield from (load(row.data, Case) for row in rows)
            last = rows[-1].number

    def numbers(self, **flags: bool) -> list[int]:
        """Of the cases, or of those that are `unsettled` or that `awaits_release`."""
        return self._rows.column(self._rows.select(cases, "number", **flags).order_by(cases.c.number))

    def flag(self, number: int, **flags: bool) -> None:
        changed = [cases.c[name] != value for name, value in flags.items()]
        self._rows.run(update(cases).where(self._rows.where(cases, number=number), or_(*changed)).values(flags))

    def save(self, number: int, case: Case | None, followers: Collection[int] = (), cause: int | None = None) -> None:
        """Replace or remove an issue's case and reports, and with that queue the issues whose verdicts may change."""
        with self._rows.engine.begin() as connection:
            self.index.replace(connection, number, case.verdict.filed() if case else ())
            self.backlog.add_followers(connection, cause or number, followers)
            self._rows.remove(connection, links, number=number)
            if case is None:
                self._rows.remove(connection, cases, number=number)
                return
            row = {
                "number": number,
                "fixes": case.fixes,
                "unsettled": False,
                "awaits_release": False,
                "data": dump(case),
            }
            self._rows.put(connection, cases, [row], "fixes", "data")
            self._rows.add(
                connection, links, [{"number": number, "target": one} for one in case.verdict.mentions - {number}]
            )

    def linking_to(self, number: int) -> list[int]:
        return self._rows.column(self._rows.select(links, "number", target=number))

    def fixes(self, root: int, without: int = 0) -> tuple[str, ...]:
        """The versions that last fixed a bug, by all of its issues but `without`."""
        # Sorted here: given ORDER BY number, a planner may walk all of the repository's cases in that order.
        rows = sorted(self._rows.all(self._rows.select(cases, "number", "data", fixes=root)))
        return last_fix(load(row.data, Case).fixed_in for row in rows if row.number != without)

    def cached(self, key: str, kind: type[T], compute: Callable[[], T], now: datetime) -> T:
        """The value that was computed for this key before, or else a new one."""
        digest = hashlib.sha256(key.encode(errors="replace")).hexdigest()
        if found := self._rows.column(self._rows.select(cache, "data", key=digest)):
            return load(found[0], kind)
        value = compute()
        with self._rows.engine.begin() as connection:
            self._rows.put(connection, cache, [{"key": digest, "at": int(now.timestamp()), "data": dump(value)}])
        return value

    def expire_cache(self, before: datetime) -> None:
        self._rows.run(cache.delete().where(self._rows.where(cache), cache.c.at < int(before.timestamp())))
