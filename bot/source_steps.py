"""The pipeline's steps that read Go source for one report.

They stand apart, so that a scan without code loads no parser and `panicbot diagnose` loads no findings.
"""

from datetime import datetime

from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.result import Diagnosis
from bot.diagnosis.source.versions import VersionCheck
from bot.evidence.describe import with_version
from bot.git.clone import Clone
from bot.git.repository import Repository
from bot.versions.claims import Claims
from models.duplicates.report import Report
from signatures.crash import Project


def with_checked_version(report: Report, text: str, project: Project, code: Repository) -> Report:
    """The report with the version that its text and the repository together make likeliest."""
    return with_version(report, text, project, VersionCheck(report, project, code))


def diagnose_report(
    report: Report,
    claims: Claims,
    project: Project,
    clone: Clone,
    reported: datetime | None = None,
    *,
    head: str | None = None,
    version_is_sure: bool = False,
    api: Repository | None = None,
) -> Diagnosis:
    """What the history says of one report's crash."""
    assert report.crash, "only a crash can be diagnosed"
    return diagnose(
        report.crash,
        clone,
        project,
        version=report.version,
        last_good=claims.last_good,
        seen_on=claims.seen_on,
        reported=reported,
        head=head,
        version_is_sure=version_is_sure,
        api=api,
    )
