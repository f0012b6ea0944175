# A cracked slab in chains: in Heaven's storm, or in Hell's dungeon. Its words are light on dark, as it is never held.
extends: purgatory/window
vars:
  kind: Debuff
  caption: Turn face up at once
  jewel: "{{ '#4a5470' if card.pile == 'heaven' else '#5a2a1c' }}"
  metal: "{{ ash }}"
  badge: M4 4 H70 L78 12 L86 8 L96 18 V96 H30 L24 90 L16 96 H4 Z
  ribbon: M0 16 H120 L132 24 L142 16 H470 L484 8 L580 16 V102 H420 L408 96 L396 102 H90 L70 110 L0 102 Z
  page: {linear: ["#37323e", "#211d26"], angle: 90}
  on_page: {rule: "#fffaf0", caption: "#f0c65e", flavor: "#d8d2da", icon: "#ff7a5a"}
slots:
  left:
    - {icon: skull-crack, inset: 2.5, color: bone}
  setting:
    - {picture: art/debuff-heaven.svg, if: card.pile == 'heaven', fit: cover}
    - {picture: art/debuff-hell.svg, if: card.pile != 'heaven', fit: cover}
    - {use: purgatory/figure, if: card.pile == 'heaven', at: [50%, 51.5%], size: 43%, with: {tones: ["#4a5470", "#1a1c2c"], edge: white, line: "#1a1c2c"}}
    - {use: purgatory/figure, if: card.pile != 'heaven', at: [50%, 51.5%], size: 43%, with: {tones: ["#fff3d8", "#ffb86a"], edge: "#0a0608"}}
  frame:
    - {picture: art/debuff-heaven-frame.svg, if: card.pile == 'heaven', fit: cover}
    - {picture: art/debuff-hell-frame.svg, if: card.pile != 'heaven', fit: cover}
