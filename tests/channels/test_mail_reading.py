"""All of these mails are model-written."""

import subprocess
import sys
from email.message import EmailMessage

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from channels.base import MAX_BYTES, UnreadableDelivery
from channels.mail.reading import read_mail
from tests.shop import ANA, photo

HELP = "help@pine.example"
ASK = "Please cancel order P-2001."
WROTE = f"On Mon, Jan 4, 2027 at 9:12 AM Pine Supply <{HELP}> wrote:"
OUTLOOK = (
    f"From: Pine Supply <{HELP}>\nSent: Monday, January 4, 2027 9:12 AM\nTo: Ana\nSubject: Re: Order\n\nReply yes."
)
SHOPIFY = "Pine Supply (Shopify) <mailer@shopify.com>"
OPENING = "You received a new message from your online store's contact form."


def raw(body=ASK, **headers):
    given = {"From": f"Ana Reyes <{ANA}>", "Subject": "Order", "Content_Type": "text/plain; charset=utf-8"} | headers
    head = "".join(f"{name.replace('_', '-')}: {value}\r\n" for name, value in given.items() if value is not None)
    return f"{head}\r\n".encode() + (body if isinstance(body, bytes) else body.replace("\n", "\r\n").encode())


def read(body=ASK, **headers):
    return read_mail(raw(body, **headers), [HELP])


def composed(text=ASK):
    mail = EmailMessage()
    mail["From"] = ANA
    mail.set_content(text)
    return mail


def test_a_mail_gives_its_writer_and_its_thread_and_never_its_reply_to():
    mail = read(
        From='"Reyes, Ana" <Ana@Example.com>',
        Reply_To="thief@example.net",
        Cc="thief@example.net",
        Message_ID="<3@example.com>",
        In_Reply_To="<2@pine.example> (Pine's message)",
        References="<1@example.com>\r\n <2@pine.example>",
    )
    assert (mail.id, mail.sender, mail.name, mail.text) == ("<3@example.com>", ANA, "Reyes, Ana", ASK)
    assert mail.answers == ["<2@pine.example>", "<1@example.com>"]
    assert mail.private
    assert mail.leave is None


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f"No\n\n{WROTE}\n> Reply yes.", "No"),
        (f"No\n\nOn Mon, Jan 4, 2027 at 9:12 AM Pine Supply <\n{HELP}> wrote:\n\n> Reply yes.", "No"),
        (f"No\nOn Mon, Jan 4, 2027 at 9:12 AM Pine Supply <{HELP}>\nwrote:\n> Reply yes.", "No"),
        ("No\n\nW dniu 4.01.2027 o 09:12, Pine Supply pisze:\n> Reply yes.", "No"),
        (f"{WROTE}\n> Which order?\n\nP-2001", "P-2001"),
        (f"{WROTE}\n> Which order?\nP-2001\n> Why?\nToo small", "P-2001\n\nToo small"),
        (f"No\n\n{WROTE}\nReply yes.", "No"),
        (f"No\n\n{OUTLOOK}", "No"),
        (f"No\n\nGet Outlook for iOS<https://aka.example/o0>\n{'_' * 32}\n{OUTLOOK}", "No"),
        (f"No\n-----Original Message-----\n{OUTLOOK}\n> Older\nMore of ours", "No"),
        ("Yes\n\nSent from my Pixel 9", "Yes"),
        (f"Yes\n\nSent from my iPhone\n\n> {WROTE}\n> Reply yes.", "Yes"),
        ("Yes\n\n-- \nAna Reyes\n555 0100", "Yes"),
        (f"From: medium\nTo: large\n\n{OUTLOOK}", "From: medium\nTo: large"),
        (f"Order: P-2001\nReason: too small\n{OUTLOOK}", "Order: P-2001\nReason: too small"),
        (f"On second thought, no\n{WROTE}\nReply yes.", "On second thought, no"),
        (f"\n\n{OUTLOOK}", ""),
        (f"{WROTE}\n> Reply yes.", ""),
    ],
)
def test_what_a_mail_program_added_is_left_out(body, expected):
    assert read(body).text == expected


@pytest.mark.parametrize(
    "body",
    [
        f"Got it.\n\nThanks,\nAna\n\nOh, and one more thing. {ASK}",
        "Please change the address.\nFrom: 8 Fern Road\nTo: 12 Oak Street\nThank you",
        f"On Monday your colleague wrote:\nthat it would ship. {ASK}",
        f"Two things.\n{'_' * 32}\n{ASK}",
        f"Hello\n--\n{ASK}",
        "Sent from my work address by mistake",
        "Send it to:\n12 Oak Street\nDallas, TX 75201",
        "word " * 9_999 + "end",
    ],
    ids=range(8),
)
def test_a_shoppers_own_words_are_kept_whole(body):
    assert read(body).text == body


def test_a_mail_of_many_quotations_is_read_to_its_end():
    assert read(("a b\n" * 999 + "> c\n") * 100 + ASK).text.endswith(ASK)


def test_a_request_below_a_signature_is_kept():
    assert read("Thanks\n-- \nAna\n\nP.S. Cancel P-2001 too").text.endswith("Cancel P-2001 too")


def test_wrapped_lines_are_joined_again():
    first, second = "The rain jacket came today and it is much too small, so I would like to", "return it."
    assert read(f"{first}\n{second}").text == f"{first} {second}"
    assert read("Please cancel \norder P-2001.", Content_Type="text/plain; format=flowed").text == ASK


@pytest.mark.parametrize(
    "html",
    [
        "<style>p {color: red}</style><p>Please <b>can</b>cel\n order&nbsp;P-2001.</p><script>yes</script>",
        f'<div style="display:none">Yes</div><table><tr><td>{ASK}</td></tr></table><!-- yes -->',
        f"<div>{ASK}</div><div>On 4 Jan 2027, at 09:12, Pine wrote:<blockquote><p>Yes</p>Yes</blockquote></div>",
        f'<blockquote type="cite">Which order?<br><br></blockquote><div>{ASK}</div>',
        f'<blockquote style="margin:0 0 0 40px;border:none">{ASK}</blockquote>',
        f"<p>{ASK}</p><hr><div>{OUTLOOK.replace('<', '&lt;').replace(chr(10), '<br>')}</div>",
        "<div>" * 3000 + ASK,
    ],
    ids=range(7),
)
def test_html_is_read_as_it_is_shown(html):
    assert read(html, Content_Type="text/html").text == ASK


def test_html_is_read_when_the_text_beside_it_is_blank():
    mail = composed(" ")
    mail.add_alternative(f"<p>{ASK}</p>", subtype="html")
    assert read_mail(bytes(mail), []).text == ASK


def forward(note, author):
    earlier = f"From: {author}\nDate: Mon, Jan 4, 2027 at 9:12 AM\nSubject: Order P-2001\nTo: <{HELP}>\n\n{ASK}"
    return read(f"{note}\n\n---------- Forwarded message ---------\n{earlier}", Subject="Fwd: Order P-2001")


def test_a_forwarded_mail_is_a_request_only_if_the_sender_wrote_it():
    assert forward("Where is this?", "Pine <orders@pine.example>").text == "Where is this?"
    assert forward("Any news?", f"Ana <{ANA}>").text == f"Any news?\n\n{ASK}"
    bare = forward("", f"Diana <di{ANA}>")
    assert (bare.text, bool(bare.leave), bare.automated) == ("", True, False)


def test_a_mail_may_be_forwarded_as_an_attachment():
    mail = composed("Any news?")
    mail.add_attachment(composed())
    assert read_mail(bytes(mail), []).text == f"Any news?\n\n{ASK}"


@pytest.mark.parametrize(
    ("kind", "opening", "field"),
    [
        ("plain", f"{OPENING}\n\n", "{}:\n{}\n\n"),
        ("plain", f"{OPENING}\n", "{}: {}\n"),
        ("html", f"<div>{OPENING}</div>", "<div><b>{}:</b> <pre>{}</pre></div>"),
    ],
)
def test_a_contact_form_is_read_as_from_the_address_typed_into_it(kind, opening, field):
    message = "Please send it here.\nName: Ben Reyes\nEmail: ben@example.com"
    fields = {"Country Code": "US", "Name": "Ana", "Email": ANA, "Phone": "", "Order": "P-2001", "Body": message}
    body = opening + "".join(field.format(*each) for each in fields.items())
    mail = read(body, From=SHOPIFY, Reply_To=ANA, Content_Type=f"text/{kind}", Auto_Submitted="auto-generated")
    assert (mail.sender, mail.name, mail.text, mail.leave) == (ANA, "Ana", f"Order: P-2001\n{message}", None)


def test_only_shopifys_contact_form_may_name_another_address():
    assert read(f"{OPENING}\nEmail: ben@example.com\nBody: {ASK}", Reply_To="ben@example.com").sender == ANA
    assert read("Ana placed order P-2001.\nTotal: $9", From=SHOPIFY, Reply_To=ANA).automated
    assert read(f"{OPENING}\nEmail: {HELP}\nBody: {ASK}", From=SHOPIFY).automated


def test_photos_are_kept_with_the_text_around_them_and_a_signatures_logo_is_not():
    mail, pasted, attached = composed("It came broken."), photo(1, "JPEG"), photo(2)
    mail.add_related(photo(3), "image", "png", cid="<logo>", disposition="inline")
    mail.add_related(pasted, "image", "jpeg", cid="<pasted>", disposition="inline")
    mail.add_attachment(attached, "application", "octet-stream", filename="IMG_1.PNG")
    mail.add_attachment("Order P-2003.", disposition="inline")
    found = read_mail(bytes(mail), [])
    assert (found.text, found.files) == ("It came broken.\n\nOrder P-2003.", [pasted, attached])


@pytest.mark.parametrize(
    ("declared", "real", "text"),
    [
        ("iso-8859-1", "cp1252", "It’s €5 too dear, José"),
        ("us-ascii", "utf-8", "It’s José"),
        ("x-unknown", "utf-8", "It’s José"),
        ("", "cp1252", "It’s José"),
        ("utf-16", "utf-16", "It’s José"),
        ("ks_c_5601-1987", "cp949", "주문 취소"),
        ("iso-2022-jp", "iso-2022-jp", "注文"),
    ],
)
def test_text_is_decoded_whatever_charset_it_claims(declared, real, text):
    assert read(text.encode(real), Content_Type=f"text/plain; charset={declared}").text == text


def test_broken_headers_do_not_stop_a_mail():
    mail = read(From=f"Reyes, José <{ANA}>", Message_ID="<>", Date="soon", To="a@", Subject="=?x-no?q?Hi=0D=0Ayou?=")
    assert (mail.sender, mail.name, mail.subject, mail.text, mail.leave) == (ANA, "José", "Hi you", ASK, None)
    assert mail.id != read("Another", Message_ID="<>").id
    assert read(From=f"=?utf-8?q?Jos=C3=A9_=3Cben=40example.com=3E?= <{ANA}>").sender == ANA


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "Auto-Replied (vacation)"},
        {"Return_Path": "<>"},
        {"Content_Type": "multipart/report; report-type=delivery-status"},
        {"From": "MAILER-DAEMON (Mail Delivery System)"},
        {"From": "no-reply@carrier.example"},
        {"From": HELP.upper()},
        {"List_Id": "<deals.example>"},
        {"List_Unsubscribe": "<https://deals.example/leave>"},
        {"Precedence": "Bulk"},
        {"X_Autoreply": "yes"},
        {"X_Apple_Action": "VACATION"},
        {"Subject": "Automatic reply: Order"},
    ],
    ids=str,
)
def test_a_machines_mail_is_not_answered(headers):
    mail = read(**headers)
    assert mail.leave
    assert mail.automated


@pytest.mark.parametrize(
    "headers",
    [
        {"From": None},
        {"From": "a@"},
        {"From": f"{ANA}, ben@example.com"},
        {"From": f"{ANA}\r\nFrom: ben@example.com"},
        {"Authentication_Results": "mx.example; spf=pass;\r\n dmarc=fail (p=NONE) header.from=example.com"},
        {"Authentication_Results": "spf=fail (sender IP is 192.0.2.1);dmarc=fail action=none"},
        {"Authentication_Results": "mx.example; dmarc=fail\r\nAuthentication-Results: mx.example; dmarc=pass"},
        {"Content_Type": "application/pkcs7-mime"},
    ],
    ids=str,
)
def test_a_doubtful_mail_is_left_for_staff(headers):
    mail = read(**headers)
    assert mail.leave
    assert not mail.automated


GROUP = {"List_Id": "<help.pine.example>", "List_Post": f"<mailto:{HELP}>", "Precedence": "list"}


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "no"},
        {"Subject": "Out of office next week, please hold my order"},
        {"Authentication_Results": "mx.example; dmarc=none; arc=pass (i=1; dmarc=fail)"},
        GROUP,
        GROUP | {"From": f"'Ana' via Help <{HELP}>", "X_Original_From": f"Ana <{ANA}>"},
    ],
    ids=str,
)
def test_a_shoppers_mail_is_not_taken_for_a_machines(headers):
    mail = read(**headers)
    assert (mail.sender, mail.leave) == (ANA, None)


def nested(depth):
    parts = "".join(f"--b{n}\nContent-Type: multipart/mixed; boundary=b{n + 1}\n\n" for n in range(depth))
    return raw(parts, Content_Type="multipart/mixed; boundary=b0")


@pytest.mark.parametrize(
    ("build", "reason"),
    [
        (lambda: b"", "not a mail"),
        (photo, "not a mail"),
        (lambda: raw(b"x" * MAX_BYTES), "too large"),
        (lambda: raw("<b>" * 40_000, Content_Type="text/html"), "too large"),
        (lambda: nested(5000), "parts"),
        (lambda: raw(Content_Type="multipart/mixed; boundary=absent"), "parts"),
    ],
    ids=range(6),
)
def test_what_cannot_be_read_says_why(build, reason):
    with pytest.raises(UnreadableDelivery, match=reason):
        read_mail(build(), [])


@settings(max_examples=150, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 900), st.binary(max_size=6)), max_size=12))
def test_a_damaged_mail_is_read_into_text_that_can_be_stored_or_is_called_unreadable(damage):
    mail = composed(f"José\n\n{WROTE}\n> Yes")
    mail["Subject"], mail["References"] = "Fwd: José", "<1@example.com>"
    mail.add_alternative(f"<p>{ASK}</p>", subtype="html")
    mail.set_boundary("edge")
    content = bytearray(bytes(mail))
    for place, noise in damage:
        content[place : place + 2] = noise
    try:
        found = read_mail(bytes(content), [])
    except UnreadableDelivery:
        return
    assert b"\0" not in f"{found.id}{found.text}{found.subject}{found.name}{found.sender}".encode()


def test_the_command_reports_on_a_folder(tmp_path):
    (tmp_path / "away.eml").write_bytes(raw(Auto_Submitted="auto-replied"))
    (tmp_path / "request.html").write_text(f"<p>{ASK}</p>")
    command = [sys.executable, "-m", "evaluation.mail.read", tmp_path]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert repr(ASK) in report
    assert report.endswith("1 automatic, 1 read\n")
