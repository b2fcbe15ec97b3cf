"""Triages a whole tracker in memory, each issue against the older ones."""

from collections.abc import Iterable, Iterator

from bot.config import Config
from bot.issues import Issue
from bot.triage.decisions import NO_RULING
from bot.triage.evidence import Evidence, Logs
from bot.triage.judge import NO_CRASH, Triager, own_fix
from bot.triage.verdict import Case
from models.classifier import Model
from models.index import MemoryIndex
from models.report import Source
from signatures.crash import Project


def scan(
    issues: Iterable[Issue],
    config: Config,
    project: Project,
    model: Model,
    source: Source | None = None,
    logs: Logs | None = None,
    ahead: Iterator[Evidence] | None = None,
) -> Iterator[Case]:
    """`issues` come oldest first. Maintainers' decisions play no part: nothing here can tell who is one.

    `ahead` gives each issue's evidence, where it is gathered in batches.
    """
    index = MemoryIndex()
    fixes: dict[int, tuple[str, ...]] = {}
    triager = Triager(config, project, model, index, lambda root: fixes.get(root, ()), source, logs)
    for issue in issues:
        verdict = triager.conclude(issue, next(ahead)) if ahead else triager.triage(issue)
        if verdict is NO_CRASH and not config.known:
            yield Case(issue.summary, verdict)
            continue
        for filed in verdict.filed():
            index.add(filed)
        case = Case(issue.summary, verdict, own_fix(issue.summary, verdict.kind, NO_RULING, config, tuple))
        if case.fixes:
            fixes[case.fixes] = case.fixed_in
        yield case
