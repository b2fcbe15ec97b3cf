"""Runs git against GitHub, with nothing of the user's git configuration, and the token in git's environment only."""

import base64
import hashlib
import os
import re
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path

from msgspec import Struct

from bot.errors import PanicbotError
from bot.git.process import GitError, run_git

OLDEST_GIT = (2, 32)
"""The first with both `GIT_CONFIG_COUNT` and `repack --geometric`."""
PROBE_SECONDS = 20
MAX_PACKS = 20
MAX_CAUSE_CHARACTERS = 200
ENVIRONMENT = {"GIT_CONFIG_NOSYSTEM": "1", "GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"}
NEW_REPOSITORY = {"GIT_DEFAULT_HASH": "sha1", "GIT_DEFAULT_REF_FORMAT": "files"}
"""Git 3.0 changes both defaults, and a SHA-256 repository cannot fetch from GitHub's."""
PEELED = "^{}"
"""Marks the line after an annotated tag, which gives its commit."""
REPOSITORY_PATH = re.compile(r"(?:/(?!\.\.?(?:/|$))[\w.-]+){2}", re.ASCII)
INHERITED = re.compile(
    r"PATH|SYSTEMROOT|LD_LIBRARY_PATH|GIT_EXEC_PATH|GIT_SSL_CA(?:INFO|PATH)|SSL_CERT_(?:FILE|DIR)|(?:HTTPS?|ALL|NO)_PROXY",
    re.IGNORECASE,
)
CONFIGURATION = {
    "core.hooksPath": os.devnull,
    "credential.helper": "",
    "protocol.allow": "never",
    "http.followRedirects": "false",
    # These end a stalled transfer even after the process that watched it was killed.
    "http.lowSpeedLimit": "1",
    "http.lowSpeedTime": "120",
    # Few files, which are quick to measure, and no work that git leaves running in the background.
    "fetch.unpackLimit": "1",
    "gc.auto": "0",
    "maintenance.auto": "false",
    "repack.writeBitmaps": "false",
    "pack.threads": "1",
}
REFUSED = re.compile(r"could not read Username|Authentication failed|repository '.*' not found|error: 40[134]\b")
REDIRECTED = re.compile(r"error: 30\d\b")
INTERRUPTED = re.compile(
    r"unable to access '|RPC failed|early EOF|hung up|unexpected disconnect|expected flush|remote:"
)


class Remote(Struct, frozen=True):
    """A repository as GitHub's API describes it."""

    id: int
    clone_url: str
    pushed_at: str
    """In UTC and ISO form, so that later sorts after earlier. Empty before the first push."""
    size: int
    """GitHub's estimate, in bytes."""
    default_branch: str
    token: Callable[[], str]
    """Gives the current token, or "" for none. It may be called from any thread."""


class FetchError(PanicbotError):
    """A clone could not be made or updated."""


class GitFailed(FetchError):
    """git failed for a cause other than the network or GitHub's answer, as it does in a damaged clone."""


def git_obstacle() -> str | None:
    """Returns why this machine's git cannot keep clones, or None if it can."""
    program = shutil.which("git")
    if not program:
        return "git is not on the PATH"
    return None if _version(program) >= OLDEST_GIT else "git {}.{} or later is needed".format(*OLDEST_GIT)


def is_on_host(clone_url: str, web_url: str) -> bool:
    """Whether the address is `web_url/OWNER/NAME` and nothing more."""
    origin, path = clone_url[: len(web_url)], clone_url[len(web_url) :]
    return origin.lower() == web_url.lower() and bool(REPOSITORY_PATH.fullmatch(path))


def probe(remote: Remote) -> None:
    """Asks for the default branch's commit, and raises `FetchError` if a clone would be refused."""
    deadline = time.monotonic() + PROBE_SECONDS

    def watch() -> None:
        if time.monotonic() > deadline:
            raise FetchError(f"git got no answer in {PROBE_SECONDS} seconds")

    with tempfile.TemporaryDirectory() as nowhere:
        _run(Path(nowhere), watch, "ls-remote", "--", remote.clone_url, "HEAD", remote=remote)


def fetch(path: Path, remote: Remote, watch: Callable[[], None]) -> None:
    """Gives the bare clone at `path` the remote's branches and tags and no others. An empty folder becomes a clone.

    `watch` is called while git works, and stops it by raising.
    """
    if not any(path.iterdir()):
        _run(path, watch, "init", "--bare", "--template=")
    branches = "--branches" if _version(shutil.which("git") or "") >= (2, 46) else "--heads"
    listed = _run(path, watch, "ls-remote", branches, "--tags", "--", remote.clone_url, remote=remote)
    refs = {name: target for line in listed.split("\n") if line for target, name in [line.split("\t", 1)]}
    wanted = {target for name, target in refs.items() if not name.endswith(PEELED)}
    options = "--quiet", "--stdin", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"
    try:
        if wanted:
            _run(path, watch, "fetch", *options, "--", remote.clone_url, remote=remote, lines=wanted)
    finally:
        for unfinished in path.glob("objects/pack/tmp_*"):
            unfinished.unlink(missing_ok=True)
    _write_refs(path, refs)
    _run(path, watch, "symbolic-ref", "HEAD", f"refs/heads/{remote.default_branch}")
    if len(list(path.glob("objects/pack/*.pack"))) > MAX_PACKS:
        # It joins the small packs and drops no object, so whoever is reading loses nothing.
        _run(path, watch, "repack", "-d", "-n", "--quiet", "--geometric=2")


def _write_refs(path: Path, refs: Mapping[str, str]) -> None:
    """Replaces all refs by those that `ls-remote` listed, in the one file that `git pack-refs` would write.

    git itself would first make a file of each, and on macOS `Fix` and `fix` are the same file.
    """
    lines = (f"^{target}" if name.endswith(PEELED) else f"{target} {name}" for name, target in refs.items())
    draft = path / "packed-refs.new"
    draft.write_bytes("\n".join(["# pack-refs with: peeled fully-peeled ", *lines, ""]).encode())
    draft.replace(path / "packed-refs")


def has_sound_packs(path: Path) -> bool:
    """Whether each pack and pack index of the clone ends in the SHA-1 of its other bytes, as git writes them.

    `git fsck` would unpack every object, and rejects some that old repositories really hold.
    """
    for file in [*path.glob("objects/pack/*.pack"), *path.glob("objects/pack/*.idx")]:
        digest = hashlib.sha1(usedforsecurity=False)
        left = file.stat().st_size - digest.digest_size
        with file.open("rb") as stream:
            while left > 0 and (chunk := stream.read(min(left, 1 << 20))):
                digest.update(chunk)
                left -= len(chunk)
            if stream.read() != digest.digest():
                return False
    return True


@cache
def _version(program: str) -> tuple[int, ...]:
    """Returns the first two numbers of git's version. `program` is where the `PATH` has it, and keys the cache."""
    try:
        said = run_git(["version"], os.environ)[1]
    except (OSError, GitError):
        return ()
    return tuple(int(number) for number in re.findall(rb"\d+", said)[:2])


def _run(
    path: Path, watch: Callable[[], None], *arguments: str, remote: Remote | None = None, lines: Iterable[str] = ()
) -> str:
    configuration, secrets = dict(CONFIGURATION), []
    if remote:
        configuration[f"protocol.{remote.clone_url.partition(':')[0].lower()}.allow"] = "always"
        if token := remote.token():
            secrets = [base64.b64encode(f"x-access-token:{token}".encode()).decode(), token]
            configuration[f"http.{remote.clone_url}.extraHeader"] = f"Authorization: Basic {secrets[0]}"
    status, output, said = run_git(arguments, _environment(path, configuration), lines=lines, watch=watch)
    if status:
        for secret in secrets:
            said = said.replace(secret, "***")
        raise _error(said, status)
    return output.decode(errors="replace")


def _environment(path: Path, configuration: Mapping[str, str]) -> dict[str, str]:
    variables = {name: value for name, value in os.environ.items() if INHERITED.fullmatch(name)}
    if bundle := os.environ.get("REQUESTS_CA_BUNDLE"):
        variables.setdefault("GIT_SSL_CAPATH" if Path(bundle).is_dir() else "GIT_SSL_CAINFO", bundle)
    for index, (key, value) in enumerate(configuration.items()):
        variables |= {f"GIT_CONFIG_KEY_{index}": key, f"GIT_CONFIG_VALUE_{index}": value}
    variables |= {"GIT_CONFIG_COUNT": str(len(configuration)), "GIT_DIR": str(path)}
    # A home with no .gitconfig, and no .netrc for curl to take a password from.
    return variables | ENVIRONMENT | NEW_REPOSITORY | {"HOME": str(path)}


def _error(said: str, status: int) -> FetchError:
    if REFUSED.search(said):
        return FetchError("GitHub refused git access; the credentials need to read the repository's contents")
    if REDIRECTED.search(said):
        return FetchError("GitHub redirected git, and no redirect is followed")
    faults = re.findall(r"^(?:fatal|error): (?:unable to access '.*?': )?(.+)", said, re.MULTILINE)
    cause = "".join(filter(str.isprintable, faults[0] if faults else f"status {status}"))[:MAX_CAUSE_CHARACTERS]
    return (FetchError if INTERRUPTED.search(said) else GitFailed)(f"git failed: {cause}")
