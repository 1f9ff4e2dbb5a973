"""A drawing's look goes by where its shapes lie, however its paths are written."""

import random

import pytest

from printpnp.files.finding import Files
from printpnp.layout.drawing_looks import drawing_digest
from printpnp.pictures.svg.picture import read_svg
from tests.layout.pieces import svg

TRIANGLES = '<path d="M1 1L4 1L4 3ZM5 5L9 5L9 8Z"/>'


def look(project, body):
    picture = read_svg(project.write("a.svg", svg(body)), Files())
    assert picture.is_vector
    return drawing_digest(picture, tinted=False)


@pytest.mark.parametrize(
    "body",
    [
        '<path d="m1 1h3v2zm4 4h4v3z"/>',
        '<path d="M1.0 1L4 1 4 3ZM5 5 9 5 9 8e0Z"/>',
        '<path d="M1 1L4 1L4 3L1 1ZM5 5L9 5L9 8L5 5Z"/>',
        '<path d="M1 1L4 1L4 3L1.0000001 1L1 1ZM5 5L9 5L9 8Z"/>',
        '<path transform="scale(.5)" d="M2 2L8 2L8 6ZM10 10L18 10L18 16Z"/>',
        '<path transform="rotate(90)" d="M1-1L1-4L3-4ZM5-5L5-9L8-9Z"/>',
    ],
)
def test_another_spelling_of_a_path_has_the_same_look(project, body):
    assert look(project, body) == look(project, TRIANGLES)


def test_each_visible_change_gives_another_look(project):
    bodies = [
        TRIANGLES,
        TRIANGLES.replace("L9 8", "L9 8.001"),
        TRIANGLES.replace("L4 1", "L1 4"),
        TRIANGLES.replace("ZM", "L"),
        TRIANGLES.replace("L4 1L4 3Z", "C4 1 4 3 1 1Z"),
        TRIANGLES.replace("L4 1L4 3Z", "C4 1 4 3 1 2Z"),
        TRIANGLES.replace("L9 8", "L9 9000000"),
        TRIANGLES.replace("L9 8", "L9 -9000000"),
        TRIANGLES.replace("/>", ' stroke="red"/>'),
        TRIANGLES.replace("/>", ' stroke="red"/>').replace("3Z", "3L1 1"),
        TRIANGLES.replace("/>", ' opacity=".5"/>'),
        TRIANGLES.replace("/>", ' transform="skewX(1)"/>'),
    ]
    assert len({look(project, body) for body in bodies}) == len(bodies)


def test_relative_and_absolute_paths_have_the_same_look(project):
    chance = random.Random(1)
    for _ in range(20):
        absolute = relative = ""
        x = y = 0  # in hundredths
        for _ in range(3):
            corners = [(chance.randrange(999), chance.randrange(999)) for _ in range(4)]
            for letter, (to_x, to_y) in zip("mllll", [*corners, corners[0]], strict=True):
                absolute += f"{letter.upper()}{to_x / 100} {to_y / 100}"
                relative += f"{letter}{(to_x - x) / 100} {(to_y - y) / 100}"
                x, y = to_x, to_y
            absolute += "Z"
            relative += "z"
        assert look(project, f'<path d="{absolute}"/>') == look(project, f'<path d="{relative}"/>')


def test_shapes_look_the_same_moved_together_or_each_by_itself(project):
    shapes = ['<rect width="2" height="2" {}/>', '<circle r="2" fill="red" {}/>']
    move = 'transform="translate(3 4)"'
    apart = "".join(shape.format(move) for shape in shapes)
    together = "".join(shape.format("") for shape in shapes)
    assert look(project, apart) == look(project, f"<g {move}>{together}</g>")
    assert look(project, apart) != look(project, shapes[0].format(move) + shapes[1].format(""))
