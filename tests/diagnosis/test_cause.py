"""Why a crash happened, on made-up source. `test_real_faults.py` has the fault addresses and printed arguments."""

import time

import pytest
from msgspec.structs import replace

from bot.diagnosis.cause.owners import owners_of
from bot.diagnosis.result import Dependency
from tests.diagnosis.shop import GO_MOD, MODULE, NIL, Shop

TYPES = """package cart

type Person struct{ Name string }
type Cart struct {
	ID    int
	Owner *Person
	Home  Person
}

func (p *Person) Greet() {}
func find() *Cart        { return load() }
"""
FAILING = "use(cart.Owner.Name) // here"


def source(body, header="func Total(cart *Cart, ok bool)"):
    return (
        f'package cart\n\nimport "example.com/money"\n\n{header} {{\n'
        + "".join(f"\t{line}\n" for line in body.split("\n"))
        + "}\n"
    )


def crash(text, above="", function="cart.Total", message=NIL):
    line = next(number for number, line in enumerate(text.split("\n"), 1) if "// here" in line)
    return f"panic: {message}\n\ngoroutine 1 [running]:\n{above}{MODULE}/{function}(...)\n\t/src/cart/cart.go:{line}\n"


def open_shop(tmp_path, text, **more):
    return Shop(tmp_path / "shop", {"go.mod": GO_MOD, "cart/types.go": TYPES, "cart/cart.go": text} | more)


@pytest.mark.parametrize(
    ("before", "operands"),
    [
        ("", {"cart", "cart.Owner"}),
        ("use(cart.ID)", {"cart.Owner"}),
        ("if cart == nil {\n\treturn\n}", {"cart.Owner"}),
        ("if !ok || cart == nil {\n\tlog.Fatal()\n}", {"cart.Owner"}),
        ("if cart == nil {\n\tcart = new(Cart)\n}", {"cart.Owner"}),
        ("cart = &Cart{}", {"cart.Owner"}),
        ("if cart == nil {\n\tlog.Print()\n}", {"cart", "cart.Owner"}),
        ("if ok && cart == nil {\n\treturn\n}", {"cart", "cart.Owner"}),
        ("if ok {\n\tuse(cart.ID)\n}", {"cart", "cart.Owner"}),
        ("use(ok && cart.ID > 0)", {"cart", "cart.Owner"}),
        ("defer func() { use(cart.ID) }()", {"cart", "cart.Owner"}),
        ("use(cart.ID)\nif ok {\n\tcart = find()\n}", {"cart", "cart.Owner"}),
        ("use(cart.ID)\nfill(&cart)", {"cart", "cart.Owner"}),
        ("if cart := find(); cart.ID > 0 {\n}", {"cart", "cart.Owner"}),
        ("cart.Owner.Greet()", {"cart.Owner"}),
        ("{\n\tcart := find()\n\tuse(cart.ID)\n}", {"cart", "cart.Owner"}),
        ("drop := func() { cart = nil }\nuse(cart.ID)\ndrop()", {"cart", "cart.Owner"}),
        ("at := &cart\nuse(cart.ID)\n*at = nil", {"cart", "cart.Owner"}),
        ("use(cart.ID)\nfor _, cart = range all {\n}", {"cart", "cart.Owner"}),
        ("use(cart.ID)\nselect {\ncase cart = <-next:\n}", {"cart", "cart.Owner"}),
        ("if cart == nil {\n\tSkipSpaces()\n}", {"cart", "cart.Owner"}),
        ("if cart == nil {\n\tif ok {\n\t\tcart = &Cart{}\n\t}\n}", {"cart", "cart.Owner"}),
        ("use(cart.Owner.Name)\ncart = find()", {"cart", "cart.Owner"}),
        ("use(cart.Owner.Name)", None),
        ("cart = &Cart{Owner: &Person{}}", None),
    ],
)
def test_strikes_out_only_what_every_path_has_shown_not_to_be_nil(tmp_path, before, operands):
    text = source(f"{before}\n{FAILING}")
    fault = open_shop(tmp_path, text).diagnose(crash(text), version="v1.0.0").fault
    assert (fault and set(fault.operands)) == operands


@pytest.mark.parametrize(
    ("body", "operands"),
    [
        ("use(money.Round(cart.Home.Name)) // here", ("cart",)),
        ("use(cart != nil && cart.Owner.Name != ok) // here", ("cart.Owner",)),
        ("switch {\ncase cart == nil:\ndefault:\n\tuse(*cart.Owner) // here\n}", ("cart.Owner",)),
        ("use(cart.ID)\nfor ok {\n\tuse(cart.ID) // here\n\tcart = find()\n}", ("cart",)),
        ("use(cart.ID)\nswitch cart := all.(type) {\ncase *Cart:\n\tuse(cart.ID) // here\n}", ("cart",)),
        ("use(cart.ID)\nselect {\ncase cart := <-next:\n\tuse(cart.ID) // here\n}", ("cart",)),
        ("switch {\ncase cart == nil:\n\tfallthrough\ndefault:\n\tuse(cart.ID) // here\n}", ("cart",)),
        ("switch {\ncase cart != nil, ok:\n\tuse(cart.ID) // here\n}", ("cart",)),
        ("use(cart.ID)\nagain:\nuse(cart.ID) // here\ncart = find()\ngoto again", ("cart",)),
        ("var all []*Cart\nuse(all[i].ID)\ni++\nuse(all[i].ID) // here", ("all[i]",)),
        ("var sums *[4]int\nuse(sums[1]) // here", ("sums",)),
        ("var each func(func(int) bool)\nfor range each { // here\n}", ("each",)),
        ("use(cart.ID, func(p *Person) string { return p.Name }) // here", ("cart",)),
        ("use(cart.\n\tOwner.\n\tName) // here", ("cart.Owner",)),
    ],
)
def test_packages_values_and_other_lines_are_no_operands(tmp_path, body, operands):
    text = source(body)
    assert open_shop(tmp_path, text).diagnose(crash(text), version="v1.0.0").fault.operands == operands


@pytest.mark.parametrize(
    ("before", "origin"),
    [
        ("cart, err := money.Load()", "whose error is not checked before"),
        ("cart, err := money.Load()\nif isMissing(err) {\n\treturn\n}", "whose error is let through in some cases"),
        ("cart, err := money.Load()\nif err != nil {\n\treturn\n}", "the assignment"),
        ("cart, err := money.Load()\nmust(err)", "the assignment"),
        ("cart, _ := money.Any.(*Cart)", "a type assertion whose failure is ignored"),
        ("var cart *Cart\nif ok {\n\tcart = find()\n}", "not every path"),
        ("cart, _ := money.Load()\nif cart == nil {\n\tcart = find()\n}", "the assignment"),
        ("cart, err := money.Load()\nif err != nil {\n\tcart = find()\n}", "the assignment"),
        ("cart := find()\nif ok {\n\tcart = nil\n\treturn\n}", "the assignment"),
        ("cart := find()\nif ok {\n\tcart := find()\n\tcart = nil\n}", "the assignment"),
        ("var all map[int]*Cart\ncart := all[1]", "whose key may be missing"),
        ("var all map[int]*Cart\nif _, ok := all[1]; !ok {\n\treturn\n}\ncart := all[1]", "the assignment"),
        ("var cart *Cart\nif ok {\n\tcart = find()\n} else {\n\tcart = find()\n}", "the assignment"),
    ],
)
def test_an_origin_is_only_one_that_the_code_allows(tmp_path, before, origin):
    text = source(f"{before}\nuse(cart.ID) // here", "func Total(ok bool)")
    assert origin in open_shop(tmp_path, text).diagnose(crash(text), version="v1.0.0").fault.origin.reason


@pytest.mark.parametrize(
    ("before", "more", "origin"),
    [
        ("cart = &Cart{}", "", "a `Cart` that is made without `Owner`"),
        ("cart = &Cart{}\ndecode(cart)", "", None),
        ("cart.Owner = nil\ncart = money.Load()\nuse(cart.ID)", "", "`Total`, which sets it to nil"),
        ("use(cart.Owner.Name)", "func (c *Cart) Close() { c.Owner = nil }", "`Cart.Close`, which sets it to nil"),
        ("use(cart.ID)", "func (c *Cart) Close() { c.Owner = nil }", "`Cart.Close`, which sets it to nil"),
        ("use(cart.ID)", "type Pet struct{ Owner *Person }\nfunc (p *Pet) Free() { p.Owner = nil }", None),
    ],
)
def test_a_field_is_nil_where_it_is_left_out_or_cleared(tmp_path, before, more, origin):
    text = source(f"{before}\n{FAILING}") + more
    found = open_shop(tmp_path, text).diagnose(crash(text), version="v1.0.0").fault.origin
    assert (found and found.reason) == origin


@pytest.mark.parametrize(
    ("body", "message", "operands"),
    [
        ("for i := range a {\n\tuse(a[i], b[i]) // here\n}", "index out of range", {"b"}),
        ("for i := range a {\n\tuse(a[i], b[i]) // here\n\ta = a[1:]\n}", "index out of range", {"a", "b"}),
        ("use(a.(*Cart), b.(*Person)) // here", "interface conversion: any is int, not *cart.Person", {"b"}),
        ("use(a.(*Buyer), b.(*Person)) // here", "interface conversion: any is int, not *cart.Person", {"a", "b"}),
    ],
)
def test_other_panics_rule_out_only_what_cannot_fail(tmp_path, body, message, operands):
    text = source(body) + "type Buyer = Person\n"
    found = open_shop(tmp_path, text).diagnose(crash(text, message=message), version="v1.0.0")
    assert set(found.fault.operands) == operands


@pytest.mark.parametrize(
    ("line", "address", "operand"),
    [
        ("use(left.Owner, right.Owner)", 8, "left"),
        ("use(left != nil && left.Owner != nil, right.Owner)", 8, "right"),
        ("use(right.Owner, left.ID)", 8, "right"),
        ("use(&find().Home, right.ID)", 0, None),
        ("var body error = right.Err\ndefer body.Error()", 0, "body"),
    ],
)
def test_a_printed_nil_and_the_address_count_only_where_the_use_fits(tmp_path, line, address, operand):
    text = source(f"right := find()\n{line} // here", "func Total(left *Cart)")
    signal = f"\n[signal SIGSEGV: segmentation violation code=0x1 addr={address:#x} pc=0x4b21c9]"
    report = crash(text, message=NIL + signal).replace("(...)", "(0x0)")
    assert open_shop(tmp_path, text).diagnose(report, version="v1.0.0").fault.operand == operand


@pytest.mark.parametrize(
    ("body", "first"),
    [
        ("use(cart.ID)\nuse(money.All[0].Rate, *cart.Owner, money.Zero().Rate) // here", "cart.Owner"),
        ("owner := cart.Owner\nzero := money.Zero()\nuse(owner.Name, zero.Rate) // here", "owner"),
        ("zero := money.Zero()\nfirst := money.All[0]\nuse(zero.Rate, first.Rate) // here", "zero"),
        ("use(till.ID)\ntill.Ring(till.Owner.Name) // here", "till.Owner"),
    ],
)
def test_what_its_package_uses_freely_or_takes_from_a_list_is_less_likely(tmp_path, body, first):
    till = "package cart\n\ntype Till struct {\n\tID int\n\tOwner *Person\n\tRing func(string)\n}\n"
    till += "".join(f'func (t *Till) {name}() {{ t.Ring("") }}\n' for name in ("Open", "Close", "Count"))
    text = source(body, "func Total(cart *Cart, till *Till)")
    shop = open_shop(tmp_path, text, **{"cart/till.go": till})
    assert shop.diagnose(crash(text), version="v1.0.0").fault.operands[0] == first


@pytest.mark.parametrize(
    ("body", "wrong"),
    [
        ("var bill money.Bill\ndecode(&bill)\nif ok {\n\tuse(bill.Payer.Name) // here\n}", "bill"),
        ("use(till.Box.Min.X) // here", "till.Box.Min"),
        ("use(till.Handler.Serve) // here", "till"),
        ("box := till.Box\nfor _, cart := range carts {\n\tuse(box.Min, cart.ID) // here\n}", "box"),
    ],
)
def test_a_value_whose_type_is_unknown_leads_to_no_wrong_name(tmp_path, body, wrong):
    till = 'package cart\nimport "example.com/money"\ntype Till struct {\n\tBox money.Box\n\tHandler money.Handler\n}\n'
    till += "func (t *Till) Pay(b *money.Bill) { use(" + "b.Payer.Name, " * 20 + ") }\n"
    text = source(body, "func (till *Till) Total(carts []*Cart, ok bool)")
    shop = open_shop(tmp_path, text, **{"cart/till.go": till})
    fault = shop.diagnose(crash(text, function="cart.(*Till).Total"), version="v1.0.0").fault
    assert wrong in fault.operands
    assert fault.operand != wrong


def test_two_equal_suspects_are_ranked_and_neither_is_named(tmp_path):
    text = source("use(left.ID + right.ID) // here", "func Total(left, right *Cart)")
    fault = open_shop(tmp_path, text).diagnose(crash(text), version="v1.0.0").fault
    assert (fault.operand, set(fault.operands)) == (None, {"left", "right"})


def test_a_version_whose_line_cannot_fail_gives_way_to_one_that_can(tmp_path):
    text = source(f"use(cart.ID)\n{FAILING}")
    shop = open_shop(tmp_path, text)
    shop.edit("Use the home", "cart.Owner.Name", "money.Zero", tag="v1.1.0")
    found = shop.diagnose(crash(text), version="v1.1.0")
    assert (found.version, found.fault.operand) == ("v1.0.0", "cart.Owner")


def test_since_looks_past_reformatting_renames_and_moves(tmp_path):
    shop = open_shop(tmp_path, source("use(basket.ID)", "func Sum(basket *Cart)"))
    brought = shop.edit("Greet the owner (#60)", "ID)\n", "ID)\n\tprint(basket.Owner.Name)\n", tag="v1.4.0")
    shop.edit("Use another printer", "print(basket.Owner.Name)", "use(\n\t\tbasket.Owner.Name,\n\t)")
    shop.edit("Rename", "basket", "cart")
    moved = (shop.path / "cart/cart.go").read_text()
    shop.commit("Move", {"cart/cart.go": "package cart\n", "cart/types.go": TYPES + moved[moved.index("func") :]})
    text = source(f"use(cart.ID)\n{FAILING}", "func Total(cart *Cart)")
    shop.commit("Move back", {"cart/cart.go": text, "cart/types.go": TYPES}, "v1.6.0")

    since = shop.diagnose(crash(text), version="v1.6.0").since
    assert (since.commit, since.pull_request, since.release) == (brought, 60, "v1.4.0")


@pytest.mark.parametrize("earlier", ["other.Owner.Name", "cart.Home.Name", "shop.cart.Owner.Name"])
def test_since_is_the_commit_that_chose_another_value(tmp_path, earlier):
    text = source(f"use(cart.ID)\n{FAILING}")
    shop = open_shop(tmp_path, text.replace("cart.Owner.Name", earlier))
    brought = shop.commit("Greet the owner", {"cart/cart.go": text}, "v1.1.0")
    assert shop.diagnose(crash(text), version="v1.1.0").since.commit == brought


def test_alike_lists_the_unchecked_uses_of_the_same_field_at_the_head(tmp_path):
    text = source(f"use(cart.ID)\n{FAILING}")
    shop = open_shop(tmp_path, text)
    others = f"""package receipt

import "{MODULE}/cart"

type Pet struct{{ Owner *cart.Person }}

func Print(paid *cart.Cart) string {{ return paid.Owner.Name }}
func Walk(pet *Pet) string         {{ return pet.Owner.Name }}
func Mail(paid *cart.Cart) {{
	if paid.Owner != nil {{
		send(paid.Owner.Name)
	}}
}}
"""
    shop.commit("Print receipts", {"receipt/receipt.go": others, "CODEOWNERS": "/cart/ @acme/till\n"})
    found = shop.diagnose(crash(text), version="v1.0.0")
    assert [(place.path, place.line) for place in found.alike] == [("receipt/receipt.go", 7)]
    assert (found.fault.checked_elsewhere, found.owners) == (1, ("@acme/till",))


@pytest.mark.parametrize(("receiver", "operand"), [("0x0", "rate"), ("0x0?", None), ("0xc000010000", None)])
def test_a_fault_inside_a_dependency_names_its_versions_and_only_a_printed_nil(tmp_path, receiver, operand):
    text = source("rate.Apply(cart) // here", "func Total(cart *Cart, rate *money.Rate)")
    shop = open_shop(tmp_path, text)
    shop.edit("Update money", "money v1.0.0", "money v1.2.0", "go.mod")
    above = (
        f"example.com/money.(*Rate).Apply({receiver}, 0x1)\n\t/go/pkg/mod/example.com/money@v1.0.0/rate.go:9 +0x1d\n"
    )
    found = shop.diagnose(crash(text, above), version="v1.0.0")
    assert replace(found.dependency, raises=()) == Dependency("example.com/money", "v1.0.0", "v1.2.0")
    assert found.fault.operand == operand


@pytest.mark.parametrize(("package", "name"), [("example.com/money", "Rate"), ("sync", "Mutex")])
def test_a_nil_receiver_can_be_an_embedded_pointer(tmp_path, package, name):
    text = source("taxed.Lock() // here", "func Total(taxed *Taxed)").replace("example.com/money", package)
    text += f"type Taxed struct{{ *{package.rpartition('/')[2]}.{name} }}\n"
    above = f"{package}.(*{name}).Lock(0x0)\n\t{package}/lock.go:9 +0x1d\n"
    assert open_shop(tmp_path, text).diagnose(crash(text, above), version="v1.0.0").fault.operand == f"taxed.{name}"


def test_a_writer_that_makes_a_nil_map_first_is_not_alike(tmp_path):
    text = source("tags.all[1] = 1 // here", "func Total(tags *Tags)") + "type Tags struct{ all map[int]int }\n"
    text += "func (t *Tags) Set() { t.all[2] = 2 }\n"
    text += "func (t *Tags) Add() {\n\tif t.all == nil {\n\t\tt.all = map[int]int{}\n\t}\n\tt.all[3] = 3\n}\n"
    found = open_shop(tmp_path, text).diagnose(crash(text, message="assignment to entry in nil map"), version="v1.0.0")
    assert [place.text for place in found.alike] == ["func (t *Tags) Set() { t.all[2] = 2 }"]


def test_a_callers_huge_line_costs_only_the_origin(tmp_path):
    text = source("use(cart.ID) // here") + f"func Pay() {{ Total(find(), use({'1, ' * 700})) }}\n"
    report = f"{crash(text)}{MODULE}/cart.Pay()\n\t/src/cart/cart.go:8 +0x1d\n"
    assert open_shop(tmp_path, text).diagnose(report, version="v1.0.0").fault.operand == "cart"


@pytest.mark.parametrize(
    ("body", "limit"),
    [
        ("use(cart" + ".Next" * 5000 + ") // here", "600 expressions"),
        ("use(" + "(" * 5000 + "cart.ID" + ")" * 5000 + ") // here", "600 expressions"),
        ("use(1)\n" * 4000 + FAILING, "3,000 lines"),
        (f"// {'generated ' * 120_000}\n{FAILING}", "1 MiB"),
        ("if cart == nil" + " || ok" * 2000 + f" {{\n}}\n{FAILING}", "nested"),
    ],
    ids=["chain", "brackets", "function", "file", "condition"],
)
def test_huge_source_meets_a_limit_at_once(tmp_path, body, limit):
    text = source(body)
    shop, start = open_shop(tmp_path, text), time.process_time()
    found = shop.diagnose(crash(text), version="v1.0.0")
    assert (found.fault, found.status) == (None, "unchanged")
    assert limit in found.notes[0]
    assert time.process_time() - start < 3


@pytest.mark.parametrize(
    "above",
    ["cart.ID++\nif ok {\n\tuse(cart.ID)\n}\n" * 700, "cart.Greet()\n" * 2900, "again:\nuse(cart)\ngoto again\n" * 900],
    ids=["branches", "calls", "jumps"],
)
def test_a_long_function_below_the_limit_is_quick(tmp_path, above):
    text = source(above + FAILING)
    shop, start = open_shop(tmp_path, text), time.process_time()
    assert "cart.Owner" in shop.diagnose(crash(text), version="v1.0.0").fault.operands
    assert time.process_time() - start < 3


def test_types_that_refer_to_themselves_end(tmp_path):
    text = source("use(a.B.X) // here", "func Total(a *A)") + "type A struct{ *A; B B }\ntype B C\ntype C B\n"
    assert open_shop(tmp_path, text).diagnose(crash(text), version="v1.0.0").fault.operands


@pytest.mark.parametrize(
    ("rules", "owners"),
    [
        ("* @all\n*.go @go dev@example.com # Go", ("@go", "dev@example.com")),
        ("\ufeff/apps/ @apps\r\n", ("@apps",)),
        ("shop/ @shop", ("@shop",)),
        ("**/shop @shop", ("@shop",)),
        ("/apps/**/cart.go @shop", ("@shop",)),
        ("apps/shop/* @shop", ("@shop",)),
        ("apps/* @apps", ()),
        ("/shop/ @shop", ()),
        ("/Apps/ @apps", ()),
        ("cart.go/ @shop", ()),
        ("/apps/ @apps\n/apps/shop", ()),
        ("* @all\n!cart.go @not\n*.[g]o @range\ncart.go nobody\n# * @comment", ("@all",)),
    ],
)
def test_owners_follow_githubs_rules(rules, owners):
    assert owners_of("apps/shop/cart.go", {"CODEOWNERS": rules}.get) == owners


def test_the_first_codeowners_file_wins_even_if_it_is_empty():
    assert owners_of("cart.go", {".github/CODEOWNERS": "", "CODEOWNERS": "* @root"}.get) == ()
    assert owners_of("cart.go", {"CODEOWNERS": "* @root", "docs/CODEOWNERS": "* @docs"}.get) == ("@root",)


def test_a_race_has_its_since_and_its_owners(tmp_path):
    shop = open_shop(tmp_path, source("use(1)"), CODEOWNERS="* @acme/till")
    brought = shop.edit("Count (#8)", "use(1)", "cart.ID++", tag="v1.1.0")
    access = f"at 0x00c000010000 by goroutine %d:\n  {MODULE}/cart.Total()\n      /src/cart/cart.go:6 +0x1d\n\n"
    found = shop.diagnose(f"WARNING: DATA RACE\nWrite {access % 7}Previous write {access % 8}", version="v1.1.0")
    assert (found.since.commit, found.owners) == (brought, ("@acme/till",))
