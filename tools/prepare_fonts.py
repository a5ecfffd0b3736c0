"""Make the shipped fonts from Fira Sans Condensed.

    python tools/prepare_fonts.py FiraSansCondensed-Regular.ttf FiraSansCondensed-Bold.ttf

Digits are mapped to their tabular forms, and hinting and layout tables are dropped, so that a
PDF viewer and a browser set every line to the width that the layout engine measured.
"""

import io
import json
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from designer.layout.fonts import FACES, FOLDER, SHIPPED
from designer.render.outlines import letter_outline

COMMON = [*map(chr, range(0x20, 0x7F)), *"·×–—−’£°½†"]
LETTERS = {
    *map(ord, COMMON),
    *range(0xA0, 0x250),  # Latin
    *range(0x370, 0x400),  # Greek
    *range(0x400, 0x500),  # Cyrillic
    *range(0x1E00, 0x1F00),  # Vietnamese
    *range(0x2010, 0x2027),  # punctuation
    *map(ord, "€№™"),
}


def with_tabular_digits(source: str) -> bytes:
    font = TTFont(source, recalcTimestamp=False)
    layout = font["GSUB"].table
    tabular = {}
    for record in layout.FeatureList.FeatureRecord:
        if record.FeatureTag == "tnum":
            for index in record.Feature.LookupListIndex:
                for table in layout.LookupList.Lookup[index].SubTable:
                    tabular |= getattr(table, "ExtSubTable", table).mapping
    for table in font["cmap"].tables:
        for digit in set(b"0123456789") & set(table.cmap):
            table.cmap[digit] = tabular.get(table.cmap[digit], table.cmap[digit])
    buffer = io.BytesIO()
    font.save(buffer)
    return buffer.getvalue()


def cut(data: bytes, path: Path) -> TTFont:
    options = subset.Options(hinting=False, layout_features=[], notdef_outline=True)
    options.drop_tables += ["GSUB", "GPOS", "GDEF"]
    font = TTFont(io.BytesIO(data), recalcTimestamp=False)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=LETTERS)
    cutter.subset(font)
    font.flavor = "woff2" if path.suffix == ".woff2" else None
    font.save(path)
    return font


def write_json(name: str, data: object) -> None:
    (FOLDER / name).write_text(json.dumps(data, ensure_ascii=False) + "\n", encoding="utf-8")


def write_outlines() -> None:
    faces = {}
    for file in FACES.values():
        faces[file.name] = {letter: letter_outline(letter, file, SHIPPED) for letter in COMMON}
    write_json("outlines.json", faces)


def main(regular: str, bold: str) -> None:
    widths = {}
    for face, source in {"regular": regular, "bold": bold}.items():
        data = with_tabular_digits(source)
        font = cut(data, FOLDER / f"{face}.ttf")
        cut(data, FOLDER / f"{face}.woff2")
        glyphs = font.getBestCmap()
        widths[face] = {chr(code): font["hmtx"][glyph][0] for code, glyph in glyphs.items()}
    write_json("metrics.json", {"widths": widths})
    write_outlines()


if __name__ == "__main__":
    main(*sys.argv[1:])
