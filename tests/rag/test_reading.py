import json

import pytest
from hypothesis import given, settings, strategies

from rag.ingestion.splitting import split
from rag.readers.blocks import UnreadableDocument
from rag.readers.files import read_file
from tests.rag.files import encrypted_pdf, pdf, word_document, workbook

SAVED_PAGE = """<!doctype html><link rel="canonical" href="https://juniper.example/faq"><script>track("sale")</script>
<header><a href="/">Juniper</a> Summer sale now on</header><nav>Shop Cart</nav>
<div class="cookie-banner">We use cookies.</div>
<h1>Help</h1>
<div class="desktop"><details><summary>Do you wrap gifts?</summary><p>Yes, for <b>$4</b>.</p></details></div>
<div class="mobile"><details><summary>Do you wrap gifts?</summary><p>Yes, for <b>$4</b>.</p></details></div>
<button aria-expanded="false">Repairs <svg><title>open</title></svg></button>
<div hidden>Book one <a href="/repairs">here</a>.<ul><li><a href="/a">Coats</a><li><a href="/b">Hats</a></ul></div>
<footer>Copyright Juniper</footer>"""


def test_a_saved_page_keeps_its_accordions_once_and_loses_its_navigation(shop):
    assert shop.read("faq.html", SAVED_PAGE) == [
        ("Help > Do you wrap gifts?", "Yes, for $4."),
        ("Help > Repairs", "Book one here (https://juniper.example/repairs)."),
    ]
    assert shop.open().search("gifts")[0].url == "https://juniper.example/faq"


def test_a_page_is_read_in_the_encoding_that_it_declares(shop):
    page = '<meta charset="windows-1252"><p>Delivery costs £4.</p>'.encode("cp1252")
    assert shop.read("delivery.html", page) == [("", "Delivery costs £4.")]


def test_each_table_cell_is_named_by_its_column_even_when_cells_are_merged(shop):
    page = """<table><tr><th>Zone<th>Speed<th>Cost<tr><td rowspan=2>Europe<td>Slow<td>€5<tr><td>Fast<td>€12</table>"""
    assert shop.read("rates.html", page) == [
        ("", "Zone: Europe; Speed: Slow; Cost: €5\nZone: Europe; Speed: Fast; Cost: €12")
    ]


@pytest.mark.parametrize("saved", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")])
def test_markdown_is_split_by_heading_and_loses_its_markup(shop, saved):
    text = "---\ntitle: x\n---\n# Shipping\n\n## Cost\n\n"
    text += "It is **₹25** on orders of any size, to every address that we\nserve.\n"
    assert shop.read("a.md", saved(text)) == [
        ("Shipping > Cost", "It is ₹25 on orders of any size, to every address that we serve.")
    ]


def test_a_text_file_gets_headings_from_its_titles_and_questions(shop):
    text = "Returns\nSend it back within 30 days.\n\nQ: Do you ship abroad?\nA: Only to Canada.\n"
    assert shop.read("help.txt", text) == [
        ("Returns", "Send it back within 30 days."),
        ("Returns > Do you ship abroad?", "Only to Canada."),
    ]


def test_numbered_clauses_are_cited_by_number(shop):
    text = "1. Payment\n\n1.1 We take cards.\n\n1.2 We take no cheques.\n\n2. **Delivery**\n\n2.1 We use couriers."
    assert shop.read("terms.md", text) == [
        ("1. Payment, clause 1.1", "We take cards."),
        ("1. Payment, clause 1.2", "We take no cheques."),
        ("2. Delivery, clause 2.1", "We use couriers."),
    ]


def test_a_long_section_is_cut_only_between_sentences(shop):
    sentences = [f"Parcel no. {number} costs approx. $4.50 to send, e.g. by Mr. Reed's van." for number in range(30)]
    texts = [text for _, text in shop.read("long.md", "# Rates\n\n" + " ".join(sentences))]
    assert " ".join(texts) == " ".join(sentences)
    assert all(text.startswith("Parcel no.") and len(text) < 800 for text in texts)


def test_a_list_that_is_cut_keeps_its_introduction(shop):
    items = "".join(f"- Goods of kind {number} that have been opened, used or washed\n" for number in range(20))
    passages = shop.read("list.md", f"These cannot be returned:\n\n{items}")
    assert len(passages) > 1
    assert all(text.startswith("These cannot be returned:\n- Goods") for _, text in passages)


def test_a_pdf_clause_runs_across_pages_without_the_running_header(shop):
    def page(number, *lines):
        return [(72, 760, "Juniper terms of sale"), *lines, (290, 30, f"Page {number} of 2")]

    first = page(
        1,
        (72, 180, "4. Returns", "bold"),
        (72, 160, "4.1 Lamps may be returned in their boxes, and we will pay for the postage of"),
        (72, 148, "any that are faulty."),
        (72, 128, "4.2 Rugs that were cut to measure may be returned only if you write to us within"),
    )
    second = page(2, (72, 680, "14 days of delivery."), (72, 660, "4.3 Gift cards are final."))
    assert shop.read("terms.pdf", pdf([first, second]))[1:] == [
        (
            "4. Returns, clause 4.2, pages 1-2",
            "Rugs that were cut to measure may be returned only if you write to us within 14 days of delivery.",
        ),
        ("4. Returns, clause 4.3, page 2", "Gift cards are final."),
    ]


def test_a_pdf_table_keeps_its_rows_whatever_order_they_were_drawn_in(shop):
    rows = [("Size", "Chest", "Waist"), ("M", "38", "32"), ("L", "42", "36")]
    cells = [(72 + 100 * x, 600 - 14 * y, row[x]) for x in range(3) for y, row in enumerate(rows)]
    assert shop.read("sizes.pdf", pdf([[*cells, (72, 640, "Size chart", 18)]])) == [
        ("Size chart, page 1", "Size: M; Chest: 38; Waist: 32\nSize: L; Chest: 42; Waist: 36")
    ]


def test_a_pdf_table_keeps_wrapped_and_empty_cells_in_their_columns(shop):
    rows = [(600, "Zone", "Time", "Cost"), (580, "Isles", "Ten working", "$15"), (569, "", "days", "")]
    rows.append((549, "London", "", "$5"))
    cells = [(72 + 100 * x, y, cell) for y, *row in rows for x, cell in enumerate(row) if cell]
    assert shop.read("rates.pdf", pdf([cells])) == [
        ("page 1", "Zone: Isles; Time: Ten working days; Cost: $15\nZone: London; Cost: $5")
    ]


def test_a_pdf_in_two_columns_is_read_one_column_at_a_time(shop):
    left = ["Lamps may be returned in their own", "boxes for up to thirty days."]
    right = ["Parcels are sent by road and take", "about five days to reach you."]
    lines = [(x, 600 - 12 * y, line) for x, column in ((72, left), (330, right)) for y, line in enumerate(column)]
    assert shop.read("leaflet.pdf", pdf([lines])) == [("page 1", f"{' '.join(left)}\n{' '.join(right)}")]


def test_a_word_document_gives_its_headings_bold_questions_and_tables(shop):
    def build(document):
        document.add_heading("Help", 1)
        document.add_paragraph().add_run("Q: Can I collect?").bold = True
        document.add_paragraph("A: Yes, on Fridays.")
        document.add_heading("Rates", 2)
        for cell, text in zip(document.add_table(2, 2)._cells, ["Zone", "Cost", "Asia", "$30"], strict=True):
            cell.text = text

    assert shop.read("help.docx", word_document(build)) == [
        ("Help > Can I collect?", "Yes, on Fridays."),
        ("Help > Rates", "Zone: Asia; Cost: $30"),
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("faq.csv", 'question,answer,category\nCan I collect?,"Yes, on Fridays.",Orders\n'),
        (
            "faq.CSV",
            "\ufeffOur FAQ\r\n\r\nCategory;QUESTION;Answer\r\nOrders;Can I collect?;Yes, on Fridays.\r\n;;\r\n",
        ),
        (
            "faq.xlsx",
            workbook(faq=[["FAQ"], [], ["Q", "A", "Topic"], ["Can I collect?", "Yes, on Fridays.", "Orders"]]),
        ),
        ("faq.json", '[{"id": 7, "title": "Can I collect?", "category": "Orders", "content": "Yes, on Fridays."}]'),
        (
            "faq.json",
            '{"articles": [{"Title": "Can I collect?", "category": "Orders", "body": "<p>Yes, on Fridays."}]}',
        ),
        ("faq.jsonl", '{"question": "Can I collect?", "answer": "Yes, on Fridays.", "category": "Orders"}\n\n'),
    ],
    ids=lambda value: value if len(value) < 10 else "",
)
def test_questions_and_answers_read_the_same_however_they_are_saved(shop, name, content):
    assert shop.read(name, content) == [("Orders > Can I collect?", "Yes, on Fridays.")]


def test_a_sheet_that_is_not_questions_is_read_as_a_table(shop):
    sheet = "Size chart\nShirts;;\n\nSize;Chest;Waist\nM;38,5;32\n"
    assert shop.read("sizes.csv", sheet) == [("Size chart, Shirts", "Size: M; Chest: 38,5; Waist: 32")]


def test_a_header_of_two_rows_names_each_column_by_both(shop):
    page = "<table><tr><th rowspan=2>Size<th colspan=2>Chest<tr><th>in<th>cm<tr><td>M<td>38<td>97</table>"
    assert shop.read("sizes.html", page) == [("", "Size: M; Chest in: 38; Chest cm: 97")]


def test_an_article_is_found_by_its_tags(shop):
    articles = [
        {"title": "Our promise", "tags": ["zamboni"], "content": "We mend it."},
        {"title": "Our team", "tags": [], "content": "We are five."},
    ]
    hits = shop.indexed({"articles.json": json.dumps(articles)}).search("zamboni", mode="lexical")
    assert [hit.text for hit in hits] == ["We mend it."]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.md", b"", "empty"),
        ("b.html", b"<nav>Home</nav>", "empty"),
        ("c.pdf", b"%PDF-1.4 and then nothing", "corrupt"),
        ("d.pdf", encrypted_pdf(), "encrypted"),
        ("e.pdf", pdf([[]]), "scanned"),
        ("f.docx", b"PK not a zip", "corrupt"),
        ("g.xlsx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "encrypted"),
        ("h.txt", b"word " * 30_000, "too large"),
        ("i.xlsx", workbook(big=[[f"{row}" + "x" * 30_000] for row in range(40)]), "unpacked"),
        ("j.txt", b"\x89\x00\x81", "UTF-8"),
        ("k.json", b'[{"title": "No content"}]', "article 1: `content`"),
        ("l.json", b"[{", "corrupt JSON"),
        ("m.html", b"<div>" * 5000 + b"deep", "nested too deeply"),
        ("n.png", b"\x89PNG", "not read"),
        ("o.csv", "Name;Email;Lineitem name\n#1;ana@example.com;Vase", "your customers"),
        (
            "p.xlsx",
            workbook(people=[["Our list"], ["Email", "Total Spent"], ["ana@example.com", 30]]),
            "your customers",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_cause_and_the_rest_still_load(shop, name, content, cause):
    shop.write(name, content)
    shop.write("good.md", "Shipping is $5.")
    report = shop.open(max_document_mb=0.1).refresh()
    assert report.indexed == ["good.md"]
    assert [problem.source for problem in report.problems] == [name]
    assert cause in report.problems[0].cause


@pytest.mark.parametrize("above", ["", "sep=;\n", "Sizes, in cm\n\n"])
def test_a_semicolon_table_is_not_split_at_its_decimal_commas(shop, above):
    [(_, text)] = shop.read("sizes.csv", f"{above}Size;Chest\nS;86,5-90,5\nM;91,5-96,5\n")
    assert text.splitlines() == ["Size: S; Chest: 86,5-90,5", "Size: M; Chest: 91,5-96,5"]


PIECES = ["<table>", "<tr>", "<td>", "<th colspan=2>", "<li>", "<ol>", "<b>", "<br>", "<summary>", "<h2>", "<!-- c -->"]
PIECES += [
    "\n",
    "\n\n",
    "# ",
    "- ",
    "1. ",
    "2.1 ",
    "**",
    "|",
    ",",
    "Q: ",
    "A: ",
    "Why?",
    "Note:",
    "Free.",
    "a",
    " ",
    "•",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(strategies.lists(strategies.sampled_from(PIECES), max_size=25), strategies.sampled_from(["md", "html", "csv"]))
def test_any_jumble_of_markup_gives_passages_that_hold_text(module_shop, pieces, suffix):
    path = module_shop.write(f"jumble.{suffix}", "".join(pieces) + " ")
    try:
        articles = read_file(path, 10_000)
    except UnreadableDocument as refusal:
        assert suffix == "csv" and "header" in str(refusal)
        return
    for passage in split(path.name, articles, lambda sentence: False):
        assert passage.sentences
        assert all(sentence.text.strip() for sentence in passage.sentences)
