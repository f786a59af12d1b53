"""Questions and documents that are not in English."""

import pytest

from evaluation.simulators.chat_model import ChatSimulator, Reply, reading
from tests.shop import POLICIES, write_tenant

FRENCH = """# Livraison

La livraison en Belgique coûte 9 € et prend cinq jours ouvrés. Nous ne livrons pas le samedi.

# Paiement

Vous pouvez payer par carte bancaire ou par virement, au moment de la commande.
"""
SOURCE = FRENCH.split("\n")[2]
ASKED = "Combien coûte la livraison en Belgique ?"


@pytest.fixture
def in_french(root):
    (write_tenant(root) / "knowledge" / "aide.md").write_text(FRENCH)


@pytest.mark.parametrize(
    ("question", "notice"),
    [
        ("¿Cuánto cuesta el envío estándar?", "Esta información está en inglés:"),
        ("Combien coûte la livraison standard ?", "anglais"),
        ("Was kostet der Standardversand?", "Englisch"),
        ("Quanto custa o frete padrão?", "inglês"),
        ("Quanto costa la spedizione standard?", "inglese"),
    ],
)
async def test_an_english_source_is_quoted_with_a_word_on_its_language(shop, question, notice):
    reply = await shop.chat(None).say(question)
    said, quoted = reply["response"].split("\n")
    assert notice in said and "costs $7" in quoted and len(reply["citations"]) == 1


async def test_a_source_in_the_shoppers_language_is_preferred_and_needs_no_notice(root, open_shop):
    returns = "Les articles non utilisés peuvent être retournés sous 30 jours après la livraison."
    (write_tenant(root) / "knowledge" / "retours.md").write_text(f"# Retours\n\n{returns}")
    async with open_shop() as shop:
        french = await shop.chat(None).say("Combien de jours ai-je pour retourner un article ?")
        english = await shop.chat(None).say("How many days do I have to return an item?")
    assert (french["response"], english["response"]) == (returns, POLICIES.split("\n")[2])


async def test_an_english_question_finds_a_source_in_another_language(in_french, shop):
    reply = await shop.chat(None).say("Can I pay by bank transfer?")
    assert reply["response"].startswith("This information is in French:") and "par virement" in reply["response"]


async def test_a_question_that_the_sources_do_not_answer_is_declined(in_french, shop):
    reply = await shop.chat(None).say("Est-ce que vous faites des emballages cadeaux ?")
    assert (reply["citations"], reply["language"]) == ([], "fr")


async def test_a_quote_keeps_its_abbreviations_and_its_exception(root, open_shop):
    rule = "Der Versand nach Österreich kostet 6,90 € inkl. MwSt. Ausgenommen sind sperrige Artikel, z. B. Zelte."
    (write_tenant(root) / "knowledge" / "versand.md").write_text(f"# Versand\n\n{rule}")
    async with open_shop() as shop:
        assert (await shop.chat(None).say("Was kostet der Versand nach Österreich?"))["response"] == rule


async def test_a_listing_is_found_by_the_shoppers_own_word(shop):
    reply = await shop.chat(None).say("¿Cuánto cuesta la tienda de campaña?")
    assert "Trail Tent" in reply["response"] and "700" in reply["response"]


async def test_a_lesson_answers_in_another_language(shop):
    asked, answer = "Can I pay with Afterpay?", "Yes, Afterpay works on orders from $35."
    trace = (await shop.chat(None).say(asked))["trace_id"]
    await shop.staff("POST", "/corrections", json={"trace_id": trace, "answer": answer})
    assert answer in (await shop.chat(None).say("Est-ce que je peux payer avec Afterpay ?"))["response"]
    assert answer not in (await shop.chat(None).say("Est-ce que je peux payer en espèces ?"))["response"]


@pytest.mark.parametrize(
    ("wording", "passes"),
    [
        ("En Belgique, la livraison prend 5 jours ouvrés et coûte 9 €.", True),
        ("En Belgique, la livraison prend 5 semaines et coûte 9 €.", False),
        ("En Belgique, la livraison prend neuf jours ouvrés et coûte 9 €.", False),
        ("En Belgique, la livraison prend 5 jours ouvrés et coûte 5 €.", False),
        ("En Belgique, la livraison gratuite prend 5 jours ouvrés et coûte 9 €.", False),
        ("Oui, nous livrons le samedi.", False),
        ("La livraison en Belgique coûte 9 €. J'ai annulé votre commande.", False),
        ("Delivery to Belgique costs 9 € and takes five working days.", False),
    ],
)
async def test_a_models_wording_is_checked_or_gives_way_to_the_source(in_french, open_shop, wording, passes):
    form = reading(ASKED, "policy_question", "ask", sentences=["p1.1"], answer=wording) | {"language": "fr"}
    with ChatSimulator(script=[Reply(form)]).serving() as settings:
        async with open_shop(settings=settings) as shop:
            reply = await shop.chat(None).say(ASKED)
    assert reply["response"] == (wording if passes else SOURCE)
    assert reply["usage"]["llm_calls"] == 1


async def test_with_a_chat_model_any_language_is_read(open_shop):
    form = reading("moja paczka", "track_order", orders=["P-2002"]) | {"language": "pl"}
    translations = {"pl": {"track_whole": "Zamówienie {{ order }} jest w drodze."}}
    with ChatSimulator(script=[Reply(form)] * 2).serving() as settings:
        async with open_shop(settings=settings, translations=translations) as shop:
            reply = await shop.chat().say("Gdzie jest moja paczka P-2002?")
    assert (reply["response"], reply["language"]) == ("Zamówienie P-2002 jest w drodze.", "pl")


async def test_a_topic_answers_other_wordings_in_any_language(open_shop):
    examples = ["Vendez-vous en gros aux professionnels ?", "Avez-vous des tarifs pour les revendeurs ?"]
    topic = {"examples": examples, "answer": "Oui, nous vendons en gros à partir de vingt pièces."}
    async with open_shop(topics={"gros": topic}) as shop:
        for question in (examples[0], "Est-ce que vous vendez en gros aux professionnels ?", "Do you sell wholesale?"):
            assert topic["answer"] in (await shop.chat(None).say(question))["response"]


@pytest.mark.parametrize(
    "message",
    [
        "Bonjour, combien coûte la livraison standard ? Merci d'avance, Claire",
        "Guten Abend! Wir ziehen gerade um und alles steht voller Kisten. Was kostet der Standardversand? Viele Grüße",
        "Hola, ¿cuánto cuesta el envío estándar? ¡Muchas gracias!",
    ],
)
async def test_greetings_and_thanks_are_no_second_question(shop, message):
    reply = await shop.chat(None).say(message)
    assert "costs $7" in reply["response"] and not reply["suggestions"]
