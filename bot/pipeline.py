"""The one way from an issue to its findings, for the server, the Action and every command.

1. `gather` reads the issue's crashes, and `with_code` adds what the source shows of them.
2. `judge` looks for each finding.
3. `fixing_versions` learns which releases fixed the issue, which later issues are judged by.
4. `diagnose_case` reads the history. It comes last and apart, so that no label waits for git.

A door only loads what these steps take, and may write what they return.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.diagnosis.result import Diagnosis
from bot.evidence.explained import is_explained
from bot.evidence.gather import Evidence, text_around
from bot.evidence.versions import claims_in
from bot.findings.case import NO_CRASH, Case, Kind, Verdict
from bot.findings.finding import Inputs
from bot.findings.link import decided_verdict
from bot.findings.registry import FINDINGS
from bot.git.clone import Clone
from bot.git.repository import Repository
from bot.issues import Issue
from signatures.crash import Project


def with_code(evidence: Evidence, issue: Issue, project: Project, code: Repository) -> Evidence:
    """The evidence with each crash's checked version and failing statement, and with the thread's claims."""
    from bot.diagnosis.source.reports import read_source  # Imported here, so that a scan without code loads no parser.
    from bot.source_steps import with_checked_version

    if not evidence.reports:
        return evidence
    comments = {comment.url: comment for comment in issue.comments}
    reports = (
        with_checked_version(report, text_around(comments.get(report.comment or ""), issue), project, code)
        for report in evidence.reports
    )
    evidence = replace(evidence, reports=tuple(reports))
    claims = claims_in(issue, project, evidence.primary.version) if evidence.primary else evidence.claims
    return replace(
        evidence, reports=read_source(evidence.reports, project, code), claims=claims, explained=is_explained(issue)
    )


def judge(inputs: Inputs) -> Verdict:
    """What an issue's crash is, and all else that can be said of it without the history."""
    evidence, decided, verdict = inputs.evidence, inputs.decided, NO_CRASH
    if decided.not_crash:
        return decided_verdict(Kind.NOT_CRASH, "said that it is no crash", decided.not_crash)
    if not (evidence.reports or evidence.links or evidence.notes or decided.duplicate or decided.workaround):
        return verdict
    for finding in FINDINGS:
        if not finding.needs_diagnosis:
            verdict = finding.find(verdict, inputs)
    return replace(
        verdict,
        reasons=verdict.reasons + evidence.notes,
        links=evidence.links,
        claims=evidence.claims,
        explained=evidence.explained,
    )


def diagnose_case(
    case: Case, linked: Iterable[Verdict], project: Project, clone: Clone, api: Repository | None
) -> tuple[Diagnosis, tuple[str, ...]]:
    """The diagnosis of an issue's own crash, and the versions that its bug was seen on, here or in `linked` issues."""
    from bot.source_steps import diagnose_report  # As in `with_code`.

    verdict, own = case.verdict, case.verdict.own_sighting
    assert own, "only a crash can be diagnosed"
    sightings = (sighting for thread in (verdict, *linked) for sighting in thread.sightings)
    reported = {sighting.report.version for sighting in sightings if sighting.original == case.issue.ref}
    claims = replace(verdict.claims, seen_on=tuple(sorted({*filter(None, reported), *verdict.claims.seen_on})))
    # A crash in a comment may be of a release that came after the issue.
    reported_at = own.posted or own.report.created
    return diagnose_report(own.report, claims, project, clone, reported_at, api=api), claims.seen_on


def with_diagnosis(verdict: Verdict, diagnosis: Diagnosis, seen_on: tuple[str, ...], inputs: Inputs) -> Verdict:
    """The verdict with its diagnosis and the findings that follow from it. Its kind never changes."""
    verdict = replace(verdict, diagnosis=diagnosis, seen_on=seen_on, outdated=False, unconfirmed=False)
    for finding in FINDINGS:
        if finding.needs_diagnosis:
            verdict = finding.find(verdict, inputs)
    return verdict
