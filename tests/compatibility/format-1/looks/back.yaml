name: Night Market
template: text-only
back: back
piles: {day: {}, night: {}}
look: {heading_font: Cinzel, dark: "#3b2a5c", accent: "#b5462f"}
cards:
  - {title: Noon, pile: day}
  - {title: Dusk, pile: night}
