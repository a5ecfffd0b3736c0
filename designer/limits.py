"""The largest input that Hullbox accepts. Each is far above real use, and refused at once."""

FILE_BYTES = 16_000_000
NESTING = 32
ALIASED_VALUES = 1_000_000  # in one run
ALIASED_LETTERS = 16_000_000  # in one run
NAME_LETTERS = 200
PROSE_LETTERS = 4_000
NUMBER = 1_000_000_000
SIZE = 100_000  # a hull's mass, or an option's value
BOXES = 5_000  # on one track
SYSTEMS = 1_000  # on one design
SHIPS = 20_000  # in one fleet
RULES_FILES = 32  # in one chain of `extends`
FORMULA_LETTERS = 600
FORMULA_BITS = 128
RUN_STEPS = 600_000  # of all formulas together
STEPS_PER_SHIP = 1_000  # more, for each design or ship that is priced
DICE = 1_000  # in one attack
OUTCOMES = 8_000  # in one exact distribution
PICTURE_BYTES = 20_000_000
PICTURE_PIXELS = 40_000_000
SILHOUETTE_SHAPES = 60  # in one drawing of a family of hulls
SILHOUETTE_POINTS = 80  # in one of its shapes
REQUEST_BYTES = 100_000_000  # of files dropped on the app at once, as they are sent
FONT_BYTES = 64_000_000
PNG_PIXELS = 150_000_000  # in one exported card
