"""Runs git: single commands, and one long-lived process that reads a repository's objects."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock, Timer
from weakref import finalize

from msgspec import Struct

from bot.errors import PanicbotError

GIT_SECONDS = 60
WATCH_SECONDS = 0.5
MAX_OBJECT_BYTES = 4 << 20
"""A larger file counts as absent."""
ENVIRONMENT = {"GIT_TERMINAL_PROMPT": "0", "GIT_LITERAL_PATHSPECS": "0", "LC_ALL": "C", "GIT_FLUSH": "0"}
# A git hook exports these, and they would win over the folder that we name.
LOCATIONS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE")


class GitError(PanicbotError):
    """git is missing, failed or gave no answer."""


class GitObject(Struct, frozen=True):
    id: str
    kind: str
    content: bytes


def run_git(
    arguments: Sequence[str],
    environment: Mapping[str, str],
    *,
    lines: Iterable[str] = (),
    watch: Callable[[], None] | None = None,
) -> tuple[int, bytes, str]:
    """Runs git with `lines` as its input, and returns its exit status, its output and its error output.

    git has `GIT_SECONDS`. For a download, give `watch`: it is called twice a second for as long as git takes, and
    stops git by raising.
    """
    pipe, text = subprocess.PIPE, "".join(f"{line}\n" for line in lines).encode(errors="replace")
    try:
        # A file, since `communicate` writes no more input once it has timed out.
        with TemporaryFile() as given:
            given.write(text)
            given.seek(0)
            git = subprocess.Popen(
                ["git", *arguments], env=environment, stdin=given, stdout=pipe, stderr=pipe, start_new_session=True
            )
    except FileNotFoundError:
        raise GitError("reading a clone needs git, which is not on the PATH") from None
    with git:
        try:
            while True:
                with suppress(subprocess.TimeoutExpired):
                    output, errors = git.communicate(timeout=WATCH_SECONDS if watch else GIT_SECONDS)
                    return git.returncode, output, errors.decode(errors="replace")
                if watch is None:
                    raise GitError(f"git gave no answer in {GIT_SECONDS} seconds")
                watch()
        except BaseException:
            _kill_with_children(git)
            raise


class Git:
    """Reads one repository. Use only plumbing commands: a user's configuration changes what the others print."""

    def __init__(self, path: Path) -> None:
        # Under `safe.bareRepository=explicit`, Git 3.0's default, `-C` refuses a bare clone. That guards against one
        # that a user has merely walked into, so it stays in force for the working directory.
        named = ("-c", "safe.bareRepository=all") if path != Path() else ()
        self._in_path = *named, "-C", str(path)
        self._environment = {name: value for name, value in os.environ.items() if name not in LOCATIONS} | ENVIRONMENT
        self._reader: subprocess.Popen[bytes] | None = None
        self._lock = Lock()
        self._end_reader: Callable[[], None] = lambda: None

    @cached_property
    def partial_settings(self) -> dict[str, str]:
        """The settings that make a clone partial, so that git fetches what it lacks and may wait on the network."""
        pattern = r"^remote\..*\.(promisor|partialclonefilter)$"
        lines = self.run("config", "--get-regexp", pattern, allowed=(0, 1)).splitlines()
        return {key: value for key, _, value in (line.partition(" ") for line in lines) if value != "false"}

    def run(self, *arguments: str, lines: Iterable[str] = (), allowed: Sequence[int] = (0,)) -> str:
        """Returns a command's output, given `lines` as its input. An exit status that is not allowed raises."""
        return self._output(arguments, lines, allowed).decode(errors="replace")

    def fields(self, *arguments: str, lines: Iterable[str] = (), allowed: Sequence[int] = (0,)) -> list[str]:
        """As `run`, for a command that ends each field of its output with a zero byte."""
        # Decoded whole, a history would take four times the memory for one emoji.
        return [field.decode("utf-8", "replace") for field in self._output(arguments, lines, allowed).split(b"\0")[:-1]]

    def _output(self, arguments: Sequence[str], lines: Iterable[str], allowed: Sequence[int]) -> bytes:
        status, output, errors = run_git([*self._in_path, *arguments], self._environment, lines=lines)
        if status not in allowed:
            fatal = (line.removeprefix("fatal: ") for line in errors.splitlines() if line.startswith("fatal: "))
            raise GitError(next(fatal, f"git ended with status {status}"))
        return output

    def close(self) -> None:
        """Ends the reading process. The next read starts another."""
        self._reader = None
        self._end_reader()

    def read(self, name: str) -> GitObject | None:
        """Returns the object that a name stands for, or None. The name must be one line."""
        with self._lock:
            return self._read_object(name)

    def _read_object(self, name: str) -> GitObject | None:
        if self._reader is None:
            command, pipe = ["git", *self._in_path, "cat-file", "--batch"], subprocess.PIPE
            self._reader = subprocess.Popen(
                command, env=self._environment, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
            )
            self._end_reader = finalize(self, _end, self._reader)
        watchdog = Timer(GIT_SECONDS, self._reader.kill) if self.partial_settings else None
        try:
            if watchdog:
                watchdog.start()
            return _ask(self._reader, name)
        except (BrokenPipeError, EOFError):
            self.close()
            raise GitError("git could not read an object: the clone is damaged, or partial and offline") from None
        finally:
            if watchdog:
                watchdog.cancel()


def _ask(reader: subprocess.Popen[bytes], name: str) -> GitObject | None:
    """Asks `git cat-file --batch` for one object."""
    assert reader.stdin and reader.stdout
    reader.stdin.write(f"{name}\n".encode(errors="replace"))
    reader.stdin.flush()
    header = reader.stdout.readline()
    if not header:
        raise EOFError
    if header.endswith((b" missing\n", b" ambiguous\n", b" submodule\n")):
        return None
    object_id, kind, size = header.decode().split()
    left, content = int(size) + 1, b""
    while left:
        if not (content := reader.stdout.read(min(left, MAX_OBJECT_BYTES + 1))):
            raise EOFError
        left -= len(content)
    return GitObject(object_id, kind, content[:-1]) if int(size) <= MAX_OBJECT_BYTES else None


def _end(reader: subprocess.Popen[bytes]) -> None:
    with suppress(BrokenPipeError), reader:
        reader.kill()


def _kill_with_children(git: subprocess.Popen[bytes]) -> None:
    """Ends git with the programs that it started, which do the downloading."""
    if sys.platform == "win32":
        git.kill()
    else:
        with suppress(ProcessLookupError):
            os.killpg(git.pid, signal.SIGKILL)
