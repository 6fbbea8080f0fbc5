"""The units that a number can carry."""

from decimal import Decimal
from typing import NamedTuple


class Unit(NamedTuple):
    """`size` converts to the base unit of `dimension`. Each currency is a dimension of its own."""

    name: str
    dimension: str
    size: Decimal


# dimension -> size in the base unit -> spellings, the first being the unit's name
_SPELLINGS = {
    "percent": {"1": "%|percent|per cent|pct|percentage point|pp|％", "0.01": "basis point|bps|bp"},
    "USD": {"1": "USD|$|us$|dollar|us dollar", "0.01": "cent|¢"},
    "EUR": {"1": "EUR|€|euro"},
    "GBP": {"1": "GBP|£|pounds sterling"},
    "JPY": {"1": "JPY|¥|yen|円"},
    "INR": {"1": "INR|₹|rupee"},
    "CHF": {"1": "CHF|franc"},
    "CAD": {"1": "CAD|c$|ca$"},
    "AUD": {"1": "AUD|a$|au$"},
    "CNY": {"1": "CNY|rmb|yuan|元"},
    "time": {
        "0.001": "millisecond|ms",
        "1": "second|sec",
        "60": "minute|min",
        "3600": "hour|hr|h",
        "86400": "day|business day|working day|calendar day",
        "604800": "week|wk",
        "1209600": "fortnight",
        "2629800": "month",
        "7889400": "quarter",
        "31557600": "year|yr",
        "315576000": "decade",
    },
    "length": {
        "0.001": "millimetre|millimeter|mm",
        "0.01": "centimetre|centimeter|cm",
        "0.0254": "inch|inches",
        "0.3048": "foot|feet|ft",
        "0.9144": "yard|yd",
        "1": "metre|meter|m",
        "1000": "kilometre|kilometer|km",
        "1609.344": "mile|mi",
    },
    "area": {
        "0.09290304": "square foot|square feet|sq ft|sqft",
        "1": "square metre|square meter|sq m|sqm|m2|m²",
        "4046.8564224": "acre",
        "10000": "hectare",
    },
    "mass": {
        "0.001": "milligram|mg",
        "1": "gram|g",
        "28.349523125": "ounce|oz",
        "453.59237": "lb",
        "1000": "kilogram|kilo|kg",
        "1000000": "tonne|metric ton",
    },
    "volume": {"0.001": "millilitre|milliliter|ml", "1": "litre|liter", "3.785411784": "gallon|gal"},
    "data": {"1": "byte", "1e3": "kilobyte|kb", "1e6": "megabyte|mb", "1e9": "gigabyte|gb", "1e12": "terabyte|tb"},
    "energy": {"1": "wh", "1e3": "kwh", "1e6": "mwh", "1e9": "gwh"},
    "celsius": {"1": "°C|° c|degrees celsius|degrees c"},
    "fahrenheit": {"1": "°F|° f|degrees fahrenheit|degrees f"},
}


def _by_spelling() -> dict[str, Unit]:
    units: dict[str, Unit] = {}
    for dimension, sizes in _SPELLINGS.items():
        for size, spellings in sizes.items():
            names = spellings.lower().split("|")
            plurals = [f"{name}s" for name in names if len(name) > 1 and name[-1].isalpha()]
            units |= dict.fromkeys([*plurals, *names], Unit(spellings.split("|")[0], dimension, Decimal(size)))
    return units


UNITS = _by_spelling()
CURRENCIES = frozenset(dimension for dimension in _SPELLINGS if dimension.isupper())
