"""Writes the page's types from the annotations of the server's actions, queries and state, for tsc to check against."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from inspect import Parameter, signature
from pathlib import Path
from types import MethodType, NoneType, UnionType
from typing import Any, Literal, NewType, Union, get_args, get_origin, get_type_hints, is_typeddict

from cardgen.editor import editor, queries, state
from cardgen.editor.messages import Data, keys_of, parameters_of
from cardgen.editor.reading.pages import PageListView
from cardgen.web import editor_server

TARGET = Path(__file__).parents[1] / "cardgen/web/static/lib/messages.d.ts"
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", None: "null", NoneType: "null", Any: "any"}
FILLED_BY_UPLOAD = ("name", "content")


class Declarations:
    def __init__(self) -> None:
        self.named: dict[str, type] = {}
        self.lines = ["export type Data = string | null | Data[] | { [key: string]: Data };"]

    def type_of(self, annotation: Any) -> str:
        origin, parts = get_origin(annotation), get_args(annotation)
        if annotation is Data:
            return "Data"
        if isinstance(annotation, NewType):
            return self.type_of(annotation.__supertype__)
        if origin in (Union, UnionType):
            return f"({' | '.join(dict.fromkeys(map(self.type_of, parts)))})"
        if origin is Literal:
            return f"({' | '.join(map(json.dumps, parts))})"
        if origin in (list, Sequence, Collection) or (origin is tuple and parts[-1] is ...):
            return f"{self.type_of(parts[0])}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.type_of, parts))}]"
        if origin in (dict, Mapping):
            return f"{{ [key: string]: {self.type_of(parts[1])} }}"
        if is_typeddict(annotation):
            return self.interface(annotation)
        if annotation not in PLAIN:
            raise SystemExit(f"{annotation} can't be sent as JSON; make it a TypedDict")
        return PLAIN[annotation]

    def interface(self, message: type) -> str:
        name = message.__name__
        if name not in self.named:
            self.named[name] = message
            members = [self.member(key, *found) for key, found in keys_of(message).items()]
            self.lines.append(f"export type {name} = {{ {' '.join(members)} }};")
        elif self.named[name] is not message:
            raise SystemExit(f"{self.named[name].__module__} and {message.__module__} both have a message {name}")
        return name

    def member(self, name: str, annotation: Any, is_required: bool) -> str:
        return f"{json.dumps(name)}{'' if is_required else '?'}: {self.type_of(annotation)};"

    def arguments_of(self, function: Callable[..., Any], left_out: Collection[str]) -> str:
        members = []
        for parameter in parameters_of(function):
            if parameter.kind is Parameter.VAR_KEYWORD:
                members.append("[key: string]: unknown;")
            elif parameter.name not in left_out:
                members.append(self.member(parameter.name, parameter.annotation, parameter.default is Parameter.empty))
        return f"{{ {' '.join(members)} }}" if members else "Record<string, never>"

    def result_of(self, annotation: Any, nothing: str) -> str:
        """An action may return a function that gives its result once the deck has been read again."""
        origin, parts = get_origin(annotation), get_args(annotation)
        if origin is Callable:
            return self.result_of(parts[1], nothing)
        if origin in (Union, UnionType):
            return " | ".join(self.result_of(part, nothing) for part in parts)
        return nothing if annotation in (None, NoneType) else self.type_of(annotation)

    def table(
        self, name: str, functions: Mapping[str, Callable[..., Any]], nothing: str, left_out: Collection[str] = ()
    ) -> None:
        rows = []
        for key, function in functions.items():
            result = self.result_of(signature(function, eval_str=True).return_annotation, nothing)
            rows.append(f'  "{key}": {{ args: {self.arguments_of(function, left_out)}; result: {result} }};')
        self.lines += [f"export type {name} = {{", *rows, "};"]


def of_start_page(methods: Sequence[Callable[..., Any]]) -> dict[str, Callable[..., Any]]:
    """Binding them takes `self` out of their signatures."""
    return editor.by_name(MethodType(method, object()) for method in methods)


def main() -> None:
    made = Declarations()
    made.table("Actions", editor.ACTIONS | of_start_page(editor_server.START_ACTIONS), "{}")
    made.table("Uploads", editor.UPLOADS | of_start_page(editor_server.START_UPLOADS), "{}", FILLED_BY_UPLOAD)
    made.table("Queries", queries.QUERIES | editor.QUERIES | of_start_page(editor_server.START_QUERIES), "null")
    wholes = {
        "DeckState": state.State,
        "PagesRead": PageListView,
        "PerTab": editor_server.TabState,
        "ActionReceipt": editor.Receipt,
        "RefusalDetails": get_type_hints(queries.refusal_of)["return"],
    }
    made.lines += [f"export type {name} = {made.type_of(annotation)};" for name, annotation in wholes.items()]
    TARGET.write_text("\n".join(["// Written by .ci/declarations.py.", *made.lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
