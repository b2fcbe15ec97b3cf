"""How often the suspects hold the commit that brought a bug: `python -m benchmarks.fixes_suspects CLONE...`.

The regressions come from the clones' own history: fixes whose message names the commit that they repair. The version is
the fix's parent, and the last good version the last release before the named commit. Where the message quotes a trace,
that is the trace. Otherwise a one-frame trace is made up at the first line that the fix changes, which flatters: a real
crash often lies away from its fix.
"""

import re
import sys
from collections.abc import Iterator

from benchmarks.fixes import Tally
from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.source import go_source
from bot.diagnosis.source.places import is_program
from bot.git.clone import Clone
from bot.git.commits import Commit
from bot.versions.modules import module_of
from bot.versions.tags import is_stable, releases_of
from models.fixes.lines import changed_hunks, code_lines
from models.fixes.words import CRASH
from signatures.blame.sign import sign
from signatures.crash import Crash, Frame, Project, Trace
from signatures.read import read

REPAIRS = re.compile(
    r"(?:fixes:|introduced (?:in|by|with)|caused by|regress\w+ (?:in|from|by|since|of)|broke(?:n by|n? in|n since))"
    r"\s+(?:the )?(?:commit:? )?(?:\S*/commit/)?([0-9a-f]{7,40})\b",
    re.I,
)
MAX_FILES = 3


def made_up_crashes(fix: Commit, clone: Clone, project: Project) -> Iterator[Crash]:
    """A crash at each place where a small fix changes a function."""
    files = [file for file in clone.changed_by(fix.id) if is_program(file.path)]
    for file in files if len(files) <= MAX_FILES else []:
        sources = clone.blobs([file.old, file.new])
        old, new = (sources[blob].decode(errors="replace") for blob in (file.old, file.new))
        for rows, _ in changed_hunks(old, new):
            line = 1 + next((at for at, code in enumerate(code_lines(old)) if at >= rows.start and len(code) > 1), -1)
            for function in go_source.functions(sources[file.old]):
                if function.holds(rows.start + 1) and function.holds(line) and " " not in function.name:
                    frame = Frame(f"main.{function.name}", f"/{file.path}", line)
                    yield sign(Trace("a bug", (frame,)), project)


def judge(tally: Tally, clone: Clone) -> None:
    head = clone.default_branch
    assert head
    graph, releases = clone.graph(head.commit), releases_of("", clone.tags.values())
    project = Project((module_of(clone.read(head.commit, "go.mod")),))
    for fix in graph.between(set(), graph.ancestors(head.commit)):
        named = [clone.revision(name) for name in REPAIRS.findall(fix.message)]
        causes = {tip.commit for tip in named if tip and tip.commit in graph.commits}
        causes = {
            cause
            for cause in causes & graph.ancestors(*fix.parents * bool(causes))
            if len(graph.commits[cause].parents) == 1
        }
        if not causes:
            continue
        before = set.intersection(*map(graph.ancestors, causes)) - causes
        good = next((tag for tag in reversed(releases) if is_stable(tag.name) and tag.commit in before), None)
        quoted = [crash for crash in read(fix.message, project).crashes if crash.own]
        crash = quoted[0] if quoted else next(made_up_crashes(fix, clone, project), None)
        if good is None or crash is None:
            continue
        options = {"version": fix.parents[0], "head": fix.parents[0], "last_good": good.name}
        found = diagnose(crash, clone, project, version_is_sure=True, **options)
        suspects = [suspect.commit in causes for suspect in found.suspects]
        kinds = ["all", *["fix speaks of a crash"] * bool(CRASH.search(fix.message)), *["real trace"] * bool(quoted)]
        for kind in kinds:
            tally.add(False, f"{kind}: first", any(suspects[:1]))
            tally.add(False, f"{kind}: among five", any(suspects))
            if 0 < found.suspect_count <= 3:
                tally.add(False, f"{kind}: among the suspects, where there are one to three", any(suspects))


def main(*folders: str) -> None:
    tally = Tally()
    for folder in folders:
        with Clone(folder) as clone:
            judge(tally, clone)
    tally.show()


if __name__ == "__main__":
    main(*sys.argv[1:])
