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

FOLDER = Path(__file__).parent.parent / "designer" / "layout" / "fonts"
ON_CARDS = {ord(letter) for letter in "·×–—−’£°½†"}
SLICES = {
    "basic": set(range(0x20, 0x7F)) | ON_CARDS,
    "latin": {*range(0xA0, 0x250), *range(0x2010, 0x2027), 0x20AC, 0x2116, 0x2122} - ON_CARDS,
    "vietnamese": set(range(0x1E00, 0x1F00)),
    "greek": set(range(0x370, 0x400)),
    "cyrillic": set(range(0x400, 0x500)),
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


def cut(data: bytes, letters: set[int], path: Path) -> TTFont:
    options = subset.Options(hinting=False, layout_features=[], notdef_outline=True)
    options.drop_tables += ["GSUB", "GPOS", "GDEF"]
    font = TTFont(io.BytesIO(data), recalcTimestamp=False)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=letters)
    cutter.subset(font)
    font.flavor = "woff2" if path.suffix == ".woff2" else None
    font.save(path)
    return font


def main(regular: str, bold: str) -> None:
    widths = {}
    for face, source in {"regular": regular, "bold": bold}.items():
        data = with_tabular_digits(source)
        font = cut(data, set().union(*SLICES.values()), FOLDER / f"{face}.ttf")
        glyphs = font.getBestCmap()
        widths[face] = {chr(code): font["hmtx"][glyph][0] for code, glyph in glyphs.items()}
        for name, letters in SLICES.items():
            cut(data, letters, FOLDER / f"{face}-{name}.woff2")
    slices = {
        name: "".join(chr(code) for code in sorted(codes) if chr(code) in widths["regular"])
        for name, codes in SLICES.items()
    }
    metrics = json.dumps({"widths": widths, "slices": slices}, ensure_ascii=False)
    (FOLDER / "metrics.json").write_text(metrics + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
