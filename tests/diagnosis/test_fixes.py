import msgspec
import pytest
from msgspec.structs import replace

from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.history import follow as history
from bot.diagnosis.result import Diagnosis
from bot.git import clone
from bot.git.clone import Clone
from bot.versions.releases import releases_holding
from models.fixes.classifier import shipped_model
from signatures.read import read
from tests.diagnosis.shop import CART, FAILING, FIX, GO_MOD, GUARD, INDEX, NIL, PROJECT, START, TILL, Shop, trace


def test_a_guard_on_the_failing_line_is_the_fix(shop):
    shop.edit("Name carts", "c.name", "c.title")
    fix = shop.fix(f"{FIX} (#12)")
    head = shop.commit("Release", tag="v1.1.0")
    found = shop.diagnose(version="1.0.0")

    assert (found.status, found.version, found.inferred, found.head) == ("fixed", "v1.0.0", False, head)
    assert (found.statement.path, found.statement.line, found.statement.text) == ("cart/cart.go", 7, FAILING.strip())
    assert (found.statement.first_line, found.statement.lines[0]) == (4, "func (c *Cart) Total(tax *Tax) int {")
    assert (found.at_head.path, found.at_head.line) == ("cart/cart.go", 10)
    assert (found.fix.commit, found.fix.pull_request, found.fix.release) == (fix, 12, "v1.1.0")
    assert found.fix.diff == (" sum := tax.base", "+if len(prices) == 0 {", "+\treturn 0", "+}", " sum += prices[0]")
    assert found.fix.reasons[:2] == ("changes the failing function `Cart.Total`", "its message speaks of a crash")
    assert [change.commit for change in found.changes] == [fix]
    assert msgspec.json.decode(msgspec.json.encode(found), type=Diagnosis) == found


def test_a_line_that_the_fix_puts_under_a_check_is_shown_indented(shop):
    shop.edit(FIX, FAILING, f"\tif len(prices) > 0 {{\n\t{FAILING}\t}}\n")
    assert shop.diagnose(version="1.0.0").fix.diff[1:4] == ("+if len(prices) > 0 {", " \tsum += prices[0]", "+}")


def test_comments_layout_and_other_functions_leave_it_unchanged(shop):
    shop.edit("Fix a crash in the docs", FAILING, "\t// The first.\n\n\tsum += prices[ 0 ] // price\n")
    shop.edit("Name carts", "c.name", "c.title")
    found = shop.diagnose(version="1.0.0")
    assert (found.status, found.fix, found.at_head.line) == ("unchanged", None, 9)


def test_other_work_on_the_line_is_a_change_and_no_fix(shop):
    commit = shop.edit("Rename prices", "prices[0]", "prices[0].cents")
    found = shop.diagnose(version="1.0.0")
    assert (found.status, found.fix, found.at_head.text) == ("changed", None, "sum += prices[0].cents")
    assert [(one.commit, one.reasons[0]) for one in found.changes] == [(commit, "changes the failing statement")]


def test_a_change_of_the_line_without_a_check_or_a_word_of_a_fault_is_never_the_fix(shop):
    shop.edit("Charge twice", "prices[0]", "2 * prices[0]")
    assert shop.diagnose(version="1.0.0", model=replace(shipped_model(), threshold=0.01)).status == "changed"


def test_a_renamed_variable_is_no_candidate(shop):
    shop.edit("Fix the name", "sum", "total")
    found = shop.diagnose(version="1.0.0")
    assert (found.fix, found.at_head.text) == (None, "total += prices[0]")
    assert all(one.score < 0.2 for one in found.changes)


def test_a_fix_of_another_crash_in_the_file_is_not_this_ones(shop):
    shop.edit("Fix index out of range panic", "\treturn c.name\n", "\tif len(prices) == 0 {\n\t\treturn 0\n\t}\n")
    assert shop.diagnose(version="1.0.0").status == "unchanged"


def test_a_guard_in_the_caller_is_a_fix(shop):
    guard = "\tif c == nil || len(c.items) == 0 {\n\t\treturn 0\n\t}\n"
    fix = shop.edit("Fix panic on an empty cart", "\treturn c.Total", guard + "\treturn c.Total", "till/till.go")
    found = shop.diagnose(version="1.0.0").fix
    assert (found.commit, found.path) == (fix, "till/till.go")


@pytest.mark.parametrize(
    "files",
    [
        {"cart/cart.go": None, "internal/cart/cart.go": CART},
        {"cart/cart.go": "package cart\n", "cart/total.go": CART},
        {"cart/cart.go": CART.replace("Total", "Sum")},
        {"cart/cart.go": None, "basket/basket.go": CART.replace("Cart", "Basket").replace("Total", "Due")},
        {
            "cart/cart.go": CART.replace("Total(", "total(")
            + "\nfunc (c *Cart) Total() int {\n\treturn c.total(nil)\n}\n"
        },
    ],
    ids=["moved file", "split file", "renamed", "moved and renamed", "wrapped"],
)
def test_follows_the_function_to_its_new_home(shop, files):
    shop.commit("Tidy up", files)
    assert shop.diagnose(version="1.0.0").status == "unchanged"
    path = list(files)[-1]
    fix = shop.fix(path=path)
    found = shop.diagnose(version="1.0.0")
    assert (found.fix.commit, found.at_head.path, found.at_head.line) == (fix, path, 10)


def test_follows_it_across_batches_of_commits(shop, monkeypatch):
    monkeypatch.setattr(history, "DIFFED_TOGETHER", 2)
    shop.commit("Tidy up", {"cart/cart.go": None, "a/cart.go": CART})
    shop.commit("Tidy up again", {"a/cart.go": None, "b/cart.go": CART})
    shop.commit("Nothing")
    assert shop.fix(path="b/cart.go") == shop.diagnose(version="1.0.0").fix.commit


def test_a_deleted_function_has_changed(shop):
    shop.commit("Drop carts", {"cart/cart.go": None})
    found = shop.diagnose(version="1.0.0")
    assert (found.status, found.at_head, found.fix) == ("changed", None, None)


def test_later_commits_do_not_change_the_fixs_score(shop):
    shop.fix()
    first = shop.diagnose(version="1.0.0").changes[0]
    shop.edit("Fix another panic", GUARD, GUARD + GUARD.replace("== 0", "> 9"))
    assert shop.diagnose(version="1.0.0").changes[0] == first


@pytest.mark.parametrize("says_so", [True, False])
def test_a_reverted_fix_is_none(shop, says_so):
    fix = shop.fix()
    if says_so:
        shop.git("revert", "--no-edit", fix)
        shop.edit("Round down", "Round", "Floor")
    else:
        shop.commit("Go back", {"cart/cart.go": CART})
    found = shop.diagnose(version="1.0.0")
    assert (found.fix, found.notes[0]) == (None, f"{fix[:9]} looks like a fix, but it was reverted, or dropped since")


def test_a_commit_in_a_version_that_has_the_bug_is_not_its_fix(shop):
    shop.fix(tag="v1.1.0")
    assert shop.diagnose(version="1.0.0", seen_on=["0.9.0", "1.1.0"]).status == "changed"


def test_a_backport_that_the_version_already_has_is_not_its_fix(shop):
    shop.git("branch", "old")
    fix = shop.fix()
    shop.git("switch", "old")
    shop.commit("Prepare")
    shop.git("cherry-pick", fix)
    shop.git("tag", "v1.0.1")
    shop.git("switch", "main")
    found = shop.diagnose(trace(10), version="1.0.1")
    assert (found.status, found.changes) == ("unchanged", ())


def test_the_head_hides_later_commits_and_tags(shop):
    before, fix = shop.commit("Nothing"), shop.fix()
    shop.git("commit", "--allow-empty", "--message", "In the same second")
    shop.git("tag", "v1.1.0")
    assert shop.diagnose(version="1.0.0", head=before).status == "unchanged"
    assert shop.diagnose(version="1.0.0", head=fix).fix.releases == ()
    assert shop.diagnose(version="1.0.0", head="v1.1.0").fix.releases == ("v1.1.0",)


def test_a_merged_fix_is_the_commit_with_the_merges_pull_request(shop):
    shop.git("switch", "--create", "topic")
    fix = shop.fix()
    shop.git("switch", "main")
    shop.commit("Other work")
    shop.git("merge", "topic", "--message", "Merge pull request #34 from someone/topic")
    found = shop.diagnose(version="1.0.0").fix
    assert (found.commit, found.pull_request) == (fix, 34)


def test_a_fix_pushed_to_the_branch_has_no_pull_request(shop):
    shop.git("branch", "topic")
    shop.fix()
    shop.git("switch", "topic")
    shop.commit("Other work", {"other.txt": ""})
    shop.git("switch", "main")
    shop.git("merge", "topic", "--message", "Merge pull request #34 from someone/topic")
    assert shop.diagnose(version="1.0.0").fix.pull_request is None


@pytest.mark.parametrize(
    ("message", "line", "releases"),
    [
        (f"[release/1.0] {FIX} (#13)", GUARD, ("v1.0.2", "v1.1.0")),
        ("Backport\n\n(cherry picked from commit {fix})", "\tprices = orFree(prices)\n", ("v1.0.2", "v1.1.0")),
        ("Backport\n\n(cherry picked from commit {fix})", "\t// Nothing.\n", ("v1.1.0",)),
        ("Fixes for 1.0.2", GUARD, ("v1.0.2", "v1.1.0")),
        (FIX, "\tlog(sum)\n", ("v1.1.0",)),
    ],
    ids=["same lines", "names it", "names it and does nothing", "another subject", "only the same subject"],
)
def test_gives_the_first_release_on_each_line(shop, message, line, releases):
    shop.git("branch", "old")
    fix = shop.fix(f"{FIX} (#12)", tag="v1.1.0-rc1")
    for tag in ("v1.1.0", "v1.1.1", "v1.2.0"):
        shop.commit("Release", tag=tag)
    shop.git("switch", "old")
    shop.commit("Release", tag="v1.0.1")
    shop.edit(message.format(fix=fix), FAILING, line + FAILING, tag="v1.0.2")
    shop.git("switch", "main")
    found = shop.diagnose(version="1.0.0").fix
    assert (found.release, found.releases, found.pre_release) == (releases[0], releases, None)


def test_a_pre_release_is_no_release(shop):
    shop.fix(tag="v1.1.0-rc1")
    found = shop.diagnose(version="1.0.0").fix
    assert (found.release, found.pre_release) == (None, "v1.1.0-rc1")


def test_a_module_in_a_folder_has_its_own_releases(tmp_path):
    shop = Shop(tmp_path / "shop", {"api/go.mod": "module example.com/shop/api/v2\n", "api/cart/cart.go": CART})
    shop.git("tag", "api/v2.0.0")
    shop.fix(path="api/cart/cart.go", tag="v3.0.0")
    shop.commit("Release", tag="api/v2.1.0")
    text = trace(package="example.com/shop/api/v2/cart", folder="/go/pkg/mod/example.com/shop/api/v2@v2.0.0/cart")
    found = shop.diagnose(text, version="2.0.0")
    assert (found.version, found.fix.releases) == ("api/v2.0.0", ("api/v2.1.0",))
    assert shop.diagnose(text).versions == ("api/v2.0.0",)


@pytest.mark.parametrize(
    ("caller", "together", "version", "release"),
    [
        ("api/till", False, "api/v1.0.0", "api/v1.0.1"),
        ("till", False, "v1.0.0", "v1.1.0"),
        ("api/till", True, "v1.0.0", "v1.0.1"),
    ],
    ids=["its own program", "the root's program", "tagged together"],
)
def test_a_number_that_two_modules_have_is_the_programs(tmp_path, caller, together, version, release):
    shop = Shop(tmp_path / "shop", {"api/cart/cart.go": CART, f"{caller}/till.go": TILL})
    if not together:
        shop.commit("Release the module")
    shop.git("tag", "api/v1.0.0")
    shop.fix(path="api/cart/cart.go", tag="api/v1.0.1")
    shop.git("tag", "v1.0.1" if together else "v1.1.0")
    text = trace(package="example.com/shop/api/cart", folder="/src/api/cart").replace("/till.Pay", f"/{caller}.Pay")
    found = shop.diagnose(text, version="1.0.0")
    assert (found.version, found.fix.release) == (version, release)
    assert shop.diagnose(text, version="api/v1.0.0", version_is_sure=True).fix.release == "api/v1.0.1"


def test_a_build_from_a_commit_is_not_told_to_go_back_to_an_older_line(shop):
    shop.git("branch", "old")
    built, fix = shop.commit("Begin the next line"), shop.fix()
    shop.git("switch", "old")
    shop.git("cherry-pick", fix)
    shop.git("tag", "v1.0.1")
    shop.git("switch", "main")
    shop.commit("Release", tag="v1.1.0")
    assert shop.diagnose(version=built).fix.releases == ("v1.1.0",)


@pytest.mark.parametrize("branched", [False, True])
def test_the_first_crash_reads_recent_history_and_gets_what_later_ones_do(shop, monkeypatch, branched):
    monkeypatch.setattr(clone, "BEFORE_VERSION", 1)
    shop.git("switch", "--create", "old")
    shop.commit("One")
    shop.commit("Two", tag="v1.0.1")
    shop.git("switch", *(["main"] if branched else ["--force-create", "main"]))
    fix = shop.fix(tag="v1.1.0")
    with Clone(shop.path) as code:
        first, second = (diagnose(read(trace(), PROJECT).crashes[0], code, PROJECT, version="1.0.1") for _ in range(2))
    assert (first.fix.commit, first.fix.release, first) == (fix, "v1.1.0", second)


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("MAX_COMMITS", "more than 0 commits would have to be examined"), ("MAX_SECONDS", "more than 0 seconds")],
)
def test_past_a_limit_the_status_is_unknown_and_the_statement_stays(shop, monkeypatch, limit, cause):
    monkeypatch.setattr(history, limit, 0)
    shop.fix()
    found = shop.diagnose(version="1.0.0")
    assert (found.status, found.statement.line) == ("unknown", 7)
    assert cause in found.cause


def test_the_history_and_a_closing_commit_give_one_first_release_among_counted_tags(tmp_path):
    shop = Shop(tmp_path / "shop", tag="v9")
    fix = shop.fix(tag="v11")
    shop.commit("Tidy up", tag="v12")
    with Clone(shop.path) as clone:
        assert shop.diagnose(version="v9").fix.releases == releases_holding(clone, fix, START) == ("v11",)


NIL_CART = "package cart\n\nfunc (c *Cart) Total(tax *Tax) int {\n\titem, ok := c.items[1]\n\treturn item.cents\n}\n"


@pytest.mark.parametrize(
    ("guard", "is_fix"),
    [
        ("item == nil", True),
        ("!ok", True),
        ("len(c.items) == 0", True),
        ("tax == nil", False),
        ("item.tax == nil", False),
        ("closed", False),
    ],
)
def test_only_a_check_that_bears_on_the_failing_value_is_a_fix(tmp_path, guard, is_fix):
    shop = Shop(tmp_path / "shop", {"go.mod": GO_MOD, "cart/cart.go": NIL_CART, "till/till.go": TILL})
    shop.edit("Fix a nil pointer panic", "\treturn item", f"\tif {guard} {{\n\t\treturn 0\n\t}}\n\treturn item")
    assert (shop.diagnose(trace(5, NIL), version="1.0.0").fix is not None) == is_fix


def total(*lines):
    body = "\n".join(("use(c.id)", *filter(None, lines), "return 1")).replace("\n", "\n\t")
    return {"cart/cart.go": f"package cart\n\nfunc (c *Cart) Total(tax *Tax) int {{\n\t{body}\n}}\n"}


def leave_if(condition, leaving="return 0"):
    return f"if {condition} {{\n\t{leaving}\n}}"


@pytest.mark.parametrize(
    ("message", "line", "guard", "idle"),
    [
        (NIL, "use(c.owner.name)", "c.owner == nil", "c.owner != nil"),
        (NIL, "use(c.owner.name)", "c.owner == nil", "len(c.items) == 0"),
        (INDEX, "use(c.items[0])", "len(c.items) == 0", "len(c.taxes) == 0"),
        ("index out of range [1] with length 1", "use(c.items[1])", "len(c.items) <= 1", "len(c.items) == 0"),
        ("slice bounds out of range [:8] with length 3", "use(c.key[:8])", "len(c.key) < 8", 'c.key == ""'),
        (
            "interface conversion: interface {} is int, not bool",
            "use(c.paid.(bool))",
            "!isBool(c.paid)",
            "c.paid == nil",
        ),
        ("assignment to entry in nil map", "c.seen[1] = true", "c.seen == nil", "c.other == nil"),
        ("integer divide by zero", "use(c.sum / c.count)", "c.count == 0", "c.sum == 0"),
        ("close of closed channel", "close(c.done)", "c.closed", "tax == nil"),
    ],
)
def test_a_check_that_would_have_let_the_crash_through_is_no_fix(tmp_path, message, line, guard, idle):
    shop = Shop(tmp_path / "shop", {"go.mod": GO_MOD, "till/till.go": TILL} | total(line))
    for number, (lines, is_fix) in enumerate(
        [((leave_if(guard), line), True), ((leave_if(idle), line), False), ((line, leave_if(guard)), False)]
    ):
        shop.git("switch", "--create", f"try-{number}", "v1.0.0")
        shop.commit(f"Fix a panic in Total: {message}", total(*lines))
        assert (shop.diagnose(trace(5, message), version="1.0.0", head="HEAD").fix is not None) == is_fix


@pytest.mark.parametrize(
    ("later", "stays"),
    [
        ((leave_if("c.owner == nil", "return c.guest()"), "use(c.owner.name)"), True),
        ((leave_if("c.owner == nil", 'log.Print("guest")'), "use(c.owner.name)"), False),
        ((leave_if("c.other == nil"), "use(c.owner.name)"), False),
        (("use(c.owner.name)", leave_if("c.owner == nil")), False),
        (("use(c.owner.name, c.id)",), False),
    ],
)
def test_a_branch_has_the_fix_only_if_its_check_comes_first_and_leaves(tmp_path, later, stays):
    shop = Shop(tmp_path / "shop", {"go.mod": GO_MOD, "till/till.go": TILL} | total("use(c.owner.name)"))
    shop.git("switch", "--create", "old")
    shop.commit("Serve guests", total(*later), "v1.0.1")
    shop.git("switch", "main")
    shop.commit("Fix a nil pointer panic", total(leave_if("c.owner == nil"), "use(c.owner.name)"), "v1.1.0")
    assert ("v1.0.1" in shop.diagnose(trace(5, NIL), version="1.0.0").fix.releases) == stays
    shop.commit("Tidy", total(*later))
    assert (shop.diagnose(trace(5, NIL), version="1.0.0").fix is not None) == stays


def test_a_check_of_another_value_does_not_hide_the_fix_after_it(shop):
    shop.edit(FIX, FAILING, "\tif tax == nil {\n\t\treturn 0\n\t}\n" + FAILING)
    fix = shop.fix()
    assert shop.diagnose(version="1.0.0").fix.commit == fix


@pytest.mark.parametrize(
    ("later", "stays"),
    [("\tlog(prices)\n", False), ("\tif len(prices) < 1 {\n\t\tpanic(errEmpty)\n\t}\n", True)],
    ids=["dropped", "reworded"],
)
def test_the_head_must_still_have_the_fix_or_something_in_its_place(shop, later, stays):
    shop.fix(tag="v1.0.1")
    shop.edit("Tidy", GUARD, later)
    assert (shop.diagnose(version="1.0.0").fix is not None) == stays


@pytest.mark.parametrize("tag", [None, "v1.0.1"])
def test_a_release_that_backed_the_fix_out_does_not_have_it(shop, tag):
    shop.fix(tag=tag)
    shop.edit("Back it out for now", GUARD, "", tag="v1.1.0")
    shop.edit("Bring it back", FAILING, GUARD + FAILING, tag="v1.2.0")
    assert shop.diagnose(version="1.0.0").fix.releases == ("v1.2.0",)


def test_the_quoted_change_has_the_guard_and_the_failing_line_and_marks_what_it_cuts(shop):
    logging = "".join(f"\tlog({step})\n" for step in range(30))
    shop.edit(FIX, "\tsum := tax.base\n", f"{logging}{GUARD}\tsum := tax.base\n{logging}")
    diff = shop.diagnose(version="1.0.0").fix.diff
    guard = diff.index("+if len(prices) == 0 {")
    assert diff[guard + 1 : guard + 3] == ("+\treturn 0", "+}")
    assert (diff[-1], len(diff) < 25) == (" sum += prices[0]", True)
    assert [line.startswith(" … ") for line in diff].count(True) == 2


IN_MONEY = "".join(
    f"example.com/money.{name}(0x1)\n\t/mod/money@v1.0.0/round.go:9 +0x1d\n" for name in ("roundHalf", "Round")
)
IN_GO = "".join(f"math.{name}(0x1)\n\t/usr/local/go/src/math/floor.go:9 +0x1d\n" for name in ("formatBits", "Round"))


@pytest.mark.parametrize(
    ("above", "old", "new", "message", "is_fix"),
    [
        (IN_MONEY, "money v1.0.0", "money v1.0.1", "Update money to fix an index out of range", True),
        (IN_MONEY, "money v1.0.0", "money v1.0.1", "Bump deps\n\n- Fix a panic in roundHalf", True),
        (IN_MONEY, "money v1.0.0", "money v1.0.1", "Bump money\n\n- Fix a panic in parseRate", False),
        (IN_GO, "go 1.22.1", "go 1.22.5", "Build with Go 1.22.5, which ends the panic in formatBits", True),
        (IN_GO, "go 1.22.1", "go 1.22.5", "Update Go", False),
    ],
)
def test_a_raised_dependency_is_the_fix_only_if_its_commit_speaks_of_this_crash(shop, above, old, new, message, is_fix):
    shop.commit("Name the language", {"go.mod": f"{GO_MOD}\ngo 1.22.1\n"}, "v1.1.0")
    raised = shop.edit(message, old, new, "go.mod", "v1.2.0")
    found = shop.diagnose(trace(9).replace("[running]:\n", f"[running]:\n{above}"), version="v1.1.0")
    assert [(change.commit, change.release) for change in found.dependency.raises] == [(raised, "v1.2.0")]
    assert found.fix == (found.dependency.raises[0] if is_fix else None)


def test_a_rewritten_line_that_fails_as_before_is_no_fix(tmp_path):
    shop = Shop(tmp_path / "shop", {"go.mod": GO_MOD, "cart/cart.go": NIL_CART, "till/till.go": TILL})
    shop.edit("Fix a crash in the totals", "return item.cents", "return round(item.cents)")
    assert shop.diagnose(trace(5, NIL), version="1.0.0").fix is None


def test_a_fix_that_only_moves_a_check_up_is_in_the_releases_that_have_it_there(tmp_path):
    shop = Shop(
        tmp_path / "shop",
        {"go.mod": GO_MOD, "cart/cart.go": CART.replace(FAILING, FAILING + GUARD), "till/till.go": TILL},
    )
    shop.commit("Release", tag="v1.0.1")
    shop.edit(FIX, FAILING + GUARD, GUARD + FAILING, tag="v1.1.0")
    assert shop.diagnose(version="1.0.0").fix.releases == ("v1.1.0",)
