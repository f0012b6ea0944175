"""Finds a deck's engine, and turns an engine's crash into a message at its line."""

from __future__ import annotations

import importlib
import pkgutil
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import ModuleType

from cardgen.core.problems import DeckError, Mistake, Place, Problem, Source
from cardgen.core.surface import terminal
from cardgen.core.words import listed, suggest
from cardgen.deck.model import Deck
from cardgen.playtest import engines
from cardgen.playtest.engine import Engine
from cardgen.sources.files import read_source

_OWN_ENGINE = (
    "for a game of your own, write an engine (see docs/programming/engines.md) and name it with --engine FILE.py"
)


def engine_names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(engines.__path__))


def find_engine(deck: Deck, file: Path | None) -> type[Engine]:
    """A deck can only name a bundled engine. Code of anybody else's runs only when the command line names it."""
    if file:
        return _engine_in(_run_file(file), file)
    names = engine_names()
    if not deck.engine:
        hint = f'for the rules of a bundled game add "engine: NAME" ({listed(names, "or")}); {_OWN_ENGINE}'
        hint += terminal("; for a report on games that people played, add --results games.csv")
        raise DeckError(
            [Problem("the deck names no engine, so the bots don't know its rules", deck.place, hint, code="no-engine")]
        )
    name, place = deck.engine
    if name not in names:
        if name.lower().endswith(".py"):
            hint = f"a deck never runs code; if you trust that file, add --engine {name} to the command"
        else:
            hint = suggest(name, names, f"use {listed(names, 'or')}; {_OWN_ENGINE}")
        raise DeckError([Problem(f'no bundled engine is called "{name}"', place, hint, code="no-engine")])
    module = importlib.import_module(f"{engines.__name__}.{name}")
    return _engine_in(module, Path(module.__file__ or name))


def _run_file(file: Path) -> ModuleType:
    source = read_source(file)
    module = ModuleType("cardgen_own_engine")
    module.__file__ = str(file.resolve())
    sys.modules[module.__name__] = module  # dataclasses look their module up here
    with guarded(file, "while its file was loaded"):
        exec(compile(source.text, module.__file__, "exec", dont_inherit=True), vars(module))
    return module


def _engine_in(module: ModuleType, file: Path) -> type[Engine]:
    classes = {item: None for item in vars(module).values() if isinstance(item, type) and issubclass(item, Engine)}
    own = [item for item in classes if item.__module__.startswith(module.__name__)]
    found = [item for item in own if not any(item in other.__mro__[1:] for other in own)]
    if len(found) != 1:
        message = f"this file holds {listed(item.__name__ for item in found) or 'no engine'}"
        hint = "it needs exactly one class like MyGame(Engine), after from cardgen.playtest import Engine"
        raise DeckError([Problem(message, Place(Source(file)), hint, code="no-engine")])
    return found[0]


@contextmanager
def guarded(file: Path | None, when: str, hint: str = "") -> Iterator[None]:
    """Run an engine's code. What it prints goes to stderr, so that JSON stays whole."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except DeckError:
        raise
    except (Exception, SystemExit) as error:
        if isinstance(error, Mistake):
            reason, hint = error.message, error.hint or hint
        else:
            reason = f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}".rstrip(": ")
        raise DeckError(
            [Problem(f"the engine failed {when}: {reason}", _place_of(error, file), hint, code="engine-failed")]
        ) from error


def _place_of(error: BaseException, file: Path | None) -> Place | None:
    """Return the last line of the engine's own code that ran."""
    own = file.resolve() if file else Path(engines.__file__).parent
    lines = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        lines.append((error.filename, error.lineno))
    for name, line in reversed(lines):
        if Path(name).is_relative_to(own):
            return Place(read_source(Path(name)), line or 0)
    return Place(Source(file)) if file else None
