# A medallion under a scalloped arch: wreathed in Heaven's garden, or ringed by a serpent on Hell's hoard.
extends: purgatory/window
vars:
  kind: Buff
  caption: Play on anyone
  jewel: "{{ '#17594f' if card.pile == 'heaven' else '#63205c' }}"
  ribbon: M0 4 Q290 32 580 4 V92 Q290 120 0 92 Z
  # The corner shows what the card does, by its last effect.
  signs:
    heal: heart-plus
    bless: card-draw
    tempt: card-draw
    encore: card-draw
    recall: card-draw
    rekindle: card-draw
    collect: grab
    witness: conversation
    alibi: conversation
    empower: upgrade
    sharpen: broken-heart
    thorns: heart-shield
    cleanse: heart-plus
    steal: grab
    pick: grab
    swap: card-exchange
    confiscate: card-burn
    ward: heart-shield
slots:
  left:
    - {icon: "{{ signs[(card.effect or ['']) | list | last] or 'sparkles' }}", inset: 2.5, color: bone}
  setting:
    - {picture: art/buff-heaven.svg, if: card.pile == 'heaven', fit: cover}
    - {picture: art/buff-hell.svg, if: card.pile != 'heaven', fit: cover}
    - {use: purgatory/figure, if: card.pile == 'heaven', at: [50%, 51.5%], size: 40%}
    - {use: purgatory/figure, if: card.pile != 'heaven', at: [50%, 51.5%], size: 40%, with: {tones: ["#63205c", "#1c0a1e"], edge: white, line: "#1c0a1e"}}
  frame:
    - {picture: art/buff-heaven-frame.svg, if: card.pile == 'heaven', fit: cover}
    - {picture: art/buff-hell-frame.svg, if: card.pile != 'heaven', fit: cover}
