"""Flags, made from the descriptions of options, and the command that lists them under headings."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

from cardgen.core.cures import flag_of
from cardgen.core.options import Option
from cardgen.core.problems import Mistake
from cardgen.core.surface import Surface, worded_for

Function = TypeVar("Function", bound=Callable[..., Any])


class _Read(click.ParamType):  # type: ignore[type-arg]  # older clicks take no argument
    """One value of an option, read by its kind."""

    def __init__(self, option: Option) -> None:
        self.name, self._option = option.name, option

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._option.kind.read(value)
        except Mistake as mistake:
            self.fail(f"{mistake.message}; {mistake.hint}", param, ctx)


class Flag(click.Option):
    def __init__(self, *names: Any, described: Option, **settings: Any) -> None:
        super().__init__(*names, **settings)
        self.described = described


def _pairs(_: click.Context, flag: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    assert isinstance(flag, Flag)
    found = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals or not name.strip():
            raise click.BadParameter(f'write {flag.metavar}, as in "{flag.described.example}", not "{pair}"')
        found[name.strip()] = value.strip()
    return found


def _flag(option: Option) -> Callable[[Function], Function]:
    shape, words = option.kind.shape, [option.help]
    settings: dict[str, Any]
    if shape == "switch":
        settings = {"is_flag": True}
    elif shape == "choice":
        settings = {"type": click.Choice(list(option.choices), case_sensitive=False)}
    else:
        settings = {"type": _Read(option), "metavar": option.metavar or option.kind.metavar}
    if shape in ("texts", "pairs"):
        settings |= {"multiple": True, "callback": _pairs if shape == "pairs" else None}
        words.append("May be repeated.")
    if option.usual:
        words.append(f"[default: {option.usual}]")
    names = ["-o", "--output"] if option.name == "output" else [flag_of(option.name)]
    return click.option(*names, option.name, cls=Flag, described=option, help=" ".join(words), **settings)


def flags(options: Iterable[Option]) -> Callable[[Function], Function]:
    """Give a command a flag for each option. Its function gets the value under the option's name."""

    def decorate(function: Function) -> Function:
        for option in reversed(list(options)):
            function = _flag(option)(function)
        return function

    return decorate


def typed(values: dict[str, Any]) -> dict[str, Any]:
    """Return the values of the flags that were given."""
    return {name: value for name, value in values.items() if value is not None and value is not False}


class _CommandLine(Surface):
    """The terminal while one command runs, so that no hint offers a flag that it would refuse."""

    def __init__(self, command: click.Command) -> None:
        self._names = {parameter.name for parameter in command.params}

    def offers(self, option: str) -> bool:
        return option in self._names


class GroupedCommand(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups: dict[str, list[tuple[str, str]]] = {"Options": []}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (row := parameter.get_help_record(ctx)):
                heading = parameter.described.group if isinstance(parameter, Flag) else "Options"
                groups.setdefault(heading, []).append(row)
        for heading, rows in groups.items():
            with formatter.section(heading):
                formatter.write_dl(rows)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        pdfs = sum(word.lower().endswith(".pdf") for word in args)
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            if pdfs < 2 or "extra argument" not in error.message:
                raise
            hint = "To print several PDFs together, put them in a folder and name that. Name one of backs with --backs."
            raise click.UsageError(f"{error.message}\n{hint}", ctx) from None

    def invoke(self, ctx: click.Context) -> Any:
        with worded_for(_CommandLine(self)):
            return super().invoke(ctx)
