"""Follows the dependency that a fault is inside of: its version in the build, and the commits that raised it since.

For a fault inside Go's own library, the dependency is Go itself.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from urllib.parse import unquote

from bot.diagnosis.inquiry import Inquiry
from bot.diagnosis.result import Dependency
from bot.diagnosis.source.go_source import declared_name
from bot.diagnosis.source.places import frames_called
from bot.git.clone import Clone
from bot.git.commits import Commit
from bot.versions.grammar import parse_version
from bot.versions.modules import MODULE_VERSION, module_holding, requirements
from models.fixes.kinds import kind_of
from models.fixes.words import CRASH, MAX_MESSAGE
from signatures.blame.ownership import provenance
from signatures.crash import Frame
from signatures.names import MAJOR_VERSION, split_function

GO = "go"
GO_DIRECTIVE = re.compile(r"^(?:go[ \t]+|toolchain[ \t]+go)(\d[\w.]*)", re.M)


def dependency_of(inquiry: Inquiry) -> Dependency | None:
    """Returns the module of the topmost frame outside Go's own library or, with only that above the culprit, Go."""
    if not (above := _above(inquiry)):
        return None
    frame, path = next((frame for frame in above if not provenance(frame).standard), None), inquiry.go_mod
    then, now = (inquiry.clone.read(at.commit, path) or "" for at in (inquiry.build.fit.revision, inquiry.head))
    module = module_holding(unquote(split_function(frame.function or "")[0]), requirements(then)) if frame else GO
    if not (module and (built := version_in(then, module))):
        return None
    printed = MODULE_VERSION.search(frame.file.replace("\\", "/")) if frame else None
    return Dependency(module, printed[1] if printed else built, version_in(now, module))


def raises_of(
    dependency: Dependency, path: str, commits: Sequence[Commit], clone: Clone
) -> Iterator[tuple[Commit, str]]:
    """Yields the commits that raised a dependency above its version in the build, each with the version it chose."""
    changes = clone.changes(commits, [path])
    highest = dependency.built
    for commit in commits:
        for file in changes.get(commit.id, ()):
            version = version_in(clone.blobs([file.new])[file.new].decode(errors="replace"), dependency.module)
            if version and is_at_least(version, highest) and version != highest:
                yield commit, (highest := version)


def requiring(module: str, version: str, path: str, clone: Clone) -> Callable[[str], bool]:
    """Returns the test of whether a commit's `go.mod` has a module at this version or a later one."""
    return lambda commit: is_at_least(version_in(clone.read(commit, path) or "", module), version)


def speaks_of_crash(commit: Commit, dependency: Dependency, inquiry: Inquiry) -> bool:
    """Whether the message of a commit that raised the dependency is about this crash.

    A pasted changelog may tell of other panics, so one line must both speak of a crash and point to this one.
    """
    functions = declared_name(_above(inquiry)[0])[0], inquiry.build.fit.places[0].function.name
    names = (function.rpartition(".")[2] for function in functions)
    # A plain word such as `Get` or `parse` names nothing.
    telling = [re.escape(name) for name in names if re.search(r"[a-z][A-Z]", name)]
    names_function = re.compile(rf"\b(?:{'|'.join(telling) or '(?!)'})\b")
    lines = [line for line in commit.message[:MAX_MESSAGE].split("\n") if CRASH.search(line)]
    short_name = next(part for part in reversed(dependency.module.split("/")) if not MAJOR_VERSION.fullmatch(part))
    names_module = re.search(rf"\b{re.escape(short_name)}\b", commit.subject, re.I)
    fits_kind = CRASH.search(commit.subject) and kind_of(inquiry.crash.trace.message).words.search(commit.subject)
    return any(map(names_function.search, lines)) or bool(names_module and fits_kind)


def version_in(go_mod: str, module: str) -> str | None:
    """Returns the version that a `go.mod` chooses. A `replace` wins over the `require`, and `toolchain` over `go`."""
    if module == GO:
        return max(GO_DIRECTIVE.findall(go_mod), key=lambda version: parse_version(version) or (), default=None)
    lines = "\n".join(line for line in go_mod.split("\n") if module in line)
    chosen = max(requirements(lines).get(module, []), key=lambda directive: "=>" in directive, default="")
    return chosen.rpartition(" ")[2].replace("`", "") or None


def is_at_least(version: str | None, other: str | None) -> bool:
    ours, theirs = parse_version(version or ""), parse_version(other or "")
    # Pseudo-versions of one release differ in their time.
    return bool(ours and theirs and (ours, version) >= (theirs, other))


def _above(inquiry: Inquiry) -> list[Frame]:
    return [inquiry.crash.trace.frames[at] for at in frames_called(inquiry.crash, inquiry.build.fit.places[0])]
