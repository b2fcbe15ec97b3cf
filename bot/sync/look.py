"""Looks at one issue: hears people's decisions, judges it, files the result, and plans what to write."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from bot.errors import RetryLater
from bot.issues import Comment, Event, Issue
from bot.sync.filing import file_case
from bot.sync.fixes import learn_fix
from bot.sync.session import Session
from bot.triage.actions import Action, Do, Entry, State
from bot.triage.commands import addresses_bot
from bot.triage.comment import explanation
from bot.triage.decisions import Decision, rule
from bot.triage.evidence import gather
from bot.triage.footprint import Footprint, footprint, outcome
from bot.triage.hearing import Hearing, comment_deleted
from bot.triage.markers import COMMAND, marker_of
from bot.triage.plan import answers, plan, unanswered
from bot.triage.verdict import Case, Kind, Verdict

IN_FLIGHT = timedelta(seconds=12)
"""GitHub gives up on a request after ten seconds, so a comment that is absent after this long was not posted."""


class Look(Struct, frozen=True):
    issue: Issue
    verdict: Verdict
    actions: tuple[Action, ...] = ()
    """What would bring the issue in line with the verdict."""
    answers: tuple[Action, ...] = ()
    """What maintainers' commands are owed."""
    asked: tuple[Decision, ...] = ()
    """Those commands."""
    written_before: bool = False
    last_event: int = 0


def may_matter(session: Session, comments: Sequence[Comment]) -> bool:
    """Whether the bot has been addressed in these comments, or has written one of them."""
    return any(marker_of(one.body) or addresses_bot(one.body, session.tracker.name) for one in comments)


def look(session: Session, issue: Issue, *, suppose: Sequence[Decision] = ()) -> Look:
    """`issue` comes with its comments. Nothing is written to GitHub, and nothing stored that rests on `suppose`."""
    store, number = session.store, issue.summary.number
    # A regression is judged by the fix that came before it, not by its own.
    triager = replace(session.triager, fixes=partial(store.fixes, without=number))
    evidence, before = gather(issue, triager.project, triager.source, triager.logs), store.case(number)
    labelled = any(map(session.config.labels.role, issue.labels))
    if not (evidence.reports or before or labelled or may_matter(session, issue.comments)):
        return Look(issue, triager.conclude(issue, evidence))

    events = session.tracker.events(number)
    ours, log = read_footprint(session, issue, events)
    known = store.journal.decisions(number)
    heard = _hear(session, issue, events, ours, known, before)
    decisions = [*known, *heard, *suppose]
    if not suppose:
        store.journal.decide(number, heard)
    ruling = rule(decisions)
    verdict = triager.conclude(issue, evidence, ruling)

    original = store.case(verdict.original) if verdict.original else None
    closed = original is not None and not original.issue.open
    actions = plan(issue, verdict, ruling, ours, session.config, original_closed=closed)
    asked = _unacknowledged(session, issue, unanswered(decisions, issue, ours, session.context.now()))
    owed = answers(asked, issue, lambda: explain(session, issue, verdict))
    if not suppose:
        fix = learn_fix(session, issue.summary, verdict.kind, ruling, events)
        keep = verdict.sightings or verdict.kind is not Kind.NOT_CRASH or fix.versions or decisions or log
        file_case(session, number, Case(issue.summary, verdict, fix.versions) if keep else None, before)
        unsettled = bool(actions or owed) and issue.summary.open and not issue.locked
        store.flag(number, unsettled=unsettled, awaits_release=fix.awaits_release)
    return Look(
        issue,
        verdict,
        tuple(actions),
        tuple(owed),
        tuple(asked),
        written_before=bool(ours.comment) or any(entry.state is State.DONE for entry in log),
        last_event=max((event.id for event in events), default=0),
    )


def explain(session: Session, issue: Issue, verdict: Verdict) -> str:
    triager = session.triager
    return explanation(
        verdict,
        issue.summary.url,
        certain=triager.certain,
        plausible=triager.plausible,
        config_error=session.in_force.error,
    )


def read_footprint(session: Session, issue: Issue, events: Sequence[Event]) -> tuple[Footprint, list[Entry]]:
    """What the bot has on the issue, and its log there with every unanswered write resolved."""
    login = session.context.account.login
    # Another installation's comment counts as ours, so that moving from the Action to the App repeats nothing.
    marked = [
        comment
        for comment in issue.comments
        if (marker := marker_of(comment.body))
        and (comment.author == login or (comment.by_bot and marker != COMMAND) or session.is_maintainer(comment.author))
    ]
    log = [
        _resolved(session, entry, issue, events, marked)
        for entry in session.store.journal.on_issue(issue.summary.number)
    ]
    ours = footprint(issue, events, log, marked, login, session.config.labels)
    if ours.missing_comment and (unlisted := session.tracker.comment(ours.missing_comment)):
        # It was left out of the listing, or a person has edited its marker away and so taken it over.
        ours = footprint(issue, events, log, [*marked, unlisted], login, session.config.labels)
    return ours, log


def _resolved(
    session: Session, entry: Entry, issue: Issue, events: Sequence[Event], marked: Sequence[Comment]
) -> Entry:
    if entry.state is not State.PENDING:
        return entry
    landed, comment = outcome(entry, issue, events, marked)
    wait = entry.at + IN_FLIGHT - session.context.now()
    if not landed and entry.action.do is Do.COMMENT and wait > timedelta():
        raise RetryLater(f"a comment on #{entry.number} got no answer and may still arrive", wait.total_seconds())
    return session.store.journal.end(entry, State.DONE if landed else State.FAILED, comment)


def _unacknowledged(session: Session, issue: Issue, commands: Sequence[Decision]) -> list[Decision]:
    """Without those that have the bot's reaction, which the log may lack. It does not cover a later edit."""
    asking = {one.comment for one in commands}
    unedited = (one.id for one in issue.comments if one.id in asking and one.updated == one.created)
    done = {comment for comment in unedited if session.context.account.login in session.tracker.reactors(comment)}
    return [one for one in commands if one.comment not in done]


def _hear(
    session: Session,
    issue: Issue,
    events: Sequence[Event],
    ours: Footprint,
    known: Sequence[Decision],
    before: Case | None,
) -> list[Decision]:
    hearing = Hearing(
        session.tracker.name,
        session.config.labels,
        session.context.account.login,
        session.is_maintainer,
        is_issue=lambda number: session.tracker.issue(number) is not None,
        closed_for=lambda closed: session.closing(issue.summary.number, closed).duplicate_of,
    )
    deleted = comment_deleted(ours, session.config, before.verdict.kind if before else "", session.context.now())
    heard = {decision.key for decision in known}
    return hearing.hear(issue, events, ours, known) + [decision for decision in deleted if decision.key not in heard]
