extends: purgatory/window
vars:
  kind: Buff
  caption: Play on anyone
  jewel: "{{ '#17594f' if card.pile == 'heaven' else '#63205c' }}"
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
