"""Diagnoses stored bugs from the clone. It writes nothing to GitHub: an issue with news goes on the to-do list."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from pathlib import PurePosixPath

from msgspec.structs import replace

from bot.diagnosis.result import Diagnosis
from bot.findings.case import Case
from bot.findings.registry import news_of
from bot.git.clone import Clone
from bot.pipeline import diagnose_case, with_diagnosis
from bot.sync.issue.load import stored_inputs
from bot.sync.repository.session import Session
from bot.versions.tags import Tags
from signatures.names import base_name


def diagnose_stored(session: Session, clone: Clone, case: Case) -> tuple[Diagnosis, tuple[str, ...]]:
    """`diagnose_case`, with the stored issues that link to this one."""
    linked = filter(None, map(session.store.case, session.store.linking_to(case.issue.number)))
    return diagnose_case(case, (other.verdict for other in linked), session.project, clone, session.code)


def diagnose_bugs(session: Session, clone: Clone, numbers: Iterable[int], *, always: bool = False) -> Iterator[int]:
    """Diagnoses the open bugs among these that new commits may bear on, and yields each number when it is done."""
    store, changed_since = session.store, cache(partial(_changed_since, clone))
    watched = store.profile().watched_since
    store.keep_tags(Tags(tuple(clone.tags), session.context.now()))
    for number in numbers:
        case = store.case(number)
        earlier = case.verdict.diagnosis if case else None
        settled = (
            earlier and earlier.status in ("changed", "unchanged") and not (always or (case and case.verdict.outdated))
        )
        if case and case.is_open_bug and not (earlier and settled and _is_untouched(case, changed_since(earlier.head))):
            verdict = with_diagnosis(case.verdict, *diagnose_stored(session, clone, case), stored_inputs(session, case))
            if not _must_stay(earlier, verdict.diagnosis, clone):
                if news_of(verdict) != news_of(case.verdict):
                    store.backlog.add(number, live=watched is not None and case.issue.created > watched)
                store.revise(replace(case, verdict=verdict))
                if verdict.offers != case.verdict.offers:
                    store.backlog.add_followers(number, set(store.linking_to(number)) - {number})
        yield number


def _must_stay(earlier: Diagnosis | None, new: Diagnosis | None, clone: Clone) -> bool:
    """Whether a fix or a cause outlives a diagnosis that tells nothing, as one that ran out of time.

    A force-push ends a fix. A cause is a fact about the version that crashed, and to tell it again would notify twice.
    """
    if not (earlier and new and new.status == "unknown"):
        return False
    if earlier.fix:
        return clone.is_ancestor(earlier.fix.commit, new.head)
    return bool(earlier.fault and earlier.fault.operand and not new.fault)


def _changed_since(clone: Clone, commit: str) -> frozenset[str] | None:
    """The names of the files that differ between a commit and the head, or None if the clone lacks either."""
    head = clone.default_branch
    if head is None or clone.revision(commit) is None:
        return None
    return frozenset(PurePosixPath(change.path).name for change in clone.changed_by(head.commit, since=commit))


def _is_untouched(case: Case, changed: frozenset[str] | None) -> bool:
    """Whether none of the changed files can be on the bug's stack, under its name then or now."""
    report, diagnosis = case.verdict.primary, case.verdict.diagnosis
    if changed is None or not (report and report.crash and diagnosis):
        return False
    names = {base_name(report.crash.trace.frames[at]) for at in report.crash.own}
    names |= {"go.mod"} if diagnosis.dependency else set()
    return changed.isdisjoint(names | {PurePosixPath(line.path).name for line in [diagnosis.at_head] if line})
