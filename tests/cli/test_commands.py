import inspect
import os
import re
import subprocess
import sys

import pytest

import printpnp
from printpnp.api.options import PrintOptions
from printpnp.cli import main
from tests.support import ROOT

COMMANDS = main.list_commands(None)


def python(*arguments, **options):
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, encoding="utf-8", **options
    )


def test_the_module_runs_and_tells_its_version():
    assert python("-m", "printpnp", "--version").stdout == f"printpnp {printpnp.__version__}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_each_commands_help_has_an_example(project, command):
    assert f"printpnp {command}" in project.run(command, "--help").out.partition("Example")[2]


def test_help_imports_nothing_heavy():
    imported = python("-X", "importtime", "-m", "printpnp", "--help").stderr
    assert "click" in imported
    assert not [
        name for name in ("PIL", "reportlab", "yaml", "rich", "printpnp.game") if name in imported
    ]


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("bild x", 'did you mean "build"?'),
        ("preview x", 'did you mean "proof"?'),
        ("game.yaml", 'printpnp build "game.yaml"'),
        ("build", "printpnp build ."),
        ("check", "printpnp check ."),
        ("init", "printpnp init my-game"),
        ("build x --duplex", "--method duplex"),
        ("build x fold", "--method fold"),
        ("build my cards.csv", "put quotes around"),
    ],
)
def test_a_slip_on_the_command_line_gets_a_hint(project, typed, hint):
    project.write("game.yaml", "")
    outcome = project.run(*typed.split())
    assert outcome.status == 2 and hint in outcome.err.partition("hint: ")[2]


def test_no_commands_summary_is_cut_short(project):
    assert "..." not in project.run("--help").out.partition("Commands:")[2]


def test_the_manual_gives_every_public_name_signature_and_keyword():
    manual = (ROOT / "docs/api.md").read_text("utf-8")
    for name in printpnp.__all__:
        public = getattr(printpnp, name)
        if inspect.isfunction(public):
            bare = [
                p.replace(annotation=p.empty) for p in inspect.signature(public).parameters.values()
            ]
            assert f"`{name}{inspect.Signature(bare)}`" in manual
        else:
            assert re.search(rf"`(printpnp\.)?{name}`", manual)
    assert [
        keyword for keyword in PrintOptions.__annotations__ if f"`{keyword}`" not in manual
    ] == []


def test_every_attribute_in_the_manual_is_there(project, site):
    project.write("old.csv", "name\nAnt\n")
    project.write("new.csv", "name,count\nBee,\n")
    game = printpnp.load("new.csv")
    proof = printpnp.proof(game, against="old.csv")
    made = [
        game,
        game.decks[0],
        game.decks[0].cards[0],
        game.findings[0],
        printpnp.PrintpnpError(game.findings),
    ]
    made += [printpnp.build(game), proof, printpnp.export(game, "png", dpi=10)]
    site.files["/a.csv"] = b"name\nAnt\n"
    project.game({"decks": {"a": {"cards": {"url": f"{site.address}/a.csv", "file": "a.csv"}}}})
    pulled = printpnp.pull(".")
    made += [printpnp.reprint("new.csv", cards=["Bee"]), pulled, printpnp.Icon("a:b", None)]
    examples = {f"`{type(one).__name__}`": one for one in made} | {"a list": pulled.lists[0]}
    examples |= {"a change": proof.changes[0], "a place": game.decks[0].where}
    table = (ROOT / "docs/api.md").read_text("utf-8").partition("## Results")[2]
    example = None
    for owner, attributes in re.findall(r"^\|([^|]*)\| (`[^|]*) \|", table, re.MULTILINE):
        example = examples.pop(owner.strip()) if owner.strip() else example
        assert [
            name for name in re.findall(r"`(\w+)`", attributes) if not hasattr(example, name)
        ] == []
    assert not examples


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("bu", "build"),
        ("build x --method f", "fold"),
        ("build --cor", "--corner-marks"),
        ("build --paper let", "letter"),
    ],
)
def test_the_shell_completes(typed, offered):
    words = {"COMP_WORDS": f"printpnp {typed}", "COMP_CWORD": str(len(typed.split()))}
    done = python(
        "-m", "printpnp", env=os.environ | words | {"_PRINTPNP_COMPLETE": "bash_complete"}
    )
    assert f"plain,{offered}" in done.stdout.splitlines()


def test_a_message_gives_the_place_the_line_and_a_hint_and_cannot_steer_the_terminal(project):
    project.write("cards.csv", "name,count\nAnt,t\x1b[2Jwo\n")
    outcome = project.run("build", "cards.csv")
    first, line, hint = outcome.err.splitlines()
    assert first.startswith("cards.csv:2: error: ") and hint.startswith("  hint: ")
    assert line == "  2 | Ant,t\\x1b[2Jwo"
    assert (outcome.status, outcome.out) == (2, "")


def test_a_console_that_lacks_a_letter_does_not_end_the_run(project):
    project.write("Zażółć.csv", "name\n發電機\n")
    done = python(
        "-m",
        "printpnp",
        "list",
        "Zażółć.csv",
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        errors="replace",
    )
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.posix
def test_long_work_shows_a_bar_in_a_terminal_and_nowhere_else():
    import pty

    work = (
        "import time\nfrom printpnp.cli.progress import progress_bar\n"
        "with progress_bar() as advance:\n  time.sleep(0.5)\n  advance('Writing pages', 3, 9)\n"
    )
    screen, terminal = pty.openpty()
    subprocess.run(
        [sys.executable, "-c", work],
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
        check=True,
    )
    os.close(terminal)
    shown = os.read(screen, 100_000).decode()
    os.close(screen)
    assert "Writing pages" in shown and "3/9" in shown
    assert python("-c", work).stderr == ""


def test_a_fault_of_our_own_is_not_taken_for_one_of_the_game():
    broken = "import printpnp.api.loading as l, printpnp.__main__ as m; del l.load_game; m.run()"
    done = python("-c", broken, "list", "cards.csv")
    assert (
        done.returncode == 70
        and "fault of printpnp" in done.stderr
        and "Traceback" not in done.stderr
    )
    assert (
        "Traceback"
        in python(
            "-c", broken, "list", "cards.csv", env=os.environ | {"PRINTPNP_DEBUG": "1"}
        ).stderr
    )
