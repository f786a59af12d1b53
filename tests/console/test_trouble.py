from collections import Counter
from pathlib import Path

import pytest
from sqlalchemy import select

from memory.tables import turns
from orchestration.dissatisfaction import rephrases

SHIPPING = "How much does standard shipping cost?"


async def troubles(shop):
    query = select(turns.c.trouble).order_by(turns.c.id)
    return await shop.desk.database.read(lambda connection: connection.scalars(query).all())


@pytest.mark.parametrize(
    ("said", "marked"),
    [
        ([SHIPPING, "That's not what I asked"], "complaint"),
        ([SHIPPING, "What's the price of standard delivery?"], "rephrased"),
        ([SHIPPING, SHIPPING], "rephrased"),
        (["Do you offer gift wrapping?", "Can it be wrapped as a present?"], "rephrased"),
        (["Cancel order P-2001", "no"], "declined"),
        (["Cancel order P-2002", "That's not fair, can't you make an exception?"], "disputed"),
        ([SHIPPING, "How long do I have to return something?"], None),
        ([SHIPPING, "How much does express shipping cost?"], None),
        (["Where is order P-2002?", "What's the status of P-2003?"], None),
        ([SHIPPING, "thanks"], None),
        (["Cancel order P-2001", "yes"], None),
        (["Cancel order P-2001", "yes", "has that refund been sent now?"], None),
    ],
)
async def test_the_reply_at_fault_is_marked(shop, said, marked):
    await shop.chat().say(*said)
    assert await troubles(shop) == [marked] + [None] * (len(said) - 1)


def test_rephrasings_are_told_from_neighbouring_questions(encoder):
    rows = [line.split("|") for line in Path(__file__).with_name("rephrasings.txt").read_text("utf-8").splitlines()[1:]]
    marked = Counter(kind for kind, *pair in rows if rephrases(lambda text: encoder.encode(text).vector, *pair))
    print(f"marked as rephrased, of 60 each: {dict(marked)}")
    assert marked["same"] >= 49
    assert marked["other"] <= 16
