"""The writes that the bot can make. They are logged as JSON, so a new field needs a default."""

from datetime import datetime
from enum import StrEnum

from msgspec import Struct


class Do(StrEnum):
    COMMENT = "comment"
    EDIT_COMMENT = "edit-comment"
    DELETE_COMMENT = "delete-comment"
    REACT = "react"
    CREATE_LABEL = "create-label"
    ADD_LABEL = "add-label"
    REMOVE_LABEL = "remove-label"
    CLOSE = "close"
    REOPEN = "reopen"


class State(StrEnum):
    PENDING = "pending"
    """Sent, with no answer: it may have taken effect."""
    DONE = "done"
    FAILED = "failed"


class Action(Struct, frozen=True):
    do: Do
    why: str
    text: str = ""
    """A label's name or a comment's body."""
    target: int | None = None
    """A comment's id, or the number of the original to close for."""
    answers: str = ""
    """The key of the command that this acknowledges or carries out."""
    before: str = ""
    """The body that an edit replaces."""
    role: str = ""
    """What a label to create stands for."""

    def __str__(self) -> str:
        detail = {Do.CLOSE: f" as a duplicate of #{self.target}"}.get(self.do, "")
        return f"{self.do} {self.text}" if self.do.endswith("label") else f"{self.do}{detail}"


class Entry(Struct, frozen=True):
    """An action in the log. It is written before the request is sent."""

    id: int
    number: int
    at: datetime
    state: State
    action: Action
    last_event: int = 0
    """The newest event that the issue had before."""
    comment: int | None = None
    """The id of the comment that it created."""
