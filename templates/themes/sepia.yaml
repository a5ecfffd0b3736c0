# For aerial gunboats, and cream card.
kind: theme
name: Sepia
ink: "#2b1d10"
muted: "#6b5640"
hair: "#c8b79f"
tint: "#f6efe2"
shade: "#d6c4a6"
