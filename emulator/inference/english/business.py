"""The vocabulary of business data: how columns are named, and which words speak of money, people or time."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

from emulator.inference.english import lexicon, words
from emulator.inference.english.phrasing import singular
from emulator.inference.english.units import UNITS
from emulator.inference.english.words import word_set

Phrase = tuple[str, ...]


_SPELLINGS = {
    "avg": "average mean",
    "count": "num cnt n nb",
    "total": "sum tot",
    "max": "maximum",
    "min": "minimum",
    "quantity": "qty",
    "amount": "amt",
    "percent": "pct percentage perc",
    "customer": "cust",
    "employee": "emp",
    "transaction": "txn",
    "date": "dt",
    "minute": "mins",
    "hour": "hrs",
    "revenue": "rev",
    "cancel": "canceled cancelled cancellation cancellations",
    "resolve": "resolution",
    "delivery": "deliver delivered",
    "signup": "signups",
    "win": "won",
    "lose": "lost",
    "withdraw": "withdrawn withdrew withdrawal withdrawals",
    "steal": "stolen stole",
    "write": "written wrote",
    "teach": "taught",
    "bring": "brought",
    "take": "took taken",
    "make": "made",
    "fly": "flown flew",
    "flag": "flg",
    "source": "src",
    "account": "acct",
    "balance": "bal",
    "pay": "paid",
    "product": "prod",
    "description": "desc",
    "name": "nm",
    "code": "cd",
    "type": "typ kind kinds",
}
_CANONICAL = {word: words.stem(usual) for usual, others in _SPELLINGS.items() for word in (usual, *others.split())}
# The stemmer would merge these with "rate", "depart", "act", "market", "account" and "product".
_CANONICAL |= dict.fromkeys(("rating", "ratings", "rated"), "rating")
_CANONICAL |= dict.fromkeys(("department", "departments", "dept"), "department")
_CANONICAL |= {word: word for word in ("active", "marketing", "accounting", "production")}


def canonical(word: str) -> str:
    """The form in which the spellings of a word meet: its stem, or that of the word which it abbreviates."""
    is_plural_code = word[-2:-1].isdigit() and word.endswith("s")  # "P1s"
    return _CANONICAL.get(word) or (word[:-1] if is_plural_code else words.stem(word))


def stems(text: str) -> frozenset[str]:
    return frozenset(map(canonical, text.split()))


def phrase(written: Iterable[str]) -> Phrase:
    """The key under which a name and the words of a question meet: "number of orders" and ORDER_COUNT agree."""
    text = f" {' '.join(written)} "
    for long, short in (("how many", "count"), ("number of", "count"), ("no of", "count"), ("sign up", "signup")):
        text = text.replace(f" {long} ", f" {short} ")
    keys = [canonical(word) for word in text.replace(" signed up ", " signup ").split() if word not in _GLUE]
    return tuple(sorted(keys, key=lambda word: {"avg": 0, "count": 1}.get(word, 2)))


@lru_cache(4096)
def implied_by(word: str) -> frozenset[str]:
    """The stems of the names that an everyday word may stand for."""
    rows = (line.split("|") for line in lexicon.lines("implied"))
    return stems(" ".join(names for written, names in rows if word in written.split()))


@cache
def places() -> dict[str, tuple[str, ...]]:
    """Other names for a value that is a state of the US or a country."""
    table = files("tzdata.zoneinfo").joinpath("iso3166.tab").read_text(encoding="utf-8").lower().splitlines()
    names: defaultdict[str, tuple[str, ...]] = defaultdict(tuple)
    for line in (*_STATES.split(","), *(line for line in table if not line.startswith("#"))):
        code, name = line.split(maxsplit=1)
        names[code] += (name.strip(),)
    return names | {name: others for others in _COUNTRIES for name in others[:3]}


@lru_cache(4096)
def countries_of(adjective: str) -> frozenset[str]:
    """The stems of the countries that "Chinese" or "Brazilians" may come from."""
    if not (match := re.fullmatch(r"([a-z]{3,}?)(?:ians?|ans?|ese|ish)", adjective)):
        return frozenset()
    root = match[1][: max(4, len(match[1]) - 2)]
    names = (name for own in places().values() for name in own if " " not in name)
    return stems(" ".join(name for name in names if name.startswith(root)))


def parted(word: str) -> list[str]:
    """The words of a name that was typed as one, such as TOTALPRICE or SHIPDATE. Its last must be a usual ending."""
    known = lexicon.lexicon()
    for at in range(_SHORTEST_PART, len(word) - 1) if not known.knows(word) else ():
        first, last = word[:at], word[at:]
        is_a_word = (known.knows(first) or canonical(first) in _COLUMN_WORDS) and first not in words.STOP_WORDS
        if is_a_word and canonical(last) in _COLUMN_WORDS and (len(last) >= _SHORTEST_PART or last in _SHORT_ENDINGS):
            return [first, last]
    return [word]


def abbreviates(short: str, word: str) -> bool:
    """As SUB and SBSCRBR do "subscriber"."""
    if not 2 < len(short) < len(word) or short[0] != word[0] or lexicon.lexicon().knows(short):
        return False
    letters = iter(word)
    is_contracted = sum(letter in "aeiou" for letter in short[1:]) <= (len(short) > 4)
    return word.startswith(short) or (is_contracted and all(letter in letters for letter in short))


def in_full(word: str, texts: Iterable[str]) -> str:
    """The word of the texts that this one abbreviates, or else itself."""
    said = [each for text in texts for each in words.tokens(text) if each not in words.STOP_WORDS]
    is_a_word = word in words.STOP_WORDS or word in UNITS or canonical(word) in {*map(canonical, said), *_COLUMN_WORDS}
    return word if is_a_word else next((singular(each) for each in said if abbreviates(word, each)), word)


def without_storage(table: str) -> str:
    """Without the words of a table's name that give only its part in a warehouse."""
    return " ".join(word for word in table.split() if word not in ("dim", "fact", "fct", "tbl", "stg", "360"))


_GLUE = word_set("of the a an our")
AGGREGATE_WORDS = stems("total avg count max min median")
# The end of a name that people leave out: DISCOUNT_PCT, DURATION_MINUTES, HIRE_DATE.
SUFFIXES = stems("""
    amount value usd eur gbp dollars percent minutes hours days seconds ms km miles kg kwh mb gb score name type level
    date at on timestamp ts time flag code total sum count tier band group label filter only sold years text
""")
# The words of a name that are least missed.
AFFIXES = AGGREGATE_WORDS | SUFFIXES | stems("id key number no is has was ind indicator l t m g yrs")
# It makes no sense to add these up.
LEVELS = stems("""
    price salary wage rate rating score age percent ratio margin temperature speed duration tenure time wait avg median
    per index latency mbps utilization utilisation availability uptime occupancy efficiency accuracy probability density
    pressure humidity nps csat satisfaction sentiment gpa grade roi ctr arpu
""")
MONEY = stems("""
    revenue sales amount spend income turnover price cost value fare fee charge salary pay payment profit budget
    premium expense refund donation deposit earnings billing usd eur gbp mrr arr
""")
CLIENTS = stems("""
    customer client user member patient student buyer guest rider donor tenant subscriber passenger resident shopper
    visitor applicant candidate holder borrower learner
""")
PEOPLE = CLIENTS | stems("""
    employee agent rep representative salesperson person doctor teacher driver manager author owner seller assignee
    instructor technician player supplier vendor carrier courier partner provider contractor airline nurse engineer
    coach physician professor lecturer operator inspector analyst investigator consultant server waiter chef captain
    pilot host volunteer recruiter broker advisor adviser trainer surgeon therapist clinician attorney lawyer officer
    cashier clerk staff worker tutor artist farmer mechanic
""")

DURATION = stems("duration length time minutes hours days distance")
# The end of a table's name that says how it is stored, and not what its rows are.
STORAGE = word_set("data detail details log info metrics facts stats summary records history master table view raw")
SIZES = stems("size area weight height width depth hectares acres sqft volume")
RATIOS = stems("rate ratio percent share")
GOALS = stems("budget budgeted target quota goal plan planned capacity")
SPEED = word_set("fastest quickest slowest")
# Words that ask how something is doing.
OVERVIEW = word_set("""
    perform performs performed performing performance doing overview summary summarize summarise rundown recap snapshot
    analyze analyse analysis assess evaluate insights kpis metrics results outcomes figures numbers stats statistics
    financial financials scorecard profile check health picture lowdown update holding faring outperforming
""")
FORETELLING = word_set("will forecast forecasts predict projection")
LINKS = word_set("relationship correlation correlate correlates correlated link linked connection")
# Words that ask what is behind a figure.
CAUSES = (
    word_set("""
    why factor factors drive drives drove driving driver drivers influence influences affect affects explain explains
    behind predicts focus improve
""")
    | LINKS
)
EFFECTS = word_set("help hurt affect impact influence matter")
# With a period, these say no more than that the row's date falls in it.
ARRIVALS = word_set(
    "new joined join signed sign signup signups hired hires added acquired launched started opened acquire gain gained"
)
# The events that dates are named after.
BEGINNINGS = stems("created opened order start transaction event submitted reported admission filed requested")
ENDINGS = stems(
    "done fixed resolved closed completed delivered shipped paid settled approved discharge end finished returned"
)
# Before MIN, which then means a minimum and not minutes.
UNTIMED = MONEY | SIZES | stems("temp temperature age score rating quantity stock order balance rate level range value")
DEPARTURES = stems("churn cancel termination exit leave")
# Which of two like members a preposition points to.
ROLES = dict.fromkeys(("to", "into"), stems("destination dest to arrival dropoff end target recipient away"))
ROLES |= dict.fromkeys(("from", "of"), stems("origin from departure pickup start source sender"))
SCORES = stems("rating score stars csat nps grade mark satisfaction")
SEXES = {"F": ("female", "woman", "women"), "M": ("male", "man", "men")}
_COUNTRIES = (
    ("us", "usa", "united states", "america", "american"),
    ("nl", "netherlands", "holland", "dutch"),
    ("fr", "france", "french"),
    ("es", "spain", "spanish"),
    ("ie", "ireland", "irish"),
    ("dk", "denmark", "danish"),
    ("ch", "switzerland", "swiss"),
    ("uk", "gb", "united kingdom", "britain", "british"),
)
_STATES = """
    al alabama, ak alaska, az arizona, ar arkansas, ca california, co colorado, ct connecticut, de delaware,
    fl florida, ga georgia, hi hawaii, id idaho, il illinois, in indiana, ia iowa, ks kansas, ky kentucky,
    la louisiana, me maine, md maryland, ma massachusetts, mi michigan, mn minnesota, ms mississippi, mo missouri,
    mt montana, ne nebraska, nv nevada, nh new hampshire, nj new jersey, nm new mexico, ny new york,
    nc north carolina, nd north dakota, oh ohio, ok oklahoma, or oregon, pa pennsylvania, ri rhode island,
    sc south carolina, sd south dakota, tn tennessee, tx texas, ut utah, vt vermont, va virginia, wa washington,
    wv west virginia, wi wisconsin, wy wyoming
"""
DEADLINES = stems("end expiry expiration expire due renewal maturity promised by")
PLACES = stems("office location site branch store city town state region country")
REASONS = stems("reason cause")
KINDS = stems("topic category subject type kind issue")
# Of these, less is better.
AILMENTS = stems("""
    outage downtime complaint defect scrap waste cost expense churn attrition delay late overdue error incident accident
    damage failure fraud loss refund cancellation dropout absence wait duration backlog escalation bounce breach alert
    readmission rework default delinquency mortality drop dropped return reject missed risk debt arrears latency
    shrinkage spoilage injury turnover vacancy emission fault violation chargeback dispute absenteeism
    abandon abandonment crash denial denied false lapse abort nuisance
""")
_MERITS = ("effective", "efficient", "cost effective", "cost efficient", "successful", "reliable")
PRAISE = word_set("best strongest better") | {f"most {each}" for each in _MERITS}
JUDGING = word_set("best worst strongest weakest underperforming underperforms lagging struggling")
JUDGING |= {f"{end} {each}" for end in ("most", "least") for each in _MERITS}
FREQUENCY = word_set("popular common commonly frequent frequently often busiest quietest active used")
FEW_VALUES = 12  # up to so many, a dimension sorts things into kinds
DECREASES = word_set("decrease decreased drop dropped decline declined fall fell")
# Superlatives whose direction depends on the figure: the worst delay is the highest, and the worst score the lowest.
EITHER_END = JUDGING | SPEED | word_set("oldest youngest better worse longest")
# Each of these says that no ending has come yet.
UNFINISHED = stems("open outstanding pending waiting awaiting remaining backlog current active ongoing still")
# What sort of thing a table or a dimension is, by its name. The first that fits.
SORTS = {
    "reason": REASONS,
    "client": CLIENTS,
    "person": PEOPLE,
    "place": PLACES,
    "state": stems("status state stage outcome result"),
    "kind": KINDS,
    "deadline": DEADLINES,
    "departure": DEPARTURES,
    "ending": ENDINGS,
    "beginning": BEGINNINGS | stems("join hire signup"),
    "birth": stems("birth dob"),
    "money": MONEY,
}
# Words that can stand for anything of a sort.
GENERAL = dict.fromkeys(stems("people person staff individual"), PEOPLE)
GENERAL |= dict.fromkeys(stems("location place site"), PLACES)
_COLUMN_WORDS = SUFFIXES | MONEY | LEVELS | stems("id key no number status priority segment gross stock mode bal")
_SHORTEST_PART, _SHORT_ENDINGS = 4, ("id", "no", "key", "bal", "amt")
