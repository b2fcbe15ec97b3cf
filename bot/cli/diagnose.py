"""`panicbot diagnose`: tell from a clone's history whether the crashes in files are already fixed."""

import json
from datetime import UTC, datetime
from functools import partial

import click
from msgspec.structs import replace

from bot.cli.diagnosis_text import show_diagnoses
from bot.diagnosis.result import diagnosis_json
from bot.errors import InputError
from bot.evidence.describe import describe
from bot.files import MAX_LOG_BYTES, read_text
from bot.git.clone import Clone
from bot.offline.memory import kept_until_exit
from bot.source_steps import diagnose_report, with_checked_version
from bot.versions.claims import Claims, read_claims
from bot.versions.modules import modules_of
from signatures.crash import Project
from signatures.output import crash_json
from signatures.read import read


@click.command("diagnose")
@click.option("--checkout", default=".", metavar="DIR", help="A git clone with the release tags. Default: this folder.")
@click.option("--version", metavar="V", help="The tag or commit that crashed. Default: read or inferred from the text.")
@click.option("--last-good", metavar="V", help="A tag or commit that works. Default: what the text says.")
@click.option("--head", metavar="REV", help="The commit to take as the present. Default: the default branch.")
@click.option("--module", "modules", multiple=True, metavar="PATH", help="A module of your own code, besides go.mod's.")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
def command(
    checkout: str,
    version: str | None,
    last_good: str | None,
    head: str | None,
    modules: tuple[str, ...],
    as_json: bool,
    files: tuple[str, ...],
) -> None:
    """Tell from the git history whether a crash is already fixed, and which change brought it.

    For each crash: the failing statement, what became of it, and with a last good version the suspects. A FILE of -
    is standard input.
    """
    with kept_until_exit(), Clone(checkout) as clone:
        present = clone.revision(head) if head else clone.default_branch
        if head and present is None:
            raise InputError(f"--head {head}: no such commit in {checkout}")
        own = modules_of(partial(clone.read, present.commit)) if present else ()
        project = Project(tuple(dict.fromkeys((*modules, *own))))
        for file in files:
            text = read_text(file, MAX_LOG_BYTES)
            reading, found = read(text, project), []
            for crash in reading.crashes:
                report = describe(crash, number=0, created=datetime.now(UTC), title="", text=text, project=project)
                report = (
                    replace(report, version=version) if version else with_checked_version(report, text, project, clone)
                )
                claims = Claims(last_good) if last_good else read_claims([text], project, report.version)
                diagnosis = diagnose_report(report, claims, project, clone, head=head, version_is_sure=bool(version))
                found.append((crash, diagnosis))
            if as_json:
                crashes = [crash_json(crash) | {"diagnosis": diagnosis_json(diagnosis)} for crash, diagnosis in found]
                print(json.dumps({"source": file, "links": reading.links, "crashes": crashes, "notes": reading.notes}))
            else:
                show_diagnoses(file, found)
