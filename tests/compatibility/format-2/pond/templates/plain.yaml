layers:
  - {ellipse: wheat, name: disc, box: [4, 4, "{{ width - 8 }}", "{{ width - 8 }}"]}
  - {text: "{{ card.title }}", arc: top, box: [6, 6, "{{ width - 12 }}", "{{ width - 12 }}"], size: 10, small_caps: true}
  - {text: "{{ card.text }} {{ card.effect }}", around: cost, wrap_gap: 2, box: [4, "{{ height / 2 }}", "{{ width - 8 }}", "{{ height / 2 - 8 }}"], size: 8}
  - {text: "{{ card.cost }}", name: cost, box: ["{{ width - 22 }}", "{{ height - 16 }}", 18, 8], size: 9}
  - {text: "v{{ deck.version }}", box: ["{{ width / 2 - 6 }}", "{{ height / 2 - 4 }}", 12, 4], size: 6, stamp: true}
