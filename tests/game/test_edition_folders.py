"""An edition's name, whatever signs it has, gives one folder inside the game's output."""

import pytest

from printpnp.files import windows


@pytest.mark.slow
def test_slashes_do_not_lead_to_another_folder(project):
    project.game({"decks": {"d": {"cards": ["A"]}}, "editions": {"b/../../w": {}}})
    assert project.run("build", ".", "--edition", "b/../../w").status == 0
    assert list(project.folder.glob("output/*/edition-b-..-..-w/manifest.json"))


def test_windows_gets_none_of_the_signs_that_it_forbids(monkeypatch):
    monkeypatch.setattr(windows, "IS_WINDOWS", True)
    assert windows.folder_name("edition-A4: b\\w?") == "edition-A4- b-w-"
