# A picture that runs to every edge, with the words over it.
format: 1
name: My Game
players: {min: 2, max: 4}
template: full-art
back: back
rulebook: rules.md
look: {dark: "#2c2a63", accent: "#b5462f", heading_font: Cinzel Bold}
values: {goal: 10}

cards:                    # `art` is an icon, which `cardgen icons WORD` finds, or a picture file
  - {title: The Moth, art: butterfly, cost: 1, text: Beats **the Sun**., copies: 4}
  - {title: The Owl, art: owl, cost: 2, text: "If it loses, draw a card.", copies: 4}
  - {title: The Wolf, art: wolf-howl, cost: 3, text: Beats **the Moon**., copies: 4}
  - {title: The Moon, art: moon, cost: 4, flavor: It keeps its own hours., copies: 3}
  - {title: The Sun, art: sun, cost: 5, flavor: Nothing outshines it. Almost nothing., copies: 3}

checks:
  - rule: Every player can be dealt three cards, with some left to draw
    count: all
    at_least: players * 3 + 4
