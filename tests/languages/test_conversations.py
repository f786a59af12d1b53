"""Whole conversations in each language, with no chat model."""

import pytest

from config.base import SetupError
from tests.channels.letters import email_channel, link_in, write
from tests.shop import ANA, STORE, order, product

CANCELLING = {
    "es": ("Quiero cancelar el pedido P-2001", "sí", "He reembolsado 127,00\xa0€"),
    "fr": ("Je voudrais annuler la commande P-2001", "oui", "J'ai remboursé 127,00\xa0€"),
    "de": ("Ich möchte die Bestellung P-2001 stornieren", "ja", "Ich habe 127,00\xa0€"),
    "pt": ("Quero cancelar o meu pedido P-2001", "sim", "Reembolsei €\xa0127,00"),
    "it": ("Vorrei annullare l'ordine P-2001", "sì", "Ho rimborsato 127,00\xa0€"),
}
IN_IRELAND = {"brand": {"name": "Pine Supply", "locale": "en-IE"}, "currency": "EUR"}
TRACK = "¿Dónde está mi pedido P-2002?"


async def languages_of(chat, *messages, **fields):
    return [(await chat.say(message, **fields))["language"] for message in messages]


@pytest.mark.parametrize("language", CANCELLING)
async def test_a_request_is_confirmed_and_reported_in_the_shoppers_language(open_shop, language):
    request, yes, told = CANCELLING[language]
    async with open_shop(**IN_IRELAND) as shop:
        reply = await shop.chat().say(request, yes)
        assert (reply["language"], (await shop.order("P-2001"))["status"]) == (language, "cancelled")
    assert told in reply["response"]


async def test_a_language_is_kept_through_short_replies_and_names_until_the_shopper_changes_it(shop):
    spanish = "Quiero devolver algo de mi pedido", "P-2003", "Rain Jacket", "ok", "gracias"
    assert await languages_of(shop.chat(), *spanish, "Where is my other order, please?") == [*["es"] * 5, "en"]


async def test_short_english_typos_names_and_addresses_do_not_change_an_english_conversation(open_shop):
    store = STORE | {"products": [*STORE["products"], product("cafe", "Café de la Casa Grande", "9.00")]}
    english = "hi", "Café de la Casa Grande", "wher si my ordr", "no", "si", "merci", "yo", "Maria de los Santos"
    moving = "change the address of P-2001", "Via Garibaldi 58, 10122 Torino, Italy"
    async with open_shop(store=store) as shop:
        assert set(await languages_of(shop.chat(), *english) + await languages_of(shop.chat(), *moving)) == {"en"}


async def test_the_page_is_the_first_guess_and_the_brand_the_last(open_shop):
    async with open_shop(brand={"name": "Kiefer", "locale": "de-DE"}) as shop:
        pages = [(await shop.chat().say("P-2002", language=page))["language"] for page in ("pt-BR", "ja", None)]
        assert pages == ["pt", "de", "de"]
        assert await languages_of(shop.chat(), TRACK, "P-2001", language="fr") == ["es", "es"]


async def test_an_unserved_language_goes_to_staff_who_are_told_which_it_is(open_shop):
    async with open_shop(languages=["en", "fr"]) as shop:
        replies = [await shop.chat().say(text) for text in (TRACK, "Gdzie jest moja paczka?", "注文はどこですか")]
        summaries = " ".join(handoff["summary"] for handoff in await shop.items("/handoffs"))
    assert {(reply["language"], reply["intent"], reply["awaiting"]) for reply in replies} == {("en", "human", "human")}
    assert [name for name in ("Spanish", "Polish", "Japanese") if f"Language: {name}." not in summaries] == []


async def test_a_language_without_texts_cannot_be_named(open_shop):
    with pytest.raises(SetupError, match="languages: there are no texts in `nl`"):
        async with open_shop(languages=["en", "nl"]):
            pass


async def test_staff_read_the_summary_in_their_own_language(open_shop):
    async with open_shop(staff={"language": "de"}) as shop:
        reply = await shop.chat().say("Je voudrais parler à un conseiller")
        summary = (await shop.items("/handoffs"))[0]["summary"]
    assert reply["language"] == "fr"
    assert "Sprache: Französisch." in summary and "nach einem Mitarbeiter gefragt" in summary


async def test_a_brands_own_texts_are_used_in_their_language_alone(open_shop):
    own = {"replies": {"track_whole": "Here is the news of {{ order }}."}}
    own["translations"] = {"fr": {"track_whole": "Voici des nouvelles de {{ order }}."}}
    async with open_shop(**own) as shop:
        asked = "Where is order P-2002?", "Où est ma commande P-2002 ?", TRACK
        english, french, spanish = [(await shop.chat().say(text))["response"] for text in asked]
    assert (english, french) == ("Here is the news of P-2002.", "Voici des nouvelles de P-2002.")
    assert spanish.startswith("El pedido P-2002 se ha enviado")


async def test_a_translation_that_claims_what_has_not_happened_is_withheld(open_shop):
    async with open_shop(translations={"es": {"track_whole": "He cancelado el pedido {{ order }}."}}) as shop:
        reply = await shop.chat().say(TRACK)
    assert reply["response"].startswith("Lo siento, no puedo darle una respuesta fiable")


async def test_a_button_whose_label_holds_a_sum_is_still_a_button(open_shop):
    async with open_shop(policy={"store_credit_bonus_percent": 10}, **IN_IRELAND) as shop:
        chat = shop.chat()
        offered = await chat.say("Manca una candela nell'ordine P-2003")
        reply = await chat.say(next(label for label in offered["suggestions"] if "€" in label))
    assert (reply["proposal"]["action"], reply["language"]) == ("credit_items", "it")


async def test_a_colour_is_matched_to_an_english_option(open_shop):
    cap = product("cap", "Cap", "9.00")
    cap["variants"] = [{"sku": f"CAP-{c}", "options": {"Color": c}, "price": "9.00"} for c in ("Red", "Black", "Green")]
    async with open_shop(store={"products": [cap], "orders": [order("P-2001", "delivered", "CAP-Red")]}) as shop:
        reply = await shop.chat().say("Ich möchte den Artikel aus Bestellung P-2001 umtauschen", "in schwarz")
    assert "gegen 1 × Cap (Black)" in reply["proposal"]["description"]


@pytest.mark.parametrize(
    "message",
    [
        "Quiero devolver la chaqueta del pedido P-2003, las velas me las quedo",
        "Je voudrais retourner l'imperméable de la commande P-2003",
        "Ich möchte die Regenjacke aus Bestellung P-2003 zurückgeben",
        "Quero devolver a jaqueta do pedido P-2003",
        "Vorrei restituire la giacca dell'ordine P-2003",
    ],
)
async def test_a_shoppers_own_word_finds_an_english_title(shop, message):
    description = (await shop.chat().say(message))["proposal"]["description"]
    assert "Rain Jacket" in description and "Candle" not in description


async def test_a_title_and_its_options_may_be_in_a_third_language(open_shop):
    apron = product("apron", "Tablier de cuisine", "20.00")
    apron["variants"] = [{"sku": c, "options": {"Couleur": c}, "price": "20.00"} for c in ("Rouge", "Vert", "Noir")]
    goods = [apron, product("mill", "Moulin à poivre", "30.00")]
    store = {"products": goods, "orders": [order("P-2001", "delivered", "Rouge", "MILL")]}
    async with open_shop(store=store, brand={"name": "Pin", "locale": "fr-FR"}) as shop:
        reply = await shop.chat().say("Vorrei cambiare il grembiule con quello verde")
    assert "Tablier de cuisine (Vert)" in reply["proposal"]["description"]


async def test_a_european_postcode_is_not_taken_for_an_american_one(shop):
    chat = shop.chat()
    asked = await chat.say("Cambia la dirección del pedido P-2001 a Calle Mayor 5, 28013 Madrid")
    assert asked["missing_inputs"] == ["address"]
    assert "28013\n- País: ES" in (await chat.say("España"))["proposal"]["description"]


async def test_a_guests_code_is_mailed_in_their_language(shop):
    chat = shop.chat(None)
    await chat.say(CANCELLING["fr"][0], ANA)
    assert (await shop.items("/outbox"))[0]["subject"] == "Votre code de vérification Pine Supply"
    assert (await chat.say(await shop.code_for(ANA)))["response"].startswith("Je peux annuler")


async def test_a_letter_is_answered_and_confirmed_in_its_language(open_shop):
    async with open_shop(channels=email_channel()) as shop:
        asked = f"Sehr geehrte Damen und Herren,\n\n{CANCELLING['de'][0]}.\n\nMit freundlichen Grüßen\nAna Reyes"
        offer = await write(shop, asked, sender=f"Ana Reyes <{ANA}>", subject="Stornierung")
        page = (await shop.http.get(link_in(offer))).text
        done = await write(
            shop, "Ja, bitte.\n\nVon meinem iPhone gesendet", sender=f"Ana Reyes <{ANA}>", answering=offer
        )
    assert offer["text"].startswith("Guten Tag Ana,") and 'mit "ja"' in offer["text"]
    assert '<html lang="de">' in page and "Bestätigen" in page
    assert "Bestellung P-2001 ist storniert" in done["text"]
