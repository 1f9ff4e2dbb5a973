"""The names of SVG's properties, by what we can do with them."""

from __future__ import annotations

from printpnp.patterns import lazy_pattern


def names(text: str) -> frozenset[str]:
    """The words of a text."""
    return frozenset(text.split())


# Those that our vectors follow and that children inherit, with their first values.
INHERITED = {
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "paint-order": "normal",
    "color": "black",
    "visibility": "visible",
    "clip-rule": "nonzero",
}
NOT_INHERITED = names(
    "opacity display transform clip-path stop-color stop-opacity flood-color flood-opacity "
    "lighting-color filter mask overflow mix-blend-mode transform-origin"
)
GEOMETRY = names("x y width height cx cy r rx ry d")
COLORS = names("fill stroke color stop-color flood-color lighting-color")

# Those that only resvg draws, unless they are switched off.
EFFECTS = names(
    "filter mask marker-start marker-mid marker-end mix-blend-mode stroke-dashoffset "
    "transform-origin background-color systemLanguage requiredExtensions requiredFeatures "
    "unknown-property"
)
# Those that neither we nor resvg can draw.
UNSUPPORTED = names(
    "vector-effect rotate scale translate zoom offset-path backdrop-filter box-shadow text-shadow "
    "text-transform mask-image background-image"
)
SWITCHED_OFF = ("none", "normal", "0", "0px", "initial")

# Those that act only on text, pictures, filters and nested views, or on no still picture.
NOT_FOR_SHAPES = lazy_pattern(
    r"(font|text|line|word|letter|shape|white-space|inline|solid|color|baseline|glyph|flood"
    r"|overflow|padding|margin|animation|transition|user|pointer|flex|box|block|-\w+)(-.*)?"
    r"|direction|writing-mode|unicode-bidi|kerning|(dominant|alignment)-baseline|image-rendering"
    r"|enable-background|isolation|lighting-color|mask-type|cursor|clip|position|top|left"
    r"|vertical-align|(max|min)-(width|height)|z-index|transform-box|fontWeight|outline"
)
ONLY_IN_CSS = names("mix-blend-mode isolation font font-kerning")
