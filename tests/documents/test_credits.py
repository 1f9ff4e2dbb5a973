"""A translation prints its own credits, and loses no link of the original's."""

import pytest

from tests.documents.reading import BARE_PAGE, Rulebook, write_game

pytestmark = pytest.mark.slow

ICONS = "Icons by [Ink](https://example.org/ink)."


@pytest.mark.parametrize(
    ("language", "polish", "printed"),
    [
        ("en", "Nasze.", "Ours. Icons by Ink"),
        ("pl", None, "Ours. Icons by Ink"),
        ("pl", "Nasze.", "Nasze. Icons by Ink"),
        ("pl-PL", "Ikony: [Ink](https://example.org/ink).", "Ikony: Ink"),
    ],
)
def test_the_credits_follow_the_language(project, language, polish, printed):
    write_game(project, "{{ credits }}", template=BARE_PAGE)
    project.write("RULES.pl.md", "{{ credits }}")
    project.write("CREDITS.md", f"Ours.\n\n{ICONS}\n")
    if polish:
        project.write("CREDITS.pl.md", polish)
    assert Rulebook(language).text.rstrip(" .") == printed
