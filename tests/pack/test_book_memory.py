"""A book of thousands of classes must fit in memory."""

import pickle

import pypdfium2

import designer
from designer.pack import book
from tests.support.ships import ARMED_SLOOP, fleet_of


def test_a_long_book_holds_little_for_each_class_while_it_waits_to_be_drawn(
    write, tmp_path, monkeypatch
):
    """Memory goes by what is held when the first page comes out, which can be weighed."""
    monkeypatch.setattr(book, "_MOST_THUMBNAILS", 10)
    made, held = book.sides, []

    def weighed(*arguments):
        sides = made(*arguments)
        entries = [side for side in sides if any("class" in name for name in side.bookmarks)]
        held.append(len(pickle.dumps(entries)))
        return sides

    monkeypatch.setattr(book, "sides", weighed)
    designs = [ARMED_SLOOP | {"name": f"Class {number}"} for number in range(12)]
    path = tmp_path / write("a.yaml", fleet_of(designs[0], designs=designs))
    (file,) = designer.print_pdf(path, path.with_suffix(".pdf"), book=True).files
    text = "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file))
    assert all(f"Class {number} class" in text for number in range(12))
    assert held[0] / len(designs) < 15_000
