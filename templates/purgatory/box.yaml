# The front of the box, at any size: Heaven above, Hell below, and the title between them.
extends: purgatory/base
vars:
  seed: box
layers:
  - name: backdrop
    group:
      - {use: purgatory/scene, with: {heart: 34%, realm: "{{ realms.heaven }}"}}
      - rect: {linear: ["#e8601800", "#c8380fe0", "#5c100c"], angle: 90, stops: [15%, 48%, 75%]}
      - {use: purgatory/flames, y: 48%, bottom: 22%}
      - {rect: "#1d0809", y: 77.5%}
  - {name: emblem, use: purgatory/rose, at: [50%, 34%], size: "{{ min(width * 0.8, height * 0.58) }}", with: {art: scales}}
  - column:
      - {name: title, text: "{{ deck.name }}", style: roman, font: Cinzel, size: "{{ min(width, height) * 0.28 }}", min_size: 6.5,
         balance: true, grow: 1}
      - name: players
        text: "{% if deck.players %}{{ deck.players.min }} to {{ deck.players.max }} players{% endif %}"
        style: label
        color: gold
    inset: [75%, 7%, 6%, 7%]
