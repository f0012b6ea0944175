extends: palette
background: {radial: [sea, navy], radius: 70%}
layers:
  - {name: pattern, texture: waves, tile: 6, gap: 5, stagger: true, color: "#ffffff14"}
  - {name: emblem, use: rose, at: [50%, 40%], size: 46}
  - {name: title, text: "{{ deck.name | plain }}", style: heading, inset: [64, 6, 8, 6], size: 18, min_size: 7, color: paper,
     balance: true}
