# Copy this file, change it, and name the copy with --theme.
kind: theme
name: Standard
ink: "#000000"     # lines and text
muted: "#454b52"   # asides, and the hatching on old damage
red: "#b3261e"     # warnings, and red charge boxes
yellow: "#b07d00"  # yellow charge boxes
hulls: yes         # a hull round the symbols
open_arcs: no      # solid wedges for the arcs that fire

# Unless they are given, these follow each faction's own colour.
# accent: "#1c4e9c"  # the badge and captions
# hull: "#1c4e9c"    # hulls are painted in tones of it
# wedge: "#1c4e9c"   # the arcs that fire
# seam: "#557ab5"    # the fine lines on a hull
# hair: "#a4b8d7"    # hairlines
# shade: "#bbcae1"   # stars and bursts in boxes
# tint: "#e8edf5"    # the header, and stripes in tables
