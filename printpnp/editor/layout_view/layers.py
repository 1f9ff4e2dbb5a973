"""One side of one card as a tree of layers: its elements, each with its places on that card."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from printpnp.editor.reading import Reading
from printpnp.expressions.scope import Scope
from printpnp.expressions.values import is_blank
from printpnp.findings import Problem, quoted
from printpnp.geometry.paths import Cut
from printpnp.geometry.units import IDENTITY, Box, Matrix
from printpnp.layout.arrange.boxes import Placed, arrange_free
from printpnp.layout.composer import lay_out_face
from printpnp.layout.context import FaceContext, face_scope
from printpnp.layout.elements.group import GroupNode
from printpnp.layout.face import Face
from printpnp.layout.facts import GameFacts
from printpnp.layout.inputs import CardInputs, DeckInputs, FaceInputs, GameInputs
from printpnp.layout.nets import standee
from printpnp.layout.nodes import Node, turning
from printpnp.layout.resolver import Resolver
from printpnp.layout.resources import Resources
from printpnp.layout.sums import adds_as_other_python
from printpnp.layout.tuck_boxes import tuck_box
from printpnp.layout.variants import Variant
from printpnp.proofs.contents import ProofFace
from printpnp.readers.nodes import Map
from printpnp.templates.library import WrittenTemplate
from printpnp.templates.model import Element, Settings, Template
from printpnp.tuples import NamedTuple

Path = tuple[str, ...]


class Frame(NamedTuple):
    """Where one repeat of an element lies. `box` and `room` are in its parent's coordinates."""

    node: Node
    box: Box
    room: Box
    matrix: Matrix  # from those coordinates to the face
    turn: float  # what its flow adds to its own rotation

    def inside(self) -> tuple[Box, Matrix, list[Placed]]:
        """A group's room, the way from its coordinates to the face, and its children there."""
        node, box = self.node, self.box
        assert isinstance(node, GroupNode)
        upright = box.centred(box.height, box.width) if node.props.sideways else box
        turned = turning(node.props, upright, self.turn + node.quarter_turn()).then(self.matrix)
        scaling, room, children = node.inside(upright)
        return room, scaling.then(turned), children


@dataclass(eq=False)
class Layer:
    """An element, as one template has it. A part that is used twice gives two layers."""

    element: Element
    template: WrittenTemplate
    path: Path  # of keys, in that template
    parent: Layer | None
    user: Layer | None  # the one whose `use` names that template
    children: list[Layer] = field(default_factory=list)
    frames: list[Frame] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.element.name

    @property
    def address(self) -> list[str]:
        """The keys that lead to it from the side's template."""
        return [*self.user.address, "use", *self.path] if self.user else list(self.path)

    @property
    def id(self) -> str:
        """What the page knows it by."""
        return id_of(self.address)

    @property
    def flow(self) -> str | None:
        """The flow that places it, if any."""
        if self.parent and self.parent.frames:
            return getattr(self.parent.frames[0].node.props, "flow", None)
        return None

    @cached_property
    def settings(self) -> Settings:
        """Its properties on this card, with those of its styles."""
        if self.frames:
            return self.frames[0].node.variant.settings
        return Variant(self.element, self.fixed_styles).settings

    @property
    def fixed_styles(self) -> tuple[str, ...]:
        """The styles that it names, unless a formula chooses them."""
        style = self.element.settings.get("style")
        return style.value if style and not style.formula else ()


def id_of(address: Sequence[str]) -> str:
    """The id of the layer that these keys lead to. Each second one is a name."""
    return json.dumps(list(address), ensure_ascii=False, separators=(",", ":"))


class _ScopeKeeper(Resolver):
    """Also keeps what each node's formulas could see."""

    def __init__(self, context: FaceContext) -> None:
        super().__init__(context)
        self.scopes: dict[Node, Scope] = {}

    def _node(self, element: Element, outer: Scope, depth: int) -> Node | None:
        node = super()._node(element, outer, depth)
        if node and (scope := self._scope(element, outer)):
            self.scopes[node] = scope
        return node


class Side:
    """The `side` of a `card` of a `deck`. A box or a standee is laid out one panel at a time."""

    def __init__(self, reading: Reading, deck: str, card: int, side: str) -> None:
        self.reading = reading
        self.game = reading.game
        self.deck = reading.deck(deck)
        self.card = reading.card(self.deck, card)
        self.index = card
        self.name = side if side in self.cuts else "front"
        self.cut = self.cuts[self.name]
        self.template = self.card.templates.get(self.name)
        # These two are known once `layers` is.
        self.scopes: dict[Node, Scope] = {}
        self.background: Node | None = None

    @property
    def is_net(self) -> bool:
        return self.deck.kind in ("box", "standee")

    @cached_property
    def cuts(self) -> dict[str, Cut]:
        """The shape of each side that the deck's pieces can have."""
        deck = self.deck
        if not self.is_net:
            return {"front": deck.cut, "back": deck.cut.from_behind()}
        cuts: dict[str, Cut] = {}

        def blank_panel(side: str, cut: Cut) -> Face:
            return Face(cuts.setdefault(side, cut), ())

        if deck.kind == "box":
            tuck_box(blank_panel, deck.cut, deck.options.depth or 0.0)
        else:
            standee(blank_panel, deck.cut, deck.options.base)
        return {side: cuts[side] for side in ("front", "back", "side", "end") if side in cuts}

    @property
    def written(self) -> WrittenTemplate:
        """Its template. Raises Problem if it has none, or is finished art."""
        if not isinstance(self.template, WrittenTemplate):
            message = f"the {self.name} of {quoted(self.card.name)} has no layout"
            raise Problem(message, "choose another card")
        return self.template

    @cached_property
    def face(self) -> ProofFace:
        """What it prints."""
        if not self.is_net:
            return self.reading.sides(self.deck, self.card)[self.name]
        return self.face_of(self.written, self.cut)

    def face_of(self, template: Template, cut: Cut, has_bleed: bool = True) -> ProofFace:
        """What any template draws for this card."""
        inputs = self._inputs._replace(template=template, cut=cut)
        face = lay_out_face(inputs, self._resources, self._facts.of(self.deck, self.card)).face
        settings = self.reading.prepared.settings[self.deck.name]
        bleed = settings.bleed if has_bleed else 0.0
        return ProofFace(face, bleed, self.deck.options.safe, settings.profile, face.faults)

    @cached_property
    def layers(self) -> list[Layer]:
        """Its elements from the lowest, without its background."""
        template = self.written
        has_background = not is_blank(template.merged.get("background"))
        layers = _layers(template.elements[has_background:], template, ("elements",), None, None)

        inputs = self._inputs._replace(size_caps=dict(self.face.face.even_sizes))
        resources = self.reading.prepared.layout.resources  # which have just shaped these words
        resolver = _ScopeKeeper(FaceContext(inputs, resources, []))
        scope = face_scope(inputs, self._facts.of(self.deck, self.card), {})
        nodes = resolver.template(template, scope)
        self.scopes = resolver.scopes
        if has_background and nodes and nodes[0].element is template.elements[0]:
            self.background = nodes[0]
        with suppress(Problem):  # the face has that fault
            _add_frames(layers, arrange_free(nodes, self.cut.box).children, self.cut.box, IDENTITY)
        return layers

    def layer(self, layer_id: str) -> Layer:
        """The layer that the page names. Raises Problem if it has gone."""
        for layer in every(self.layers):
            if layer.id == layer_id:
                return layer
        raise Problem("that element is no longer there", "choose another")

    def siblings(self, layer: Layer) -> list[Layer]:
        """All that are written in the same map as a layer, with itself, from the lowest."""
        others = layer.parent.children if layer.parent else self.layers
        return [other for other in others if other.user is layer.user]

    @cached_property
    def _facts(self) -> GameFacts:
        return GameFacts(self.game)

    @cached_property
    def _inputs(self) -> FaceInputs:
        return FaceInputs(
            template=self.template or self.card.templates["front"],
            cut=self.cut,
            card=CardInputs.of(self.game, self.deck, self.card),
            deck=DeckInputs.of(self.deck),
            game=GameInputs.of(self.game),
            size_caps={},
            refit=None,
            adds_as_other_python=adds_as_other_python(),
        )

    @cached_property
    def _resources(self) -> Resources:
        return Resources(self.reading.prepared.world, self._inputs.game, self.game.options.fonts)


@lru_cache(maxsize=1)
def side_of(reading: Reading, deck: str, card: int, side: str) -> Side:
    """A side. The last is kept, as an edit is about the one that the page has just been shown."""
    return Side(reading, deck, card, side)


def every(layers: Sequence[Layer]) -> Iterator[Layer]:
    """These layers and all inside them, in the order in which they are drawn."""
    for layer in layers:
        yield layer
        yield from every(layer.children)


def map_at(node: object, path: Sequence[str]) -> Map | None:
    """The map that some keys lead to, if they lead to one."""
    for key in path:
        node = node.get(key) if isinstance(node, Map) else None
    return node if isinstance(node, Map) else None


def _layers(
    elements: Sequence[Element],
    template: WrittenTemplate,
    path: Path,
    parent: Layer | None,
    user: Layer | None,
) -> list[Layer]:
    layers = []
    for element in elements:
        layer = Layer(element, template, (*path, element.name), parent, user)
        inner = (*layer.path, "group")
        layer.children = _layers(element.children or (), template, inner, layer, user)
        if isinstance(used := element.used, WrittenTemplate):
            has_background = not is_blank(used.merged.get("background"))
            inner_elements = used.elements[has_background:]
            layer.children += _layers(inner_elements, used, ("elements",), layer, layer)
        layers.append(layer)
    return layers


def _add_frames(layers: list[Layer], placed: list[Placed], room: Box, matrix: Matrix) -> None:
    by_element = {layer.element: layer for layer in layers}
    for node, box, turn in placed:
        layer = by_element.get(node.element)
        if layer is None:  # a background
            continue
        layer.frames.append(Frame(node, box, room, matrix, turn))
        if not isinstance(node, GroupNode):
            continue
        with suppress(Problem):
            inner_room, inner_matrix, children = layer.frames[-1].inside()
            _add_frames(layer.children, children, inner_room, inner_matrix)
