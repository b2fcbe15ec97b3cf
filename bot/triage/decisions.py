"""What people decided about an issue. Decisions are only ever added; a later one overrides an earlier one."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

QUESTIONS = ("explain", "help", "mistake")
"""The commands that get a reply and decide nothing."""


class Decision(Struct, frozen=True):
    """Stored as JSON, so a new field needs a default."""

    key: str
    """Names the comment or event that it came from, so that each is weighed once."""
    kind: str
    """A command's name, or `duplicate-of`, `label-added`, `label-removed`, `comment-deleted`, `reopened`, `undo`,
    `mistake`, `gone` for a linked issue that was deleted or transferred, or `ignored` for what a stranger asked."""
    at: datetime
    actor: str = ""
    number: int | None = None
    versions: tuple[str, ...] = ()
    close: bool = False
    """A duplicate is closed, or is to be; a label was changed on a closed issue."""
    detail: str = ""
    """A label's role, a mistake's advice, or the verdict that a deleted comment gave."""
    comment: int | None = None
    """The comment that awaits an answer."""


class Ruling(Struct, frozen=True):
    """The sum of an issue's decisions."""

    not_crash: Decision | None = None
    duplicate: Decision | None = None
    unlinked: Decision | None = None
    """Rules out every link of the bot's own."""
    rejected: frozenset[int] = frozenset()
    barred: frozenset[str] = frozenset()
    """Roles of the labels that a person removed."""
    closed: bool = False
    """A maintainer closed it as a duplicate."""
    muted: bool = False
    hands_off: bool = False
    fixed_in: tuple[str, ...] = ()

    @property
    def overrules(self) -> bool:
        """Whether the bot's own verdict may no longer stand."""
        return bool(self.not_crash or self.duplicate or self.unlinked or self.rejected)


NO_RULING = Ruling()


def rule(decisions: Iterable[Decision]) -> Ruling:
    """Those of one second count in the order given."""
    ruling = NO_RULING
    for decision in sorted(decisions, key=lambda decision: decision.at):
        ruling = _apply(ruling, decision)
    return ruling


def _apply(ruling: Ruling, decision: Decision) -> Ruling:
    if decision.comment and decision.kind not in QUESTIONS:
        ruling = replace(ruling, hands_off=False)
    match decision.kind:
        case "duplicate":
            return replace(
                ruling,
                duplicate=decision,
                not_crash=None,
                barred=ruling.barred - {"crash", "duplicate"},
                closed=decision.close,
            )
        case "duplicate-of":
            # Saying it again in GitHub's words leaves a command's comment and its `close` in force.
            repeated = ruling.duplicate and ruling.duplicate.number == decision.number
            return replace(
                ruling, duplicate=ruling.duplicate if repeated else decision, closed=ruling.closed or decision.close
            )
        case "reopened" if ruling.closed or (ruling.duplicate and ruling.duplicate.kind == "duplicate-of"):
            return replace(ruling, duplicate=None, unlinked=decision, closed=False)
        case "not-duplicate" | "gone" if decision.number:
            revoked = ruling.duplicate and ruling.duplicate.number == decision.number
            rejected = ruling.rejected | {decision.number}
            return replace(ruling, duplicate=None if revoked else ruling.duplicate, rejected=rejected)
        case "not-duplicate":
            return replace(ruling, duplicate=None, unlinked=decision, closed=False)
        case "not-crash":
            return replace(ruling, duplicate=None, not_crash=decision)
        case "fixed-in":
            return replace(ruling, fixed_in=decision.versions)
        case "label-removed":
            return _without_label(replace(ruling, barred=ruling.barred | {decision.detail}), decision)
        case "label-added":
            return _with_label(replace(ruling, barred=ruling.barred - {decision.detail}), decision)
        case "comment-deleted":
            linked = decision.detail in ("duplicate", "possible-duplicate", "regression")
            return replace(ruling, muted=True, unlinked=decision if linked else ruling.unlinked)
        case "undo":
            return replace(ruling, hands_off=True)
        case "triage":
            return replace(ruling, hands_off=False)
    return ruling


def _without_label(ruling: Ruling, decision: Decision) -> Ruling:
    if decision.detail == "crash":
        return replace(ruling, not_crash=decision)
    # Clearing "similar" away after naming the original, or any label off a closed duplicate, is only tidying.
    tidying = decision.detail != "duplicate" or decision.close
    return replace(ruling, unlinked=decision, duplicate=ruling.duplicate if tidying else None)


def _with_label(ruling: Ruling, decision: Decision) -> Ruling:
    """Only the label whose removal rejected a link restores it: another one says that the bot had it wrong."""
    if decision.detail == "crash":
        return replace(ruling, not_crash=None)
    cause = ruling.unlinked
    put_back = cause and (cause.kind, cause.detail) == ("label-removed", decision.detail)
    return replace(ruling, unlinked=None) if put_back else ruling
