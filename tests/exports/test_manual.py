import re
import shlex

import pytest

from printpnp.exports.registry import TARGETS
from printpnp.exports.targets import gamecrafter, makeplayingcards
from printpnp.exports.targets.drivethrucards import target as drivethrucards
from tests.support import ROOT

PAGE = (ROOT / "docs" / "exports.md").read_text("utf-8")


@pytest.mark.parametrize("line", re.findall(r"^printpnp (export .*)", PAGE, re.MULTILINE))
def test_the_page_s_commands_run(project, line):
    project.write(
        "my-game/game.yaml", {"decks": {"animals": {"cards": [{"name": "Wolf", "count": 3}]}}}
    )
    outcome = project.run(*shlex.split(line))
    assert outcome.status == 0 and outcome.out.startswith("3 pieces")
    assert any(
        (project.folder / "output" / "my-game" / re.search(r"--to (\w+)", line)[1]).iterdir()
    )


def test_the_page_gives_every_target_and_the_pixels_of_every_size():
    assert re.findall(r"^\| \[`(\w+)`]", PAGE, re.MULTILINE) == list(TARGETS)
    for service in (gamecrafter.SERVICE, makeplayingcards.SERVICE, drivethrucards.SERVICE):
        _, _, section = PAGE.partition(f"\n### {service.name}\n")
        rows = re.findall(r"^\| `([\w-]+)` \| (.*?) \| (.*?) \|", section.split("\n#")[0], re.M)
        assert [name for name, _, _ in rows] == [product.name for product in service.products]
        for (_, size, picture), product in zip(rows, service.products, strict=True):
            assert size.replace(" ", "").replace("×", "x").startswith(product.size)
            figures = [float(figure) for figure in re.findall(r"[\d.]+", picture)]
            per_figure = 300 if picture.endswith("in") else 1
            assert [figure * per_figure for figure in figures] == pytest.approx(product.pixels)
