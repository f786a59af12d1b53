import io
from datetime import datetime, time

import openpyxl
import pytest

from rag.readers.blocks import UnreadableDocument
from rag.readers.files import read_file
from tests.rag.files import pdf


@pytest.fixture
def read(tmp_path):
    def texts(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return [block.text for article in read_file(tmp_path / name, 10**6) for block in article.blocks]

    return texts


def sheet(rows, merged=(), hidden=(), **formats):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for area in merged:
        book.active.merge_cells(area)
    for column in hidden:
        book.active.column_dimensions[column].hidden = True
    for cell, number_format in formats.items():
        book.active[cell].number_format = number_format
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.125, "0%", "13%"),
        (1200.5, '"£"#,##0.00', "£1,200.50"),
        (7, "#,##0.00\\ [$€-407]", "7.00 €"),
        (-3, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_)', "$(3.00)"),
        (0, '0.00;-0.00;"Free"', "Free"),
        (30, '0" days"', "30 days"),
        (2134, "00000", "02134"),
        (6175550142, "[<=9999999]###-####;(###) ###-####", "(617) 555-0142"),
        (8.5, "# ?/?", "8 1/2"),
        (0.1 + 0.2, "General", "0.3"),
        (datetime.fromisoformat("2027-04-02"), "mm-dd-yy", "2 Apr 2027"),
        (datetime.fromisoformat("2027-04-02T15:05"), "dddd d mmmm, hh:mm", "Friday 2 April, 15:05"),
        (time(14, 30), "h:mm AM/PM", "2:30 PM"),
    ],
)
def test_a_cell_reads_as_excel_shows_it(read, value, number_format, shown):
    assert read("a.xlsx", sheet([["Value", value]], B1=number_format)) == [f"Value: {shown}"]


def test_a_merged_cell_holds_for_each_of_its_rows(read):
    rows = [["Zone", "Speed", "Cost"], ["Peru", "Slow", "$9"], [None, "Fast", "$21"]]
    assert read("a.xlsx", sheet(rows, ["A2:A3"]))[1] == "Zone: Peru; Speed: Fast; Cost: $21"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("name", "separator"), [("a.csv", ","), ("a.txt", "\t")])
@pytest.mark.parametrize("answer", ["That’s £2 or €3.", "£2", "½ × ¾ ±°§"])
def test_excels_ways_to_save_keep_their_signs(read, encoding, name, separator, answer):
    assert read(name, f"Question{separator}Answer\r\nPostage?{separator}{answer}\r\n".encode(encoding)) == [answer]


@pytest.mark.parametrize("form", ["a.txt:{}", "a.csv:q,a\nSize?,{}", 'a.json:{{"content": "{}"}}'])
def test_only_markdown_files_are_markdown(read, form):
    typed = "> 5*6*7 cm: send <your name> and `code` to _us_ [here](now) &copy;"
    assert read(*form.format(typed).split(":", 1)) == [typed]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Open Sundays?,No.,Shop\nAny vouchers?,Yes.,Paying", "no header"),
        ("question,answer,category\nReturns?,Free, if unworn", "row 2"),
        ("question, answer, category\nReturns?, Free, if unworn.", "row 2"),
        ("question,answer,tags\nLimit?,Up to $1,000 a day.", "row 2"),
        ("question,answer,category\nWhere to?,To France, Germany and Spain", "row 2"),
        ("Wrapping,It costs $4.,Orders\nCheques,We take only cards.,Paying", "no header"),
        ("Zone,Cost\nPeru,$9\nChile,$1,200", "row 3"),
    ],
)
def test_a_sheet_that_would_be_misread_is_refused(read, content, cause):
    with pytest.raises(UnreadableDocument, match=cause):
        read("a.csv", content)


def test_pdf_columns_that_were_drawn_line_by_line_are_read_apart(read):
    left = ["Lamps may be returned in their own", "boxes for up to thirty days from the", "day on which they came."]
    right = ["Parcels are sent by road and take", "about five days to reach you unless", "you live on an island."]
    lines = [(x, 600 - 12 * y, column[y]) for y in range(3) for x, column in ((72, left), (330, right))]
    assert " ".join(read("a.pdf", pdf([lines]))) == " ".join(left + right)


def test_a_pdf_table_that_was_drawn_cell_by_cell_keeps_its_rows(read):
    cells = [
        (72, 600, "Goods"),
        (290, 600, "Time"),
        (450, 600, "Cost"),
        (72, 580, "Sofas and other"),
        (72, 569, "big things"),
    ]
    cells += [(290, 580, "up to ten or twelve days"), (290, 569, "by van"), (450, 580, "$60")]
    cells += [(72, 549, "Lamps"), (290, 549, "Two days"), (450, 549, "$6")]
    assert read("a.pdf", pdf([cells])) == [
        "Goods: Sofas and other big things; Time: up to ten or twelve days by van; Cost: $60",
        "Goods: Lamps; Time: Two days; Cost: $6",
    ]


def test_a_header_of_two_rows_survives_saving_as_csv(read):
    assert read("a.csv", "Size,Chest,\nSize,in,cm\nM,38,97") == ["Size: M; Chest in: 38; Chest cm: 97"]


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("Size,Chest,Waist\n,cm,(in)\nM,97,32", ["Size: M; Chest cm: 97; Waist (in): 32"]),
        ("Zone,Cost,Time\nPeru,#N/A,3 days", ["Zone: Peru; Time: 3 days"]),
        ("Zone,Cost,Weight in lbs.\nPeru,$9,3", ["Zone: Peru; Cost: $9; Weight in lbs.: 3"]),
        ("question,answer,category\nOpening hours, From nine, Shop", ["From nine"]),
        ("Code,Speed,Cost\nS1,Slow,$9\n,Fast,$21", ["Code: S1; Speed: Slow; Cost: $9", "Speed: Fast; Cost: $21"]),
    ],
    ids=["units", "failed formula", "abbreviation", "spaces after commas", "a gap that is no merged cell"],
)
def test_a_sheet_reads_as_it_was_meant(read, content, texts):
    assert read("a.csv", content) == texts


def test_a_hidden_column_is_not_read(read):
    rows = [["Zone", "Our margin", "Cost"], ["Peru", "$4", "$9"]]
    assert read("a.xlsx", sheet(rows, hidden="B")) == ["Zone: Peru; Cost: $9"]


RATES = [
    "Zone: Peru; Speed: Slow; Cost: $9",
    "Zone: Peru; Speed: Fast; Cost: $21",
    "Zone: Fiji; Speed: Slow; Cost: $12",
    "Zone: Fiji; Speed: Fast; Cost: $40",
]


def test_a_merged_cell_survives_saving_as_csv(read):
    assert read("a.csv", "Zone,Speed,Cost\nPeru,Slow,$9\n,Fast,$21\nFiji,Slow,$12\n,Fast,$40") == RATES


def pdf_rows(*rows):
    return [(72 + 150 * x, y, cell) for y, *row in rows for x, cell in enumerate(row) if cell]


@pytest.mark.parametrize(
    ("height", "drop"), [(20, 0), (20, 10), (20, 20), (11, 0)], ids=["top", "middle", "foot", "tight"]
)
def test_a_merged_cell_in_a_pdf_holds_for_each_of_its_rows(read, height, drop):
    rows = [
        ("Zone", "Speed", "Cost"),
        ("", "Slow", "$9"),
        ("", "Fast", "$21"),
        ("", "Slow", "$12"),
        ("", "Fast", "$40"),
    ]
    zones = [(600 - height - drop, "Peru"), (600 - 3 * height - drop, "Fiji")]
    assert read("a.pdf", pdf([pdf_rows(*((600 - height * y, *row) for y, row in enumerate(rows)), *zones)])) == RATES


def test_a_pdf_table_with_barely_a_space_between_its_cells_keeps_its_columns(read):
    cells = [(72, 600, "Service", "bold"), (116, 600, "Price", "bold"), (160, 600, "Time", "bold")]
    cells += [(72, 586, "Standard"), (116, 586, "$3.95"), (144.5, 586, "3 working days")]
    cells += [(72, 572, "Express"), (116, 572, "$6.95"), (144.5, 572, "1 working day")]
    assert read("a.pdf", pdf([[*cells, (72, 550, "We do not deliver on Sundays.")]])) == [
        "Service: Standard; Price: $3.95; Time: 3 working days",
        "Service: Express; Price: $6.95; Time: 1 working day",
        "We do not deliver on Sundays.",
    ]


def test_pdf_lines_that_begin_alike_are_no_table(read):
    lines = [
        (72, 600, "Parcel rates", "bold"),
        (72, 586, "Orders over $9 are free."),
        (72, 572, "Orders abroad are not."),
    ]
    assert "Orders over $9 are free." in " ".join(read("a.pdf", pdf([lines])))


def test_a_tall_pdf_cell_may_begin_above_the_rest_of_its_row(read):
    rows = [(600, "Goods", "Time", "Cost"), (580, "Lamps", "Two days", "$6")]
    rows += [(560, "", "Next day"), (549, "Rugs", "if ordered", "$14"), (538, "", "by noon")]
    assert read("a.pdf", pdf([pdf_rows(*rows)]))[1:] == ["Goods: Rugs; Time: Next day if ordered by noon; Cost: $14"]


def test_a_pdf_table_may_repeat_its_header_on_the_next_page(read):
    first = pdf_rows((200, "Zone", "Speed", "Cost"), (180, "Peru", "Slow", "$9"))
    second = pdf_rows((660, "Zone", "Speed", "Cost"), (640, "Peru", "Fast", "$21"))
    assert read("a.pdf", pdf([first, second])) == RATES[:2]


@pytest.mark.parametrize(
    ("head", "encoding"), [("", "cp1252"), ("", "utf-8"), ("", "utf-16"), ("<meta charset=iso-8859-15>", "iso-8859-15")]
)
def test_a_page_keeps_its_signs_whether_or_not_it_names_its_encoding(read, head, encoding):
    assert read("a.html", f"{head}<p>£2 or €3</p>".encode(encoding)) == ["£2 or €3"]


def test_an_accent_typed_apart_joins_its_letter(read):
    assert read("a.txt", "Cafe\u0301 cups") == ["Caf\u00e9 cups"]


def test_faulty_json_lines_are_refused_by_their_line(read):
    with pytest.raises(UnreadableDocument, match="line 3"):
        read("a.jsonl", '{"content": "a"}\n\n{"content": "b",}')
