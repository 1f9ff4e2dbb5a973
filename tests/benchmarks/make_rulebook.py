"""The rulebook workload: Biohazard, with a booklet of 32 pages.

    python -m tests.benchmarks.make_rulebook FOLDER

It prints the folders of two games, which differ only in the rulebook. What the rulebook adds is
the time to build the second, less the time to build the first.
"""

import random
import shutil
import sys
from pathlib import Path

import printpnp

ROOT = Path(__file__).parent.parent.parent
PAGES = 32

_DOCUMENTS = "\ndocuments:\n  workload: {from: workload.md, size: a5, booklet: true}\n"
_WORDS = """
    a an the each every any no one two three player survivor card deck hand token marker street
    district board turn round night morning draws discards moves attacks searches rests loses gains
    reveals shuffles places may must cannot then before after unless while until if and or but of to
    from with into beside against adjacent infected wounded empty nearest first last other same
"""


class _Author:
    """Writes chapters of seeded nonsense, with all that a real rulebook has."""

    def __init__(self, game):
        self._random = random.Random(32)
        self._words = _WORDS.split()
        self._icons = sorted(game.icons)
        decks = [deck for deck in game.decks if deck.kind == "card" and deck.cut.width == 63]
        self._decks = [deck.name for deck in decks]
        self._cards = [f"{deck.name}/{card.name}" for deck in decks for card in deck.cards]

    def words(self, count):
        return " ".join(self._random.choices(self._words, k=count))

    def sentence(self):
        pick = self._random.choice
        extras = [
            f"[[{pick(self._cards)}]]",
            f":{pick(self._icons)}:",
            f"**{self.words(2)}**",
            f"{{{{ decks['{pick(self._decks)}'] | length }}}}",
            self.words(1),
        ]
        return f"{self.words(7).capitalize()} {pick(extras)} {self.words(6)}."

    def paragraph(self, sentences=4):
        return "\n".join(self.sentence() for _ in range(sentences))

    def chapter(self, number):
        """A little under two pages."""
        cards = " ".join(f"![[{card}]]" for card in self._random.sample(self._cards, 3))
        steps = "\n".join(f"{step}. {self.sentence()}" for step in range(1, 5))
        rows = "\n".join(f"| {self.words(1)} | {row} | {self.words(6)} |" for row in range(6))
        return [
            "{{ page_break }}",
            f"## Chapter {number}",
            self.paragraph(),
            steps,
            cards,
            f"> **Example.** {self.paragraph(3)}",
            f"### {self.words(3).capitalize()}",
            self.paragraph(),
            f"| Name | Cost | Effect |\n|---|--:|---|\n{rows}",
            self.paragraph(),
            self.paragraph(3),
        ]

    def rulebook(self):
        blocks = ["# Biohazard", self.paragraph(2), "{{ contents }}", "{{ page_break }}"]
        blocks += ["## Components", "{{ components }}"]
        for number in range(1, 15):
            blocks += self.chapter(number)
        return "\n\n".join(blocks) + "\n"


def make(folder):
    """Write both games into a folder. Returns the one without the rulebook, and the one with it."""
    shutil.copytree(ROOT / "templates", folder / "templates")
    games = [folder / "cards" / name for name in ("without", "with")]
    for game, documents in zip(games, ("", _DOCUMENTS), strict=True):
        shutil.copytree(ROOT / "cards" / "biohazard", game)
        kept = []
        is_in_documents = False  # the game's own are left out of both
        for line in (game / "game.yaml").read_text("utf-8").splitlines(keepends=True):
            if line[:1].isalpha():
                is_in_documents = line.startswith("documents:")
            if not is_in_documents:
                kept.append(line)
        (game / "game.yaml").write_text("".join(kept) + documents, "utf-8")

    text = _Author(printpnp.load(games[0])).rulebook()
    (games[1] / "workload.md").write_text(text, "utf-8")
    return games


if __name__ == "__main__":
    print(*make(Path(sys.argv[1])), sep="\n")
