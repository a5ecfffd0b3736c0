kind: rules
game: sky-galleons
name: British
colour: "#1c4e9c"
silhouette: flyer
