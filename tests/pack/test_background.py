"""A navy's background, in its book, on its site and in its files."""

from html.parser import HTMLParser
from itertools import count
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from jinja2 import Environment, FileSystemLoader

from designer.exports.printing import preview_pack
from designer.files import writing
from designer.files.document import Document
from designer.files.shipped import TEMPLATES
from designer.files.source import decode
from designer.layout.frame import column, flatten
from designer.layout.look import Look
from designer.layout.prose import Prose
from designer.pack.options import PrintOptions
from designer.reading.inputs import read
from designer.text.markdown import Heading, MarkdownTable, Paragraph, Run, parse_markdown
from designer.workspace.workspace import Workspace
from tests.support.ships import ARMED_SLOOP, fleet_of

STORY = "## The long retreat\n\nThey left *Vega* in the spring.\n\n- One: # two\n  - three"
SENTENCE = "They left Vega in the spring, with all that they could carry. "
# Each @ becomes a word of its own.
MARKUP = [
    *("@", " @ ", "\n", "\n\n", "  \n", "# ", "### ", "- ", "1. ", "> ", "    ", "*", "**", "`"),
    *("```", "---", "|", "\n|-|-|\n", "<@>", "<!-- @ -->", "[@](@)", '![@](@ "@")', "[@]: @"),
    *("<http://@>", "[@](javascript:@)", "> " * 12, "- " * 6, "\\", "[", "]", "\t"),
]


@pytest.fixture(autouse=True)
def in_the_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def navy(background=STORY, of_class=""):
    design = ARMED_SLOOP | {"background": of_class} if of_class else ARMED_SLOOP
    return fleet_of(design, {"name": "Ant"}) | {"background": background}


def book_pages(path, **options):
    """Each page's labels, with their places on the paper."""
    pack = preview_pack(read([Path(path)], Workspace()), PrintOptions(book=True, **options))
    return [
        [
            (placement.x + x, placement.y + y, label)
            for placement in page.placements
            for x, y, label in flatten(placement.frame).labels
        ]
        for page in pack.pages
    ]


class Markup(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module")
def as_html():
    environment = Environment(loader=FileSystemLoader(TEMPLATES / "site"), autoescape=True)
    environment.filters["kind"] = lambda part: type(part).__name__
    environment.tests |= dict.fromkeys(("drawing", "topic", "texttable"), bool)
    return environment.get_template("parts.html").module.prose


@settings(max_examples=300, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(MARKUP), max_size=30))
@example(["> " * 40, "@"])
@example(["*" * 3000, "@", "*" * 3000])
@example(["@|@\n-|-\n@|@|@"])
def test_every_word_of_any_markdown_is_shown_and_none_becomes_markup(as_html, pieces):
    numbers = count()
    text = "".join(f"w{next(numbers)}q" if each == "@" else each for each in "".join(pieces))
    words = [f"w{number}q" for number in range(next(numbers))]
    parts = parse_markdown(text)
    strips = Prose(parts).set(190, Look(tallest=250))
    printed = "".join(label.text for _, _, label in flatten(column(strips)).labels)
    page = Markup(as_html(parts, 3))
    assert [word for word in words if word not in printed or word not in page.text] == []
    assert not page.tags & {"a", "img", *words}


def test_styles_breaks_and_links():
    assert parse_markdown("### A\n\nb\n**c**  \n*d* [e](http://f/ü)") == (
        Heading((Run("A"),), level=1),
        Paragraph(
            (
                Run("b "),
                Run("c", bold=True),
                Run("\n"),
                Run("d", italic=True),
                Run(" e (http://f/ü)"),
            )
        ),
    )


@pytest.mark.parametrize("before", ["", "Intro:\n", "Intro:\n\n", "# Intro\n"])
@pytest.mark.parametrize(("first", "indent"), [("", ""), ("> ", "> "), ("- ", "  ")])
def test_a_table_is_found_wherever_it_stands_and_keeps_every_cell(before, first, indent):
    text = before + "| a | b |\n|---|---|\n| *1* | 2 \\| 3 | 4 |\n| 5 |"
    parts = parse_markdown(first + text.replace("\n", f"\n{indent}"))
    if first:
        parts = parts[0].parts if first == "> " else parts[0].items[0].parts
    assert parts[-1] == MarkdownTable((("a", "b", ""), ("1", "2 | 3", "4"), ("5", "", "")))
    assert len(parts) == 1 + bool(before)


@pytest.mark.parametrize(("text", "numbers"), [("1. a\n1. b", [1, 2]), ("87. a\n90. b", [87, 90])])
def test_a_list_keeps_its_years_and_counts_its_ones(text, numbers):
    assert [item.number for item in parse_markdown(text)[0].items] == numbers


@pytest.mark.parametrize(
    ("paper", "height", "large"),
    [("a4", 297, False), ("148x210", 210, True), ("297x210", 210, False)],
)
def test_long_prose_keeps_to_the_page_and_strands_no_heading(write, paper, height, large):
    text = "\n\n".join(f"# Chapter\n\n{SENTENCE * (1 + n % 9)}" for n in range(40))
    pages = book_pages(write("f.yaml", navy(text, text)), paper=paper, large=large)
    headings = 0
    for labels in pages:
        for index, (x, y, label) in enumerate(labels):
            if "Vega" in label.text:
                assert y < height - 10 and len(label.text) < 95
            if label.text == "Chapter":
                headings += 1
                next_x, next_y, following = labels[index + 1]
                assert (
                    following.text.startswith("They left") and next_x == x and 0 < next_y - y < 12
                )
    assert headings == 80


def test_the_contents_give_the_pages_of_the_background_and_what_follows(write):
    pages = book_pages(write("f.yaml", navy(SENTENCE * 200)), paper="a4")
    contents = [label.text for _, _, label in pages[1]]
    for title in ("Background", "Reference"):
        number = int(contents[contents.index(title) + 1])
        assert pages[number - 1][0][2].text == title


def test_only_a_book_warns_of_a_letter_that_the_font_lacks(hullbox, write):
    write("f.yaml", navy("Plain", "&#x6f22;"))
    assert 'no "漢"' in hullbox("print", "f.yaml", "--book").err
    assert "missing-glyph" not in hullbox("print", "f.yaml", "--only", "roster").err


def test_the_site_has_the_backgrounds_and_a_post_has_not(hullbox, write):
    write("f.yaml", navy(of_class="Built <b>cheaply</b>."))
    for to in ("html", "text"):
        assert hullbox("export", "f.yaml", "--to", to, "-o", to).status == 0
    page = Path("html/index.html").read_text("utf-8")
    assert "They left <em>Vega</em> in" in page and "Built &lt;b&gt;cheaply&lt;/b&gt;." in page
    assert "cheaply" not in next(Path("text").glob("*.txt")).read_text("utf-8")


def test_set_export_and_undo_keep_the_lines(hullbox, write):
    path = write("f.yaml", navy("Old", of_class=STORY))
    before = Path(path).read_text("utf-8")
    assert hullbox("set", "f.yaml", f"background={STORY}").status == 0
    assert "background: |\n  ## The long retreat\n\n  They" in Path(path).read_text("utf-8")
    hullbox("export", "f.yaml", "--to", "yaml", "-o", "copy")
    copy = next(Path("copy").glob("*.yaml")).read_text("utf-8")
    data = yaml.safe_load(copy)
    assert data["background"] == data["designs"][0]["background"] == f"{STORY}\n"
    assert copy.count("background: |") == 2
    hullbox("undo", "f.yaml")
    assert Path(path).read_text("utf-8") == before


@settings(max_examples=300, derandomize=True, suppress_health_check=list(HealthCheck))
@given(
    st.sampled_from(
        [
            "a: 1 # kept\nz: 2\n",
            "a: 1\n    # kept\nz: [2]",
            "a: 1\nb: old # kept\nz: 2\n",
            "a: 1\nb: # kept\nz: 2\n",
            "a: 1\nb: old\n     \n    # kept\nz: 2\n",
            "a: 1\nb: | # kept\n  old\n\n  older  \n\nz: 2\n",
            "a: 1 # kept\nb: >-\n  old",
            "{a: 1, b: old} # kept\n",
        ]
    ),
    st.text("a #:-|\n\n\t\u2028", min_size=1, max_size=12).map(lambda text: f"{text}a"),
)
def test_any_text_is_written_and_spliced_unchanged(source, text):
    document = Document.of(Path("f.yaml"), decode(source.encode(), "f.yaml"))
    spliced = document.set(["b"], text).source.text
    assert yaml.safe_load(spliced)["b"].rstrip("\n") == text and "# kept" in spliced
    assert yaml.safe_load(writing.block({"a": [{"b": text}]}))["a"][0]["b"].rstrip("\n") == text


def test_a_new_background_is_no_refit(hullbox, write):
    write("d.yaml", ARMED_SLOOP)
    write("f.yaml", {"game": "full-thrust", "name": "F", "funds": 50})
    hullbox("fleet", "add", "f.yaml", "d.yaml", "--free")
    hullbox("set", "d.yaml", f"background={STORY}")
    assert "Vega" not in Path("f.yaml").read_text("utf-8")
    assert "refit" not in hullbox("check", "f.yaml").err
