"""The manual's commands, run in order in an empty folder, as a reader would.

A comment above a block says `write: FILE` or `append: FILE` for a file's text, and `exits: N`
for a command that fails.
"""

import re
import shlex
from pathlib import Path

import pytest

from tests.support import ROOT

_BLOCK = re.compile(r"(?:<!-- (write|append|exits): (\S+) -->\n)?```(\w+)\n(.*?)```", re.DOTALL)


@pytest.mark.parametrize(
    "page",
    [
        "tutorial",
        "documents",
        "printing",
        "reprinting",
        "components",
        "finished-art",
        "commands",
        "api",
        "migrating",
        "editions",
    ],
)
def test_a_pages_commands_work(project, page):
    if page != "tutorial":
        project.run("init", "my-game")
    done = 0
    for action, argument, language, text in _BLOCK.findall(
        (ROOT / f"docs/{page}.md").read_text("utf-8")
    ):
        if action in ("write", "append"):
            project.write(
                argument, (Path(argument).read_text("utf-8") if action == "append" else "") + text
            )
        elif language == "python":
            exec(text, {})
            done += 1
        elif language == "sh":
            for line in text.splitlines():
                # The live page never ends by itself, and has tests of its own.
                outcome = project.run(
                    *(word for word in shlex.split(line)[1:] if word != "--serve")
                )
                assert outcome.status == int(argument or 0), f"{line}\n{outcome.err}"
                done += 1
    assert done


def test_every_link_in_the_manual_leads_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("cards/*/README.md")):
        text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", text):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name}: {file}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                assert anchor in [
                    re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings
                ], f"{page.name}: {anchor}"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [
        page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme
    ] == []
