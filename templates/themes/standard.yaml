# Copy this file, change its colours, and name the copy with --theme.
kind: theme
name: Standard
ink: "#14171a"     # lines and text
muted: "#565e68"   # captions, and the hatching on old damage
hair: "#b4bac2"    # hairlines
tint: "#edf0f4"    # the ship's outline, and stripes in tables
shade: "#bcc3cc"   # shaded arcs
red: "#b3261e"     # warnings, and red charge boxes
yellow: "#b07d00"  # yellow charge boxes
# accent: "#1c4e9c"  # in place of each faction's own colour
