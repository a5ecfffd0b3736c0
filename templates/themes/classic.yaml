# As in the Fleet Books: no hull, and a weapon fires through the open arcs of its ring.
kind: theme
name: Classic
hulls: no
open_arcs: yes
