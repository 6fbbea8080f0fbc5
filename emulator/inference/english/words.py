"""Words and sentences in any script. Stop words and stemming are English; other words pass unchanged."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex
import Stemmer


def word_set(words: str) -> frozenset[str]:
    """A word list written as plain text."""
    return frozenset(words.split())


STOP_WORDS = word_set("""
    a about above after again all also am an and any are as at be because been before being below between both but by
    can could did do does doing during each few for from further had has have having he her here hers herself him
    himself his how i if in into is it its itself just many may me might more most much must my myself no nor not of
    off on once only onto or other our ours ourselves out over own per please same shall she should so some such than
    that the their theirs them themselves then there these they this those through to too under until upon us very was
    we were what when where whether which while who whom whose why will with would you your yours yourself
    i'm i've i'll i'd you're you've you'll we're we've we'll they're they've can't cannot don't doesn't didn't isn't
    aren't wasn't weren't won't wouldn't couldn't shouldn't hasn't haven't hadn't
    we'd they'd they'll he'd he'll she'd she'll it'll who'd who've who'll what're
""")
_IRREGULAR_PARTICIPLES = word_set("bought built caught driven flown given made taken taught written")
_ABBREVIATIONS = word_set("""
    approx apr aug ave ca capt co col corp dec dept dr e.g est excl feb fig ft gen gov i.e inc incl jan jr jul jun lt
    ltd mar mr mrs ms mt nov oct prof rep rev sen sep sept sgt sr st vol vs
""")

# These scripts put no spaces between words, so each character counts as one.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTER = rf"[[\p{{L}}\p{{M}}\p{{N}}]--[{_UNSPACED}]]"
_WORD = regex.compile(rf"(?V1){_LETTER}+(?:(?:['’](?=\p{{L}})|(?<=\d)[.,](?=\d)){_LETTER}+)*|[{_UNSPACED}]\p{{M}}*")
_LATIN_ACCENT = regex.compile(r"(?<=\p{Latin})\p{M}+")
_CAMEL_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})")
_SENTENCE_END = regex.compile(r"""(?<![.!?])[.!?]++["'”’)\]*]*+(?=\s)|[。！？।؟]+|\n""")
_LAST_WORD = regex.compile(r"(?r)[\p{L}\d.]*$")
_NEXT_CHARACTER = regex.compile(r"\s*+(.?)")
_CHARACTERS_PER_TOKEN = 4
_LONGEST_ABBREVIATION = 12
_LONGEST_WORD = 40


class WordToken(NamedTuple):
    """A folded word and its place in the text."""

    word: str
    start: int
    end: int


def fold(text: str) -> str:
    """Lower case, without the accents on Latin letters, for comparing."""
    if text.isascii():
        return text.lower()
    plain = _LATIN_ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", plain).replace("’", "'")


def scan(text: str) -> list[WordToken]:
    """Every word with its place. Underscores and hyphens part words, and a possessive 's is dropped."""
    return [WordToken(fold(match[0]).removesuffix("'s"), *match.span()) for match in _WORD.finditer(text)]


def tokens(text: str) -> list[str]:
    """Every word, folded."""
    return [fold(word).removesuffix("'s") for word in _WORD.findall(text)]


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    """The Snowball stem of a folded word."""
    if not (word.isascii() and word.isalpha()) or len(word) > _LONGEST_WORD:
        return word
    # A stemmer holds the word it is working on, so threads cannot share one.
    return str(Stemmer.Stemmer("english").stemWord(word))


def terms(text: str) -> list[str]:
    """The stems of the words that carry meaning, in order and with repeats."""
    return [stem(word) for word in tokens(text) if word not in STOP_WORDS]


def is_participle(word: str) -> bool:
    """Whether a folded word looks like a past participle."""
    return word in _IRREGULAR_PARTICIPLES or (word.endswith(("ed", "sold", "paid")) and not word.endswith("eed"))


def identifier_words(name: str) -> str:
    """`orderTotal`, `ORDER_TOTAL` and `order-total` all give "order total"."""
    return " ".join(tokens(_CAMEL_HUMP.sub(" ", name)))


def sentences(text: str) -> list[str]:
    """The sentences of a text. A line break ends one too, so list items and table rows stand alone."""
    pieces, start = [], 0
    for end in _SENTENCE_END.finditer(text):
        if end[0] == "." and _continues(text, start, end.start()):
            continue
        pieces.append(text[start : end.end()].strip())
        start = end.end()
    pieces.append(text[start:].strip())
    return [sentence for sentence in pieces if _WORD.search(sentence)]


def _continues(text: str, start: int, dot: int) -> bool:
    """Whether a full stop belongs to an abbreviation, an initial or a list number."""
    before = text[max(start, dot - _LONGEST_ABBREVIATION) : dot]
    word = last[0] if (last := _LAST_WORD.search(before)) else ""
    following = ahead[1] if (ahead := _NEXT_CHARACTER.match(text, dot + 1)) else ""
    if word.isdigit():
        return len(word) <= 2 and before.strip() == word
    if word.lower() == "no":
        return following.isdigit()
    if "." in word and all(len(part) == 1 and part.isalpha() for part in word.split(".")):
        return word.lower() in _ABBREVIATIONS or not following.isupper() or word.isupper()
    return word.lower() in _ABBREVIATIONS or (len(word) == 1 and word.isupper())


def estimate_tokens(text: str) -> int:
    """Roughly how many tokens a model would count: one for every four bytes of UTF-8."""
    return -(-len(text.encode(errors="replace")) // _CHARACTERS_PER_TOKEN)
