"""Turn frames into PDF, SVG, PNG and HTML. Renderers only draw, and make no layout decisions."""

HATCH_PITCH = 0.9  # mm between the lines on a box that was lost in an earlier battle
HATCH_WEIGHT = 0.2
