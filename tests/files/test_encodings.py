"""A file is read in its own encoding, and is saved with the bytes that it had."""

import codecs
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from designer.files.source import CONTROL, decode
from designer.findings import HullboxError

WINDOWS_LETTERS = bytes(range(128, 256)).decode("cp1252", errors="ignore")
WINDOWS_TEXT = st.text(WINDOWS_LETTERS + "ab C:" * 20, max_size=12)
ANY_TEXT = st.text(st.characters(exclude_characters="\r\ufeff"), max_size=12).filter(
    lambda text: not CONTROL.search(text)
)


@settings(max_examples=1000)
@given(WINDOWS_TEXT | ANY_TEXT)
@example("name: abÅa")  # which charset_normalizer takes for Windows-1252
@example("# coding: cp1252\nname: é")
def test_short_utf_8_is_always_read_as_utf_8(text):
    source = decode(text.encode(), "a.yaml")
    assert (source.text, source.findings) == (text, ())


@given(ANY_TEXT, st.sampled_from(["utf_8", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]))
def test_a_file_with_a_mark_keeps_it_and_its_byte_order(text, encoding):
    data = f"\ufeff{text}".encode(encoding)
    source = decode(data, "a.yaml")
    assert (source.text, source.findings, source.encoded()) == (text, (), data)


@settings(max_examples=500)
@given(WINDOWS_TEXT)
@example("£€")  # which is too messy for charset_normalizer's usual threshold
def test_short_windows_1252_is_read_and_told_of(letters):
    text = f"name: é {letters}"
    source = decode(text.encode("cp1252"), "a.yaml")
    assert (source.text, source.encoded()) == (text, text.encode("cp1252"))
    assert "read as Windows-1252" in source.findings[0].message


@settings(max_examples=500)
@given(st.sampled_from([b"", codecs.BOM_UTF8, codecs.BOM_UTF16_BE]), st.binary(max_size=12))
def test_any_bytes_are_refused_or_are_saved_as_they_were(mark, data):
    try:
        source = decode(mark + data, "a.yaml")
    except HullboxError:
        return
    assert source.encoded() == mark + data


def test_an_edit_keeps_the_line_end_of_every_other_line():
    source = decode(b"a: 1\r\nb: 2\nc: 3\r\nd: 4\r", "a.yaml")
    edited = replace(source, text=source.text.replace("c: 3", "c: 5"))
    assert edited.encoded() == b"a: 1\r\nb: 2\nc: 5\r\nd: 4\r"


@pytest.mark.parametrize("start", ["\ufeffname: É", "name: “A”"])
def test_damaged_utf_8_that_cannot_be_windows_1252_is_refused_at_the_byte(start):
    with pytest.raises(HullboxError, match=r"a\.yaml:2:6: .* Save it as UTF-8"):
        decode(start.encode() + b"\n# caf\xe9\n", "a.yaml")
