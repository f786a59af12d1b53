"""What is left of a letter without its greeting, signature and small print."""

import pytest

from agents.interpretation.formats.letters import trimmed
from agents.interpretation.formats.pasted_mail import order_in

NAMES = ["Roberta King", "rking"]
SMALL_PRINT = "This message is intended only for its recipient. If you received it in error, delete it and all copies."


@pytest.mark.parametrize(
    "letter",
    [
        "Hi there,\n\nyes\n\nThanks,\nRoberta",
        "Dear Pine Supply Team:\nyes\nKind regards\nBobbie",
        "yes\n\nRob",
        "yes\n\nR. King | Head of Sales\n+1 555 010 0199",
        "yes - Roberta",
        "yes\n\nMit freundlichen Grüßen\nRoberta King",
        f"Hello\nyes\n\nBest, Bobbie\nAcme Ltd\n\n{SMALL_PRINT}",
    ],
)
def test_only_what_it_says_is_left(letter):
    assert trimmed(letter, NAMES, ()).text == "yes"


@pytest.mark.parametrize(
    "letter",
    [
        "Thanks",
        "Hi, cancel it\nI ordered twice",
        "Send it to:\n\nRoberta King\n5 Oak Street\nDallas",
        "My new address is\nRoberta King\n5 Oak Street",
        "I want to return these.\n\nLinen Shirt\nWool Socks",
        "It came.\nThanks, but the lid is cracked",
        "Which size do you have?\nKing?",
        "Please swap it for another size.\nKing",
        "I would like the other size, King",
    ],
)
def test_what_only_looks_like_a_greeting_or_a_signature_stays(letter):
    assert trimmed(letter, ["Roberta King"], ()).text == letter


def test_a_sign_off_of_their_own_is_known_the_second_time():
    first = trimmed("Cancel it.\n\nOnwards and upwards,\nRoberta", NAMES, None)
    assert trimmed("yes\n\nOnwards and upwards,\nRoberta", NAMES, first.signature).text == "yes"


@pytest.mark.parametrize("added", ["but only the socks", "Where is my other order?", "P.S. Cancel The Hat"])
def test_what_is_added_below_the_signature_stays(added):
    kept = trimmed(f"yes\n\nThanks,\nRoberta\nAcme Ltd\n\n{added}\n\n{SMALL_PRINT}", NAMES, ()).text
    assert kept == f"yes\n\n{added.removeprefix('P.S. ')}"


@pytest.mark.parametrize(
    ("subject", "quoted", "order"),
    [
        ("Re: Order 1042 confirmed", "Your order 999", "1042"),
        ("Re: #1042 is on its way", "", "1042"),
        ("Re: Our 2027 sale", "Order no. AB-77\nVisa ending in 4242", "AB-77"),
        ("Re: Thank you", "Order 1041 and order 1042", None),
    ],
)
def test_the_order_of_an_earlier_notice(subject, quoted, order):
    assert order_in(subject, quoted) == order
