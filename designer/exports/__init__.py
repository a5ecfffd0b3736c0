"""Turns a reading into the names and bytes of files: PDFs, cards, the site and other formats."""

# The name is plural because `designer.export` is a public function.
