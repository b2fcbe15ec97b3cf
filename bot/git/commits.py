"""A repository's commits in memory: which holds which, and the pull request and cherry-picks of each."""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile, islice

from msgspec import Struct

MAX_SUBJECT = 500
SQUASHED = re.compile(r"\(#(\d{1,9})\)$")
MERGED = re.compile(r"Merge (?:pull request |PR )?#(\d{1,9})\b")
PICKED = re.compile(r"(?:cherry[ -]picked from|backport of)(?: commit)?:? ([0-9a-f]{7,64})", re.I)
REVERTS = re.compile(r"This reverts commit ([0-9a-f]{7,64})")
# A backport's subject is the original's with a branch in front, or with its own pull request behind.
DECORATION = re.compile(r"^(?:\[[^\]]*\d[^\]]*\]:?\s*)+|(?:\s*\((?:cherry-pick |backport )?#\d+[^()]*\))+$")


class Revision(Struct, frozen=True):
    """A commit under the name that people know it by."""

    name: str
    """A tag, or the commit itself."""
    commit: str
    time: int
    """When the commit was made, in seconds since 1970."""


class Commit(Struct, frozen=True, gc=False):
    id: str
    parents: list[str]
    time: int
    """When it was committed, in seconds since 1970."""
    authored: int
    message: str
    tree: str
    parent_tree: str
    """Empty unless it has one parent, which was read with it."""

    @property
    def subject(self) -> str:
        return self.message[:MAX_SUBJECT].partition("\n")[0].strip()

    @property
    def identity(self) -> tuple[int, str]:
        """What `git cherry-pick` and `git rebase` keep of a commit."""
        return self.authored, self.subject


class Graph:
    """Commits in an order that has parents before their children, and is otherwise by time."""

    def __init__(self, commits: dict[str, Commit]) -> None:
        self.commits = commits

    def ancestors(self, *tips: str) -> set[str]:
        """Returns the graph's commits that any of the tips holds, the tips among them."""
        commits = self.commits
        held = {tip for tip in tips if tip in commits}
        waiting = list(held)
        while waiting:
            for parent in commits[waiting.pop()].parents:
                if parent not in held and parent in commits:
                    held.add(parent)
                    waiting.append(parent)
        return held

    def descendants(self, starts: Iterable[str]) -> set[str]:
        """Returns the commits that hold any of `starts`, those among them."""
        holding = set(starts)
        for commit in dropwhile(lambda commit: commit.id not in holding, self.commits.values()):
            if not holding.isdisjoint(commit.parents):
                holding.add(commit.id)
        return holding

    def between(self, old: set[str], new: set[str]) -> list[Commit]:
        """Returns the commits that are in `new` and not in `old`, oldest first, without merges.

        A commit of which `old` has a cherry-pick is not new, and of two copies in `new` only the first is.
        """
        apart = [self.commits[name] for name in old - new]
        seen = {commit.identity for commit in apart}
        picked = tuple(name for commit in apart for name in PICKED.findall(commit.message))
        fresh, wanted = [], new - old
        for name, commit in self.commits.items():
            if name in wanted and len(commit.parents) == 1 and not name.startswith(picked):
                if (identity := commit.identity) not in seen:
                    fresh.append(commit)
                seen.add(identity)
        return fresh

    def pull_request(self, commit: Commit, held: set[str]) -> int | None:
        """Returns the number that the commit's subject names, or else the merge among `held` that brought it."""
        if squashed := SQUASHED.search(commit.subject):
            return int(squashed[1])
        holding = {commit.id}
        for later in self.after(commit):
            if later.id in held and not holding.isdisjoint(later.parents):
                holding.add(later.id)
                if len(later.parents) > 1 and (merged := MERGED.match(later.message) or SQUASHED.search(later.subject)):
                    # It may have been on the receiving branch before any pull request brought it there.
                    return None if later.parents[0] in holding else int(merged[1])
        return None

    def cherry_picks(self, commit: Commit) -> Iterator[Commit]:
        """Yields the copies of a commit, and its original: those that say so, or keep its time and subject."""
        originals = tuple(PICKED.findall(commit.message))
        for other in self.commits.values():
            named = commit.id[:7] in other.message and commit.id.startswith(tuple(PICKED.findall(other.message)))
            is_copy = other.authored == commit.authored and other.subject == commit.subject
            if named or is_copy or other.id.startswith(originals):
                yield other

    def reverts(self, commit: Commit) -> Iterator[Commit]:
        """Yields the commits that say that they revert one."""
        # The revert of a whole pull request names its merge, and quotes the subject.
        quoting = f'Revert "{DECORATION.sub("", commit.subject)}'
        for later in self.after(commit):
            named = commit.id.startswith(tuple(REVERTS.findall(later.message)))
            if named or (later.subject.startswith(quoting) and len(later.parents) == 1):
                yield later

    def is_reverted(self, commit: Commit, held: set[str]) -> bool:
        """Whether a commit among `held` reverts this one, and is not reverted itself."""
        return any(later.id in held and not self.is_reverted(later, held) for later in self.reverts(commit))

    def after(self, commit: Commit) -> Iterator[Commit]:
        """Yields the commits that come after one in the graph's order."""
        return islice(dropwhile(lambda other: other is not commit, self.commits.values()), 1, None)
