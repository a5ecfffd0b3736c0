"""Blocks that belong together, such as a table and its footnotes."""

from designer.layout.blocks import Section, join_with_gaps
from designer.layout.frame import Frame
from designer.layout.look import Block, Look


class Stack(Section):
    """Blocks one under another with little between them, and with no caption."""

    def __init__(self, *blocks: Block) -> None:
        super().__init__("", *blocks)

    def with_hull_options(self, options: object) -> "Stack":
        """Return it as it is, since it holds no ship."""
        return self

    def set(self, width: float, look: Look) -> list[Frame]:
        return join_with_gaps((block.set(width, look) for block in self.blocks), look.gap * 0.3)
