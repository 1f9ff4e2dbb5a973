"""A document's missing font is blamed on the line that names it."""

import pytest


@pytest.mark.slow
@pytest.mark.parametrize("key", ["font", "heading_font"])
def test_a_missing_font(project, key):
    project.write("RULES.md", "# Pond\n\nWords.\n")
    project.game(f"""
        decks: {{d: {{cards: [A]}}}}
        documents:
          rules:
            from: RULES.md
            {key}: No Such Font
    """)
    outcome = project.run("check", ".")
    assert outcome.status == 1
    assert 'game.yaml:5: error: the font "No Such Font"' in outcome.out + outcome.err
    assert "document-text" not in outcome.out + outcome.err
