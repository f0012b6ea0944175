"""A cure: the options to set, as data. The terminal words it as flags, a deck file as keys and the page as a button."""

import os
import re
import shlex
from collections.abc import Iterator, Mapping, Sequence

# True for a switch, several texts for an option that may be repeated, and a mapping for one that takes NAME=VALUE.
Value = bool | str | tuple[str, ...] | Mapping[str, str]

_IRREGULAR_FLAGS = {"columns": "--column", "values": "--value", "output": "-o"}


class Cure(Mapping[str, Value]):
    """`Cure(header="none", drop=["Notes"])`. It never changes, so that a Problem that holds one can be hashed."""

    def __init__(self, **values: Value | list[str]) -> None:
        self._values = {option: tuple(value) if isinstance(value, list) else value for option, value in values.items()}

    def __getitem__(self, option: str) -> Value:
        return self._values[option]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self.flags))

    def __repr__(self) -> str:
        return f"Cure({self._values})"

    def __or__(self, later: "Cure") -> "Cure":
        """Return both, as a command line would have them: the later value wins, unless the option takes several."""
        values = dict(self._values)
        for option, value in later.items():
            earlier = values.get(option)
            if isinstance(earlier, tuple) and isinstance(value, tuple):
                values[option] = tuple(dict.fromkeys([*earlier, *value]))
            elif isinstance(earlier, Mapping) and isinstance(value, Mapping):
                values[option] = {**earlier, **value}
            else:
                values[option] = value
        return Cure(**values)

    def texts(self, option: str) -> tuple[str, ...]:
        """Return each of an option's values as it is typed. There are none for a switch, or if it isn't set."""
        value = self.get(option, ())
        if isinstance(value, Mapping):
            return tuple(f"{name}={text}" for name, text in value.items())
        if isinstance(value, bool):
            return ()
        return (value,) if isinstance(value, str) else value

    def pairs(self, option: str) -> Mapping[str, str]:
        value = self.get(option)
        return value if isinstance(value, Mapping) else {}

    @property
    def flags(self) -> tuple[str, ...]:
        """The arguments of a command that set these options."""
        words = []
        for option, value in self.items():
            if value is True:
                words.append(flag_of(option))
            for text in self.texts(option):
                words += [flag_of(option), text]
        return tuple(words)


NO_CURE = Cure()


def flag_of(option: str) -> str:
    return _IRREGULAR_FLAGS.get(option, f"--{option.replace('_', '-')}")


def command_line(words: Sequence[str]) -> str:
    """Quote words for this computer's shell."""
    if os.name != "nt":
        return shlex.join(words)
    return " ".join(
        word if re.fullmatch(r"[\w./\\:=-]+", word) else '"' + word.replace('"', '""') + '"' for word in words
    )
