"""The entries of a deck's lists, whether they are typed in the deck file or kept in files of their own."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatch
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import Any

from cardgen.core.problems import DeckError, Mistake, Place, Problem, Source, UsageError
from cardgen.core.surface import name_of, terminal
from cardgen.core.words import closest, listed, natural_order
from cardgen.deck.cards.reader import CardType
from cardgen.deck.doubts import doubt, or_ignore
from cardgen.deck.flags import from_deck, node_of, read_flags
from cardgen.deck.keys.deck_keys import TABLE_KEYS
from cardgen.deck.lists.choices import ListChoices, Matches
from cardgen.deck.model import Deck, ListFile, Named
from cardgen.deck.options import LIST_OPTIONS, PAGE_OPTIONS
from cardgen.deck.pages.keys import PageChoices, names_file
from cardgen.sources.kinds import CARD_LIST, MARKDOWN, PAGES, PDF_ENDINGS, PICTURE_ENDINGS, YAML_ENDINGS, FileKind
from cardgen.sources.limits import OverLimit
from cardgen.sources.nodes import Node, inside
from cardgen.sources.schema import read_keys

_PATTERN = re.compile(r"[*?]")
_FILE_NAME = re.compile(r".{1,200}\.[A-Za-z]{2,8}")
_LISTS = FileKind((*CARD_LIST.endings, *MARKDOWN.endings, *PDF_ENDINGS))
_ANY_FILE = FileKind((), by_content=True)
_MOST_FILES = 1000
_MOST_TOLD = 20  # cards of one list that are named like files


class ListLoader:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.flags = read_flags(deck, TABLE_KEYS, LIST_OPTIONS)
        if names_file(backs := self.flags.get("backs", "")):
            self.flags["backs"] = from_deck(backs, deck.folder, is_folder=False)
        self.matches = Matches()
        self.typed: dict[Path, list[Node]] = {}
        self.count = 0

    def entries(self, node: Node, types: Sequence[CardType]) -> list[Node]:
        """Return the entries that a `cards` key holds or names."""
        if isinstance(node.value, list):
            named = self._naming_files(node.value)
            self._tell_of_file_names([item for item in node.value if item not in named])
            if not named:
                return node.value
            return [each for item in node.value for each in (self._named(item, types) if item in named else [item])]
        if isinstance(node.value, str) or "file" in (node.value or ()):
            return self._named(node, types)
        hint = 'start each card with "- ", or write {file: cards.xlsx, sheet: Spells}'
        self.deck.problems.append(
            Problem("cards must be a list, or name a file", node.place, hint, code="invalid-value")
        )
        return []

    def bare(self, top: Node | None = None) -> list[Node]:
        """Return the entries of a list that is given with no deck file. `top` is that of a YAML or JSON one."""
        deck, rows = self.deck, []
        for entry in deck.options.entries or [{}]:
            if "file" in entry:
                # A doubt about pages stands at their entry, so each needs a place of its own.
                is_of_pages = _kind_of(entry["file"]) is PAGES
                place = Place(Source(deck.folder / entry["file"])) if is_of_pages else deck.place
                rows += self._named(node_of(entry, place), ())
                continue
            keys = read_keys(node_of(entry, deck.place), TABLE_KEYS, "a table", deck.problems)
            try:
                rows += self._read(deck.path, top, self._choices(keys, (), None), ())
            except UsageError:
                raise
            except Mistake as mistake:
                deck.problems.append(mistake.at(deck.place))
                # The editor shows a list that fails, so that the user can say how to read it.
                if not deck.options.entries:
                    raise DeckError(deck.problems) from None
        return rows

    def bare_folder(self, paths: Sequence[Path]) -> list[Node]:
        """Return the cards of a folder's PDFs or pictures of sheets. Documents of their own are a list each."""
        from cardgen.deck.pages.together import are_separate, entry_for, with_cards

        deck = self.deck
        names = {path: path.relative_to(deck.folder).as_posix() for path in paths}
        fronts = [path for path in paths if names[path] != self.flags.get("backs")]
        # An entry would take such a name for a pattern.
        if not are_separate(fronts) or any(map(_PATTERN.search, names.values())):
            return self.bare_pages(paths)
        kept = with_cards(fronts)
        if left_out := [names[path] for path in fronts if path not in kept]:
            message = f"no cards were found in {listed(left_out)}, so nothing is printed from there"
            hint = f"open such a file by itself to say where they are; {or_ignore(deck, 'unread-picture')}"
            doubt(deck, "unread-picture", message, deck.place, hint)
        deck.options = replace(deck.options, entries=tuple(entry_for(names[path]) for path in kept))
        return self.bare()

    def bare_pages(self, paths: Sequence[Path]) -> list[Node]:
        """Return the cards of PDFs or pictures of sheets that are given with no deck file."""
        try:
            return self._pages(paths, {}, None)
        except Mistake as mistake:
            problem = mistake.at(self.deck.place)._replace(forceable=False)  # there is nothing else to print
            raise DeckError([*self.deck.problems, problem]) from None

    def _pages(self, paths: Sequence[Path], keys: Mapping[str, Any], entry: Place | None) -> list[Node]:
        from cardgen.deck.lists.account import give_type
        from cardgen.deck.pages.reader import read_page_list

        if idle := (keys.keys() & LIST_OPTIONS).difference(PAGE_OPTIONS):
            raise Mistake(f"{min(idle)} is for tables", "leave it out", code="invalid-value")
        self._count(len(paths))
        rows = read_page_list(self.deck, paths, PageChoices.of(keys, self.flags), entry)
        if "type" in keys:
            give_type(rows, keys["type"].name)
        return rows

    def _count(self, files: int) -> None:
        self.count += files
        if self.count > _MOST_FILES:
            raise OverLimit(f"the deck passes the limit of {_MOST_FILES:,} lists", "join some of them")

    def finish(self) -> None:
        deck = self.deck
        self.matches.report(deck.problems)
        if (idle := self.flags.keys() & PAGE_OPTIONS) and not deck.page_lists and not deck.problems:
            message = f"{name_of(min(idle))} is for PDFs and pictures of sheets, and this deck reads none"
            raise UsageError(message, "leave it out")
        if (idle := self.flags.keys() - {"encoding", *PAGE_OPTIONS}) and not deck.tables and not deck.problems:
            raise UsageError(f"{name_of(min(idle))} is for tables, and this deck reads none", "leave it out")

    def _naming_files(self, items: list[Node]) -> set[Node]:
        """Return the items that name lists. A card may have such a title, so long as it stands among other cards."""
        names = {item: name for item in items if (name := _file_in(item)) and not self._stays_card(item, name)}
        if not names or len(names) == len(items) or any(self._exists(name, item) for item, name in names.items()):
            return set(names)
        return {item for item, name in names.items() if isinstance(item.value, dict) or "/" in name}

    def _stays_card(self, item: Node, name: str) -> bool:
        """Released decks may have a card that holds the name of a PDF or a Markdown file, and they still print."""
        has_list_keys = not inside(item).keys().isdisjoint(LIST_OPTIONS)
        return not (name.lower().endswith(CARD_LIST.endings) or has_list_keys or self._exists(name, item))

    def _tell_of_file_names(self, cards: list[Node]) -> None:
        """Say which cards may have been meant as lists. Only a list with nearly that name makes it a warning."""
        deck = self.deck
        names = ((item, name) for item in cards if _FILE_NAME.fullmatch(name := _lone_name(item)))
        for item, name in islice(names, _MOST_TOLD):
            if near := self._list_near(name, item):
                message = f'"{name}" is read as a card, since there is no such file'
                hint = f'did you mean "{near}"? If it is a card, give it a `title:`'
                deck.problems.append(Problem(message, item.place, hint, "warning", "near-miss"))
            elif _file_in(item) and not self._exists(name, item):
                deck.notes.append(f'"{name}" at {item.place} is read as a card, since there is no such file.')

    def _list_near(self, name: str, item: Node) -> str | None:
        from cardgen.deck.lists.markdown import is_document

        sources, typed = self.deck.sources, PurePosixPath(name.replace("\\", "/"))
        home = sources.folders(item.place.source.path)[0]
        try:
            if name.lower().endswith(PICTURE_ENDINGS) or sources.find(name, _ANY_FILE, [home]):
                return None
        except Mistake:
            return None
        paths = sources.under(home / typed.parent, _LISTS, deep=False)
        documents = [path for path in paths if path.name.lower().endswith(MARKDOWN.endings) and is_document(path)]
        lists = [path.name for path in paths if path not in (item.place.source.path, *documents)]
        near = closest(typed.name, lists, cutoff=0.8)
        return near and typed.with_name(near).as_posix()

    def _exists(self, name: str, item: Node) -> bool:
        try:
            return bool(self._paths(Named(name, item.place), _kind_of(name)))
        except Mistake:
            return False

    def _named(self, node: Node, types: Sequence[CardType]) -> list[Node]:
        deck = self.deck
        if isinstance(node.value, str):
            keys: dict[str, Any] = {"file": Named(node.value.strip(), node.place)}
        else:
            keys = read_keys(node, TABLE_KEYS, "a table", deck.problems)
        file: Named = keys.get("file") or Named("", node.place)
        entries = []
        try:
            if "url" in keys:
                deck.links.append((keys["url"], file))
            kind = PAGES if file.name.endswith("*") and keys.keys() & PAGE_OPTIONS else _kind_of(file.name)
            paths = self._paths(file, kind)
            if kind is PAGES:
                return self._pages(paths, keys, file.place)
            if idle := keys.keys() & PAGE_OPTIONS:
                raise Mistake(f"{min(idle)} is for PDFs and pictures of sheets", "leave it out", code="invalid-value")
        except Mistake as mistake:
            if "url" in keys and mistake.code == "missing-file":
                mistake.hint = terminal(
                    "fetch it with cardgen pull", page="download it from its link, and save it under this name"
                )
            deck.problems.append(mistake.at(file.place))
            return []
        for path in paths:
            try:
                entries += self._file(path, file, keys, types)
            except UsageError:
                raise
            except OverLimit as mistake:
                raise DeckError([*deck.problems, mistake.at(file.place)]) from None
            except Mistake as mistake:
                deck.problems.append(mistake.at(file.place))
        return entries

    def _paths(self, file: Named, kind: FileKind) -> list[Path]:
        sources = self.deck.sources
        home = sources.folders(file.place.source.path)[0]
        typed = PurePosixPath(file.name.replace("\\", "/"))
        if not _PATTERN.search(file.name):
            return [sources.require(file.name, kind, home)]
        fixed = next(index for index, part in enumerate(typed.parts) if _PATTERN.search(part))
        if typed.is_absolute():
            raise Mistake(
                f'"{file.name}" starts outside the deck', "write it from the deck's folder", code="forbidden-file"
            )
        top, wanted = home.joinpath(*typed.parts[:fixed]), typed.parts[fixed:]
        found = [
            path
            for path in sources.under(top, kind, deep=len(wanted) > 1)
            if _fits(path.relative_to(top).parts, wanted) and path != file.place.source.path
        ]
        if not found:
            raise Mistake(f'no list matches "{file.name}"', "check the folder and the ending", code="missing-file")
        return sorted(found, key=lambda path: natural_order(path.as_posix()))

    def _file(self, path: Path, file: Named, keys: Mapping[str, Any], types: Sequence[CardType]) -> list[Node]:
        deck = self.deck
        self._count(1)
        if path not in deck.files:
            deck.files.append(path)
        choices = self._choices(keys, types, file.place)
        if (ending := path.suffix.lower()) not in (*YAML_ENDINGS, ".json"):
            return self._read(path, None, choices, types)
        is_typed = ending in YAML_ENDINGS and keys.keys() <= {"file", "encoding"}
        if is_typed and path in self.typed:
            return self.typed[path]
        problems: list[Problem] = []
        is_own = deck.sources.is_inside(path) or deck.sources.is_beside_base(path, file.place.source.path)
        # Another program's settings are none of the deck's business, so nothing of them is printed or quoted.
        top = deck.sources.read_yaml(
            path,
            problems,
            choices.encoding,
            named_at=file.place,
            belongs=lambda top: is_own or (ending != ".json" and holds_cards(top)),
        )
        if top and not isinstance(top.value, list | None) and (is_typed or not is_own):
            hint = 'start each card in it with "- "; or, to read it like a table, write {file: NAME, sheet: all}'
            raise Mistake(f"{file.name} is not a list of cards", hint, code="not-a-deck")
        deck.problems += problems
        if is_typed:
            self.typed[path] = top.value if top and isinstance(top.value, list) else []
            return self.typed[path]
        return self._read(path, top, choices, types) if top else []

    def _choices(self, keys: Mapping[str, Any], types: Sequence[CardType], entry: Place | None) -> ListChoices:
        declared = {name: field.type for kind in types for name, field in kind.fields.items()}
        keys = {"encoding": self.deck.sources.encoding, **keys}
        # `--language` takes a bare list for English with translations.
        language = ("en" if self.deck.options.language else "") if self.deck.is_bare else None
        return ListChoices.of(keys, self.flags, matches=self.matches, declared=declared, language=language, entry=entry)

    def _read(self, path: Path, top: Node | None, choices: ListChoices, types: Sequence[CardType]) -> list[Node]:
        from cardgen.deck.lists.account import give_type
        from cardgen.deck.lists.card_doubts import doubt_markup
        from cardgen.deck.lists.records import read_records
        from cardgen.deck.lists.table import read_table

        deck = self.deck
        labelled = {name for kind in types for name, field in kind.fields.items() if field.label}
        file = ListFile(
            path, choices.entry, choices.encoding, choices.separator, choices.depth, tuple(choices.side_table)
        )
        deck.list_files.append(file)
        rows = []
        for each in read_records(deck, top, choices) if top else read_table(deck, path, choices):
            if choices.type:
                give_type(each.rows, choices.type.name)
            deck.labels |= {name: label for name, label in each.labels.items() if name not in labelled}
            deck.notes += filter(None, [each.note])
            deck.tables.append(each.reading)
            rows += each.rows
        doubt_markup(deck, rows)
        return rows


def holds_cards(top: Node) -> bool:
    """Tell a deck or a list of cards from some other program's settings."""
    keys = inside(top)
    return isinstance(top.value, list | None) or not keys.keys().isdisjoint(("cards", "types", "extends"))


def _lone_name(item: Node) -> str:
    """Return an item's text, or its `file` if it has no title or text."""
    value = item.value
    if isinstance(value, dict):
        value = value["file"].value if "file" in value and "title" not in value and "text" not in value else None
    return value.strip() if isinstance(value, str) else ""


def _file_in(item: Node) -> str:
    """Return the name of the list that an item of `cards` may stand for."""
    value, endings = item.value, _LISTS.endings
    if isinstance(value, dict):
        # A card may well have a picture in a field called `file`.
        endings += PAGES.endings if value.keys() & {"cut", "cut_size", "cut_on"} else ()
        endings += ("*",) if value.keys() & PAGE_OPTIONS else ()
    return name if (name := _lone_name(item)).lower().endswith(endings) else ""


def _kind_of(name: str) -> FileKind:
    """A Markdown file is a list only where it is named with its ending, since most are rules or notes."""
    return next((kind for kind in (PAGES, MARKDOWN) if name.lower().endswith(kind.endings)), CARD_LIST)


def _fits(parts: Sequence[str], pattern: Sequence[str]) -> bool:
    """`**` stands for any folders, and other wildcards stay within a name."""
    if "**" in pattern:
        before, after = (
            pattern[: pattern.index("**")],
            [part for part in pattern[pattern.index("**") :] if part != "**"],
        )
        pattern = [*before, *["*"] * max(len(parts) - len(before) - len(after), 0), *after]
    pairs = zip(parts, pattern, strict=False)
    return len(parts) == len(pattern) and all(
        fnmatch(part.lower(), each.lower().replace("[", "[[]")) for part, each in pairs
    )
