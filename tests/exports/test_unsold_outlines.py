"""A print service's refusal of a piece with a free outline says what is wrong with it."""


def test_the_refusal_names_the_outline(project):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9L4 9Z"/></svg>'
    project.write("a.svg", svg)
    project.game({"decks": {"d": {"shape": "a.svg", "size": "60mm", "cards": ["A"]}}})
    outcome = project.run("export", ".", "--to", "drivethrucards")
    assert outcome.status == 1
    assert "not a piece with a free outline" in outcome.err
