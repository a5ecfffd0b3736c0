"""One run's work is bounded as a whole, and the readers that we wrote survive any text."""

import contextlib
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import designer
from designer import Document, HullboxError, games, limits
from tests.support.ships import BASTION, DRIVER, EXAMPLES, MERLIN, SLOOP, Checked

FUZZ = settings(max_examples=150)


def rules_of(text):
    return {finding.rule for finding in Document(text).check().findings}


def test_a_costly_requirement_cannot_be_repeated_without_end():
    ten = "[1,2,3,4,5,6,7,8,9,10]"
    costly = f"sum(sum(sum(sum(1 for a in {ten}) for b in {ten}) for c in {ten}) for d in {ten})"

    def design(times):
        again = ", *r" * (times - 1)
        return (
            "game: full-thrust\nname: A\nmass: 20\nhull: 6\n"
            f"rules: [{{require: [&r {{that: '{costly} > 0'}}{again}]}}]"
        )

    assert "bad-formula" not in rules_of(design(1))
    assert "bad-formula" in rules_of(design(limits.RUN_STEPS // 10_000 + 1))


def test_text_that_aliases_repeat_is_counted_across_files(hullbox, write):
    copies = limits.ALIASED_LETTERS // 4000 * 2 // 3
    text = f"game: talon\nname: F\nnotes: &t {'x' * 4000}\nships: []\nwaste: [{'*t,' * copies}]"
    assert "too-large" not in hullbox("check", write("a.yaml", text), "--json").rules
    assert "too-large" in hullbox("check", "a.yaml", write("b.yaml", text), "--json").rules


@pytest.mark.parametrize("design", [MERLIN, BASTION, SLOOP])
def test_a_rule_cannot_ask_for_arcs_that_the_game_lacks(design):
    report = Checked(design, rules=[{"systems": {"lance": {"arcs": 7}}}], systems=["lance"])
    assert report.errors == {"bad-value"}


@pytest.mark.parametrize("path", ["a\0b", "\udcff.yaml", "", "x" * 5000])
def test_an_impossible_path_is_a_finding(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert not designer.check(path).ok


@pytest.mark.skipif(os.name == "nt", reason="its arguments are never bytes")
@pytest.mark.parametrize(
    "arguments",
    [
        [b"new", b"talon", b"Caf\xe9", b"-o", b"b.yaml"],
        [b"set", b"a.yaml", b"name=Caf\xe9"],
        [b"print", b"a.yaml", b"-o", b"\xe9.pdf"],
    ],
)
def test_an_argument_that_is_not_utf_8_gives_no_traceback(write, tmp_path, arguments):
    write("a.yaml", SLOOP)
    command = [sys.executable, "-c", "from designer.cli import main; main()", *arguments]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
    assert done.returncode in (0, 2)
    assert b"Traceback" not in done.stderr


def jumbles(words, joints):
    parts = st.tuples(st.sampled_from(words.split()), st.sampled_from(joints))
    return st.lists(parts.map("".join), max_size=7).map("".join) | st.text(max_size=12)


@FUZZ
@given(
    st.sampled_from(games.names()),
    jumbles(
        "beam B2 class level 0 2 99999999999 ² ٣ x x2 2x × FC pds F FP FS port fore all arcs mass"
        ' = 4" in long gun cannon heavy phaser dual sensors enhanced . ( ) #2',
        [" ", "", "-", ", ", "/", "–", "+"],
    ),
)
def test_any_system_line_is_read_or_refused_with_its_place(game, line):
    report = Checked(EXAMPLES[game], systems=[line])
    assert report["complete"] or report.findings[0]["key"][:1] == ["systems"]


@FUZZ
@given(jumbles("A B AB GHI Z x 0 2 101 ² [ ] []", [" ", "", ",", ";", "×"]))
def test_any_banks_are_read_or_refused_with_their_place(banks):
    report = Checked(BASTION, batteries=[DRIVER | {"banks": banks}])
    assert report["complete"] or report.findings[0]["key"][:1] == ["batteries"]


@FUZZ
@given(
    jumbles(
        "a: b: - [ ] { } , # | > &x *x <<: ? 'q' \"r\" --- ... !!str 1 systems: hull:",
        [" ", "\n", "\n  ", "\n    ", "\r\n", ""],
    ),
    st.sampled_from(["hull", "systems.0", "stated.cpv", "notes"]),
    st.sampled_from([7, None, "pds", ["pds"], "a\nb"]),
)
def test_any_text_is_edited_rightly_or_left_alone(tail, key, value):
    document = Document(f"game: full-thrust\nname: Kept\nmass: 20\nhull: 6\n{tail}")
    with contextlib.suppress(HullboxError):
        assert "game: full-thrust\nname: Kept\nmass: 20\n" in document.set(key, value).text
