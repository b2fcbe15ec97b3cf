"""How often the value that crashed is found: `python -m benchmarks.causes CLONE...`.

The crashes come from the clones' own history: small commits that speak of a crash and add a nil check. The answer is
the value that the commit checked. The trace is made up: one frame in the commit's parent, with no arguments and no
fault address. It is at the first use behind the check: a field read, or a call of a function or a known interface.

The figures in the manual are from 42wim/matterbridge, anacrolix/torrent, apache/cassandra-gocql-driver,
apache/incubator-devlake, btcsuite/btcd, crowdsecurity/crowdsec, cue-lang/cue, devspace-sh/devspace,
harmony-one/harmony, knative/eventing, koordinator-sh/koordinator, kubermatic/kubermatic,
kubernetes-sigs/aws-load-balancer-controller, kubernetes-sigs/cloud-provider-azure, kubesphere/kubesphere,
letsencrypt/boulder, lf-edge/ekuiper, livepeer/go-livepeer, m3db/m3, okteto/okteto,
open-telemetry/opentelemetry-operator, openziti/ziti, operator-framework/operator-lifecycle-manager, pomerium/pomerium,
sigstore/cosign, smallstep/certificates, spiffe/spire, sqlc-dev/sqlc, storj/storj, superseriousbusiness/gotosocial,
versity/versitygw, zalando/postgres-operator and zalando/skipper.
"""

import sys
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from benchmarks.fixes import Tally
from bot.diagnosis.cause.site import Site
from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.source.go_source import Function, functions
from bot.diagnosis.source.places import is_program
from bot.diagnosis.source.syntax import call_of, in_closure, operator_of, parse, part, spelled, walk
from bot.diagnosis.types.infer import kind, type_of
from bot.diagnosis.types.packages import Code, File, Program
from bot.git.clone import Clone
from bot.git.commits import Commit
from bot.versions.modules import module_of
from models.fixes.lines import changed_hunks, follow_row
from models.fixes.words import CRASH
from signatures.blame.sign import sign
from signatures.crash import Crash, Frame, Project, Trace

MESSAGE = "runtime error: invalid memory address or nil pointer dereference"
MAX_FILES, MAX_ADDED_LINES = 3, 40
"""A larger commit may have checked for nil by the way."""


class Case(NamedTuple):
    fix: Commit
    crash: Crash
    project: Project
    operands: set[str]
    """The values on the failing line that the fix checks."""


def cases_of(clone: Clone) -> Iterator[Case]:
    """Yields a crash for each commit of the default branch that ended one with a nil check."""
    head = clone.default_branch
    assert head
    graph = clone.graph(head.commit)
    for fix in graph.between(set(), graph.ancestors(head.commit)):
        if CRASH.search(fix.message) and (case := next(_mended(fix, head.commit, clone), None)):
            yield case


def _mended(fix: Commit, head: str, clone: Clone) -> Iterator[Case]:
    files = [file for file in clone.changed_by(fix.id) if is_program(file.path)]
    if len(files) > MAX_FILES:
        return
    sources = clone.both_sides(files)
    texts = ((sources[file.old].decode(errors="replace"), sources[file.new].decode(errors="replace")) for file in files)
    if sum(len(added) for old, new in texts for _, added in changed_hunks(old, new)) > MAX_ADDED_LINES:
        return
    modules = (module_of(clone.read(at, "go.mod")) for at in (fix.id, head))
    project = Project(tuple(dict.fromkeys(filter(None, modules))))
    for changed in files:
        before = {function.name: function for function in functions(sources[changed.old])}
        for new in functions(sources[changed.new]):
            old = before.get(new.name)
            if not old or old.text == new.text or " " in old.name:
                continue
            file = Program(clone, fix.parents[0], project.modules).file(changed.path)
            if file and (uses := _first_uses(old, new, file)):
                use = next(iter(uses.values()))
                frame = Frame(f"main.{old.name}{'.func1' * in_closure(use)}", f"/{file.path}", _row(use) + 1)
                yield Case(fix, sign(Trace(MESSAGE, (frame,)), project), project, set(uses))


def _first_uses(old: Function, new: Function, file: File) -> dict[str, Node]:
    """The values that the new function has come to check, as used on the old one's first line behind such a check."""
    was, now = ([*walk(parse(function.text.encode()))] for function in (old, new))
    had, has = ([*filter(None, map(_compared_with_nil, nodes))] for nodes in (was, now))
    gained = {value for value in has if has.count(value) > had.count(value)}
    added = {row for _, rows in changed_hunks(old.text, new.text) for row in rows}
    checked: set[str | None] = set()
    for node in now:
        if node.start_point[0] in added and _compared_with_nil(node) in gained:
            checked.add(_compared_with_nil(node))
        elif _used(node) in checked:
            row = old.line - 1 + follow_row(new.text, old.text, _row(node))[0]
            on_line = (code for code in Site(file, row + 1).nodes() if _row(code.node) == row)
            uses = {_used(code.node): code.node for code in on_line if _used(code.node) in gained and _fails(code)}
            if _used(node) in uses:
                return uses
    return {}


def _compared_with_nil(node: Node) -> str | None:
    is_check = operator_of(node) in ("==", "!=") and spelled(part(node, "right")) == "nil"
    return spelled(part(node, "left")) if is_check else None


def _used(node: Node) -> str:
    """The `p` of `*p`, `p.Member` or `p()`."""
    is_star = node.type == "unary_expression" and operator_of(node) == "*"
    return spelled(part(node, "operand" if is_star or node.type == "selector_expression" else "function"))


def _fails(use: Code) -> bool:
    """Whether a use fails on its own line. A pointer's method is called even on nil, and fails inside."""
    is_method = use.node.type == "selector_expression" and call_of(use.node)
    return not is_method or kind(type_of(use.part("operand"))) == "interface"


def _row(use: Node) -> int:
    return (part(use, "function") or use).end_point[0]


def main(*folders: str) -> None:
    tally = Tally()
    for folder in folders:
        with Clone(folder) as clone:
            for fix, crash, project, operands in cases_of(clone):
                (version,) = fix.parents
                fault = diagnose(crash, clone, project, version=version, head=version, version_is_sure=True).fault
                if fault and fault.operand:
                    tally.add(False, "the value that is named is right", fault.operand in operands)
                tally.add(False, "the right value is named", bool(fault and fault.operand in operands))
                tally.add(False, "the right value is first", bool(fault and fault.operands[0] in operands))
    tally.show()


if __name__ == "__main__":
    main(*sys.argv[1:])
