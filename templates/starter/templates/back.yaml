# The back of every card. It has no border, so a printer that is a little off doesn't show.
background: "{{ deck.look.dark }}"
layers:
  - name: pattern
    rays: 24
    fill: "{{ deck.look.dark | mix(deck.look.paper, 0.08) }}"
  - name: emblem
    icon: locked-chest
    color: "{{ deck.look.paper }}"
    at: [50%, 42%]
    size: 28
  - name: title
    text: "{{ deck.name }}"
    font: "{{ deck.look.heading_font }}"
    size: 16
    min_size: 7
    color: "{{ deck.look.paper }}"
    align: center
    inset: [62%, 8, 8, 8]
