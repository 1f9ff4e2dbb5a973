"""A proof, from the prepared cards to its two files."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from printpnp.files import cache
from printpnp.files.output import staged
from printpnp.findings import Finding, Report
from printpnp.game.model import Game
from printpnp.graphics.profiles import color_space
from printpnp.pdf.document import About, write_pdf
from printpnp.printing.prepare import Prepared
from printpnp.proofs.booklet import proof_pages
from printpnp.proofs.comparison import Change
from printpnp.proofs.contents import proof_contents
from printpnp.proofs.page import MOST_SHEETS, whole_page
from printpnp.proofs.page_data import PageData
from printpnp.proofs.versions import compare_versions


@dataclass(frozen=True, slots=True)
class Proof:
    """What a proof made.

    `findings` are those of `check`; an error among them did not stop the proof.
    `changes` is empty without `against`. `caveats` say what could not be compared.
    """

    folder: Path
    files: tuple[Path, ...]
    designs: int
    findings: tuple[Finding, ...]
    changes: tuple[Change, ...]
    caveats: tuple[str, ...] = ()


def run_proof(prepared: Prepared, against: Game | None, out: Path) -> Proof:
    """Write proof.pdf and index.html, with what has changed since the version `against`."""
    contents = proof_contents(prepared)
    read = [prepared.world.files]
    comparison = None
    if against:
        other_world = against.new_world()
        read.append(other_world.files)
        comparison = compare_versions(contents, prepared, against, other_world)

    report = Report(contents.findings)
    with staged(out, "proof", report, read, progress=prepared.progress) as stage:
        screen = color_space(contents.cards[0].settings.profile, cmyk=False)
        about = About(f"{prepared.game.name}: proof")
        with stage.path("proof.pdf").open("wb") as file:
            write_pdf(file, proof_pages(contents, comparison), screen, about)

        page_data = PageData(contents, comparison, MOST_SHEETS)
        stage.path("index.html").write_bytes(whole_page(page_data, prepared.progress))
    cache.trim()

    return Proof(
        folder=out,
        files=tuple(out / name for name in stage.names),
        designs=len(contents.cards),
        findings=tuple(report),
        changes=comparison.changes if comparison else (),
        caveats=comparison.caveats if comparison else (),
    )
