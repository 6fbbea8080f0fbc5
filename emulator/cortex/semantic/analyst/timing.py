"""Turns the periods and grains of a question into conditions and groupings on a date."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from sqlglot import exp

from emulator.cortex.semantic.analyst.domain import Domain
from emulator.cortex.semantic.analyst.members import ValueType, has_a_time_of_day, label, name_stems, value_type
from emulator.cortex.semantic.analyst.parts import During, Hours
from emulator.cortex.semantic.analyst.plan import Condition, Declined, Grouping
from emulator.cortex.semantic.graph import Member
from emulator.cortex.semantic.trees import parse_value, rewrite
from emulator.inference.english import business
from emulator.inference.english.periods import find_periods

_GRAIN_SQL = {"year": "YEAR(d)", "weekday": "DAYNAME(d)", "hour": "HOUR(d)", "day": "CAST(d AS DATE)"} | {
    grain: f"CAST(DATE_TRUNC('{grain}', d) AS DATE)" for grain in ("quarter", "month", "week")
}
_GRAIN_SQL["weekend"] = "CASE DAYOFWEEKISO(d) > 5 WHEN TRUE THEN 'weekend' WHEN FALSE THEN 'weekday' END"
_MOST_YEARS = 50
_PRIOR = re.compile(r"(?i)(?:prior|previous) \w+ (?:days|weeks|months|quarters|years)$")


@dataclass(frozen=True)
class DateRange:
    since: date | None
    until: date | None  # exclusive

    @property
    def months(self) -> int | None:
        if not (self.since and self.until and self.since.day == self.until.day == 1):
            return None
        return (self.until.year - self.since.year) * 12 + self.until.month - self.since.month

    @property
    def name(self) -> str:
        if self.since is None:
            return f"before {self.until}"
        if self.until is None:
            return f"since {self.since}"
        year, month = self.since.year, self.since.month
        if self.months == 12 and month == 1:
            return str(year)
        if self.months == 3 and month % 3 == 1:
            return f"Q{month // 3 + 1} {year}"
        if self.months == 1:
            return f"{self.since:%B} {year}"
        last = self.until - timedelta(1)
        return str(last) if last == self.since else f"{self.since} to {last}"

    @property
    def text(self) -> str:
        if not (self.since and self.until):
            return self.name
        lead = "from" if " to " in self.name else "on" if (self.until - self.since).days == 1 else "in"
        return f"{lead} {self.name}"

    def previous(self, months: int | None = None) -> "DateRange":
        if not (self.since and self.until):
            raise Declined("An open-ended period has no earlier one to compare with.")
        if self.months is None and months == 12:
            return DateRange(_a_year_before(self.since), _a_year_before(self.until))
        if self.months is None:
            return DateRange(self.since - (self.until - self.since), self.since)
        back = months or self.months
        first, last = (day.year * 12 + day.month - 1 - back for day in (self.since, self.until))
        return DateRange(date(first // 12, first % 12 + 1, 1), date(last // 12, last % 12 + 1, 1))


def _a_year_before(day: date) -> date:
    return date(day.year - 1, day.month, 1) + timedelta(day.day - 1)


@dataclass(frozen=True)
class Timeline:
    """The dimension that places a question's rows in time: a date, or only a year."""

    domain: Domain
    member: Member
    today: date

    @property
    def _is_a_date(self) -> bool:
        return value_type(self.member) is ValueType.DATE

    def grouping(self, grain: str) -> Grouping:
        member = self.member
        if not self._is_a_date and grain == "year":
            return Grouping(label(member), member.column, member.table, grain)
        if not self._is_a_date or (grain == "hour" and not has_a_time_of_day(member)):
            raise Declined(f"The {label(member)} does not tell the {grain}.")
        template = parse_value(_GRAIN_SQL[grain])
        tree = rewrite(template, lambda node: member.column if isinstance(node, exp.Column) else None)
        return Grouping("part of the week" if grain == "weekend" else grain, tree, member.table, grain)

    def within(self, span: DateRange) -> exp.Expr:
        ends = [(test, day) for test, day in ((exp.GTE, span.since), (exp.LT, span.until)) if day]
        if self._is_a_date:
            return exp.and_(*(test(this=self.member.column, expression=exp.convert(str(day))) for test, day in ends))
        if value_type(self.member) is not ValueType.NUMBER or any((day.month, day.day) != (1, 1) for _, day in ends):
            raise Declined(f"The {label(self.member)} does not tell what lies {span.text}.")
        return exp.and_(*(test(this=self.member.column, expression=exp.convert(day.year)) for test, day in ends))

    def at(self, hours: Hours) -> exp.Expr:
        ends = ((exp.GTE, hours.since), (exp.LT, hours.until))
        tests = [
            test(this=exp.cast(self.member.column, "time"), expression=exp.convert(str(at))) for test, at in ends if at
        ]
        return exp.or_(*tests) if hours.since and hours.until and hours.until <= hours.since else exp.and_(*tests)

    def spans(self, periods: Sequence[During], is_yearly: bool = False) -> list[DateRange]:
        """The earliest first."""
        texts = [text for period in periods for text in period.texts]
        prior = [text for text in texts if _PRIOR.match(text)]
        if prior and (others := [each for each in periods if not set(each.texts) & set(prior)]):
            spans = self.spans(others, is_yearly)  # "the prior 3 months" end where these begin
            eve = spans[0].since - timedelta(1) if spans[0].since else self.today
            return [*_ranges(prior[:1], eve), *spans]
        found = self._placed(periods, is_yearly)
        narrowest = [span for span in found if not any(_contains(span, other) for other in found - {span})]
        if not narrowest:
            raise Declined(f'It is not clear which days "{texts[0]}" means.')
        return sorted(narrowest, key=lambda span: span.since or date.min)

    def _placed(self, periods: Sequence[During], is_yearly: bool) -> set[DateRange]:
        """ "March" is that of each year that is named or asked for, or else the data's latest."""
        texts, today = [text for period in periods for text in period.texts], self.today
        floating = [text for text in texts if all(each.is_floating for each in find_periods(f"in {text}", today))]
        fixed = _ranges([text for text in texts if text not in floating], today)
        years = [span.since.year for span in fixed if span.since and span.name.isdigit()]
        if floating and (years or (is_yearly and not fixed)):
            spans = {span for year in years or self._years() for span in _in_the_year(floating, year)}
            return spans | {span for span in fixed if not span.name.isdigit()}
        if any(period.is_coming for period in periods):
            return _ranges(floating, today + timedelta(365)) | fixed
        if floating and not fixed:
            return self._latest(floating)
        return _ranges(texts, self._last_day() if any(period.is_latest for period in periods) else today)

    def _latest(self, texts: Sequence[str]) -> set[DateRange]:
        """ "Arrivals in August" may all be yet to come."""
        past, ahead = _ranges(texts, self._last_day()), _ranges(texts, self.today + timedelta(365))
        return ahead if not any(map(self._has_rows, past)) and any(map(self._has_rows, ahead)) else past

    def _years(self) -> range:
        (first,) = self.domain.figures(exp.Min(this=self.member.column)) if self._is_a_date else (None,)
        last = self._last_day().year
        return range(min(max((first or self.today).year, last - _MOST_YEARS), last), last + 1)

    def _has_rows(self, span: DateRange) -> bool:
        return self._is_a_date and self.domain.has_a_row(Condition("", self.within(span), self.member.table))

    def _last_day(self) -> date:
        (last,) = self.domain.figures(exp.Max(this=self.member.column)) if self._is_a_date else (None,)
        last = last.date() if isinstance(last, datetime) else last
        lies_ahead = business.DEADLINES & set(name_stems(self.member))  # what "ends in May" has yet to
        return min(last or self.today, self.today + timedelta(180 if lies_ahead else 0))


def _ranges(texts: Sequence[str], today: date) -> set[DateRange]:
    return {DateRange(each.since, each.until) for each in find_periods(f"in {' or in '.join(texts)}", today)}


def _in_the_year(texts: Sequence[str], year: int) -> set[DateRange]:
    """An open end, as in "up to June", is that of the year."""
    spans = _ranges(texts, date(year, 12, 31))
    return {DateRange(span.since or date(year, 1, 1), span.until or date(year + 1, 1, 1)) for span in spans}


def _contains(outer: DateRange, inner: DateRange) -> bool:
    begins_first = (outer.since or date.min) <= (inner.since or date.min)
    return begins_first and (inner.until or date.max) <= (outer.until or date.max)
