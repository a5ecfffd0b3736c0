# No tinted areas.
kind: theme
name: Ink saver
tint: "#ffffff"
hull: "#ffffff"
shade: "#d9dde2"
