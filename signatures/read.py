"""Everything that one text says about crashes."""

from msgspec.structs import replace

from signatures import described, links
from signatures.crash import Crash, Project, Reading
from signatures.cues import Cues
from signatures.excerpts import MAX_WHOLE, excerpt
from signatures.messages import fault_in
from signatures.names import base_name
from signatures.repairs import repair
from signatures.sign import sign
from signatures.traces import Findings, find_traces

MAX_CRASHES = 20
MAX_TITLE = 1000
# Nine texts in ten have none of these, and are not parsed at all.
SIGNS = Cues(
    "anic:", "goroutine", "+0x", "fatal error", "runtime error", "runtime/panic", "sigsegv", "pc=0x",
    "nil pointer", "nil map", "closed channel", "concurrent map", "interface conv",
    "panic serving", "from panic", "panicked", 'panic="', 'panic"', "t panic", "panic rec",
)  # fmt: skip
ANY_CUE = Cues(*SIGNS.words, *described.BODY_CUES.words, *links.SIGNS.words)
ANY_TITLE_CUE = Cues(*SIGNS.words, *described.TITLE_CUES.words)
NOTHING = Reading()
FOREIGN_NOTE = "skipped a crash that is not Go's: another language's, or a kill for lack of memory"


def _find(text: str, title_message: str, told: bool) -> Findings:
    repaired, notes = repair(text)
    found = find_traces(repaired, title_message, told)
    if notes:
        found.traces = [replace(trace, notes=notes + trace.notes) for trace in found.traces]
    return found


def _same(one: Crash, other: Crash) -> bool:
    """Whether two traces of one text tell of one crash: a repeat, a quotation, or a log entry before the re-panic."""
    if one.template not in other.template and other.template not in one.template:
        return False
    if one.culprit is None or other.culprit is None:
        return True
    short, long = sorted((one.trace.frames, other.trace.frames), key=len)
    places = [(base_name(culprit), culprit.line) for culprit in (one.culprit, other.culprit)]
    return places[0] == places[1] or short == long[: len(short)]


def _completeness(crash: Crash) -> tuple[bool, ...]:
    culprit = crash.culprit
    return bool(culprit), bool(crash.own), bool(culprit and culprit.function), bool(crash.trace.message)


def _distinct(found: Findings, project: Project) -> tuple[list[Crash], bool]:
    """Each crash once, in its fullest telling, those with a stack first; and whether there were too many."""
    crashes: list[Crash] = []
    for trace in sorted(dict.fromkeys(found.traces), key=lambda trace: not trace.frames):
        crash = sign(trace, project)
        twin = next((index for index, other in enumerate(crashes) if _same(crash, other)), None)
        if twin is not None:
            crashes[twin] = max(crashes[twin], crash, key=_completeness)
        elif len(crashes) == MAX_CRASHES:
            return crashes, True
        else:
            crashes.append(crash)
    return crashes, False


def read(text: str, project: Project, title: str = "") -> Reading:
    """The crashes in a text, the links that may hold one, and whether the writer describes one. Never raises.

    An issue's `title` supplies the message of a stack that has none, or a whole trace where the text has no stack.
    """
    title = title[:MAX_TITLE]
    if not (len(text) > MAX_WHOLE or ANY_CUE.any_in_lowered(text) or ANY_TITLE_CUE.any_in_lowered(title)):
        return NOTHING
    opening = text[:MAX_WHOLE]
    lowered = opening.lower()
    in_title = described.in_title(title)
    found, notes = Findings(), []
    titled = _find(title, "", False).traces if SIGNS.any_in_lowered(title) else []
    if len(text) > MAX_WHOLE or SIGNS.any_in(lowered):
        text, left_out = excerpt(text)
        found = _find(text, titled[0].message if titled else "", in_title)
        notes += [*left_out, *found.skipped]
    if not any(trace.frames for trace in found.traces):
        # Only the runtime's own words can be told from the rest of a title.
        found.traces += [trace for trace in titled if trace.frames or fault_in(trace.message)]
    crashes, more = _distinct(found, project)
    if more:
        notes.append(f"left out the crashes after the first {MAX_CRASHES}")
    # Where a look-alike was pasted, that is what a passing "it panics" refers to.
    told = bool(crashes or titled) or in_title or (not found.skipped and described.in_body(lowered, title))
    if told and not crashes and described.is_foreign(lowered):
        told = False
        notes.append(FOREIGN_NOTE)
    return Reading(tuple(crashes), links.find_links(opening), told, tuple(dict.fromkeys(notes)))
