"""The Rules view: the rules with their verdicts, and the rulebook."""

from __future__ import annotations

from starlette.responses import Response

from printpnp.checks.rules import rules_file
from printpnp.editor.draft import Draft
from printpnp.editor.routes import Json, Routes
from printpnp.editor.session import Session
from printpnp.editor.sources.documents import Document, as_typed
from printpnp.editor.views.rules import forms, rulebooks, sentences, verdicts
from printpnp.editor.worker_pictures import picture_from
from printpnp.files.finding import Files
from printpnp.findings import Problem

routes = Routes()

_NEW_FILE = (
    b"# What the rulebook promises. printpnp tells you when the cards disagree.\nformat: 1\n"
)


@routes.slow("verdicts")
def judge(session: Session, asked: Json) -> Json:
    """Each rule as a sentence, with what it finds."""
    return session.worker("rules").call(verdicts.judged, session.reading().game.path)


@routes.get("fields")
def fields(session: Session, asked: Json) -> Json:
    """By deck, the fields that a rule can name and some of their values."""
    return verdicts.fields_by_deck(session.reading().game)


@routes.get("say")
def say(session: Session, asked: Json) -> str:
    """A `form` as a sentence. Raises Problem if it is unfinished."""
    return sentences.sentence_of(as_typed(forms.rule_of(asked["form"])))


@routes.edit("save")
def save(draft: Draft, asked: Json) -> None:
    """Add the rule of a `form`, or put it in place of the one at `index`, which `was` so."""
    name, document = _rules(draft)
    rule = forms.rule_of(asked["form"])
    title = asked["form"].get("name", "").strip() or sentences.sentence_of(as_typed(rule))[:-1]
    rule = {"name": title, **rule}
    if asked.get("index") is None:
        draft.put(name, document.with_item(["rules"], len(document.value(["rules"]) or ()), rule))
        draft.label = "Add a rule"
        return

    path = _path_of(document, asked)
    form = forms.form_of(document.value(path))
    if form is None:
        raise Problem("the form cannot hold this rule", "edit it as text")
    before = {"name": form["name"], **forms.rule_of(form)}
    for key, value in rule.items():
        if value != before.get(key):  # what the user left alone keeps its spelling
            document = document.with_value([*path, key], value)
    for key in before.keys() - rule.keys():
        document = document.without([*path, key])
    draft.put(name, document)
    draft.label = "Change a rule"


@routes.edit("remove")
def remove(draft: Draft, asked: Json) -> None:
    """Remove the rule at `index`. The file goes with its last rule, as it may not be empty."""
    name, document = _rules(draft)
    path = _path_of(document, asked)
    draft.label = "Remove a rule"
    if len(document.value(["rules"])) > 1:
        draft.put(name, document.without(path))
    elif document.value(["facts"]):
        message = f"{name} needs at least one rule, and it also holds facts"
        raise Problem(message, "add another rule first, or change this one")
    else:
        draft.put(name, None)


def _rules(draft: Draft) -> tuple[str, Document]:
    """The rules file and its name. If there is none, it is begun."""
    game = draft.reading.game
    path = rules_file(game, Files())
    name = draft.name_of(path or game.folder / "rules.yaml")
    if path is None:
        draft.put(name, _NEW_FILE)
    return name, draft.document(name)


def _path_of(document: Document, asked: Json) -> list[str | int]:
    path: list[str | int] = ["rules", int(asked["index"])]
    if as_typed(document.value(path)) != asked["was"]:
        raise Problem("that rule has been changed elsewhere", "look at it again")
    return path


@routes.get("documents")
def documents(session: Session, asked: Json) -> list[Json]:
    """The game's documents, each with the file that prints in the language `lang`."""
    return rulebooks.listed(session.reading(asked.get("lang")).game, session.folder)


@routes.slow("pages")
def pages(session: Session, asked: Json) -> Json:
    """The pages of each document, in the language `lang`."""
    path = session.reading().game.path
    return session.worker("rules").call(rulebooks.pages, path, asked.get("lang") or None)


@routes.file("picture")
def picture(session: Session, asked: Json) -> Response:
    """One of those pages."""
    return picture_from(session.worker("rules"), asked)


@routes.edit("start")
def start(draft: Draft, asked: Json) -> None:
    """Give the game a rulebook."""
    rulebooks.start(draft)


@routes.edit("translate")
def translate(draft: Draft, asked: Json) -> None:
    """Begin the translation of a `document` into `lang`, as a copy of the original."""
    rulebooks.start_translation(draft, asked["document"], asked["lang"])
