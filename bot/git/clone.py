"""A repository's code, read from a git clone."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Self

from msgspec import Struct

from bot.errors import InputError
from bot.git.commits import Commit, Graph, Revision
from bot.git.process import Git, GitError

CACHED_BYTES = 64 << 20
MAX_HISTORY = 400_000
"""How many commits a clone may have for its history to be read. Each takes about a kilobyte of memory."""
BEFORE_VERSION = 200
DIFFED_TOGETHER = 1500
"""How many commits one git process examines. It keeps the root folder of each in memory."""
# Refs and paths come from issue text. These leave out git's revision syntax (`^`, `~`, `@{`, `:/`, `..`).
PLAIN_REF = re.compile(r"(?!.*\.\.)\w[\w./+-]{0,199}", re.ASCII)
PLAIN_PATH = re.compile(r"(?!(?:.*/)?\.\.?/)[^/\x00-\x1f][^\x00-\x1f]{0,999}")
COMMITTER = re.compile(rb"\ncommitter .* (\d+) [+-]\d+\n")
FOLDER_MODES, FILE_MODES = (b"40000",), (b"100644", b"100755")
TAG_FIELDS = "%(refname:strip=2) %(creatordate:unix) %(*objectname) %(*committerdate:unix) %(objectname) %(objecttype)"

Blobs = dict[str | None, bytes]
"""Files' contents by their ids. None, the id of a file that does not exist, has an empty one."""


class FileChange(Struct, frozen=True, gc=False):
    path: str
    old: str | None
    """The file's blob before the commit; None if the commit added it."""
    new: str | None


class Blamed(Struct, frozen=True):
    """A line in the commit that last changed it."""

    commit: str
    path: str
    line: int
    parent: str
    old_path: str
    """The file in the parent. Both are empty if the commit added the file."""


class Clone:
    """A `Repository` that reads a clone, bare or not, and never touches its work tree.

    It keeps a git process until it is closed, and remembers what it has read: after a fetch, make a new one.
    """

    def __init__(self, path: Path | str) -> None:
        if not Path(path).is_dir():
            raise InputError(f"{path}: no such directory")
        self._git = Git(Path(path))
        self._objects: dict[str, bytes | None] = {}
        self._cached_bytes = 0
        self._graph, self._asked_for_graph = Graph({}), False
        try:
            self.shallow = self._git.run("rev-parse", "--is-shallow-repository").strip() == "true"
        except GitError as error:
            raise InputError(f"{path}: not a usable git clone: {error}") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._git.close()

    def read(self, ref: str, path: str) -> str | None:
        """The file at a tag or commit, or None if either does not exist."""
        if not (PLAIN_REF.fullmatch(ref) and PLAIN_PATH.fullmatch(path)):
            return None
        blob = self._read(f"{ref}:{path}", "blob")
        return None if blob is None else blob.decode(errors="replace")

    def releases(self, since: datetime) -> Mapping[str, datetime]:
        """Every tag, with when it was made."""
        return {tag.name: datetime.fromtimestamp(made, UTC) for tag, made in self._tags}

    def holds(self, tag: str, commit: str) -> bool:
        """Whether the commit is an ancestor of the tag."""
        return tag in self.tags and self.is_ancestor(commit, self.tags[tag].commit)

    def is_ancestor(self, commit: str, of: str) -> bool:
        """Whether the history of the commit `of` has a commit."""
        found = self.revision(commit) if PLAIN_REF.fullmatch(commit) and of else None
        return found is not None and not self._git.run("rev-list", "--max-count=1", found.commit, f"^{of}", "--")

    @cached_property
    def tags(self) -> Mapping[str, Revision]:
        """The tags that name a commit."""
        return {tag.name: tag for tag, _ in self._tags}

    @cached_property
    def default_branch(self) -> Revision | None:
        """The tip of the origin's default branch where the clone records that, else of its own. None if it is empty."""
        return self.revision("refs/remotes/origin/HEAD") or self.revision("HEAD")

    @property
    def lacks_trees(self) -> bool:
        """Whether the clone is one that fetches folders on demand, which would take a request for every commit."""
        return any("tree:" in value for key, value in self._git.partial_settings.items() if key.endswith("filter"))

    def revision(self, expression: str) -> Revision | None:
        """The commit that a revision expression names, or None. What an issue says must be checked before this."""
        found = self._git.read(f"{expression}^{{commit}}") if expression.isprintable() else None
        if found is None or found.kind != "commit":
            return None
        made = COMMITTER.search(found.content)
        return Revision(found.id, found.id, int(made[1]) if made else 0)

    def graph(self, *tips: str) -> Graph:
        """The commits that the tags and the given commits hold. Only what no earlier call has read is read."""
        known = self._graph.commits
        wanted = {*tips, *(tag.commit for tag in self.tags.values())}
        if not known.keys() >= wanted:
            known |= self._graph_of(f"^{tip}" if tip in known else tip for tip in sorted(wanted)).commits
        return self._graph

    def graph_since(self, version: str, *tips: str) -> Graph:
        """Returns a graph with at least the commits from a little before the version up to the tips.

        The first call reads only those, which as a rule halves the time for one crash. A second call means that more
        crashes will follow, so it reads the whole history and keeps it.
        """
        floor = None if self._asked_for_graph else self.revision(f"{version}~{BEFORE_VERSION}")
        self._asked_for_graph = True
        return self._graph_of([version, *tips, f"^{floor.commit}"]) if floor else self.graph(version, *tips)

    def graph_from(self, commit: str, *tips: str) -> Graph:
        """Returns a graph with a commit and at least all that came after it up to the tips."""
        is_known = self._graph.commits.keys() >= {commit, *tips}
        return self._graph if is_known else self._graph_of([*tips, f"{commit}^!"])

    def recent(self, head: Revision, until: float, count: int) -> list[Revision]:
        """Returns the last `count` commits of the head's first-parent history up to a time, oldest first."""
        limits = f"--max-count={count}", f"--min-age={int(min(until, head.time))}"
        output = self._git.run("rev-list", "--first-parent", "--timestamp", "--reverse", *limits, head.commit, "--")
        return [Revision(name, name, int(time)) for time, name in map(str.split, output.splitlines())]

    def changes(self, commits: Sequence[Commit], paths: Sequence[str] = ()) -> dict[str, list[FileChange]]:
        """The files that each commit changed, of those in or under `paths` if any are given. Reads no file."""
        # Given the two trees, git need not unpack the commit, which is half of its work.
        asked = [f"{commit.parent_tree} {commit.tree}" if commit.parent_tree else commit.id for commit in commits]
        found: dict[str, list[FileChange]] = {}
        for start in range(0, len(asked), DIFFED_TOGETHER):
            found |= self._diffs(dict.fromkeys(asked[start : start + DIFFED_TOGETHER]), paths)
        return {commit.id: found[line] for commit, line in zip(commits, asked, strict=True) if line in found}

    def changed_by(self, commit: str, since: str = "") -> list[FileChange]:
        """All the files that one commit changed, or that differ between it and the commit `since`."""
        return self._diffs([f"{commit} {since}".strip()], ()).get(commit, [])

    def files(self, commit: str) -> list[str]:
        """The paths of all the files at a commit."""
        return self._git.fields("ls-tree", "-r", "-z", "--name-only", "--full-tree", commit)

    def folder(self, commit: str, path: str) -> dict[str, str]:
        """The ids of the files directly in a folder at a commit, by their paths."""
        tree = self._read(f"{commit}:{path}", "tree")
        entries = re.findall(rb"(\d+) ([^\0]+)\0(.{%d})" % (len(commit) // 2), tree or b"", re.S)
        files = ((name.decode(errors="replace"), blob) for mode, name, blob in entries if mode in FILE_MODES)
        return {f"{path}/{name}".lstrip("/"): blob.hex() for name, blob in files}

    def containing(self, commit: str, text: str) -> list[str]:
        """The Go files outside `vendor` and the tests that hold a text. A partial clone is not searched."""
        if self._git.partial_settings:
            return []
        options = "--no-color", "--full-name", "--no-textconv", "-l", "-z", "-F", "-e", text
        paths = ":(top)*.go", ":(top,exclude)*_test.go", ":(top,exclude,glob)**/vendor/**"
        listed = self._git.fields("grep", *options, commit, "--", *paths, allowed=(0, 1))
        return [found.removeprefix(f"{commit}:") for found in listed]

    def blame(self, commit: str, path: str, line: int) -> Blamed:
        """The commit that last changed a line in more than its white space. It follows renamed files."""
        if self._git.partial_settings:
            touching = self._git.run("rev-list", commit, "--", f":(top,literal){path}").split()
            self._fetch_missing([blob for earlier in touching if (blob := self.blob_id(earlier, path))])
        options = "--porcelain", "-w", "--no-ignore-revs-file", "--no-textconv", f"-L{line},{line}"
        output = self._git.run("-c", "core.quotePath=false", "blame", *options, commit, "--", self._to_top + path)
        header, *rows = output.split("\n")
        said = {key: value for key, _, value in (row.partition(" ") for row in rows)}
        parent, _, old_path = said.get("previous", "").partition(" ")
        return Blamed(header.split()[0], said["filename"], int(header.split()[1]), parent, old_path)

    def blob_id(self, commit: str, path: str) -> str | None:
        """Returns the id of a file at a commit, or None. It reads only folders, which a partial clone has."""
        found, names = f"{commit}^{{tree}}", path.split("/")
        for depth, name in enumerate(names, 1):
            modes = FILE_MODES if depth == len(names) else FOLDER_MODES
            if not (found := _entry(self._read(found, "tree") or b"", name, modes, len(commit) // 2)):
                return None
        return found

    def blobs(self, ids: Iterable[str | None]) -> Blobs:
        """The content of each blob; empty for one that is absent or too large."""
        wanted = [blob for blob in dict.fromkeys(ids) if blob]
        self._fetch_missing([blob for blob in wanted if blob not in self._objects])
        return {None: b""} | {blob: self._read(blob, "blob") or b"" for blob in wanted}

    def both_sides(self, files: Iterable[FileChange]) -> Blobs:
        """The `blobs` of changed files, before and after."""
        return self.blobs(blob for file in files for blob in (file.old, file.new))

    def sources(self, commit: str, paths: Iterable[str]) -> dict[str, bytes]:
        """The `blobs` of some files at a commit, by their paths."""
        ids = {path: self.blob_id(commit, path) for path in paths}
        blobs = self.blobs(ids.values())
        return {path: blobs[blob] for path, blob in ids.items()}

    def _diffs(self, asked: Iterable[str], paths: Iterable[str]) -> dict[str, list[FileChange]]:
        """The changed files by the heading that git gives them: a commit, or two trees."""
        from_root = (f":(top,literal){path}" for path in paths)
        output = self._git.fields("diff-tree", "--stdin", "-r", "-z", "--no-renames", "--", *from_root, lines=asked)
        found: dict[str, list[FileChange]] = {}
        fields, files = iter(output), []
        for field in fields:
            # Each pair of trees is echoed on a line, even if nothing differs.
            echoed, is_change, change = field.partition(":")
            if echoed:
                files = found[echoed.rstrip("\n").rpartition("\n")[2]] = []
            if is_change:
                old_mode, new_mode, old, new, _ = change.split(" ")
                is_file = old_mode.startswith("100"), new_mode.startswith("100")
                files.append(FileChange(next(fields), old if is_file[0] else None, new if is_file[1] else None))
        return found

    def _graph_of(self, revisions: Iterable[str]) -> Graph:
        options = "--date-order", "--reverse", f"--max-count={MAX_HISTORY + 1}", "--encoding=UTF-8"
        layout = "--format=%T %P%x00%ct%x00%at%x00%B%x00"
        fields = iter(self._git.fields("rev-list", *options, layout, "--stdin", lines=revisions))
        commits: dict[str, Commit] = {}
        for header, time, authored, message in zip(fields, fields, fields, fields, strict=True):
            _, name, tree, *parents = header.split()
            parent = commits.get(parents[0]) if len(parents) == 1 else None
            parent_tree = parent.tree if parent else ""
            commits[name] = Commit(name, parents, int(time or 0), int(authored or 0), message, tree, parent_tree)
        if len(commits) > MAX_HISTORY:
            raise GitError(f"the history has more than {MAX_HISTORY:,} commits")
        return Graph(commits)

    def _read(self, name: str, kind: str) -> bytes | None:
        if self._cached_bytes > CACHED_BYTES:
            self._objects, self._cached_bytes = {}, 0
        objects = self._objects
        if name not in objects:
            found = self._git.read(name)
            content = objects[name] = found.content if found and found.kind == kind else None
            self._cached_bytes += len(name) + len(content or b"")
        return objects[name]

    def _fetch_missing(self, blobs: Sequence[str]) -> None:
        """Brings a partial clone's missing files in one request. Left to itself, git makes one for each."""
        promisors = (key for key in self._git.partial_settings if "promisor" in key)
        remotes = [key.removeprefix("remote.").removesuffix(".promisor") for key in promisors]
        if not (blobs and remotes):
            return
        listed = self._git.run("rev-list", "--objects", "--ignore-missing", "--missing=print", "--stdin", lines=blobs)
        if missing := set(blobs) - set(listed.split()):
            options = "--no-tags", "--no-write-fetch-head", "--recurse-submodules=no", "--filter=blob:none", "--stdin"
            settings = "-c", "fetch.negotiationAlgorithm=noop", "-c", "maintenance.auto=false"
            try:
                self._git.run(*settings, "fetch", *options, "--", remotes[0], lines=sorted(missing))
            except GitError:
                # git's own message quotes the remote's address, which may hold a password.
                raise GitError("the clone is partial, and its files could not be fetched") from None

    @cached_property
    def _to_top(self) -> str:
        """The way from the given folder to the clone's root, such as `../`."""
        return self._git.run("rev-parse", "--show-cdup").strip()

    @cached_property
    def _tags(self) -> list[tuple[Revision, int]]:
        """Each tag of a commit, with when the tag was made."""
        found = []
        listed = self._git.run("for-each-ref", f"--format={TAG_FIELDS}", "refs/tags")
        for line in listed.split("\n")[:-1]:
            name, made, tagged, time, target, kind = line.split(" ")
            commit, time = (target, made) if kind == "commit" else (tagged, time)
            if time:
                found.append((Revision(name, commit, int(time)), int(made or time)))
        return found


def _entry(tree: bytes, name: str, modes: Sequence[bytes], id_bytes: int) -> str:
    """The object of an entry in a tree, where each is `MODE NAME`, a zero byte and the object's raw id."""
    for mode in modes:
        label = b"%b %b\0" % (mode, name.encode(errors="replace"))
        if (at := tree.find(label)) >= 0:
            return tree[at + len(label) : at + len(label) + id_bytes].hex()
    return ""
