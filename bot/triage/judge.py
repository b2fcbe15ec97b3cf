"""The one triage function. People's decisions come first, then curated signatures, then the classifier."""

from collections.abc import Callable, Collection

from msgspec import Struct
from msgspec.structs import replace

from bot.config import Config
from bot.issues import Issue, Summary
from bot.triage.decisions import NO_RULING, Decision, Ruling
from bot.triage.evidence import Evidence, Logs, gather
from bot.triage.quoting import code
from bot.triage.releases import fix_for, has_fix, is_released, last_fix, version_in
from bot.triage.verdict import Kind, Sighting, Verdict
from models.classifier import Model
from models.match import compare, match
from models.report import Candidate, Index, Report, Source
from signatures.crash import Project
from signatures.known import Known, find_known

MAX_SUGGESTIONS = 3
INSIDERS = ("OWNER", "MEMBER", "COLLABORATOR")
NOT_CURATED = Known(0)
NO_CRASH = Verdict(Kind.NOT_CRASH, ("the author neither shows nor describes a Go crash",))


class Triager(Struct, frozen=True):
    """Judges the issues of one repository. It reads through the protocols given to it, and writes nothing."""

    config: Config
    project: Project
    model: Model
    index: Index
    fixes: Callable[[int], tuple[str, ...]]
    """The versions that fixed the bug with this root."""
    source: Source | None = None
    logs: Logs | None = None

    @property
    def certain(self) -> float:
        return self.config.thresholds.certain(self.model)

    @property
    def plausible(self) -> float:
        return self.config.thresholds.plausible(self.model)

    def triage(self, issue: Issue, ruling: Ruling = NO_RULING) -> Verdict:
        return self.conclude(issue, gather(issue, self.project, self.source, self.logs), ruling)

    def conclude(self, issue: Issue, evidence: Evidence, ruling: Ruling = NO_RULING) -> Verdict:
        """The second half of `triage`, for evidence that was gathered ahead."""
        if ruling.not_crash:
            return _decided(Kind.NOT_CRASH, "said that it is no crash", ruling.not_crash)
        if not (evidence.reports or evidence.links or evidence.notes or ruling.duplicate):
            return NO_CRASH
        primary = next((report for report in evidence.reports if report.primary), None)
        verdict = self._judge(issue.summary.number, primary, ruling)
        return replace(
            verdict,
            reasons=verdict.reasons + evidence.notes,
            sightings=self._sightings(issue, evidence, verdict, ruling),
            links=evidence.links,
        )

    def _judge(self, number: int, report: Report | None, ruling: Ruling) -> Verdict:
        decision = ruling.duplicate
        candidates = match(report, self.index, self.model, ruling.rejected | {number}) if report else ()
        if decision and decision.number and (report or decision.kind == "duplicate"):
            root = self._root(decision.number, ruling.rejected | {number})
            verdict = _decided(Kind.DUPLICATE, f"marked it as a duplicate of #{decision.number}", decision)
            return self._with_fix(replace(verdict, original=root, named=decision.number, candidates=candidates), ruling)
        if report is None:
            return NO_CRASH
        alone = Kind.NEW if report.crash and report.crash.culprit else Kind.NO_TRACE
        if ruling.unlinked:
            return replace(_decided(alone, "rejected its link", ruling.unlinked), candidates=candidates)
        known, slow = find_known(self.config.known, report.crash) if report.crash else (None, [])
        verdict = self._curated(number, known, candidates, alone, ruling) or self._matched(candidates, alone)
        for entry in slow:
            verdict = replace(verdict, reasons=(*verdict.reasons, f"the curated signature of #{entry.issue} timed out"))
        verdict = self._with_fix(verdict, ruling)
        if verdict.fixed_in and has_fix(report.version, verdict.fixed_in):
            fix = code(fix_for(report.version, verdict.fixed_in))
            reason = f"version {code(report.version)} already has the fix of {fix}"
            return replace(verdict, kind=Kind.REGRESSION, reasons=(*verdict.reasons, reason))
        return verdict

    def _curated(
        self, number: int, known: Known | None, candidates: tuple[Candidate, ...], alone: Kind, ruling: Ruling
    ) -> Verdict | None:
        if known is None or known.issue > number or known.issue in ruling.rejected:
            return None
        if known.issue == number:
            return Verdict(alone, ("a curated signature names it as the original",), candidates=candidates)
        return Verdict(
            Kind.DUPLICATE,
            (f"it fits the maintainers' signature for #{known.issue}",),
            original=self._root(known.issue, ruling.rejected | {number}),
            candidates=candidates,
            fixed_in=known.fixed_in,
            workaround=known.workaround,
        )

    def _matched(self, candidates: tuple[Candidate, ...], alone: Kind) -> Verdict:
        if alone is Kind.NEW and (best := self._link(candidates)):
            return Verdict(Kind.DUPLICATE, best.reasons, original=best.number, candidates=candidates)
        if suggested := tuple(one for one in candidates if one.score >= self.plausible)[:MAX_SUGGESTIONS]:
            return Verdict(Kind.POSSIBLE_DUPLICATE, suggested[0].reasons, candidates=candidates, suggested=suggested)
        if alone is Kind.NO_TRACE:
            return Verdict(
                alone, ("the author reports a crash, but no stack trace could be read",), candidates=candidates
            )
        nearest = f"the nearest earlier crash, #{candidates[0].number}, is too different" if candidates else None
        return Verdict(alone, (nearest or "no earlier crash resembles it",), candidates=candidates)

    def _link(self, candidates: tuple[Candidate, ...]) -> Candidate | None:
        return next((best for best in candidates[:1] if best.linkable and best.score >= self.certain), None)

    def _root(self, number: int, excluded: Collection[int]) -> int:
        """Where the links from an issue end. In a ring, or on the way to an excluded one, the issue itself."""
        chain = [number]
        while (filed := self.index.original(chain[-1])) and filed.root and filed.root != chain[-1]:
            if filed.root in excluded or filed.root in chain:
                return number
            chain.append(filed.root)
        return chain[-1]

    def _with_fix(self, verdict: Verdict, ruling: Ruling) -> Verdict:
        if verdict.original is None:
            return verdict
        entry = next((known for known in self.config.known if known.issue == verdict.original), NOT_CURATED)
        fixes = [*filter(None, (self.fixes(verdict.original), verdict.fixed_in or entry.fixed_in))]
        if not (fixes or ruling.fixed_in or entry.workaround):
            return verdict
        fixed_in = ruling.fixed_in or last_fix(fixes)
        return replace(verdict, fixed_in=fixed_in, workaround=verdict.workaround or entry.workaround)

    def _sightings(self, issue: Issue, evidence: Evidence, verdict: Verdict, ruling: Ruling) -> tuple[Sighting, ...]:
        root = verdict.original or issue.summary.number
        link = next((one for one in verdict.candidates if one.number == verdict.original), None)
        first = next((Sighting(report, root, link) for report in evidence.reports if report.primary), None)
        # What maintainers and bots paste is their own debugging, not a report in the wrong place.
        outsiders = {one.url for one in issue.comments if not one.by_bot and one.association not in INSIDERS}
        placed = (
            first if first and report.primary else self._side(report, first, report.comment in outsiders, ruling)
            for report in evidence.reports
        )
        posted = {comment.url: comment.created for comment in issue.comments}
        return tuple(replace(one, posted=posted[one.report.comment]) if one.report.comment else one for one in placed)

    def _side(self, report: Report, first: Sighting | None, by_outsider: bool, ruling: Ruling) -> Sighting:
        """Places a crash that is not the issue's primary one."""
        crash, differs = report.crash, False
        if not (crash and crash.culprit):
            return Sighting(report, None)
        if first and first.report.crash and first.report.crash.culprit:
            score = compare(report, first.report, self.model)
            if score >= self.certain:
                return Sighting(report, first.root)
            unlike = score < self.plausible and crash.site != first.report.crash.site
            differs = unlike and by_outsider and bool(crash.own)
        linkable = (one for one in self.config.known if one.issue <= report.number and one.issue not in ruling.rejected)
        known, _ = find_known(linkable, crash)
        best = None if known else self._link(match(report, self.index, self.model, ruling.rejected))
        root = self._root(known.issue, ruling.rejected) if known else best.number if best else None
        return Sighting(report, root, best, differs and not (first and root == first.root))


def own_fix(
    issue: Summary, kind: Kind, ruling: Ruling, config: Config, releases: Callable[[], Collection[str]]
) -> tuple[str, ...]:
    """The versions that people say fixed an issue: by command, curated signature or milestone, in that order.

    `releases` gives the released tags. A milestone counts once they have reached it.
    """
    curated = next((known.fixed_in for known in config.known if known.issue == issue.number and known.fixed_in), ())
    if ruling.fixed_in or curated:
        return ruling.fixed_in or curated
    milestone = version_in(issue.milestone) if is_fixed(issue, kind) else None
    return (milestone,) if milestone and is_released(milestone, releases()) else ()


def is_fixed(issue: Summary, kind: Kind) -> bool:
    """Whether its closing means a fix. Duplicates are often closed as completed, under the current milestone."""
    completed = not issue.open and issue.state_reason in (None, "completed")
    return completed and kind not in (Kind.DUPLICATE, Kind.NOT_CRASH)


def labels_for(kind: Kind, config: Config) -> tuple[str, ...]:
    names = config.labels
    second = {
        Kind.POSSIBLE_DUPLICATE: (names.possible_duplicate,),
        Kind.DUPLICATE: (names.duplicate,),
        Kind.REGRESSION: (names.regression,),
    }
    return () if kind is Kind.NOT_CRASH else (names.crash, *second.get(kind, ()))


def _decided(kind: Kind, what: str, decision: Decision) -> Verdict:
    who = code(decision.actor) if decision.actor else "a maintainer"
    return Verdict(kind, (f"{who} {what}",), decided_by=decision.actor or None)
