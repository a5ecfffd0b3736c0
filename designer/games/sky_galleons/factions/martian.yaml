# That Martian yards build only these is not confirmed.
kind: rules
game: sky-galleons
name: Martian
colour: "#a8480f"
only: [ram, sweeper, light-gun, heavy-gun, rod-gun, rogue-gun, lob-gun]
builds: [galley, kite]
