"""Keeps the index true when a case changes: stores it, and finds the verdicts that rest on it."""

from bot.sync.session import Session
from bot.triage.decisions import Decision
from bot.triage.verdict import Case
from models.match import compare

NEWER_PER_KEY = 5
"""Enough: when these move to a new root, the rest of their groups follow."""


def file_case(session: Session, number: int, case: Case | None, before: Case | None) -> None:
    """Store the case (None for an issue that is gone or has no crash), and queue the issues that it may affect."""
    if case == before:
        return
    filed, earlier = (one.verdict.filed() if one else [] for one in (case, before))
    followers: set[int] = set()
    if filed != earlier:
        followers |= set(session.store.linking_to(number))
        for one in filed:
            newer = session.store.index.newer(one.report.keys.filed, one.report.rank, NEWER_PER_KEY)
            followers |= {
                other.report.number
                for other in newer
                if compare(other.report, one.report, session.context.model) >= session.triager.plausible
            }
    fixes = [(one.fixes, one.fixed_in) if one else (None, ()) for one in (case, before)]
    if fixes[0] != fixes[1]:
        followers |= {member for root, _ in fixes if root for member in session.store.linking_to(root)}
    session.store.save(number, case, followers - {number})


def forget_issue(session: Session, number: int, noticed_by: int) -> None:
    """It was deleted or transferred. Links to it end, even people's, and their issues are queued."""
    linking, now = session.store.linking_to(number), session.context.now().replace(microsecond=0)
    for other in linking:
        session.store.journal.decide(other, [Decision(f"gone-{number}", "gone", now, number=number)])
    session.store.save(number, None, linking, cause=noticed_by)
