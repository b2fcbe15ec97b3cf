"""The labelled crash reports in `models/data`, read through the same parser as an issue."""

import json
from datetime import datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from models.describe import describe
from models.report import Report, Statement
from signatures.crash import Project
from signatures.read import read

DATA = Path(__file__).with_name("data")
STATEMENTS = DATA / "statements.jsonl"


class Example(Struct, frozen=True):
    report: Report
    same: frozenset[int]
    """The earlier reports of its bug."""
    unsure: frozenset[int]
    """Earlier reports that the labels do not decide; a link to one is neither right nor wrong."""


class Tracker(Struct, frozen=True):
    project: Project
    examples: tuple[Example, ...]
    """Oldest first."""


class Corpus(Struct, frozen=True):
    reports: tuple[Tracker, ...]
    releases: Tracker
    """Crashes of several releases of one project, each with the digests of its failing statement."""


def load_corpus() -> Corpus:
    (releases,) = map(_load_tracker, (DATA / "releases").glob("*.jsonl"))
    rows = map(json.loads, STATEMENTS.read_text(encoding="utf-8").splitlines())
    statements = {row.pop("number"): Statement(text="", **row) for row in rows}
    examples = (
        replace(e, report=replace(e.report, statement=statements.get(e.report.number))) for e in releases.examples
    )
    reports = sorted((DATA / "reports").glob("*.jsonl"), key=lambda path: path.name)
    return Corpus(tuple(map(_load_tracker, reports)), replace(releases, examples=tuple(examples)))


def without_source(tracker: Tracker) -> Tracker:
    examples = (replace(example, report=replace(example.report, statement=None)) for example in tracker.examples)
    return replace(tracker, examples=tuple(examples))


def _load_tracker(path: Path) -> Tracker:
    head, *rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    project = Project(tuple(head["modules"]), repository=head["repository"])
    examples = []
    for row in rows:
        crashes = read(row["body"], project, row["title"]).crashes
        report = describe(
            crashes[0] if crashes else None,
            number=row["number"],
            created=datetime.fromisoformat(row["created"]),
            title=row["title"],
            text=row["body"],
            project=project,
            source=None,
        )
        examples.append(Example(report, frozenset(row["same"]), frozenset(row["unsure"])))
    return Tracker(project, tuple(examples))
