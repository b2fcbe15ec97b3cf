"""Finds the earlier reports of a crash's bug, and decides how far the evidence can be trusted."""

from collections.abc import Collection, Iterable
from itertools import takewhile

from msgspec import Struct

from models.classifier import Model, probability
from models.features import PHRASES, UNLIKE, Features, features, pinned
from models.reasons import objection, reasons
from models.report import Candidate, Filed, Index, Report

CLOSE_ROWS = 8
FAR_ROWS = 3
"""How many of the newest reports are read under each key."""
KEPT = 3
CLEAR_LEAD = 0.7
"""In log odds. A group is the clear choice when it is twice as likely as the next."""
NEVER_CERTAIN = ("other_statement", "moved_apart", "nil_from_other_caller", "stock_elsewhere")
"""With one of these, a person who reads the two traces cannot be sure either."""


class Group(Struct):
    """The best match among one bug's reports."""

    number: int
    filed: Filed
    features: Features
    log_odds: float
    contradicted: bool = False
    """One of its reports is known to fail at another statement."""


def compare(report: Report, other: Report, model: Model) -> float:
    """The probability that one fix would end both crashes."""
    return probability(model.log_odds(features(report, other)))


def match(report: Report, index: Index, model: Model, rejected: Collection[int] = ()) -> tuple[Candidate, ...]:
    """The best few groups, best first, whatever their scores. Only the first can be linkable.

    A near-certain match comes before one that scores higher and can only be suggested.
    The issues in `rejected` are left out, each with its group.
    """
    members = [index.original(number) for number in rejected if number != report.number]
    rejected = {*rejected, *[filed.root for filed in members if filed and filed.root]}
    groups: dict[int, Group] = {}
    close = index.lookup(report.keys.close, report.rank, CLOSE_ROWS) if report.keys.close else []
    _score(groups, report, close, model, rejected)
    ranked = _ranked(groups, report, model)
    if not (ranked and _is_link(report, ranked[0], model)):
        seen = set(map(id, close))
        far = [filed for filed in index.lookup(report.keys.far, report.rank, FAR_ROWS) if id(filed) not in seen]
        _score(groups, report, far, model, rejected)
        ranked = _ranked(groups, report, model)

    candidates: list[Candidate] = []
    for group in ranked[:KEPT]:
        other, score, doubt = group.filed.report, round(probability(group.log_odds), 4), _doubt(report, group)
        if not candidates:
            doubt = doubt or _ambiguity(report, group, ranked[1:]) or _drift(report, group, index, model)
        why = reasons(group.features, model, doubt if score >= model.duplicate else objection(group.features, model))
        candidates.append(Candidate(group.number, score, why, other.number, other.comment, not (doubt or candidates)))
    return tuple(candidates)


def _score(
    groups: dict[int, Group], report: Report, found: Iterable[Filed], model: Model, rejected: Collection[int]
) -> None:
    for filed in found:
        number = filed.root or filed.report.number
        if number in rejected or filed.report.number in rejected:
            continue
        pair = features(report, filed.report)
        log_odds, group = model.log_odds(pair), groups.get(number)
        if group is None:
            group = groups[number] = Group(number, filed, pair, log_odds)
        # Among equals the oldest, so that the answer does not depend on the order of an index's rows.
        elif log_odds > group.log_odds or (log_odds == group.log_odds and _order(filed) < _order(group.filed)):
            group.filed, group.features, group.log_odds = filed, pair, log_odds
        if "other_statement" in pair:
            group.contradicted = True


def _order(filed: Filed) -> tuple[object, ...]:
    return filed.report.rank, not filed.report.primary, filed.report.comment or ""


def _ranked(groups: dict[int, Group], report: Report, model: Model) -> list[Group]:
    ranked = sorted(groups.values(), key=lambda group: (-group.log_odds, group.number))
    certain = takewhile(lambda group: probability(group.log_odds) >= model.duplicate, ranked)
    if links := [group for group in certain if _doubt(report, group) is None]:
        best = max(links, key=_exactness)
        return [best, *(group for group in ranked if group is not best)]
    return ranked


def _exactness(group: Group) -> int:
    """A less exact match does not contest a more exact one: it is as often the same bug, once missed, or a copy."""
    return pinned(group.features) + ("same_function" in group.features and "renamed" not in group.features)


def _is_link(report: Report, group: Group, model: Model) -> bool:
    return probability(group.log_odds) >= model.duplicate and _doubt(report, group) is None


def _doubt(report: Report, group: Group) -> str | None:
    """Why the pair can support a suggestion only, whatever its score."""
    if "no_stack" in group.features:
        return PHRASES["no_stack"]
    if group.filed.root is None:
        return "that issue is mainly about another crash"
    if report.outline.message.vague:
        return "this kind of crash does not show its cause"
    if group.features["other_message"] > UNLIKE:
        return PHRASES["other_message"]
    for name in NEVER_CERTAIN:
        if name in group.features:
            return PHRASES[name]
    return None


def _ambiguity(report: Report, group: Group, rivals: list[Group]) -> str | None:
    for rival in rivals:
        if group.log_odds - rival.log_odds >= CLEAR_LEAD:
            break
        if _doubt(report, rival) is None and _exactness(rival) >= _exactness(group):
            return "another issue matches about as well"
    return None


def _drift(report: Report, group: Group, index: Index, model: Model) -> str | None:
    """A chain of near matches must not lead away from where it began. An exact match adds no link to the chain."""
    if "same_spot" in group.features:
        return None
    if group.contradicted:
        return "other reports of that bug fail at another statement"
    root = index.original(group.number) if group.filed.report.number != group.number else None
    if root and root.report.outline.steps and compare(report, root.report, model) < model.possible:
        return "it is less like the first report of that bug"
    return None
