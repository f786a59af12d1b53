"""General English that the matchers lean on. What a shop sells comes from its orders and catalogue, not from here."""

from llm.english import NUMBER_WORDS


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _phrases(phrases: str) -> frozenset[str]:
    return frozenset(phrase.strip() for phrase in phrases.split(","))


def _groups(groups: str) -> tuple[frozenset[str], ...]:
    return tuple(map(_set, groups.split(",")))


_SPELLINGS = {
    "tee shirt": "t shirt, tshirt, tee, tee shirt",
    "tee shirts": "t shirts, tshirts, tees, tee shirts",
    "xxs": "2 xs, xx small, xxsmall",
    "xs": "extra small, x small, xsmall",
    "small": "s, sm, sml",
    "medium": "m, med",
    "large": "l, lg, lrg",
    "xl": "extra large, x large, xlarge",
    "xxl": "2 xl, xx large, xxlarge, extra extra large, double xl",
    "xxxl": "3 xl, xxx large, xxxlarge, triple xl",
    "gray": "grey",
    "color": "colour, colors, colours, colored, coloured, colorway, colourway",
    "flavor": "flavour",
    "aluminum": "aluminium",
    "pajamas": "pyjamas, pjs",
    "wifi": "wi fi",
    "wood": "wooden",
    "decaf": "decaffeinated",
    "instead": "insted, intead, instaed",
    "received": "recieved, recived, recevied",
    "except": "apart from, other than, aside from, excluding, exept, besides",
    "instead of": "rather than, in place of",
    "contact": "phone number, mobile number",
    "payment": "credit card, debit card",
    "cheapest": "least expensive, lowest priced, lowest price, least costly",
    "cheaper": "less expensive, lower priced",
    "priciest": "most expensive, highest priced, dearest, costliest",
    "pricier": "more expensive, higher priced, dearer",
    "can not": "cant, cannot",
    "will not": "wont",
    "do not": "dont",
    "does not": "doesnt",
    "did not": "didnt",
    "is not": "isnt",
    "are not": "arent",
    "was not": "wasnt",
    "were not": "werent",
    "has not": "hasnt",
    "have not": "havent",
    "i am": "im",
    "i have": "ive",
    "then": "in that case, in which case",
    "if": "in case",
    "please": "pls, plz",
}
SPELLINGS = {
    tuple(spelling.split()): tuple(usual.split())
    for usual, spellings in _SPELLINGS.items()
    for spelling in spellings.split(",")
}

_MEASURES = {
    ("ml", 1): "ml milliliter millilitre",
    ("ml", 1000): "l liter litre ltr",
    ("g", 1): "g gm gram",
    ("g", 1000): "kg kilo kilogram",
    ("mm", 1): "mm millimeter millimetre",
    ("mm", 10): "cm centimeter centimetre",
    ("mm", 1000): "m meter metre",
    ("gb", 1): "gb gig gigabyte",
    ("gb", 1000): "tb terabyte",
    ("inch", 1): 'inch inche "',
    ("ft", 1): "ft foot feet",
    ("oz", 1): "oz ounce",
    ("lb", 1): "lb",
    ("hour", 1): "hour hr",
    ("watt", 1): "w watt",
    ("mp", 1): "mp megapixel",
    ("piece", 1): "piece pc",
}
MEASURES = {spelling: measure for measure, spellings in _MEASURES.items() for spelling in spellings.split()}
"""The base unit of each spelling, and how many of that it stands for."""

NUMBERS = {word: number for word, number in NUMBER_WORDS.items() if number <= 12}  # as counts of items are spelt
CURRENCY_SIGN = "[$£€₹¥￥円₩원₫₱฿₪₺]"
SIZES = ("xxs", "xs", "small", "medium", "large", "xl", "xxl", "xxxl")
SCALES = (
    SIZES,
    ("low", "medium", "high"),
    ("beginner", "intermediate", "advanced", "expert"),
    ("twin", "full", "queen", "king"),
    ("single", "double", "queen", "king"),
    ("short", "regular", "long"),
)

SHADES = {
    "blue": _set("navy indigo cobalt teal azure denim sky turquoise aqua"),
    "green": _set("olive sage moss forest emerald mint khaki lime teal"),
    "red": _set("burgundy maroon crimson scarlet wine rust brick"),
    "gray": _set("charcoal slate graphite ash heather silver"),
    "white": _set("ivory cream ecru chalk"),
    "black": _set("onyx jet noir"),
    "brown": _set("tan chocolate camel mocha walnut cognac"),
    "beige": _set("sand oat oatmeal cream natural tan taupe"),
    "pink": _set("blush rose coral fuchsia magenta"),
    "purple": _set("violet lavender lilac plum mauve"),
    "yellow": _set("mustard gold ochre lemon"),
    "orange": _set("rust coral terracotta amber peach"),
}
COLORS = frozenset(SHADES).union(*SHADES.values())

NEAR_SYNONYMS = _groups(
    """
    shirt top blouse polo, sweater jumper pullover knit cardigan, hoodie sweatshirt pullover, jacket coat parka anorak,
    pants trousers jeans chinos slacks joggers, leggings tights, dress gown frock, hat cap beanie,
    sneakers trainers shoes runners kicks, shoes boots, shoes sandals, shoes loafers, shoes heels, gloves mittens mitts,
    swimsuit swimwear bikini, underwear briefs boxers, sunglasses shades glasses, scarf shawl stole,
    bag tote handbag purse, bag backpack rucksack daypack, luggage suitcase, wallet purse, necklace pendant chain,
    bracelet bangle, mug cup, bottle flask thermos, pan skillet, pot saucepan, plate dish, pot planter, sofa couch,
    rug carpet, blanket throw, duvet comforter quilt, pillow cushion, lamp light, bookshelf bookcase shelf,
    headphones earphones earbuds headset, phone mobile cellphone, laptop computer notebook, monitor screen display,
    tv television, cable cord lead, charger adapter, case cover, flashlight torch, fridge refrigerator,
    vacuum hoover, bike bicycle, grill barbecue bbq, puzzle jigsaw, notebook journal, stroller pram pushchair,
    diapers nappies, moisturizer moisturiser cream lotion, perfume fragrance cologne, cookies biscuits,
    chips crisps, candy sweets, coffee beans roast espresso, tea chai, leash lead, food kibble, machine maker
    """
)

PACKAGING = _set("set pack kit box bundle pair bag gift edition collection size piece order item product")
"""Words of a title that say how a thing is sold more than what it is."""

FUNCTION_WORDS = _set(
    """
    a an the my our your his her their its this that these those i we you he she it they me us them one ones is are was
    were be been am has have had do does did will would can could should may might must and or but so because as if then
    than not no of to for from with without in on at by into off out up down please thanks thank too also only just
    instead except both all each any some which what when where who how why back again now yet still though there here
    very really actually yes yeah ok okay
    """
)

EVERYDAY = FUNCTION_WORDS | _set(
    """
    about above account add added address advice after ago ahead allowed almost alone along already always amount
    another answer anymore anything anyway apart around arrive arrived ask asked available away awful bad badly bank
    before behind being believe below bent best better between big bigger bill billed bit blank block blown bother
    bought brand bring broke broken brought buy call called came cancel cancelled card care carry cash chance change
    changed charge charged cheap check checked chip chipped choice choose chose claim clean clear close cold color come
    coming complete confirm contact correct cost courier crack cracked crushed customer damage damaged date day dead
    deal dear defective deliver delivered delivery dent dented different dirty discount done door double drop dropped
    early either else email empty enough entire error even ever every everything exact exchange expect extra fact fast
    fault faulty feel fell felt few find fine first fit fits fix found free friend front full gave get getting give
    given glad goes going gone good goods got great guess half hand happen happy hard hate hear heard hello help hey hi
    hold hole home hope hour house huge idea inside issue item keep keeping kept kind knew know label last late later
    leak leaked leaking least leave left less let like liked line link list little live long longer look looked loose
    lose lost lot love made mail make many match matter maybe mean meant message mind mine minute missed missing mistake
    moment money month more morning most move moved much name need needed never new next nice night none note nothing
    notice number offer often old once online open opened option order ordered other over own package packaging packed
    paid parcel part past pay payment people perfect person photo pick picked picture place placed plan point policy
    poor possible post prefer present pretty price problem process product purchase put quality quantity question quick
    quite rather read ready real reason receipt receive received recent refund remove replace replacement request rest
    return returned right ripped round said sale same saw say scratch scratched second see seem seen sell send sent
    service shall shame share ship shipment shipped shipping shop should show shown side since site size smaller smell
    sold something soon sorry sort speak spent split stain stained stand start state status stay stock stop stopped
    store stuck stuff style suit support supposed sure swap switch take taken talk taste team tear tell thing think
    third thought three through tight time today told tomorrow took torn total track tracking tried trouble true try
    turn turned twice two type under unit until update use used using wait waiting want wanted wash waste way wear week
    well went whether while whole wife wish wonder wore work worked working worn worse worth write wrong year yesterday
    """
)
"""Words that are never read as a misspelt product word, nor taken alone to name a product."""

STREET_TYPES = _set(
    """
    street st road rd avenue ave av boulevard blvd drive dr lane ln way court ct place pl terrace ter tce circle cir
    crescent cres close parkway pkwy highway hwy square sq trail trl parade pde grove gardens mews row walk loop alley
    plaza esplanade circuit cct quay broadway pike hill park green rise marg salai path
    """
)
UNIT_TYPES = _set("apartment apt appt unit suite ste flat floor fl level lvl room rm building bldg block tower")
BUILDINGS = _set(
    "house cottage farm lodge manor mansions court building tower towers apartments residency centre center"
)
CITY_PREFIXES = _set("new san santa los las el fort port saint st mount lake north south east west navi greater")
COUNTIES = _phrases(
    """
    kent, surrey, essex, devon, cornwall, dorset, somerset, norfolk, suffolk, cumbria, middlesex, merseyside, fife,
    east sussex, west sussex, west midlands, greater london, greater manchester, northumberland, county durham, powys
    """
)
ADDRESS_TALK = _set(
    """
    address addresses adress ship shipped shipping send sent deliver delivered delivery change changed update correct
    order moved moving live use make redirect put typed entered wrong asap thx cheers regards hi hello hey sorry
    actually since rather before tomorrow today phone im ive meant
    """
)
"""Words that surround an address and are no part of one."""
RELATIONS = _set("""
    sister brother mother mom mum father dad son daughter wife husband partner aunt uncle cousin niece nephew grandma
    grandpa friend neighbor neighbour colleague roommate flatmate
""")
