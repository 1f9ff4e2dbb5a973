"""No command loses a file that the user made, changed or gave it to read."""

import os
import shutil
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.annotations import Text

from tests.files.folders import contents, write_game
from tests.support import page_texts

GAME = [".", "--out", "out"]
COMMANDS = {
    "build": ["build", *GAME],
    "proof": ["proof", *GAME],
    "png": ["export", *GAME, "--to", "png", "--dpi", "10"],
    "cutter": ["export", *GAME, "--to", "cutter"],
    "blank": ["blank", "--out", "out"],
    "calibrate": ["calibrate", "--out", "out"],
}
LEFT_ALONE = "my-printer.yaml"
NEEDS_SYMLINKS = pytest.mark.not_under_wine("Wine makes no symbolic links")


def kept(name):
    return Path(name).with_stem(f"{Path(name).stem}.kept").as_posix()


def art_pdf(project, name):
    path = project.folder / name
    path.parent.mkdir(exist_ok=True)
    Image.new("RGB", (744, 1039), "navy").save(path, resolution=300)


def game_with_back(project, path):
    write_game(project, back={"elements": {"art": {"image": path}}})


@pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)
def test_a_second_run_replaces_the_firsts_files_in_silence(project, command):
    write_game(project)
    project.run(*command)
    first = contents()
    write_game(project, "Bee")
    outcome = project.run(*command, *([] if "png" in command else ["--paper", "letter"]))
    assert outcome.status == 0 and "warning" not in outcome.err
    assert contents() != first and not any(".kept" in name for name in contents())


@pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)
@pytest.mark.parametrize("change", [lambda data: b"mine", lambda data: data + b" "])
def test_each_file_that_is_foreign_or_changed_is_kept(project, command, change):
    write_game(project)
    project.run(*command)
    ours = {name: data for name, data in contents().items() if not name.startswith(".")}
    for name, data in ours.items():
        Path("out", name).write_bytes(change(data))
    outcome = project.run(*command)
    assert outcome.status == 0
    after = contents()
    for name in ours.keys() - {LEFT_ALONE}:
        assert (after[name], after[kept(name)]) == (ours[name], change(ours[name]))
        assert f"kept as {kept(name)}" in outcome.err


def test_a_page_that_only_begins_as_the_first_releases_is_kept(project):
    write_game(project)
    page = '<!doctype html><meta name="generator" content="printpnp"><p>My notes</p>'
    project.write("out/index.html", page)
    project.run(*COMMANDS["proof"])
    assert contents()["index.kept.html"] == page.encode()


def test_a_kept_file_never_takes_the_place_of_another(project):
    write_game(project)
    for words in ("first", "second"):
        project.write("out/fronts.pdf", words)
        project.run(*COMMANDS["build"])
    assert contents()["fronts.kept.pdf"] == b"first"
    assert contents()["fronts.kept-2.pdf"] == b"second"


def test_a_filled_in_printer_file_stays_and_is_mentioned(project):
    project.run(*COMMANDS["calibrate"])
    assert project.run(*COMMANDS["calibrate"]).err == ""
    mine = project.write(f"out/{LEFT_ALONE}", "offset: [1, 2]\n")
    assert "left as it is" in project.run(*COMMANDS["calibrate"]).err
    assert mine.read_text() == "offset: [1, 2]\n"


def test_one_faint_dot_on_the_blank_card_keeps_it(project):
    project.run(*COMMANDS["blank"])
    assert project.run(*COMMANDS["blank"], "--size", "tarot").err == ""
    with Image.open("out/blank-card.png") as picture:
        picture.putpixel((400, 400), (255, 255, 250))
        picture.save("out/blank-card.png", dpi=(300, 300))
    painted = contents()["blank-card.png"]
    project.run(*COMMANDS["blank"], "--size", "tarot")
    assert contents()["blank-card.kept.png"] == painted


@pytest.mark.parametrize("incremental", [True, False])
def test_an_annotated_sheet_that_the_game_no_longer_has_is_kept(project, incremental):
    write_game(project)
    project.run(*COMMANDS["build"])
    shutil.copy("out/backs.pdf", "open.pdf")
    writer = PdfWriter("open.pdf", incremental=True) if incremental else PdfWriter("open.pdf")
    writer.add_annotation(0, Text(text="Too dark", rect=(10, 10, 50, 50)))
    writer.write("out/backs.pdf")
    annotated = contents()["backs.pdf"]
    write_game(project, back=None)
    assert "kept as backs.kept.pdf" in project.run(*COMMANDS["build"]).err
    assert contents()["backs.kept.pdf"] == annotated and "backs.pdf" not in contents()


def assert_refused(project, *command):
    before = contents(".")
    outcome = project.run(*command)
    assert outcome.status == 2 and "one of the game's own files" in outcome.err
    assert contents(".") == before


@pytest.mark.parametrize("on_disk", ["backs.pdf", "Backs.PDF"])
def test_art_with_a_sheets_name_stops_the_build(project, on_disk):
    art_pdf(project, on_disk)
    game_with_back(project, "backs.pdf")
    assert_refused(project, "build", ".", "--out", ".")


@NEEDS_SYMLINKS
def test_art_is_known_through_a_link_to_its_folder(project):
    art_pdf(project, "art/backs.pdf")
    game_with_back(project, "art/backs.pdf")
    os.symlink("art", "out", target_is_directory=True)
    assert_refused(project, *COMMANDS["build"])


@pytest.mark.parametrize("link", [pytest.param(os.symlink, marks=NEEDS_SYMLINKS), os.link])
def test_art_is_known_through_a_link_to_it(project, link):
    art_pdf(project, "out/backs.pdf")
    link("out/backs.pdf", "back.pdf")
    game_with_back(project, "back.pdf")
    assert_refused(project, *COMMANDS["build"])


def test_a_card_list_with_the_manifests_name_stops_the_build(project):
    project.write("manifest.json", '[{"name": "Ant"}]')
    assert_refused(project, "build", "manifest.json", "--out", ".")


def test_a_card_list_with_an_exports_name_stops_the_export(project):
    project.write("files.csv", "name\nAnt\n")
    assert_refused(project, "export", "files.csv", "--to", "png", "--dpi", "10", "--out", ".")


def test_the_other_version_of_a_proof_is_among_what_was_read(project):
    write_game(project)
    art_pdf(project, "out/proof.pdf")
    assert_refused(project, *COMMANDS["proof"], "--against", "out/proof.pdf")


def test_a_build_leaves_no_cut_files_of_other_sheets(project):
    write_game(project)
    project.run(*COMMANDS["cutter"])
    assert any(name.endswith(".svg") for name in contents())
    outcome = project.run(*COMMANDS["build"])
    assert "of an export to cutter" in outcome.err
    assert sorted(contents()) == ["backs.pdf", "fronts.pdf", "instructions.pdf", "manifest.json"]


def test_stale_sheets_are_known_whatever_their_method_calls_them(project):
    write_game(project)
    project.run(*COMMANDS["build"])
    files = contents()
    old_name, new_name = (name.encode("utf-16-be").hex().encode() for name in ("backs", "zines"))
    project.write("out/zines.pdf", files["backs.pdf"].replace(old_name, new_name))
    project.write("out/rules.pdf", files["backs.pdf"])
    listed = b'"zines.pdf", "rules.pdf"'
    project.write("out/manifest.json", files["manifest.json"].replace(b'"backs.pdf"', listed, 1))

    project.run(*COMMANDS["build"])
    assert {"zines.kept.pdf", "rules.pdf"} <= contents().keys()
    assert "zines.pdf" not in contents()


def test_a_cutter_export_leaves_no_instructions_for_other_sheets(project):
    write_game(project)
    project.run(*COMMANDS["build"])
    of_the_build = contents()["instructions.pdf"]
    assert "of a build" in project.run(*COMMANDS["cutter"]).err
    assert of_the_build not in contents().values()
    assert "As-Is" in " ".join(page_texts(contents()["instructions.pdf"]))
    assert "manifest.json" in contents()


def test_a_build_and_a_proof_share_a_folder(project):
    write_game(project)
    outcomes = [project.run(*COMMANDS[name]) for name in ("build", "proof", "png", "build")]
    assert not any("warning" in outcome.err for outcome in outcomes)
    assert {"fronts.pdf", "proof.pdf", "index.html", "files.csv"} <= contents().keys()


@pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)
@pytest.mark.parametrize("empty", ["", " "])
def test_an_empty_folder_name_is_refused(project, command, empty):
    write_game(project)
    outcome = project.run(*(empty if word == "out" else word for word in command))
    assert outcome.status == 2 and "name is empty" in outcome.err
    assert os.listdir() == ["game.yaml"]
