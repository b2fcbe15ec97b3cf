"""Whether the writer says that the program crashed.

The words alone prove little: templates ask about crashes, proposals want to survive them, and machines and other
programs have their own. A mention counts when it is told as something that happened.
"""

import re

from signatures.cues import Cues
from signatures.grammar import line_start
from signatures.links import URL, may_hold_log

BODY_CUES = Cues("panic", "crash", "segfault", "segv", "segmentation")
TITLE_CUES = Cues(*BODY_CUES.words, "seg fault", "nil", "null", "stack overflow", "out of range", "fatal error")
WORD = re.compile(
    r"(?<![\w/.=-])(?:"
    r"(?P<panic>panic(?:s|k?ed|k?ing)?|seg[ -]?fault(?:s|ed|ing)?|sigsegv|segmentation (?:fault|violation))"
    r"|crash(?:es|ed|ing)?"
    r"|(?P<fault>(?:nil|null)[ -](?:pointer|ptr|deref\w*|map)|stack overflow|(?:index|bounds) out of range"
    r"|fatal error: (?:concurrent|all goroutines|runtime))"
    r")(?![\w/=(-]|\.\w)"
)
WORD_STARTS = Cues("panic", "crash", "seg", "sigsegv", "nil", "null", "stack o", "index o", "bounds o", "fatal e")
# The word names a thing or a feature, not an event.
COMPOUND = re.compile(
    r" (?:output|logs?|report(?:s|ers?|ing)?|recovery|handl(?:ers?|ing)|dumps?|collect\w+|consisten\w+|safe\w*|loop\w*"
    r"|course|mode|level|button|threshold|checks?|guards?|counters?|metrics?|detection|resilien\w+|toleran\w+|pods?"
    r"|director(?:y|ies)|module|questions?|tags?|posts?|answers?)\b"
)
# It is not a Go program that crashed.
NOT_OURS = re.compile(
    r"\b(?:kernel|nodes?|hosts?|machines?|vms?|os|system|computer|laptop|browser|chrome|firefox|disks?|builds?"
    r"|pipelines?|jobs?|jvm|java|python|mysqld?|postgres\w*|list|string|tuple)"
    r"(?: (?:is|are|was|were|has|have|had|just|then|keeps?|will))* $"
)
# The word is the object of a plan.
TOPIC = re.compile(
    r"\b(?:track\w*|handl(?:e|ing)|catch\w*|count\w*|remov(?:e|ing)|replac(?:e|ing)|report(?:ing)?|detect\w*|surviv\w+"
    r"|simulat\w+|inject\w*|use|using|for|about|against|from|of|than|after|upon|on|all|any|new|no|without)"
    r"(?: an?| the)? $"
)
REQUEST = re.compile(
    r"(?:\[[^\]]*\] ?|[\w/.-]+: )*"
    r"(?:add|support|allow|implement|provide|expose|document|improve|consider|refactor|how|what)\b"
)
WISH = re.compile(
    r"\W*(?:feature|feat|proposal|rfc|rfe|enhancement|suggestion|idea|docs?|documentation)\b[ \w]{0,8}[:\]]"
)
CIRCUMSTANCE = re.compile(
    r" (?:when|whenever|with|on|if|after|while|during|at|upon|as soon|every|immediately|right|instantly|because|due)\b"
    r"|[.!:]?\s*$"
)
UNREAL = re.compile(
    r"(?:\b(?:would|could|might|may|should|must|avoid\w*|prevent\w*|never|not|no|without|instead|rather|whether"
    r"|possib\w+|potential\w*|risk|suppose|imagine|in case|theor\w+|used to|previously)|n't)\b[^,;]*$"
    r"|\b(?:if|when|whenever|unless|once|until|after|before)(?: [\w'-]+){1,3} $"
)
FEARED = re.compile(r"\b(?:possib\w+|potential\w*|theor\w+)\b")
SUBJECT = re.compile(r"[\w`)'\"] $")
NOT_SUBJECT = re.compile(r"\b(?:the|these|those|such|some|fixed|other|more|many|or|in|to) $")
WITNESSED = re.compile(
    r"\b(?:caus(?:es|ed|ing)|result(?:s|ed|ing)? in|(?:leads?|led|leading) to|g[eo]t(?:s|ting)?|see(?:ing|n)?|saw"
    r"|hit(?:s|ting)?|observed?|trigger(?:s|ed)|thr[oe]ws?|experienc\w+|encounter\w*|ran into"
    r"|(?:fail|exit|die|end)\w* (?:with|in)|following)(?: [\w'-]+){0,2} $"
    r"|\b(?:caus(?:es|ed|ing)|makes?|made)(?: \S+){1,4} $|\b(?:will|then(?: \w+)?) $"
)
HAPPENS = re.compile(r" (?:happen(?:s|ed)|occur(?:s|r?ed)|is thrown)\b")
SENTENCE_END = re.compile(r"[.!?] ")
NOT_PROSE = re.compile(r"<!--(?:[^-]++|-(?!->))*+(?:-->)?|```(?:[^`]++|`(?!``))*+(?:```)?|\[ \] .*")
BANNERS = ("plugin crashed!", " crash !!!", "level=panic", '"level":"panic"', '"level": "panic"', "test panicked")
SECTION = re.compile(
    r"^[#*_ ]{0,9}(?:panic|crash)(?: output| logs?| trace| report)?[:*_ ]{0,9}\n\s*+(?=(?P<content>.{0,500}))", re.M
)
ANSWER = re.compile(
    r"(?:actual|happened|current)[^\n]{0,40}\n\s*+(?:an? |it )?(?:panic|crash|segfault)(?:e?s|k?ed)?[.!]? *$", re.M
)
FOREIGN_CUES = Cues(
    "traceback (", "panicked at", "exception in", ".java:", ".kt:", ".scala:", ".js:", "kernel panic", "bug: ",
    "terminate called", "oom",
)  # fmt: skip
CRASH_FILE = re.compile(r"/[\w.-]{0,50}(?:crash|panic)[\w.-]{0,50}\.(?:log|txt|zip|gz)$")
FOREIGN = re.compile(
    r"traceback \(most recent call|' panicked at |exception in thread|\.(?:java|kt|scala):\d+\)|\.js:\d+:\d+\)"
    r"|kernel panic -|bug: unable to handle|terminate called after|oom[ -]?kill"
)
MAX_MENTIONS = 200


def _mentions(text: str) -> list[tuple[str, re.Match[str], str]]:
    """Each crash word that is about the program, with the rest of its sentence on either side."""
    found = []
    for word in filter(None, (WORD.match(text, at) for at in WORD_STARTS.places(text)[:MAX_MENTIONS])):
        before = SENTENCE_END.split(text[line_start(text, word.start(), 200) : word.start()])[-1]
        after = SENTENCE_END.split(text[word.end() : word.end() + 200].partition("\n")[0])[0]
        if not COMPOUND.match(after) and not NOT_OURS.search(before) and not TOPIC.search(before):
            found.append((before, word, after))
    return found


def in_title(title: str) -> bool:
    """A title has no room for asides: unless it asks for a feature, a crash in it is the subject."""
    title = title.lower()
    if not TITLE_CUES.any_in(title) or WISH.match(title):
        return False
    return any(
        not REQUEST.match(title) or (word[0].endswith(("s", "ed")) and CIRCUMSTANCE.match(after))
        for before, word, after in _mentions(title)
        if not FEARED.search(before)
    )


def _happened(before: str, word: re.Match[str], after: str) -> bool:
    if UNREAL.search(before) or after.rstrip().endswith("?") or before.startswith(("    ", "\t")):
        return False
    if WITNESSED.search(before) or HAPPENS.match(after):
        return True
    verb = word[0].endswith(("s", "ed", "ing")) and SUBJECT.search(before) and not NOT_SUBJECT.search(before)
    # Anything can be said to crash, so that word needs a circumstance too.
    return bool(verb and not word["fault"] and (word["panic"] or CIRCUMSTANCE.match(after)))


def _links_log(text: str) -> bool:
    """A template's crash section is filled with a link, or an uploaded file is named for a crash."""
    if "http" not in text:
        return False
    filled = (link[0] for section in SECTION.finditer(text) for link in URL.finditer(section["content"]))
    named = (link[0] for link in URL.finditer(text) if CRASH_FILE.search(link[0]))
    return any(map(may_hold_log, filled)) or any(map(may_hold_log, named))


def in_body(lowered: str, title: str) -> bool:
    """Whether a body, in lower case, tells of a crash or points to the log of one."""
    if not BODY_CUES.any_in(lowered):
        return False
    if any(banner in lowered for banner in BANNERS):
        return True
    prose = NOT_PROSE.sub("\n", lowered.replace("\r", ""))
    if _links_log(prose) or ANSWER.search(prose):
        return True
    return not WISH.match(title.lower()) and any(_happened(*mention) for mention in _mentions(prose))


def is_foreign(lowered: str) -> bool:
    """The crash that the writer means is there, and is not Go's."""
    return FOREIGN_CUES.any_in(lowered) and bool(FOREIGN.search(lowered))
