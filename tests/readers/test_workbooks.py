"""xlsx, xls and ods: sheets, places, and cells as they are shown."""

import datetime

import pytest
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.utils.datetime import CALENDAR_MAC_1904

import printpnp
from tests.game.reading import (
    WORKBOOKS,
    parts_of,
    raw_ods,
    raw_xlsx,
    read,
    read_deck,
    saved,
    xlsx,
    xlsx_book,
    zipped,
)
from tests.support import ROOT

DAY = datetime.datetime(2031, 5, 4, 15, 7, 9)
SHOWN = [
    (3.0, "General", "3"),
    (0.1 + 0.2, "General", "0.3"),
    (1 / 3, "General", "0.3333333333"),
    (0.00001, "General", "0.00001"),
    (123456789012, "General", "123456789012"),
    (0.15, "0%", "15%"),
    (0.155, "0.0%", "15.5%"),
    (1.5, "0.00", "1.50"),
    (2.5, "0", "3"),
    (1.005, "0.00", "1.01"),
    (-0.001, "0.0", "0.0"),
    (7, "000", "007"),
    (1234, "00-00", "12-34"),
    (2, "+0;-0;0", "+2"),
    (-2, "+0;-0;0", "-2"),
    (0, '+0;-0;"–"', "–"),
    (-1234567.891, "#,##0.00", "-1,234,567.89"),
    (1234.5, "#\\ ##0.00", "1 234.50"),
    (-5, '"$"#,##0_);\\("$"#,##0\\)', "($5)"),
    (5, "[$€-407]0.00", "€5.00"),
    (4, '0" days"', "4 days"),
    (12500, '0.0,"k"', "12.5k"),
    (1234.5, "0.00E+00", "1.23E+03"),
    (2.5, "# ?/?", "2 1/2"),
    (200, '[>100]"many";0', "many"),
    (3, "[Red]0", "3"),
    (True, "General", "TRUE"),
    (DAY, "dd/mm/yyyy", "04/05/2031"),
    (DAY, "mm-dd-yy", None),
    (DAY, "dddd, mmmm d", "Sunday, May 4"),
    (DAY, "d-mmm", "4-May"),
    (DAY, "h:mm AM/PM", "3:07 PM"),
    (DAY, 'yyyy"年"m"月"d"日"', "2031年5月4日"),
    (datetime.time(1, 30), "h:mm", "1:30"),
    (datetime.time(0, 1, 30), "mm:ss", "01:30"),
    (1.5, "[h]:mm", "36:00"),
]


def values(result):
    assert not result.errors, result.said
    return [card["value"] for card in result.fields]


def formatted_xlsx(cells, heading="value"):
    book = xlsx_book({"S": [["name", heading], *(["A", value] for value, *_ in cells)]})
    for row, (_, code, *_) in enumerate(cells, 2):
        book["S"].cell(row, 2).number_format = code
    return saved(book)


def test_an_xlsx_cell_prints_as_it_is_shown(project):
    expected = [shown or "2031-05-04" for *_, shown in SHOWN]
    assert values(read(project, "a.xlsx", formatted_xlsx(SHOWN))) == expected


def test_an_xls_cell_prints_as_it_is_shown(project):
    book = xlwt.Workbook()
    sheet = book.add_sheet("S")
    sheet.write(0, 0, "value")
    for row, (value, code, _) in enumerate(SHOWN, 1):
        sheet.write(row, 0, value, xlwt.easyxf(num_format_str=code))
    assert values(read(project, "a.xls", saved(book))) == [
        shown or "05-04-31" for *_, shown in SHOWN
    ]


def ods_row(*cells):
    return f"<table:table-row>{''.join(cells)}</table:table-row>"


def ods_cell(text, attributes=""):
    paragraph = "" if text is None else f"<text:p>{text}</text:p>"
    return f"<table:table-cell {attributes}>{paragraph}</table:table-cell>"


def test_an_ods_cell_prints_as_it_is_shown_and_computes_as_it_is(project):
    comment = "<office:annotation><text:p>redo</text:p></office:annotation>"
    rows = [
        ods_cell("value"),
        ods_cell("1.200,5 zł", 'office:value="1200.5"'),
        ods_cell("FAŁSZ", 'office:boolean-value="false"'),
        ods_cell('a<text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c').replace(
            ">", ">" + comment, 1
        ),
    ]
    assert values(read(project, "a.ods", raw_ods("".join(map(ods_row, rows))))) == [
        "1.200,5 zł",
        "FAŁSZ",
        "a  b\nc",
    ]
    kept = read_deck(project, "{file: a.ods, where: value == 1200.5 or not value}")
    assert values(kept) == ["1.200,5 zł", "FAŁSZ"]


def test_ods_repeats_stand_for_their_cells(project):
    empty = (
        '<table:table-row table:number-rows-repeated="1000000">'
        "<table:table-cell/></table:table-row>"
    )
    twice = ods_row(ods_cell("x", 'table:number-columns-repeated="2"')).replace(
        "row>", 'row table:number-rows-repeated="2">', 1
    )
    result = read(
        project, "a.ods", raw_ods(ods_row(ods_cell("name"), ods_cell("text")) + empty + twice)
    )
    assert result.fields == [{"name": "x", "text": "x"}] * 2
    assert str(result.cards[1].where) == "a.ods:Cards!A1000003"


def test_a_cell_computes_with_its_whole_value(project):
    project.write(
        "a.xlsx", formatted_xlsx([(0.154, "0%"), (1200, "#,##0"), (0, '0;-0;"-"'), (0.15, "0%")])
    )
    assert values(read_deck(project, "{file: a.xlsx, where: value and value > 0.152}")) == [
        "15%",
        "1,200",
    ]


def test_a_count_is_the_cells_value_however_it_is_shown(project):
    cells = [(0, "0;;;"), (1200, "#,##0"), (3, '0"x"'), (0.1 * 3 * 10, "General")]
    assert read(project, "a.xlsx", formatted_xlsx(cells, "count")).counts == [0, 1200, 3, 3]
    result = read(
        project, "a.xlsx", formatted_xlsx([(2.4, "0"), (True, "General"), (DAY, "d-mmm")], "count")
    )
    assert result.error_places == ["a.xlsx:S!B2", "a.xlsx:S!B3", "a.xlsx:S!B4"]
    assert '"2" (2.4)' in result.said


@pytest.mark.parametrize("change", [{"epoch": CALENDAR_MAC_1904}, {"iso_dates": True}])
def test_other_ways_to_store_a_date_show_the_same_day(project, change):
    book = xlsx_book({"S": [["value"], [DAY.date()]]})
    for name, value in change.items():
        setattr(book, name, value)
    assert values(read(project, "a.xlsx", saved(book))) == ["2031-05-04"]


def xlsx_column(*cells):
    rows = ['<c t="inlineStr"><is><t>value</t></is></c>', *cells]
    return raw_xlsx(
        "".join(f"<row>{cell}<c><v>1</v></c></row>" for cell in rows).replace(
            "<c><v>1</v></c>", NAME, 1
        )
    )


NAME = '<c t="inlineStr"><is><t>name</t></is></c>'


def test_a_formula_prints_its_saved_value(project):
    cells = [
        "<c><f>1+2</f><v>3</v></c>",
        '<c t="str"><f>A1</f><v>a_x000D_\nb</v></c>',
        '<c t="str"><f>""</f><v/></c>',
    ]
    assert values(read(project, "a.xlsx", xlsx_column(*cells))) == ["3", "a\nb", ""]


def test_rich_text_prints_whole_without_its_phonetic_guide(project):
    rich = CellRichText("Draw ", TextBlock(InlineFont(b=True), "two"), " cards")
    assert values(read(project, "a.xlsx", xlsx({"S": [["value"], [rich]]}))) == ["Draw two cards"]
    guided = '<c t="inlineStr"><is><t>雷</t><rPh sb="0" eb="1"><t>カミナリ</t></rPh></is></c>'
    assert values(read(project, "a.xlsx", xlsx_column(guided))) == ["雷"]


def test_error_cells_and_formulas_with_no_value_are_each_refused_once(project):
    result = read(
        project, "a.xlsx", xlsx({"All cards": [["name", "count"], ["#REF!", 1], ["B", "=1+1"]]})
    )
    assert (result.status, result.error_places) == (
        2,
        ["a.xlsx:All cards!A2", "a.xlsx:All cards!B3"],
    )
    assert "the error #REF!" in result.errors[0].message
    assert "no saved value" in result.errors[1].message


def test_a_zero_that_stands_in_for_an_uncalculated_formula_is_refused(project):
    data = xlsx_column("<c><f>1+2</f><v>0</v></c>")
    assert "no saved value" in read(project, "a.xlsx", data).said
    parts = parts_of(data)
    parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace(b'fullCalcOnLoad="1"', b"")
    assert values(read(project, "a.xlsx", zipped(parts))) == ["0"]


def test_bad_cells_are_refused_in_ods_and_xls_too(project):
    formula = 'table:formula="of:=1/0" office:value-type="float"'
    rows = map(ods_row, [ods_cell("name"), ods_cell("#DIV/0!", formula), ods_cell(None, formula)])
    assert read(project, "a.ods", raw_ods("".join(rows))).error_places == [
        "a.ods:Cards!A2",
        "a.ods:Cards!A3",
    ]
    book = xlwt.Workbook()
    sheet = book.add_sheet("S")
    sheet.write(0, 0, "name")
    sheet.row(1).set_cell_error(0, "#DIV/0!")
    assert read(project, "a.xls", saved(book)).error_places == ["a.xls:S!A2"]


def test_an_error_in_a_row_that_is_left_out_only_warns(project):
    project.write("a.xlsx", xlsx({"S": [["name", "kind"], ["A", "beast"], ["B", "#N/A"]]}))
    result = read_deck(project, "{file: a.xlsx, where: \"kind == 'beast'\"}")
    assert result.names == ["A"]
    assert [(finding.severity, finding.where.cell) for finding in result.findings] == [
        ("warning", "S!B3")
    ]


def test_merged_cells_give_each_row_their_value(project):
    rows = [
        ["name", "Stats", None, "kind"],
        [None, "hp", "atk"],
        ["A", 1, 2, "beast"],
        ["B", 3, 4],
        ["C", 5, 6],
    ]
    book = xlsx_book({"S": rows})
    for cells in ("A1:A2", "B1:C1", "D1:D2", "D3:D4"):
        book["S"].merge_cells(cells)
    result = read(project, "a.xlsx", saved(book))
    assert list(result.fields[1].items()) == [
        ("name", "B"),
        ("hp", "3"),
        ("atk", "4"),
        ("kind", "beast"),
    ]
    assert result.fields[2]["kind"] == ""


def test_a_hidden_sheet_is_not_taken_unasked(project):
    book = xlsx_book({"Old": [["name"], ["A"]], "New": [["name"], ["B"]]})
    book["Old"].sheet_state, book.active = "hidden", 1
    assert read(project, "a.xlsx", saved(book)).names == ["B"]


@pytest.mark.parametrize("kind", WORKBOOKS)
class TestEveryFormat:
    @pytest.fixture
    def book(self, project, kind):
        sheets = {
            "Empty": [],
            "Read me": [["Ask before you change anything."]],
            "Beasts": [["name", "qty"], ["Moth", 2]],
            "Złe karty": [["name", "x", "qty"], [], ["Toad", None, "many"]],
        }
        return lambda **options: read(project, f"a.{kind}", WORKBOOKS[kind](sheets), **options)

    def test_the_first_sheet_of_cards_is_taken_and_the_others_are_listed(self, book):
        result = book()
        assert result.counts == [2]
        assert (
            '"Beasts" was read; the workbook also has "Empty", "Read me", "Złe karty"'
            in result.said
        )

    def test_a_named_sheet_is_read_without_a_word(self, book):
        result = book(sheet="beasts")
        assert (result.names, result.said) == (["Moth"], "")

    def test_an_unknown_sheet_is_refused(self, book):
        assert 'did you mean "Beasts"?' in book(sheet="Beast").said

    def test_a_message_gives_the_sheet_and_cell(self, book, kind):
        assert book(sheet="Złe karty").error_places == [f"a.{kind}:Złe karty!C3"]

    def test_a_wrong_suffix_does_not_matter(self, project, kind):
        assert read(project, "a.csv", WORKBOOKS[kind]({"S": [["name"], ["Moth"]]})).names == [
            "Moth"
        ]

    @pytest.mark.parametrize("length", [0, 300])
    def test_a_file_that_is_cut_short_is_refused(self, project, kind, length):
        result = read(project, f"a.{kind}", WORKBOOKS[kind]({"S": [["name"], ["Moth"]]})[:length])
        assert (result.status, result.error_places) == (2, [f"a.{kind}"])


def test_pictures_in_an_xls_file_are_told_of():
    game = printpnp.load(ROOT / "tests/readers/picture-in-cell.xls")
    assert "unread-picture" in [finding.code for finding in game.findings]
