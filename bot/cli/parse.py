"""`panicbot parse`: show the crashes in files."""

import json

import click

from bot.cli.display import say, say_field, say_message
from bot.files import MAX_LOG_BYTES, read_text
from models.described.classifier import drop_mere_mentions
from signatures.crash import Crash, Frame, Project, Reading
from signatures.names import short_name
from signatures.output import crash_json
from signatures.read import read

SHOWN_FRAMES = 8


def _place(frame: Frame) -> str:
    where = f"{frame.file}:{frame.line}" if frame.line else frame.file
    return f"{short_name(frame)} at {where or 'an unknown place'}" if frame.function else where


def _show_stack(crash: Crash) -> None:
    frames = crash.trace.frames[crash.origin :]
    if crash.origin:
        say(f"(frames that raised or handled the panic: {crash.origin})", indent=6)
    for at, frame in enumerate(frames[:SHOWN_FRAMES]):
        is_culprit = frame == crash.culprit and frame not in frames[:at]
        say(f"> {_place(frame)}" if is_culprit else _place(frame), indent=4 if is_culprit else 6)
    if len(frames) > SHOWN_FRAMES:
        say(f"(and {len(frames) - SHOWN_FRAMES} more)", indent=6)


def _show_crash(crash: Crash) -> None:
    say_message(crash.trace.message)
    say_field("Culprit", _place(crash.culprit) if crash.culprit else "unknown, as the stack is missing or cut short")
    if crash.in_reporters_program:
        say_field("Code", "the reporter's own program, not the project's")
    say_field("Signature", " | ".join(filter(None, (crash.site, crash.template))))
    say_field("Fingerprint", crash.fingerprint)
    if crash.trace.notes:
        say_field("Notes", "; ".join(crash.trace.notes))
    for access in crash.trace.accesses:
        say_field("Write" if access.writes else "Read", _place(access.culprit or access.frames[0]))
    _show_stack(crash)


def _show(file: str, reading: Reading) -> None:
    count = len(reading.crashes)
    absent = "a crash is described, but there is no trace" if reading.described else "no crash"
    say(f"{file}: " + (f"{count} crash{'es' if count > 1 else ''}" if count else absent))
    for crash in reading.crashes:
        _show_crash(crash)
    for link in reading.links:
        say(f"Link that may hold a log: {link}", indent=2)
    for note in reading.notes:
        say(f"Note: {note}", indent=2)


@click.command("parse")
@click.option(
    "--module", "modules", multiple=True, metavar="PATH", help="A module of your own code. Default: inferred."
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
def command(modules: tuple[str, ...], as_json: bool, files: tuple[str, ...]) -> None:
    """Show the crashes in text files.

    For each crash: the culprit, the signature, and what was repaired or skipped. A FILE of - is standard input.
    """
    for file in files:
        text = read_text(file, MAX_LOG_BYTES)
        reading = read(text, Project(modules))
        if not reading.crashes:
            reading = drop_mere_mentions(reading, text)
        if as_json:
            crashes = [crash_json(crash) for crash in reading.crashes]
            print(json.dumps({"source": file, "links": reading.links, "crashes": crashes, "notes": reading.notes}))
        else:
            _show(file, reading)
