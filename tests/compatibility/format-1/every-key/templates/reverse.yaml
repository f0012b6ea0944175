background: "{{ look.dark | mix('white', 0.2) }}"
layers:
  - {ellipse: "{{ 'gold' | alpha(0.5) }}", for: "dot in scatter(6, 1)", size: "{{ 2 + dot.size * 3 }}",
    at: ["{{ dot.x * width }}", "{{ dot.y * height }}"], rotate: "{{ dot.turn * 90 }}"}
  - {rect: teal, x: "{{ -bleed }}", width: "{{ width + 2 * bleed }}", y: "{{ max(5, 20 * sin(30)) }}", height: "{{ min(9, 4 * cos(60)) }}"}
  - {text: "{{ deck.name | plain }} {{ deck.players.min }}-{{ deck.players.max }}", at: [50%, 50%], color: white, size: 10}
