"""Reads an issue again from GitHub and writes the difference. Webhooks, commands and backfills all end here."""

from enum import Enum, auto

import structlog
from msgspec import Struct

from bot.issues import Issue
from bot.sync.apply import apply, with_new_labels
from bot.sync.filing import forget_issue
from bot.sync.look import Look, look
from bot.sync.session import Session
from bot.triage.actions import Action
from bot.triage.decisions import QUESTIONS
from bot.triage.plan import is_recent

log = structlog.get_logger()


class Reach(Enum):
    """Where the bot may write."""

    NOWHERE = auto()
    OWN = auto()
    """Recent open issues that it has written to before."""
    RECENT = auto()
    """Recent open issues, and wherever a maintainer gave a command about the verdict."""
    OPEN = auto()
    ANYWHERE = auto()


class Outcome(Struct, frozen=True):
    look: Look
    planned: tuple[Action, ...]
    """The writes that were within reach."""
    applied: bool


def reconcile(session: Session, number: int, reach: Reach, *, most_writes: int | None = None) -> Outcome | None:
    """None if there is no such issue. A plan of more than `most_writes` writes is left whole for another time."""
    issue = session.tracker.issue(number)
    if issue is None:
        forget_issue(session, number, number)
        session.store.backlog.done(number)
        return None
    issue = session.tracker.with_comments(issue)
    seen, checked = _look_afresh(session, issue, set()), {number}
    while within_reach(session, seen, reach) and (linked := seen.verdict.mentions - checked):
        checked |= linked
        if _forget_vanished(session, number, linked):
            seen = _look_afresh(session, issue, set())
    planned = with_new_labels(session, within_reach(session, seen, reach))
    applied = not session.config.dry_run and len(planned) <= (len(planned) if most_writes is None else most_writes)
    if applied and planned:
        apply(session, number, planned, seen.last_event)
        if all(action in planned for action in (*seen.actions, *seen.answers)):
            session.store.flag(number, unsettled=False)
    if applied or session.config.dry_run:
        session.store.backlog.done(number)
    withheld = {"withheld": list(map(str, planned))} if planned and not applied else {}
    writes = len(planned) * applied
    log.info(
        "triaged", repository=session.tracker.name, issue=number, verdict=seen.verdict.kind, writes=writes, **withheld
    )
    return Outcome(seen, tuple(planned), applied)


def within_reach(session: Session, seen: Look, reach: Reach) -> list[Action]:
    """Answers come last: until a command is acknowledged, an interrupted plan still counts as asked for."""
    issue, recent = seen.issue, is_recent(seen.issue, session.context.now())
    commanded = any(one.kind not in (*QUESTIONS, "fixed-in") for one in seen.asked)
    may_answer, may_act = {
        Reach.NOWHERE: (False, False),
        Reach.OWN: (False, recent and seen.written_before),
        Reach.RECENT: (True, recent or commanded),
        Reach.OPEN: (issue.summary.open and not issue.locked,) * 2,
        Reach.ANYWHERE: (True, True),
    }[reach]
    return [] if session.tracker.archived else [*seen.actions * may_act, *seen.answers * may_answer]


def _look_afresh(session: Session, issue: Issue, refreshed: set[int]) -> Look:
    """Look at the issue, and first again at those that it would suggest and that are on the to-do list.

    While a group moves to an older root its two parts pass for rival bugs, and a link would drop to a suggestion.
    """
    while True:
        seen = look(session, issue)
        suggested = {one.via for one in seen.verdict.suggested} - refreshed
        stale = min((number for number in suggested if session.store.backlog.todo(number=number)), default=None)
        if stale is None:
            return seen
        refreshed.add(stale)
        if earlier := session.tracker.issue(stale):
            _look_afresh(session, session.tracker.with_comments(earlier), refreshed)


def _forget_vanished(session: Session, number: int, linked: set[int]) -> bool:
    """Before a write rests on issues, drop those that were deleted or transferred: no listing tells of that."""
    gone = [other for other in linked if not session.tracker.issue(other)]
    for other in gone:
        forget_issue(session, other, number)
    # Their older reports first, so that this one's link moves straight to the new root.
    for other in session.store.backlog.todo(cause=number) if gone else ():
        if other < number and (older := session.tracker.issue(other)):
            look(session, session.tracker.with_comments(older))
    return bool(gone)
