import subprocess
from datetime import UTC, datetime

import pytest

from bot.errors import InputError
from bot.git.clone import Clone


def git(folder, *arguments):
    identity = ["-c", "user.name=maintainer", "-c", "user.email=maintainer@example.com", "-c", "commit.gpgsign=false"]
    return subprocess.run(
        ["git", "-C", folder, *identity, *arguments], check=True, capture_output=True, text=True
    ).stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    git(folder, "init")
    (folder / "cart").mkdir()
    for version in ("v1.0.0", "v2.0.0"):
        (folder / "cart" / "the cart.go").write_text(f"// {version}\n")
        git(folder, "add", ".")
        git(folder, "commit", "-m", version)
        git(folder, "tag", version)
    return folder


def test_reads_a_file_at_a_tag_or_commit_of_a_clone_bare_or_not(clone, tmp_path):
    git(tmp_path, "clone", "--bare", clone, "bare")
    commit = git(clone, "rev-parse", "--short", "v2.0.0").strip()
    for source in (Clone(clone), Clone(tmp_path / "bare")):
        assert source.read("v1.0.0", "cart/the cart.go") == "// v1.0.0\n"
        assert source.read(commit, "cart/the cart.go") == "// v2.0.0\n"


@pytest.mark.parametrize(
    ("ref", "path"),
    [
        ("v3.0.0", "cart/the cart.go"),
        ("v1.0.0", "cart/other.go"),
        ("v1.0.0", "cart"),
        ("v2.0.0~1", "cart/the cart.go"),
        ("--help", "cart/the cart.go"),
        ("", "cart/the cart.go"),
        ("v1.0.0", "./cart/the cart.go"),
        ("v1.0.0", "../cart.go"),
        ("v1.0.0", "cart/the cart.go\nv2.0.0:cart/the cart.go"),
    ],
)
def test_anything_but_a_plain_ref_and_file_is_not_found(clone, ref, path):
    assert Clone(clone).read(ref, path) is None


def test_a_folder_that_is_no_clone_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    with pytest.raises(InputError, match="not a usable git clone"):
        Clone(tmp_path)
    with pytest.raises(InputError, match="missing: no such directory"):
        Clone(tmp_path / "missing")


def test_knows_its_tags_and_which_commits_they_hold(clone):
    first, second = (git(clone, "rev-parse", tag).strip() for tag in ("v1.0.0", "v2.0.0"))
    code = Clone(clone)
    assert sorted(code.releases(datetime.now(UTC))) == ["v1.0.0", "v2.0.0"]
    assert (code.holds("v2.0.0", first), code.holds("v1.0.0", second)) == (True, False)


def test_each_commit_gets_its_own_changes_though_it_is_empty_or_repeats_another(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.git.clone.DIFFED_TOGETHER", 5)
    git(tmp_path, "init")
    for name, text in [("a.go", "1"), ("a.go", "1"), ("a.go", "2"), ("a.go", "1"), ("a.go", "2"), ("b.go", "1")]:
        (tmp_path / name).write_text(text)
        git(tmp_path, "add", ".")
        git(tmp_path, "commit", "--allow-empty", "-m", f"Set {name} \N{BUG}")
    with Clone(tmp_path) as source:
        commits = [*source.graph(source.default_branch.commit).commits.values()]
        changes = source.changes(commits)
        assert changes == {commit.id: source.changed_by(commit.id) for commit in commits[2:]}
        assert [file.path for files in changes.values() for file in files] == ["a.go", "a.go", "a.go", "b.go"]
        assert [*source.changes(commits, ["b.go"])] == [commits[-1].id]
        assert commits[-1].subject == "Set b.go \N{BUG}"
