"""Replying, searching, drafts and kept mail, in real Chromium on a desktop and a phone."""

import re
from functools import partial
from itertools import count

import pytest
from playwright.sync_api import expect
from starlette.applications import Starlette

from evaluation.simulators.loopback import serve
from gateway.app import create_app
from tests.channels.letters import MAIL_TOKEN, email_channel, mail
from tests.console.browser import MARKUP, PHONE, serious_issues, service, sign_in, visit
from tests.shop import ANA, BEN, bearer, signed, write_tenant

A_PERSON = "I want to talk to a person"
on_a_desktop_too = pytest.mark.parametrize("viewport", [{"width": 1440, "height": 900}, PHONE], ids=["desk", "phone"])
_serial = count()


@pytest.fixture(scope="module")
def desk(module_root, encoder, shopfront):
    write_tenant(module_root, allowed_origins=[shopfront], channels=email_channel(mode="draft", replies_per_hour=99))
    with serve(Starlette()) as stopped:
        port = int(stopped.rpartition(":")[2])
    imap = {"host": "127.0.0.1", "port": port, "username": "help", "password": "a-password"}
    write_tenant(module_root, name="oak", channels=email_channel(imap=imap))
    with service(
        partial(create_app, encoder=encoder), module_root / "home", tenants_dir=module_root / "tenants"
    ) as http:
        yield http


@pytest.fixture
def viewport():
    return PHONE


@pytest.fixture
def console(viewport, new_page, desk):
    return lambda at: sign_in(new_page(viewport=viewport), desk, at=at)


def say(desk, *messages, email=None, session=None, tenant="pine"):
    for message in messages:
        body = {"tenant_id": tenant, "identity": email and signed(email), "session_id": session, "message": message}
        session = desk.post("/chat", json=body).raise_for_status().json()["session_id"]
    return session


def send_mail(desk, raw):
    desk.post("/channels/pine/email", content=raw, headers=bearer(MAIL_TOKEN)).raise_for_status()


def looks_right(page):
    return serious_issues(page) == [] and page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def wake(page):
    """Spares the wait for the next poll."""
    page.evaluate("dispatchEvent(new Event('online'))")


def test_search_finds_an_order_that_the_chat_left_and_takes_an_email_whole(console, desk):
    mark = f"mark{next(_serial)}"
    say(desk, f"Where is my order? {mark}", email=BEN, session=say(desk, "hello", email=BEN))
    say(desk, "I want to return the jacket", "no", f"Where is order P-2002? {mark}", email=ANA)
    say(desk, f"Ana told me about example.com {mark}")
    page = console("/pine/conversations")
    for query, found in ((mark, 3), (f"p-2003 {mark}", 1), (f"{mark} Ana@example.com", 1), ("ana@example.org", 0)):
        with page.expect_response("**/conversations?q=*"):
            page.get_by_label("Search").fill(query)
            page.keyboard.press("Enter")
        expect(page.locator(".card.flush")).to_be_visible()
        expect(page.locator(".entry")).to_have_count(found)
        expect(page.get_by_label("Search")).to_be_focused()


def test_uploads_whose_long_names_begin_alike_are_both_kept(console):
    page = console("/pine/knowledge")
    serial, content = next(_serial), {"mimeType": "text/plain", "buffer": b"# Care\n\nWash it cold."}
    names = [f"{serial}-{'care-guide-' * times}{end}.md" for times in (5, 30) for end in ("wool", "silk")]
    page.locator("input[type=file]").set_input_files([content | {"name": name} for name in names])
    expect(page.get_by_role("link", name=f"console/{serial}-care")).to_have_count(4)
    assert looks_right(page)


def test_a_reply_warns_of_the_silence_and_goes_once_though_its_answer_was_lost(console, desk):
    session = say(desk, "hello", email=ANA)
    page = console(f"/pine/conversations/{session}")
    reply = page.get_by_label("Reply")
    expect(reply).to_have_accessible_description(re.compile(f"Sending takes over.*A copy is emailed to {ANA}"))
    page.route("**/reply", lambda route: (route.fetch(), route.abort()), times=1)
    reply.fill("One moment")
    reply.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("could not be reached")
    visit(page, "Knowledge")
    page.go_back()
    expect(reply).to_have_value("One moment")

    held = []
    page.route("**/reply", lambda route: held.append(route), times=1)
    with page.expect_request("**/reply"):
        reply.press("Enter")
    reply.press("End")
    reply.press_sequentially("One moment")
    held[0].continue_()
    expect(page.locator("form.reply")).not_to_have_attribute("aria-busy", "true")
    expect(reply).to_have_value("One moment")
    expect(page.locator(".said.staff .badge")).to_have_text(["Not seen in the chat, copy in the test outbox"])
    expect(reply).to_have_accessible_description(re.compile("is silent until you hand back"))
    reply.press("Enter")  # the same words, meant again
    expect(page.locator(".said.staff")).to_have_count(2)


def test_a_guest_who_has_gone_is_not_shown_as_reached_and_a_later_message_is_marked_unread(console, desk, shopper):
    widget = shopper()
    widget.say(A_PERSON)
    session, storefront = widget.session(), widget.page.url
    widget.page.goto("about:blank")
    page = console(f"/pine/inbox/{session}")
    expect(page.get_by_text("No copy can be emailed")).to_be_visible()
    page.get_by_label("Reply").fill("Are you there?")
    page.keyboard.press("Enter")
    expect(page.locator(".said.staff")).to_contain_text("Not delivered yet")
    assert looks_right(page)
    widget.page.goto(storefront)
    expect(widget.open().log).to_contain_text("Are you there?")
    wake(page)
    expect(page.locator(".said.staff .badge")).to_have_text("Delivered")

    visit(page, "Inbox")
    entry = page.locator(f".entry[href*='{session.partition('.')[0]}']")
    expect(entry).not_to_contain_text("Unread")
    say(desk, "Yes, I am here", session=session)
    wake(page)
    expect(entry).to_contain_text("Unread")
    expect(page.get_by_role("link", name=re.compile(r"Inbox \d+ unread"))).to_be_visible()
    entry.click()
    expect(entry).not_to_contain_text("Unread")


@on_a_desktop_too
def test_long_lists_keep_their_place_and_the_inbox_says_what_is_down(console, desk, viewport):
    while desk.get("/admin/oak/inbox").json()["total"] < 56:
        say(desk, A_PERSON, tenant="oak")
    page = console("/oak/inbox")
    expect(page.get_by_text("Email has been failing since")).to_be_visible()
    for name in ("Conversations", "Inbox"):
        visit(page, name)
        page.get_by_role("button", name="Show more").click()
        entry = page.locator(".entry").nth(53)
        entry.click()
        expect(page.get_by_role("log")).to_be_visible()
        if name == "Inbox" and viewport != PHONE:
            expect(entry).to_be_in_viewport()
        page.go_back()
        expect(entry).to_be_in_viewport()

    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("Offline")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.locator(".entry")).to_have_count(56)
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_have_count(0)


@on_a_desktop_too
def test_drafts_are_sent_edited_and_discarded_and_insights_count_them(console, desk):
    before = len(desk.get("/admin/pine/outbox").json()["items"])
    for subject in ("First", "Second", "Third"):
        send_mail(desk, mail("Where is order P-2002?", subject=subject))
    page = console("/pine/inbox")
    page.get_by_role("link", name="3 drafts to check").click()
    for subject, verb in (("First", "Send draft"), ("Second", "Send edited draft"), ("Third", "Discard")):
        page.get_by_role("link", name=subject).click()
        expect(page.locator(".case")).to_contain_text(
            re.compile(f"Email.*Subject: {subject}.*Draft, not sent", re.DOTALL)
        )
        if subject == "Second":
            page.get_by_label("Draft").fill(f"Nearly there {MARKUP}")
            assert looks_right(page)
        page.get_by_role("button", name=verb).click()
        expect(page.locator(".request")).to_have_count(0)
        page.go_back()
    expect(page.get_by_text("No reply waits")).to_be_visible()
    letters = desk.get("/admin/pine/outbox").json()["items"]
    assert (len(letters), MARKUP in letters[0]["text"]) == (before + 2, True)
    visit(page, "Insights")
    expect(page.get_by_role("row", name="Track order")).to_contain_text("33%")
    assert looks_right(page)


def test_mail_that_got_no_answer_is_read_downloaded_and_deleted(console, desk):
    unreadable = f"\x00 not a mail {next(_serial)} {MARKUP}".encode()
    send_mail(desk, unreadable)
    send_mail(desk, mail("I am away.", subject="Away", Auto_Submitted="auto-replied"))
    page = console("/pine/inbox")
    page.get_by_role("link", name="1 message left unanswered").click()
    page.get_by_text("No subject").click()
    expect(page.locator(".kept blockquote")).to_contain_text(MARKUP)
    assert looks_right(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the original").click()
    assert download.value.path().read_bytes() == unreadable
    page.get_by_role("button", name="Delete").click()
    expect(page.get_by_text("All clear")).to_be_visible()
    page.get_by_role("link", name="Automated").click()
    expect(page.locator(".kept").first).to_contain_text("Away")
