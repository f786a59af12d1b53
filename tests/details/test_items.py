import pytest

from agents.details.items import names_other_product, pick_items
from tests.details.shop import PRODUCTS, lines

HOME = "3 mug/Sand, apron/M, lamp/low/USB"
CLOTHES = "tee/Navy/M, oxford/White/Large, sneakers/9/Black, 2 socks"
TEES = "tee/Navy/M, tee/Red/L, mug/Sand"


def picked(text, held):
    pick = pick_items(text, lines(held))
    return {key.split("/")[0]: count for key, count in pick.units.items()}, [line.id for line in pick.ambiguous]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("the mug is cracked", None),
        ("a mug is cracked", 1),
        ("one of the mugs is cracked", 1),
        ("one of the three mugs broke", 1),
        ("2 of the 3 mugs are chipped", 2),
        ("two broken mugs", 2),
        ("the mugs are cracked", 3),
        ("all the mugs", 3),
        ("some of the mugs are cracked", None),
        ("none of the mugs came", 3),
        ("mug x2", 2),
        ("2x stoneware mug", 2),
        ("the mugs came and one is cracked", 1),
        ("I bought 3 mugs, 2 of them arrived broken", 2),
        ("I got three mugs and one has a chip", 1),
        ("return 9 mugs", 3),
        ("ordered 3 mugs, only got 2", 1),
        ("ordered 3, only got 2", 1),
        ("only one of the mugs arrived", 2),
        ("I got 2 mugs instead of 3", 1),
        ("I want a refund for the mug", None),
        ("order 12 mug is cracked", None),
        ("one mug is fine but the other two are cracked", 2),
        ("only one mug arrived broken", 1),
        ("I ordered 3 mugs and a handle is broken", None),
    ],
)
def test_counts_units_only_when_the_words_tell(text, count):
    assert picked(text, HOME) == ({"mug": count}, [])


@pytest.mark.parametrize(
    ("text", "held", "units"),
    [
        ("the aporn is torn", HOME, {"apron": 1}),
        ("return the apron and the lamp", HOME, {"apron": 1, "lamp": 1}),
        ("the linen one", HOME, {"apron": 1}),
        ("one of the cups", HOME, {"mug": 1}),
        ("APR-7-M please", HOME, {"apron": 1}),
        ("the most expensive item", HOME, {"apron": 1}),
        ("the trainers don't fit", CLOTHES, {"sneakers": 1}),
        ("the tee", CLOTHES, {"tee": 1}),
        ("my tshirt shrank", CLOTHES, {"tee": 1}),
        ("the white shirt", CLOTHES, {"oxford": 1}),
        ("the shirt, the white one", CLOTHES, {"oxford": 1}),
        ("the blue one", CLOTHES, {"tee": 1}),
        ("the large", CLOTHES, {"oxford": 1}),
        ("navy", CLOTHES, {"tee": 1}),
        ("the cheaper shirt", CLOTHES, {"tee": 1}),
        ("the more expensive one", CLOTHES, {"oxford": 1}),
        ("the $60 shirt", CLOTHES, {"oxford": 1}),
        ("both shirts", CLOTHES, {"tee": 1, "oxford": 1}),
        ("the socks", CLOTHES, {"socks": None}),
        ("one pair of socks", CLOTHES, {"socks": 1}),
        ("the sneakers have a large scuff", CLOTHES, {"sneakers": 1}),
        ("the lamp", "lamp/low/USB, shade", {"lamp": 1}),
        ("the lampshade", "lamp/low/USB, shade", {"shade": 1}),
        ("the phone is dead", "phone/8GB/4GB/no, tote", {"phone": 1}),
        ("the coffee is stale", "coffee/250g/Whole, tote", {"coffee": 1}),
        ("the mug leaks coffee", "coffee/250g/Whole, mug/Sand", {"mug": 1}),
        ("my waterbottle", "bottle/500ml/glass, tote", {"bottle": 1}),
        ("one of them is broken", "3 mug/Sand", {"mug": 1}),
        ("2", "3 mug/Sand", {"mug": 2}),
    ],
)
def test_finds_lines_by_the_orders_own_words(text, held, units):
    assert picked(text, held) == (units, [])


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("everything except the lamp", {"mug": 3, "apron": 1}),
        ("everything except that ugly lamp", {"mug": 3, "apron": 1}),
        ("everything arrived except the lamp", {"lamp": 1}),
        ("I got everything but the lamp and the apron", {"lamp": 1, "apron": 1}),
        ("I'll keep everything except the lamp", {"lamp": 1}),
        ("everything arrived broken except the lamp", {"mug": 3, "apron": 1}),
        ("my parcel came but lamp and apron are missing", {"lamp": 1, "apron": 1}),
        ("the mugs are fine but the lamp is great too, only the apron is torn", {"apron": 1}),
        ("the lamp lights up but the apron is torn", {"apron": 1}),
        ("the lamp flickers and the apron is torn", {"lamp": 1, "apron": 1}),
        ("the lamp looks good but leaks and the apron is torn", {"lamp": 1, "apron": 1}),
        ("the lamp isn't damaged, the apron is", {"apron": 1}),
        ("the apron is torn. mugs and lamp are fine", {"apron": 1}),
        ("return everything that was delivered, except the lamp", {"mug": 3, "apron": 1}),
        ("all but the lamp and the apron", {"mug": 3}),
        ("the mug is fine but the apron is torn", {"apron": 1}),
        ("the mugs and the lamp are fine, the apron is torn", {"apron": 1}),
        ("keep the lamp, return the rest", {"mug": 3, "apron": 1}),
        ("keep the lamp and the apron is torn", {"apron": 1}),
        ("not the mug, the apron", {"apron": 1}),
        ("don't refund the lamp, just the apron", {"apron": 1}),
        ("I don't want to keep the lamp", {"lamp": 1}),
        ("love the mugs but I don't like the apron", {"apron": 1}),
        ("I got the mugs but not the apron", {"apron": 1}),
        ("I only received the mugs and the lamp", {"apron": 1}),
        ("the lamp arrived but the apron is missing", {"apron": 1}),
        ("I love the apron but it's too small", {"apron": 1}),
        ("I got a teapot instead of my apron", {"apron": 1}),
        ("there was no apron in the box", {"apron": 1}),
        ("the apron I received with the lamp", {"apron": 1}),
        ("got a lamp instead of the apron", {"apron": 1}),
        ("I ordered an apron but got a lamp", {"apron": 1}),
        ("I ordered mugs and an apron. The apron is torn", {"apron": 1}),
        ("the apron from the order with the lamp", {"apron": 1}),
        ("the apron is torn, everything else is fine", {"apron": 1}),
        ("return everything, including the lamp", {"mug": 3, "apron": 1, "lamp": 1}),
        ("return the apron, I will keep the lamp", {"apron": 1}),
        ("I bought a lamp and an apron and want to return them", {"lamp": 1, "apron": 1}),
    ],
)
def test_leaves_out_what_is_kept_or_only_part_of_the_story(text, units):
    assert picked(text, HOME) == (units, [])


@pytest.mark.parametrize(
    ("text", "held", "between"),
    [
        ("the shirt", CLOTHES, ["tee/Navy/M", "oxford/White/Large"]),
        ("one of the tees", TEES, ["tee/Navy/M", "tee/Red/L"]),
        ("I bought a lamp and an apron and one is broken", HOME, ["apron/M", "lamp/low/USB"]),
        ("keep the lamp", HOME, ["mug/Sand", "apron/M"]),
    ],
)
def test_says_when_several_lines_fit(text, held, between):
    assert picked(text, held) == ({}, between)


@pytest.mark.parametrize(
    ("text", "line"),
    [("the waterproof phone", "phone/8GB/4GB/yes"), ("the phone that is not waterproof", "phone/8GB/4GB/no")],
)
def test_a_yes_or_no_option_tells_lines_apart(text, line):
    assert pick_items(text, lines("phone/8GB/4GB/yes, phone/8GB/4GB/no")).units == {line: 1}


def test_the_only_line_can_be_ruled_out():
    held = lines("apron/M")
    pick = pick_items("everything except the apron", held)
    assert (pick.units, pick.ruled_out) == ({}, held)


def test_a_title_in_full_is_not_a_longer_one():
    [plain] = lines("tote")
    mini = plain.model_copy(update={"id": "mini", "title": "Mini Canvas Tote Bag"})
    assert pick_items("the canvas tote bag", [plain, mini]).units == {"tote": 1}
    assert pick_items("the tote", [plain, mini]).ambiguous == [plain, mini]


def test_two_colours_can_share_a_noun():
    assert set(pick_items("the navy and red tees", lines(TEES)).units) == {"tee/Navy/M", "tee/Red/L"}


@pytest.mark.parametrize("text", ["everything", "the whole order", "all of it", "return all the items", "all"])
def test_everything_takes_every_unit(text):
    pick = pick_items(text, lines(HOME))
    assert pick.everything
    assert pick.units == {"mug/Sand": 3, "apron/M": 1, "lamp/low/USB": 1}


@pytest.mark.parametrize(
    "text", ["it's too large", "there is a large hole", "my skirt is short", "not at all happy", ""]
)
def test_ordinary_words_name_nothing(text):
    assert picked(text, CLOTHES) == ({}, [])


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("the apron is torn", True),
        ("I want to return the blender", True),
        ("my trainers split", True),
        ("the mug is cracked", False),
        ("the handle came off", False),
        ("I want to return my order", False),
        ("refund the damaged item", False),
        ("I got an apron instead", False),
        ("the mug leaks coffee", False),
        ("my phone number changed", False),
    ],
)
def test_notices_a_thing_that_the_order_does_not_hold(text, other):
    assert names_other_product(text, lines("mug/Sand"), PRODUCTS) is other


@pytest.mark.parametrize(("text", "size"), [("return the bigger tee", "L"), ("the smaller tee has a hole", "M")])
def test_two_sizes_of_a_product_are_told_apart_by_which_is_bigger(text, size):
    assert [line_id[-1] for line_id in pick_items(text, lines(TEES)).units] == [size]


def test_praise_that_ends_in_though_clears_the_thing():
    assert picked("The lamp doesn't suit me. Love the apron though! Can I return it?", HOME) == ({"lamp": 1}, [])


def test_a_thing_with_a_verb_of_its_own_and_no_complaint_is_asked_about():
    assert picked("the lamp never came, the apron did", HOME) == ({}, ["apron/M", "lamp/low/USB"])
