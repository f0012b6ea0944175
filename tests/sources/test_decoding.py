from pathlib import Path

import pytest

from cardgen.core.problems import Mistake
from cardgen.sources.decoding import decode

PATH = Path("cards.csv")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("named", ["", "cp1250"])
def test_unicode_is_read_as_unicode_whatever_is_named(encoding, named):
    source = decode("title\r\nŻółw\r\n".encode(encoding), PATH, named)
    assert (source.text, source.guessed) == ("title\nŻółw\n", False)


@pytest.mark.parametrize(("word", "encoding"), [("Żółw", "Windows-1250"), ("Лесной дух", "cp1251"), ("Café", "cp1252")])
def test_an_old_encoding_is_a_guess_until_it_is_named(word, encoding):
    data = f"title\n{word}\n".encode(encoding)
    assert decode(data, PATH).guessed
    source = decode(data, PATH, encoding)
    assert (source.text, source.guessed) == (f"title\n{word}\n", False)


@pytest.mark.parametrize("name", ["klingon", "zlib", "rot13", "unicode_escape", "undefined", "a\0"])
def test_only_a_text_encoding_can_be_named(name):
    with pytest.raises(Mistake, match="no encoding is called"):
        decode(b"title", PATH, name)
