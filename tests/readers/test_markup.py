"""Other tools' markup, and a workbook's own formatting, formats and pictures."""

import io

import openpyxl
import pytest
import xlwt
from odf import draw, opendocument, style, table, text
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from PIL import Image

import printpnp
from printpnp.expressions.formatted import PLAIN, Format, MarkReader, marked
from printpnp.readers.tables.number_format import shown_number, shown_text
from tests.game.reading import load, parts_of, read, saved, xlsx, xlsx_book, zipped

pytestmark = pytest.mark.slow

COIN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2"/></svg>'
ALL = ["html", "escapes", "braces", "brackets", "cells"]
RED = (255, 0, 0)
BLUE = (0, 0, 255)


def write_game(project, cards, kinds=(), words="{{ text }}", **element):
    project.write("icons/coin.svg", COIN)
    front = {"elements": {"t": {"text": words, "box": [5, 5, 53, 70], **element}}}
    decks = {"d": {"cards": cards, "front": front}}
    project.game({"icons": "icons", "markup": list(kinds), "decks": decks})


def pixels(project, *arguments, **element):
    write_game(project, *arguments, **element)
    return project.face(dpi=100).pixels


def card(words):
    return [{"name": "Moth", "text": words}]


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("a<br>b<BR />\nc", "a\nb\nc"),
        ("<b>a <em>b</em></b> <strong class='x'>c</strong>", "**a *b*** **c**"),
        (
            "<u>a</u> <s>b</s> 1<sup>2</sup><sub>3</sub>",
            "[a]{underline} [b]{strike} 1[2]{sup}[3]{sub}",
        ),
        ("Do:<ul>\n<li>a</li><li><b>b</b></li></ul>then", "Do:\n- a\n- **b**\nthen"),
        ("&lt;b&gt; &amp; &#42;a&#42; &eacute; R&D;", "<b> & \\*a\\* é R&D;"),
        ("a\\nb \\\\n", "a\nb \\n"),
        ("Pay:{COIN}[Coin] {gem} [<i>a</i>]", "Pay::coin::coin: {gem} [*a*]"),
        ("[coin]{red} <p>a < b <3", "[coin]{red} <p>a < b <3"),
    ],
)
def test_their_markup_prints_as_ours_does(project, theirs, ours):
    assert (pixels(project, card(theirs), ALL) == pixels(project, card(ours))).all()


def test_a_rule_in_html_is_a_divider_and_is_warned_of_while_unread(project):
    theirs = pixels(project, card("a\n<hr>\nb<HR/>c"), ["html"], divider=True)
    assert (theirs == pixels(project, card("a\n---\nb\n---\nc"), divider=True)).all()
    write_game(project, card("a<hr>b"))
    assert [finding.code for finding in printpnp.check(".")] == ["foreign-markup"]


def test_markup_is_off_until_it_is_named(project):
    write_game(project, card("a<br>b\\nc"), ["escapes"])
    assert project.face(dpi=30).text.split() == ["a<br>b", "c"]


def test_one_warning_gives_all_that_is_to_be_switched_on(project):
    write_game(project, card("a\\nb") + card("{Coin} &amp;") + card("[coin]<br>"), ["brackets"])
    [finding] = load("game.yaml").findings
    assert (finding.severity, finding.code) == ("warning", "foreign-markup")
    assert "markup: [html, escapes, braces, brackets]" in finding.hint


@pytest.mark.parametrize(
    "words",
    ["<3", "a < b > c", "R&D;", "Pay <B> or <U>", "{gem} [x]", "art\\newt.png", "[coin]{red}"],
)
def test_what_only_looks_like_markup_gets_no_warning(project, words):
    write_game(project, card(words))
    assert load("game.yaml").codes == []


@pytest.mark.parametrize(
    "element",
    [{"words": "{{ name }}"}, {"words": "{{ text | replace('<br>', ' ') }}"}, {"markup": False}],
)
def test_markup_that_does_not_print_by_mistake_gets_no_warning(project, element):
    write_game(project, card("a<br>b"), **element)
    assert load("game.yaml").codes == []


def test_init_switches_the_markup_on_and_list_gives_the_text_as_typed(project):
    project.write("icons/coin.svg", COIN)
    project.write("a.csv", "name,Moth\ncost,1\ntext,Take {coin}<br>now\n")
    assert project.run("init", "new", "--from", "a.csv").status == 0
    assert project.run("check", "new", "--strict").status == 0
    assert "markup: [html, braces]" in (project.folder / "new/game.yaml").read_text()
    [listed] = project.run("list", "new", "--format", "json").json["decks"][0]["cards"]
    assert listed["fields"] == {"name": "Moth", "cost": "1", "text": "Take {coin}<br>now"}


def test_init_starts_from_a_folder_of_cards(project):
    project.write("events/flood.md", "---\ncount: 2\n---\nAll discard.")
    project.write("events/frost.md", "Nobody draws.")
    assert project.run("init", "new", "--from", "events").status == 0
    assert (load("new").names, load("new").counts) == (["flood", "frost"], [2, 1])


def test_a_rows_number_does_not_head_its_card(project):
    project.write("a.csv", "LP,Nazwa,Efekt\n1,Sowa,Lata\n")
    project.game({"decks": {"d": {"cards": "a.csv"}}})
    assert project.face(dpi=30).text.split() == ["Sowa", "LP:", "1", "Efekt:", "Lata"]


def rich_xlsx():
    struck = TextBlock(InlineFont(strike=True), "3")
    raised = TextBlock(InlineFont(vertAlign="superscript", b=True, color="FFFF0000"), "2")
    return xlsx({"S": [["name", "text"], ["Moth", CellRichText([" Gain ", struck, "4", raised])]]})


def rich_xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("S")
    for place, value in {(0, 0): "name", (0, 1): "text", (1, 0): "Moth"}.items():
        sheet.write(*place, value)
    struck = xlwt.easyfont("struck_out on")
    raised = xlwt.easyfont("escapement superscript, bold on, colour red")
    sheet.write_rich_text(1, 1, [" Gain ", ("3", struck), ("4", xlwt.Font()), ("2", raised)])
    return saved(book)


def ods_of(book, cell):
    """A workbook whose one card has this cell as its text."""
    sheet = table.Table(name="S")
    for words in (["name", "text"], ["Moth"]):
        row = table.TableRow(parent=sheet)
        for word in words:
            text.P(text=word, parent=table.TableCell(parent=row))
    row.addElement(cell)
    book.spreadsheet.addElement(sheet)
    return saved(book)


def rich_ods():
    book = opendocument.OpenDocumentSpreadsheet()
    struck = style.Style(name="a", family="text", parent=book.automaticstyles)
    style.TextProperties(textlinethroughtype="single", parent=struck)
    raised = style.Style(name="b", family="text", parent=book.automaticstyles)
    style.TextProperties(
        textposition="super 58%", fontweight="bold", color="#ff0000", parent=raised
    )
    cell = table.TableCell()
    paragraph = text.P(text=" Gain ", parent=cell)
    text.Span(stylename=struck, text="3", parent=paragraph)
    paragraph.addText("4")
    text.Span(stylename=raised, text="2", parent=paragraph)
    return ods_of(book, cell)


@pytest.mark.parametrize(
    ("kind", "make"), [("xlsx", rich_xlsx), ("xls", rich_xls), ("ods", rich_ods)]
)
def test_formatting_that_has_a_meaning_is_warned_of_or_kept(project, kind, make):
    result = read(project, f"a.{kind}", make())
    assert (result.codes, result.findings[0].where.cell) == (["cell-formatting"], "S!B2")
    kept = load(f"a.{kind}", markup="cells")
    assert (kept.codes, kept.fields[0]["text"]) == ([], "Gain 342")
    assert list(MarkReader().runs(marked(kept.cards[0].fields["text"]))) == [
        ("Gain ", PLAIN),
        ("3", Format(strike=True)),
        ("4", PLAIN),
        ("2", Format(bold=True, sup=True, color="#ff0000")),
    ]


def test_a_cells_formatting_prints_and_changes_nothing_else(project):
    project.write("a.xlsx", rich_xlsx())
    ours = "Do: Gain [3]{strike}4[**2**]{sup #ff0000}"
    theirs = pixels(project, "a.xlsx", ["cells"], "Do: {{ text }}")
    assert (theirs == pixels(project, card(ours))).all()
    assert (pixels(project, "a.xlsx") == pixels(project, card("Gain 342"))).all()

    book = xlsx_book({"S": [["name", "text", "cost"], ["Moth", "coin", 2], ["Toad", "coin", 2]]})
    book["S"]["B2"].font = book["S"]["C2"].font = openpyxl.styles.Font(b=True)
    project.write("b.xlsx", saved(book))
    words = ":{{ text }}: {{ cost }} {{ cost + 1 if text == 'coin' }}"
    assert (
        pixels(project, "b.xlsx", ["cells"], words) == pixels(project, card(":coin: **2** 3"))
    ).all()
    write_game(project, "b.xlsx", ["cells"], words)
    plain_twin = project.face(card=1, dpi=100).pixels
    assert (plain_twin == pixels(project, card(":coin: 2 3"))).all()


def png(color):
    buffer = io.BytesIO()
    Image.new("RGB", (700, 700), color).save(buffer, "PNG")
    return buffer.getvalue()


def test_a_picture_over_an_empty_cell_is_its_value(project):
    book = xlsx_book({"S": [["name", "art"], ["Moth"], ["Toad"], ["Newt", "to do"]]})
    for cell, color in {"B2": RED, "B3": BLUE, "B4": RED, "A9": RED}.items():
        book["S"].add_image(openpyxl.drawing.image.Image(io.BytesIO(png(color))), cell)
    project.write("lists/a.xlsx", saved(book))
    project.game({"decks": {"d": {"cards": "lists/a.xlsx"}}})
    result = load("game.yaml")
    assert result.names == ["Moth", "Toad", "Newt"]
    assert [finding.where.cell for finding in result.findings] == ["S!B4", "S!A9"]
    assert [project.face(card, dpi=30).at(31, 50) for card in (0, 1)] == [RED, BLUE]
    assert project.face(dpi=30).text.split() == ["Moth"]


def test_a_picture_that_is_anchored_in_an_ods_cell_prints(project):
    book = opendocument.OpenDocumentSpreadsheet()
    cell = table.TableCell()
    draw.Image(
        href=book.addPictureFromString(png(BLUE), "image/png"), parent=draw.Frame(parent=cell)
    )
    project.write("a.ods", ods_of(book, cell))
    front = {"elements": {"art": {"image": "{{ text }}"}}}
    project.game({"decks": {"d": {"cards": "a.ods", "front": front}}})
    assert project.face(dpi=30).at(31, 44) == BLUE


def test_a_picture_that_excel_placed_in_a_cell_is_its_value(project):
    parts = parts_of(xlsx({"S": [["name", "art"], ["Moth", "#VALUE!"]]}))
    sheet = "xl/worksheets/sheet1.xml"
    parts[sheet] = parts[sheet].replace(b'r="B2"', b'r="B2" vm="1"')
    more = {
        "sheetMetadata": '<m><futureMetadata name="XLRICHVALUE">'
        '<bk><rvb i="0"/></bk></futureMetadata>'
        '<valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></m>',
        "rdRichValue": '<d><rv s="0"><v>5</v><v>0</v></rv></d>',
        "rdRichValueStructure": '<d><s><k n="Other"/><k n="_rvRel:LocalImageIdentifier"/></s></d>',
        "richValueRel": '<d><rel id="p"/></d>',
    }
    links = ""
    for name, xml in more.items():
        parts[f"xl/{name}.xml"] = xml
        links += f'<Relationship Id="{name}" Type="x/{name}" Target="{name}.xml"/>'
    main = "xl/_rels/workbook.xml.rels"
    parts[main] = parts[main].replace(b"</Rel", f"{links}</Rel".encode())
    parts["xl/_rels/richValueRel.xml.rels"] = (
        '<r><Relationship Id="p" Type="i" Target="m/1.png"/></r>'
    )
    parts["xl/m/1.png"] = b""
    assert read(project, "a.xlsx", zipped(parts)).fields[0]["art"] == "a.xlsx#xl/m/1.png"


def test_the_summary_of_an_export_from_numbers_is_not_the_deck(project):
    summary = [
        ["Dieses Dokument wurde aus Numbers exportiert."],
        ["Name des Numbers-Blatts", "Numbers-Tabellenname", "Name des Excel-Arbeitsblatts"],
    ]
    data = xlsx({"Exportübersicht": summary, "Karten": [["name"], ["Motte"]]})
    assert read(project, "a.xlsx", data).names == ["Motte"]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (-11, '[<-10]0" left"', "-11 left"),
        (2.5, "# ? / ?", "2.5"),
        (2.5, '#" "?/?" kg"', "2 1/2 kg"),
        (3, "0.##", "3"),
        (44197, '[$-411]ggge"年"m"月"d"日"', "令和3年1月1日"),
        (45000, "[$-407]d. mmmm yyyy", "15. März 2023"),
        (45000, "[$-415]d mmmm", "15 marca"),
        (45000, "[$-415]mmmm yy", "marzec 23"),
        (44986, "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "Wednesday, March 1, 2023"),
        ("Moth", '@" (elite)"', "Moth (elite)"),
        ("Moth", '0;-0;0;"a "@', "a Moth"),
    ],
)
def test_a_format_shows_what_libreoffice_shows(value, code, shown):
    assert (shown_text if isinstance(value, str) else shown_number)(value, code) == shown


def test_a_format_that_is_not_known_is_reported_once(project):
    book = xlsx_book({"S": [["name", "cost"], ["Moth", 2], ["Toad", 3]]})
    book["S"]["B2"].number_format = book["S"]["B3"].number_format = '[DBNum1][$-804]0"x"'
    result = read(project, "a.xlsx", saved(book))
    assert (result.codes, result.fields[0]["cost"]) == (["number-format"], "2x")
