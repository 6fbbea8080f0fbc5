"""Takes away what people put around a question: its number in a list, courtesies, its purpose, how to answer."""

import re

_START = r"(?:^|(?<=[.?!]\s))\s*"
_NAME = r"(?-i:[A-Z][\w'-]*(?: [A-Z][\w'-]*)?)"
OCCASIONS = "meeting|review|report|deck|slides?|presentation|call|newsletter|update|audit"
_MANNER = (
    r"(?:in|with|using|under|within|to) (?:at most |under |no more than )?(?:\d+|a|one|two|three|a single|a few) "
    r"(?:short )?(?:words?|sentences?|lines?|bullets?(?: points)?|decimals?(?: places?)?)(?: or (?:fewer|less))?"
    r"|(?:as|in) an? (?:\w+ )?(?:table|chart|graph|list)|briefly|concisely|in plain english"
)
_FRAMES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        # "Q2:" and "(2024)" stay, since they may be periods.
        r"^\s*(?:\d{1,3}[.)]|#\d+[.:]?|q\d+[.)]|q(?![1-4]:)\d*:|(?:question|case|test) ?#?\d*[.:)])\s+",
        r"^\s*[\[(](?:(?:question|case|test) ?)?#?\d{1,3}[\])]:?\s+",
        r"(?<=[.?!])\s+[\[(](?:(?:question|case|test|variant|ref) ?)?#?(?!(?:19|20)\d\d\b)\d+[\])]\s*$",
        r"^\s*(?:hi|hello|hey|(?:good )?(?:morning|afternoon|evening))(?: there| team| all)?\s*[,.!:–—-]\s*",
        rf"{_START}(?:this is|my name is|i am|i'm) {_NAME}(?: (?:from|at|in) {_NAME})?[.!]\s+",
        r"(?<=[.?!])\s+(?:many thanks|thanks|thank you|cheers|(?:best |kind )?regards)"
        rf"(?: a lot| so much| in advance)?(?:,? {_NAME})?[.!]*\s*$",
        rf"{_START}(?:(?:just )?(?:an?|one) )?(?:quick|simple|last|another|one more) (?:one|question|thing|check)"
        r"\s*[,.:–—-]\s*",
        rf"{_START}(?:ok(?:ay)?|so|sorry|out of curiosity|by the way|btw|just curious|just wondering)\s*[,:–—-]\s*",
        rf"{_START}(?:for|ahead of|before) (?:the|my|our|an?|\w+'s) (?:\w+ ){{0,2}}(?:{OCCASIONS}),\s*"
        r"(?=(?:i|we|can|could|please)\b)",
        rf"(?<=\w),? (?:for|ahead of) (?:the|my|our|\w+'s) (?:(?:board|team|weekly|monthly|quarterly|annual|next) )*"
        rf"(?:{OCCASIONS})(?=[.?!]?\s*$)",
        rf"{_START}(?:my|our|the) (?:[\w-]+ ){{0,2}}(?:boss|manager|team|board|director|c[a-z]o|vp) "
        r"(?:wants|needs|asked|is asking|would like)(?: to (?:know|see)| for| about)?\s+",
        rf"{_START}(?:(?:can|could) you |please )?(?:remind me(?: of| about)?|(?:walk|talk|take) me through"
        r"|help me (?:understand|see|work out)),?\s+",
        r"(?<=[.?!])\s+(?:is that )?(?:true|right|correct)\?\s*$",
        rf"{_START}(?:do you (?:happen to )?know|any idea|i was wondering|i wonder)(?: if| whether)?,?\s+",
        rf"(?<=[.?!])\s+(?:please )?(?:answer|reply|respond|round(?: it)?|(?:give|show|format|put|keep) it) "
        rf"(?:{_MANNER})(?:,? please)?[.!]?(?=\s|$)",
        rf"(?<=\w),? (?:rounded )?(?:{_MANNER})(?=(?:,? please)?[.?!]?\s*$)",
    )
]
_QUOTATION_MARKS = frozenset('"“”`')


def unframed(message: str) -> str:
    """A message that quotes something stays whole, since any part of it may be the quotation's."""
    if not _QUOTATION_MARKS.isdisjoint(message):
        return message
    text = " ".join(message.split())
    for frame in _FRAMES:
        text = frame.sub("", text)
    return text.strip() or message
