name: Flat
size: 20x20mm
template: badge
back: badge
ignore: [alike]
cards: [Moth, Life]
