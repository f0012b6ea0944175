"""An xlsx file stores a value and a format code. This makes of them the text that the spreadsheet showed."""

import operator
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

_TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|a/p|y+|m+|d+|h+|s+(?:\.0+)?'
    r"|(?:[#0]+ )?[?#]+/(?:[?#]+|[1-9][0-9]*)|[#0?,]*\.?[#0?][#0?,]*(?:e[-+]0+)?|.",
    re.IGNORECASE | re.DOTALL,
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?[0-9]+\.?[0-9]*)\]")
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}
# These two codes stand for the reader's own short date, which the file doesn't hold.
_LOCAL = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
_ROUNDING = Context(prec=800, rounding=ROUND_HALF_UP)
_DAY_ZERO = datetime(1899, 12, 31)


def show(value: object, code: str) -> str:
    sections = _sections(_LOCAL.get(code, code[:255]))
    if isinstance(value, str):
        tokens = next((section for section in sections if "@" in section), ["@"])
        return "".join(value if token == "@" else _literal(token) for token in tokens)
    if isinstance(value, int | float):
        return _number(value, sections)
    if isinstance(value, timedelta):
        return _moment(_DAY_ZERO + value, sections[0])
    if isinstance(value, time):
        return _moment(datetime.combine(_DAY_ZERO, value), sections[0])
    if isinstance(value, date) and code != "General":
        return _moment(value if isinstance(value, datetime) else datetime.combine(value, time()), sections[0])
    return str(value)


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) == 1:
        return token
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": "", "[": ""}.get(token[0], token)


def _section_for(value: float, sections: list[list[str]]) -> tuple[list[str], bool]:
    """Return the part of a code that applies, and whether it leaves the minus sign to us."""
    tests = [next(filter(None, map(_CONDITION.fullmatch, section)), None) for section in sections]
    if any(tests):
        for section, test in zip(sections, tests, strict=True):
            if not test or _TESTS[test[1]](value, float(test[2])):
                # A part that only negative numbers reach writes their sign in its own way.
                return section, not (test and test[1] in ("<", "<=") and not _TESTS[test[1]](0, float(test[2])))
        return ["General"], True
    numeric = [section for section in sections if "@" not in section] or [["General"]]
    index = 1 if value < 0 else 2 if value == 0 else 0
    return (numeric[index], False) if index < len(numeric) else (numeric[0], True)


def _number(value: float, sections: list[list[str]]) -> str:
    tokens, signed = _section_for(value, sections)
    amount = Decimal(f"{abs(value):.15g}") * 100 ** tokens.count("%")
    slots = [index for index, token in enumerate(tokens) if token[0] in "#0?.," and token.strip(".,")]
    parts = [_general(amount) if token.lower() == "general" else _literal(token) for token in tokens]
    if len(slots) == 1:
        parts[slots[0]] = _digits(amount, tokens[slots[0]])
    elif slots:
        # As in 000-000: the digits fill the groups from the right.
        digits = _digits(amount, "".join(tokens[index] for index in slots))
        for index in reversed(slots[1:]):
            digits, parts[index] = digits[: -len(tokens[index])], digits[-len(tokens[index]) :]
        parts[slots[0]] = digits
    text = "".join(parts)
    return f"-{text.lstrip()}" if signed and value < 0 and re.search("[1-9]", text) else text


def _general(amount: Decimal) -> str:
    return str(int(amount)) if amount == int(amount) else f"{Decimal(f'{amount:.10g}').normalize():f}"


def _digits(amount: Decimal, pattern: str) -> str:
    if "/" in pattern:
        return _fraction(amount, pattern)
    pattern, scientific, exponent = pattern.upper().partition("E")
    if scientific:
        # In engineering notation, as in ##0.0E+0, the power is a multiple of the digits before the point.
        step = len(pattern.partition(".")[0]) if pattern.startswith("#") else 1
        power = amount.adjusted() // step * step if amount else 0
        return f"{_digits(amount.scaleb(-power), pattern)}E{power:+0{len(exponent)}d}"
    bare = pattern.rstrip(",")
    whole, _, places = bare.partition(".")
    amount = amount.scaleb(-3 * (len(pattern) - len(bare))).quantize(Decimal(1).scaleb(-len(places)), context=_ROUNDING)
    before, _, after = f"{amount:{',' if ',' in whole else ''}f}".partition(".")
    after = after.rstrip("0").ljust(places.count("0"), "0")
    return before.lstrip("0").rjust(whole.count("0"), "0") + (f".{after}" if after else "")


def _fraction(amount: Decimal, pattern: str) -> str:
    below = pattern.rpartition("/")[2]
    denominator = (
        int(below) if below.isdigit() else Fraction(amount).limit_denominator(10 ** len(below) - 1).denominator
    )
    numerator = round(amount * denominator)
    whole, numerator = divmod(numerator, denominator) if " " in pattern else (0, numerator)
    return " ".join(filter(None, [str(whole or ""), f"{numerator}/{denominator}" if numerator else ""])) or "0"


def _moment(moment: datetime, tokens: list[str]) -> str:
    codes = [token.lower() for token in tokens]
    if not any("." in code for code in codes if code[0] == "s"):
        moment += timedelta(microseconds=500_000)
    units = [(index, code.lstrip("[")[:1]) for index, code in enumerate(codes) if re.match(r"[ymdhs]|\[[hms]+\]", code)]
    parts = [_literal(token) for token in tokens]
    for position, (index, unit) in enumerate(units):
        before, after = (
            units[position - 1][1] if position else "",
            "".join(each[1] for each in units[position + 1 :][:1]),
        )
        minutes = unit == "m" and (before == "h" or after == "s")
        parts[index] = _unit(moment, codes[index], minutes, twelve_hours="am/pm" in codes or "a/p" in codes)
    if "am/pm" in codes:
        parts[codes.index("am/pm")] = "AM" if moment.hour < 12 else "PM"
    if "a/p" in codes:
        parts[codes.index("a/p")] = "a" if moment.hour < 12 else "p"
    return "".join(parts)


def _unit(moment: datetime, code: str, minutes: bool, twelve_hours: bool) -> str:
    if code[0] == "[":
        elapsed = (moment - _DAY_ZERO).total_seconds() // {"h": 3600, "m": 60, "s": 1}[code[1]]
        return str(int(elapsed)).zfill(len(code) - 2)
    code, point, places = code.partition(".")
    if code[0] == "y":
        return str(moment.year)[-2 if len(code) < 3 else 0 :]
    if len(code) > 2 and code[0] in "md":
        name = moment.strftime("%B" if code[0] == "m" else "%A")
        return name[:3] if len(code) == 3 else name
    hour = (moment.hour + 11) % 12 + 1 if twelve_hours else moment.hour
    number = {"m": moment.minute if minutes else moment.month, "d": moment.day, "h": hour, "s": moment.second}[code[0]]
    return str(number).zfill(len(code)) + point + f"{moment.microsecond:06}"[: len(places)]
