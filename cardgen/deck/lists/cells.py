"""A table's cell as a card's value: its error, what it computes as, and the styles of its words."""

import math
import re
from collections.abc import Collection
from itertools import groupby

from cardgen.core.values import as_typed
from cardgen.sources.tables.worksheet import Cell, RunStyle, shows_error

# A text file keeps only what the cell showed, in the language of the computer that saved it.
_ERRORS = """
    DIV/0! N/A NAME? NULL! NUM! REF! VALUE! SPILL! CALC! ERROR! FIELD! BLOCKED! UNKNOWN! NV BEZUG! WERT! ZAHL! ÜBERLAUF!
    KALK! VALEUR! NOM? NOMBRE! NUL! PROPAGATION! EPARS! VALOR! NOMBRE? NULO! N/D N/D! DESBORDAMIENTO! VALORE! NOME? RIF!
    NULLO! NÚM! WAARDE! NAAM? VERW! GETAL! DEEL/0! DELING.DOOR.0! LEEG! N/B ARG! NAZWA? ADR! LICZBA! DZIEL/0! ZERO!
    ЗНАЧ! ИМЯ? ССЫЛКА! ЧИСЛО! ДЕЛ/0! ПУСТО! Н/Д VÄRDEFEL! NAMN? REFERENS! OGILTIGT! DIVISION/0! SAKNAS! VÆRDI! VERDI!
    NAVN? REFERENCE! I/T ARVO! NIMI? VIITTAUS! LUKU! JAKO/0! PUUTTUU! HODNOTA! NÁZEV? ODKAZ! ČÍSLO! DĚLENÍ_NULOU!
    NENÍ_K_DISPOZICI ÉRTÉK! NÉV? HIV! SZÁM! ZÉRÓOSZTÓ! HIÁNYZIK DEĞER! AD? BAŞV! SAYI! SAYI/0! YOK
"""
_ERROR = re.compile(
    rf"#[¡¿]?(?:{'|'.join(map(re.escape, _ERRORS.split()))})|(?:Err|Errore?|Erro|Fehler|Fout|Błąd|Ошибка) ?:5[0-9][0-9]"
)
# 1,500 is left as text: it means one and a half to some and fifteen hundred to others.
_LOCAL_NUMBER = re.compile(r"[-+−]?(?:0,[0-9]{3}|[0-9]{1,15},(?![0-9]{3}$)[0-9]{1,15})|−[0-9]{1,15}(?:\.[0-9]+)?")
_MONEY = r"(?:[A-Z]{0,2}[$€£¥₹₽₩¢]|zł|kr\.?|Kč|CHF|EUR|USD|GBP)"
_AMOUNT = re.compile(rf"([-+−]?){_MONEY}?\s?([-−]?)([0-9][0-9.,'’\s]{{0,24}}?)\s?(%|{_MONEY})?")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([.,'’\s])[0-9]{3}(?:\2[0-9]{3})*|[0-9]+)(?:(?!\2)[.,]([0-9]+))?")
_MARKUP = re.compile(r"\\(?!n)|\*")


def fault_of(cell: Cell) -> tuple[str, str] | None:
    return cell.fault or (shows_error(cell.text) if _ERROR.fullmatch(cell.text) else None)


def number_of(cell: Cell) -> float | None:
    """Return what a cell computes as, where its text alone would not say."""
    if cell.number is not None:
        shown_as = as_typed(cell.text)
        # 1.500 may be how 1500 is shown, but 0.33 is a third rounded, and then what prints is what counts.
        agrees = not isinstance(shown_as, str) and abs(shown_as - cell.number) <= 0.5
        return None if agrees or not math.isfinite(cell.number) else cell.number
    return float(cell.text.replace(",", ".").replace("−", "-")) if _LOCAL_NUMBER.fullmatch(cell.text) else None


def amount_of(cell: Cell) -> float | None:
    number = number_of(cell)
    value = as_typed(cell.text) if number is None else number
    return None if isinstance(value, str) else value


def decimal_mark(text: str) -> str:
    """Return the mark before a number's fraction, if it can be nothing else."""
    found = _AMOUNT.fullmatch(text)
    parts = found and _GROUPED.fullmatch(found[3])
    return parts[0][parts.start(3) - 1] if parts and parts[3] else ""


def readings_of(text: str, decimal_marks: Collection[str]) -> list[float]:
    """Return the numbers that a text such as `$1,200` could be, in a file whose fractions may follow these marks."""
    found = _AMOUNT.fullmatch(text)
    if not found or not (parts := _GROUPED.fullmatch(found[3])):
        return []
    numbers = [float(f"{re.sub('[^0-9]', '', parts[1])}.{parts[3] or 0}")]
    if parts[2] in decimal_marks and parts[1].count(parts[2]) == 1 and not parts[3]:
        numbers.append(float(parts[1].replace(",", ".")))
    sign = -1 if {found[1], found[2]} & {"-", "−"} else 1
    return [sign * number / (100 if found[4] == "%" else 1) for number in numbers]


def marked_up(cell: Cell, as_html: bool) -> str:
    """Return a cell's text with its words' styles as card markup. Only HTML can say a colour."""
    parts = []
    for style, runs in groupby(cell.runs, lambda run: run.style):
        text = "".join([run.text for run in runs])
        lines = text.split("\n") if any(style) else [text]
        parts.append("\n".join([_styled(line, style, as_html) for line in lines]))
    return "".join(parts).strip()


def _styled(text: str, style: RunStyle, as_html: bool) -> str:
    if not (words := text.strip()) or not any(style):
        return text
    if as_html:
        styled = words
        for tag, wanted in (("i", style.italic), ("b", style.bold), (f'font color="{style.color}"', style.color)):
            styled = f"<{tag}>{styled}</{tag.split()[0]}>" if wanted else styled
    else:
        stars = "*" * (2 * style.bold + style.italic)
        styled = stars + _MARKUP.sub(r"\\\g<0>", words) + stars if stars else words
    return text.replace(words, styled, 1)
