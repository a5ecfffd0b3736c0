# No tinted areas.
kind: theme
name: Ink saver
tint: "#ffffff"
shade: "#d9dde2"
