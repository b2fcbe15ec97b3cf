"""Sets the fixes that the bot finds for a tracker's closed crashes beside the commits that closed them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.diagnosis.result import Fix
from bot.evidence.gather import Evidence, has_stack
from bot.git.clone import Clone
from bot.issues import Issue
from bot.offline.closings import Closings
from bot.offline.tracker import OpenedTracker
from bot.source_steps import diagnose_report


class Replayed(NamedTuple):
    number: int
    closed_by: str
    fix: Fix | None
    is_right: bool


def replay_fixes(tracker: OpenedTracker, clone: Clone, crashes: Iterable[tuple[Issue, Evidence]]) -> Iterator[Replayed]:
    """Diagnoses each crash that a commit closed. The diagnosis takes no notice of issue numbers in messages."""
    closings = Closings(tracker)
    for issue, evidence in crashes:
        summary, report = issue.summary, evidence.primary
        is_fixed = not summary.open and summary.state_reason in (None, "completed")
        closed = closings.of(summary.number) if is_fixed and has_stack(report) else None
        if report and closed and closed.commit and clone.revision(closed.commit):
            fix = diagnose_report(report, evidence.claims, tracker.project, clone, summary.created).fix
            is_right = fix is not None and _brought(closed.commit, fix.commit, clone)
            yield Replayed(summary.number, closed.commit, fix, is_right)


def _brought(closing: str, commit: str, clone: Clone) -> bool:
    """Whether a commit is the closing one, or came with that merge."""
    parent = clone.revision(f"{closing}^")
    return clone.is_ancestor(commit, closing) and not (parent and clone.is_ancestor(commit, parent.commit))
