"""Tells an order ("put it on the list") from a question or a statement."""

import re

from emulator.inference.english import words
from emulator.inference.english.lexicon import word_list

ACTIONS = words.word_set("""
    add approve archive assign block book build cancel close create delete draft email escalate execute export file flag
    freeze generate insert issue log notify open place post publish raise refund reject remove reorder request reserve
    reset restock save schedule send set submit transfer trigger update upload write
""")
ASKS = "what|what's|whats|which|who|when|where|why|how"
AUXILIARIES = "is|are|was|were|do|does|did|can|could|should|will|would|has|have"
NO_VERB = r"(?:of|for|in|on|to|by|with|from|if|that|about)\b"
QUOTED = re.compile(r'"[^"]*"|“[^”]*”')

_MAKING = words.word_set("build create download export generate make prepare print produce put run send share write")
_REPORTING = words.word_set("got saw heard took found spoke met")  # "Got a call from ..." orders nothing
_POLITE = (
    r"\b(?:please|pls|(?:can|could|would) (?:you|we)(?: please)?|let's|go ahead and|(?:need|want|like)(?: you)? to) "
)
_OBJECT = (
    rf"(?:the|an?|this|that|it|them|him|her|me|my|our|its|their|his|all|every\w*|\S+@\S+|up|down|off|out|in an?|\w+'s"
    rf"|(?:(?!{NO_VERB})\w+ )?(?-i:[A-Z#]|\S*[\d_])\S*)(?!\w)"
)
_ORDER = re.compile(
    rf"(?i)(?:(?P<polite>{_POLITE})|^|(?<=[,;:–—-] )|(?<=\bso ))(?P<verb>\w+)(?(polite)|(?= {_OBJECT}))"
    r"(?=(?P<rest>(?: \w+){0,3}))"
)
_INDIRECT = re.compile(
    r"(?i)\bneeds? (\w+ing)\b|(?:^|[,.] )(?:get|have) (?:(?:it|them|this|that) (\w+ed)\b|(?:\w+ ){1,3}to (\w+))"
)
_UNCOMMITTED = re.compile(
    rf"(?i)\?|n['’]t\b|\b(?:no|not|nothing|none|nobody|never|doubt|whether|if|unless|might|{ASKS})\b"
)
_STATES = re.compile(rf"(?i)\b(?:{AUXILIARIES}|am|had|i|we|\w+'(?:m|re|ve))\b")
_CLAUSE_END = re.compile(r"[,;:] | [-–—] | (?:and|so|then) ")
_HANDS_OVER = re.compile(r"(?i)(?:^|[.,;:!] |please |you )(?:give|get) (?!me\b|us\b|the\b)\w")
_WANTED = re.compile(
    r"(?i)(?:\b(?<!the )(?:(?:need|want|like|have|get|me|us|up|together) (?:an?|another)|create|generate|build|prepare"
    rf"|produce|write|raise|open|run|make|log|add|file|submit)|^(?:an?|new))((?: (?!{NO_VERB})[\w-]+){{1,6}})"
)
_TO_SEND = re.compile(r"(?i)^.*?\b((?:the|our) .+?)(?: (?:to|by email)\s*)?$")
_ONLY_ASKS = re.compile(
    rf"(?i)^\W*(?:{ASKS}|did|was|were|has|is|are|does|should|(?:can|could|may) (?!you|(?:i|we) (?:get|have|please)))\b"
)


def imperatives(message: str) -> list[str]:
    """The verbs with which a message gives orders: "*put* it back", "could you *move* B7", "it needs *locking*"."""
    verbs = []
    for sentence in words.sentences(message):
        for order in _ORDER.finditer(sentence):
            verb = order["verb"].lower()
            is_plain = not (verb.endswith(("ing", "s")) or is_a_statement(order["rest"]) or sentence.endswith("?"))
            if (order["polite"] or is_plain) and verb not in words.STOP_WORDS | _REPORTING:
                verbs += [] if words.is_participle(verb) else [verb]
        verbs += (
            [] if _UNCOMMITTED.search(sentence) else ["".join(each).lower() for each in _INDIRECT.findall(sentence)]
        )
    return verbs


def terse_orders(message: str) -> list[tuple[str, str]]:
    """The clauses that neither ask nor state, as "unlock jsmith" does: each one's first word, and the rest of it."""
    sentences = (sentence for sentence in words.sentences(message) if not sentence.endswith("?"))
    clauses = (words.tokens(each) for sentence in sentences for each in _CLAUSE_END.split(sentence))
    plain = (each for each in clauses if each and not is_a_statement(" ".join(each[:4])))
    return [(first, " ".join(rest)) for first, *rest in plain if not _is_inflected(first)]


def _is_inflected(word: str) -> bool:
    return (word.endswith(("ing", "s")) and not word.endswith("ss")) or words.is_participle(word)


def gives_an_order(message: str) -> bool:
    """Whether it tells someone to do something, as against to tell something."""
    return not word_list("orders").isdisjoint(imperatives(message))


def orders_a_change(message: str) -> bool:
    """ "Book me a flight" is no request for the number of bookings, but "build me a list" may be one for a list."""
    return not (word_list("orders") - _MAKING).isdisjoint(imperatives(message))


def hands_over(message: str) -> bool:
    """ "Give her a credit" orders something, where "give me the credits" only asks."""
    return bool(_HANDS_OVER.search(message))


def is_a_wish(message: str) -> bool:
    """ "We need two buses" asks for them, and "I need to know" only asks."""
    verb = "need|want" if _UNCOMMITTED.search(message) else "needs?|want"
    return bool(re.search(rf"(?i)\b(?:{verb}) (?!to\b|the (?:number|total|count|list))|\b(?:please|pls)\W*$", message))


def is_a_statement(clause: str) -> bool:
    return bool(_STATES.search(clause))


def wanted_things(request: str) -> list[str]:
    """The words after "I need a" or "create", which name what a request wants one of."""
    is_a_wish = imperatives(request) or re.search(r"(?i)\b(?:need|want|like|can|could|please)\b|^(?:an?|new) ", request)
    return _WANTED.findall(request) if is_a_wish or request.partition(" ")[0].lower() in ACTIONS else []


def what_to_send(request: str) -> str:
    """The "revenue of May" in "Send me an email with the revenue of May to ...", or nothing."""
    match = _TO_SEND.search(request.strip(" .?!"))
    return match[1].strip() if match else ""


def only_asks(message: str) -> bool:
    """Whether it asks about an action, or forbids it, as opposed to asking for it."""
    is_forbidden = re.search(r"(?i)\b(?:do not|don['’]t|never(?! (?:got|had|came|\w+ed)\b))\b", QUOTED.sub("", message))
    return bool(is_forbidden or any(map(_ONLY_ASKS.match, words.sentences(message)[-1:])))
