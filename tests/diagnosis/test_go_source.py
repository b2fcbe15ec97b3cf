import pytest

from bot.diagnosis.source.go_source import functions, named, operands, parameters

SOURCE = b"""package page

const example = `
func Render() {
}
`

var (
	plain = 1
	hook  = func() { run() }
)

func init() { one() }

type T struct {
}

func init() {
	two()
}

func (p *Page[T]) Render(w io.Writer, a, b int, rest ...string) {
	script := `
function f() {
}
`
	w.Write(p.parts[a:b], *p.end, v.(int)/a)
}

func Short() int { return 1 }

type U struct {
}

func Unformatted() {
if ok {
}
run()
}
"""


def test_finds_each_function_with_its_lines():
    assert [(one.name, one.line, len(one.lines)) for one in functions(SOURCE)] == [
        ("var plain", 9, 1),
        ("var hook", 10, 1),
        ("init", 13, 1),
        ("init", 18, 3),
        ("Page.Render", 22, 7),
        ("Short", 30, 1),
        ("Unformatted", 35, 5),
    ]


@pytest.mark.parametrize("name", ["var hook", "init", "Page.Render", "Short", "Unformatted", "Render", "Missing"])
def test_a_function_read_alone_is_the_one_in_the_whole_file(name):
    assert named(SOURCE, name) == tuple(one for one in functions(SOURCE) if one.name == name)


def test_reads_what_a_line_works_on_and_the_parameters():
    (render,) = named(SOURCE, "Page.Render")
    used = operands(render.text, 5)
    assert (used.dereferenced, used.indexed, used.indexes) == (("w", "p", "p.end"), ("p.parts",), ("a", "b"))
    assert (used.asserted, used.divisors) == (("v",), ("a",))
    assert [(one.name, one.type) for one in parameters(render.text)] == [
        ("p", "*Page[T]"),
        ("w", "io.Writer"),
        ("a", "int"),
        ("b", "int"),
        ("rest", "[]string"),
    ]


@pytest.mark.parametrize(
    ("above", "below", "lines"),
    [('var glob = "cmd/*"', "", [3]), ("/* once", "*/", []), ("var text = `", "`", []), ("// a ` sign", "", [3])],
)
def test_a_function_counts_unless_a_comment_or_a_raw_string_closes_after_it(above, below, lines):
    source = f"package p\n{above}\nfunc Run() {{\n}}\n{below}\n".encode()
    assert [function.line for function in named(source, "Run")] == lines
