"""The manual is run, not only read. `pytest tests/test_docs.py --update` refreshes it.

On each page, a block that opens with `# name.yaml` or `# name.txt` is saved under that name, Python
is run, and so is each `$ hullbox` line. What is shown under a command must be what it says, with
`...` for lines left out. A command shown with no output has only to succeed.
"""

import io
import re
import shlex
import shutil
import textwrap
from pathlib import Path

import pypdfium2
import pytest
import yaml
from PIL import Image, ImageChops, ImageFilter, ImageOps

import designer
from designer import games, limits
from designer.files.shipped import families
from designer.fleet.model import DamageEntry, FleetFile, ShipEntry
from designer.games.full_thrust.plan import key_symbol
from designer.layout.blocks import Flow, Section
from designer.layout.fonts import SHIPPED
from designer.layout.frame import column, pad_to
from designer.layout.look import Look
from designer.layout.symbols import form_parts
from designer.layout.text import text_line
from designer.layout.theme import Palette
from designer.reading.translations import WordsFile
from designer.render.png import png
from designer.rules.design import Design
from designer.rules.formula import SHIP
from designer.rules.keys import find, keys_of
from designer.rules.model import Rules, SystemRule, Yard
from designer.rules.silhouette import FamilyFile
from designer.rules.systems import Spec
from designer.text.words import format_value as as_text
from designer.text.words import join_words
from designer.workspace.workspace import Workspace

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
GAMES = ["full-thrust", "talon", "delta-vector", "starmada", "sky-galleons"]
NOT_RUN = {
    "kit.md",
    "ftshipbuilder.md",
    "speed.md",
    "exports.md",
}  # only their links are checked here
DPI = 130
CARDS = {  # the sample ships in each picture
    "card": ["meridian-league/even-hand"],
    "editions": [
        "old-admiralty/fair-copy",
        "old-admiralty/spring-tide",
        "lattice-union/warp-and-weft",
    ],
    "full-thrust": [
        "meridian-league/first-light",
        "storm-wardens/anvil-crown",
        "meridian-league/high-noon",
    ],
    "aliens": [
        "kravak-hunt/breaks-the-herd",
        "phalon-shoal/deep-chamber",
        "savasku-brood/patient-hunger",
    ],
    "game-files": ["estuary-flotilla/slow-thunder", "trade-wind-squadron/morning-watch"],
    "box-diagrams": ["outer-march/long-patience"],
    "talon": ["terran-watch/aconcagua", "talon-wing/thorn"],
    "delta-vector": ["trojan-militia/polymele", "trojan-militia/hektor"],
    "starmada": ["regency-navy/privy-seal", "veil-reavers/ill-wind"],
    "sky-galleons": ["canal-squadron/hms-assiduous", "ochre-armada/wrath-of-the-dry-sea"],
}


@pytest.fixture
def update(request):
    return request.config.getoption("--update")


def text_of(page):
    return page.read_text(encoding="utf-8")


def matches(shown, said):
    """Whether the lines shown are the lines said, whatever their spacing."""
    wanted, got = (
        [" ".join(line.split()) for line in text.strip().splitlines()] for text in (shown, said)
    )
    pattern = "".join("(?:.*\n)*?" if line == "..." else re.escape(line) + "\n" for line in wanted)
    return re.fullmatch(pattern, "".join(line + "\n" for line in got))


def replayed(console, hullbox, update):
    """A console block, after running it. On an update, whole outputs are replaced."""
    fresh = ""
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", console, re.MULTILINE):
        program, *arguments = shlex.split(command)
        assert program == "hullbox"
        result = hullbox(*arguments)
        said = result.out + result.err
        if update and shown and "..." not in shown.split():
            shown = "".join(line.rstrip() + "\n" for line in said.strip("\n").splitlines())
        assert not shown or matches(shown, said), f"$ {command}\n{said}"
        assert result.status == 0 or "error" in shown, f"$ {command}\n{said}"
        fresh += f"$ {command}\n{shown}"
    return fresh


@pytest.mark.parametrize("page", [p for p in PAGES if p.name not in NOT_RUN], ids=lambda p: p.name)
def test_a_pages_examples_run_as_shown(page, hullbox, write, tmp_path, monkeypatch, update):
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")  # the paper follows the locale
    for folder in ("fleets", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)

    def run(block):
        language, body = block.groups()
        if language == "yaml" and (name := re.match(r"# (\S+\.yaml)\n", body)):
            write(name[1], body)
        elif language == "text" and (name := re.match(r"# (\S+\.(?:txt|csv))\n", body)):
            write(name[1], body.removeprefix(name[0]))
        elif language == "python":
            exec(body, {})
        elif language == "console":
            body = replayed(body, hullbox, update)
        return f"```{language}\n{body}```"

    fresh = re.sub(r"```(\w*)\n(.*?)```", run, text_of(page), flags=re.DOTALL)
    if update:
        page.write_text(fresh, encoding="utf-8")


SHARED = {
    "silhouette": FamilyFile,
    "words": WordsFile,
    "yard": Yard,
    "design": Design,
    "fleet": FleetFile,
    "ship": ShipEntry,
    "damage": DamageEntry,
}
SHARED |= {"rules": Rules, "system": SystemRule}


def keys_called(words):
    """The keys that `<!-- keys: talon systems -->` asks for, less those that all games share."""
    if words[0] in SHARED:
        return keys_of(SHARED[words[0]])
    if words[0] == "game":
        own = keys_of(games.file_model())
        if not words[1:]:
            return [key for key in own if key.name not in Rules.model_fields]
        path = [step for word in words[1:] for step in (word, "any")[: 1 + (word == "systems")]]
        return ((key := find(own, path)).item or key).parts
    game = games.load(words[0])
    book = Workspace().rulebooks.book(game)
    system = find(keys_of(game.rules, book), ["systems"]).item.parts
    if words[1] == "target":
        return [
            key
            for key in find(keys_of(game.combat_rules.weapons.aim_model), ["target"]).parts
            if key.name != "name"
        ]
    if words[1] == "design":
        return [key for key in keys_of(game.design, book) if key.name not in Design.model_fields]
    if words[1] == "systems":
        return [key for key in system if key.name not in SystemRule.model_fields]
    if words[1] in ("structure", "patterns", "movement"):
        return find(keys_of(game.rules, book), words[1:]).parts
    key = find([*keys_of(game.design, book), *system], words[1:])
    return (key.item or key).parts


def key_table(keys):
    rows = ["| Key | Takes | Default | Meaning |", "|---|---|---|---|"]
    for key in keys:
        default = (
            "required" if key.required else "" if key.default is None else as_text(key.default)
        )
        names = [f"`{name}`" for name in key.uses if name not in SHIP]
        given = f". It is given {join_words(names, 'and')}" if names else ""
        rows.append(f"| `{key.name}` | {key.takes} | {default} | {key.help}{given} |")
    return "".join(f"{row}\n" for row in rows)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_tables_of_keys_are_the_keys_own_descriptions(page, update):
    fresh = re.sub(
        r"(<!-- keys: (.*) -->\n)(\|.*\n)*",
        lambda table: table[1] + key_table(keys_called(table[2].split())),
        text_of(page),
    )
    if update:
        page.write_text(fresh, encoding="utf-8")
    assert text_of(page) == fresh, "Run: pytest tests/test_docs.py --update"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target).lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    links = [f"({page.relative_to(DOCS.parent).as_posix()})" for page in PAGES[1:]]
    assert [link for link in links if link not in text_of(PAGES[0])] == []


def test_every_input_limit_is_stated():
    page = text_of(DOCS / "reference/files.md")
    for name, value in vars(limits).items():
        assert not name.isupper() or f"| {value:,} |" in page, name


def test_the_delta_vector_comparison_is_what_odds_gives(hullbox, write):
    page = text_of(DOCS / "games/delta-vector.md")
    trials = write("trials.yaml", re.search("# trials.yaml[^`]*", page)[0])
    designs = hullbox("odds", trials, "--json").json["designs"]
    assert len(designs) == 3
    for each in designs:
        fire, hits = 100 * each["firepower_per_point"]["6"], 100 * each["toughness_per_point"]
        assert f"| {each['name']} | {each['cost']} | {fire:.2f} | {hits:.2f} |" in page


@pytest.mark.parametrize("screens", [0, 1, 2])
def test_the_arc_lightning_comparison_is_what_odds_gives(screens, hullbox):
    attack = f"--game full-thrust --rules arc-lightning --range 10 --target A:screens={screens}"
    beam, arc = (
        hullbox("odds", weapon, *attack.split(), "--near=B", "--json").json
        for weapon in ("beam-3", "alc-3")
    )
    row = f"| {beam['mean']:.2f} | {arc['mean']:.2f} | {arc['mean'] + arc['arc_mean']:.2f} |"
    assert f"| {screens or 'None'} {row}" in text_of(DOCS / "reference/attacks.md")


def test_every_part_of_a_symbol_is_listed():
    listed = re.search(
        r"Bodies: `(.*?)`.\nGlyphs: `(.*?)`", text_of(DOCS / "reference/rules-files.md"), re.S
    )
    assert sorted(" ".join(listed.groups()).split()) == sorted(form_parts())


def catalogue_of(name, edition=None, packs=()):
    game = games.load(name)
    return Workspace().rulebooks.book(game, None, edition, packs).rules.systems


@pytest.mark.parametrize("name", GAMES)
def test_a_games_page_names_all_its_keys_and_systems(name):
    pages = text_of(DOCS / f"games/{name}.md") + text_of(DOCS / "games/full-thrust-editions.md")
    game, words = games.load(name), set(re.findall(r"`([\w-]+)", pages))
    words |= {word.removesuffix("-N") for word in words}
    common = set(game.design.__base__.model_fields)
    names = set(game.design.model_fields) - common
    for edition in game.shipped("edition") or [None]:
        packs = game.shipped("rule pack") if edition == game.edition else ()
        names |= set(catalogue_of(name, edition, packs))
    assert names - words == set()


def sample(fleet):
    return next(ROOT.glob(f"fleets/*/{fleet}.yaml"))


def card_of(ship, folder):
    fleet, name = ship.split("/")
    if not (folder / fleet).exists():
        designer.export(sample(fleet), folder / fleet, to="png", dpi=DPI)
    with Image.open(folder / fleet / f"{name}.png") as card:
        return card.convert("RGB")


def pack_pages(folder, **options):
    designer.print_pdf(sample("meridian-league"), folder / "pack.pdf", paper="a4", **options)
    with pypdfium2.PdfDocument(folder / "pack.pdf") as pdf:
        # Reduced from a large rendering, since tiny type is smoothed differently on each machine.
        pages = [page.render(scale=2.4).to_pil().convert("RGB").reduce(3) for page in pdf]
    return [ImageOps.expand(page, 1, "grey") for page in pages]


def cruiser_in(folder, looks, **keys):
    """A card of one sample cruiser for each of these looks, which may change its keys too."""
    design = yaml.safe_load(text_of(ROOT / "fleets/full-thrust/meridian-league/equinox.yaml"))
    for number, (own, look) in enumerate(looks):
        ship = {"design": "Equinox", "name": own.get("silhouette", "Even Hand").title(), **keys}
        fleet = {
            "game": "full-thrust",
            "name": "Meridian League",
            "designs": [design | own],
            "ships": [ship],
        }
        (folder / "fleet.yaml").write_text(yaml.safe_dump(fleet), encoding="utf-8")
        (file,) = designer.export(
            folder / "fleet.yaml", folder / str(number), to="png", **{"dpi": DPI} | look
        ).files
        with Image.open(file) as card:
            yield card.convert("RGB")


def pictured_cruisers(folder):
    shutil.copy(DOCS / "pictures" / "heron.svg", folder)
    pictured = {"silhouette": "heron.svg"}
    looks = [({}, {}), (pictured, {}), (pictured, {"mono": True})]
    return cruiser_in(folder, looks, name="Even Hand")


def side_by_side(cards):
    gap = DPI // 10
    size = sum(card.width + gap for card in cards) + gap, max(c.height for c in cards) + 2 * gap
    picture, x = Image.new("RGB", size, "white"), gap
    for card in cards:
        picture.paste(card, (x, gap))
        x += card.width + gap
    return picture


def plain(name, rule):
    """A system at its least size, with no options."""
    options = {key: option.default or 0 for key, option in rule.options.items()}
    return Spec(name, rule, next(iter(rule.sizes), 1), (), options, ())


def symbol_sheet():
    """Every Full Thrust system that has a symbol, under the rules that bring it in."""
    look, seen, sections = Look(symbol=7), set(), []

    def cell(name, piece):
        parts = textwrap.wrap(name, 17)  # at its dashes
        caption = column((text_line(part, look.small, look) for part in parts), 0, 0.5)
        return lambda _: pad_to(column((pad_to(piece(look), 21, 9), caption), 0, 0.5), 21, 15, y=0)

    for title, systems in {
        "Fleet Books": catalogue_of("full-thrust"),
        "Arc Lightning": catalogue_of("full-thrust", packs=["arc-lightning"]),
        "Continuum": catalogue_of("full-thrust", "continuum"),
    }.items():
        new = {name: key_symbol(plain(name, systems[name])) for name in systems if name not in seen}
        sections += Section(title, Flow([cell(*each) for each in new.items() if each[1]])).set(
            182, look
        )
        seen |= set(new)
    sheet = column(sections, 1)
    data = png(pad_to(sheet, 188, sheet.height + 6), Palette.of(), DPI, SHIPPED)
    return Image.open(io.BytesIO(data))


def differs(old, new):
    """Smoothing varies between machines, so only a mark that survives a blur counts."""
    if old.size != new.size:
        return True
    old, new = (each.convert("L").filter(ImageFilter.BoxBlur(1)) for each in (old, new))
    return sum(ImageChops.difference(old, new).histogram()[64:]) > 3


FAMILIES = [({"silhouette": name}, {"dpi": 100}) for name in families()]
LOOKS = [({}, look) for look in ({}, {"mono": True}, {"theme": "classic"}, {"card": "poker"})]
WORDS = [({}, {"words": name}) for name in ("english", "american", "german")]
OLD_DAMAGE = {"armour": 5, "hull": 8, "out": ["pds", "beam-1#2"]}
PICTURES = {
    "pack": lambda folder: side_by_side(pack_pages(folder)),
    "book": lambda folder: side_by_side(pack_pages(folder, book=True)[:3]),
    "symbols": lambda _: symbol_sheet(),
    "hulls": lambda folder: side_by_side(list(cruiser_in(folder, FAMILIES))),
    "words": lambda folder: side_by_side(list(cruiser_in(folder, WORDS))),
    "own-picture": lambda folder: side_by_side(list(pictured_cruisers(folder))),
    "looks": lambda folder: side_by_side(list(cruiser_in(folder, LOOKS, damage=OLD_DAMAGE))),
}


@pytest.mark.parametrize("name", [*CARDS, *PICTURES])
def test_a_picture_is_what_hullbox_draws_now(name, tmp_path, update):
    path = DOCS / "pictures" / f"{name}.png"
    if name in CARDS:
        fresh = side_by_side([card_of(ship, tmp_path) for ship in CARDS[name]])
    else:
        fresh = PICTURES[name](tmp_path)
    if update:
        fresh.quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE).save(
            path, optimize=True
        )
    with Image.open(path) as kept:
        assert not differs(kept, fresh), "Run: pytest tests/test_docs.py --update"


def test_one_changed_figure_makes_a_picture_stale(hullbox, write, cruiser, tmp_path):
    cards = []
    for thrust in (4, 3):
        hullbox(
            "export", write("ship.yaml", cruiser | {"thrust": thrust}), "--to=png", "--dpi", DPI
        )
        with Image.open(tmp_path / "output" / "trial.png") as card:
            cards.append(card.convert("RGB"))
    assert differs(*cards)
