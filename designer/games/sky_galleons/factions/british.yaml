kind: rules
game: sky-galleons
name: British
colour: "#1c4e9c"
materials: {steel: 10000, wood: 8000}  # pounds a hull size; wood is not confirmed
material: steel
