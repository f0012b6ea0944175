# A standard playing card, from `rank` and `suit`. Both are in two corners, so that it reads either way up and in a fan.
extends: general/front
background: "{{ look.paper | mix('#fff', 0.6) }}"

vars:
  fonts: [Crimson Text, Young Serif, Crimson Text]
  placed: [rank, suit]
  typed: "{{ card.rank | default(card.cost.row if is_pips(card.cost) else card.cost | default('')) | string }}"
  rank: "{{ {'ace': 'A', 'jack': 'J', 'queen': 'Q', 'king': 'K', 'joker': '★'}.get(typed | lower, typed) }}"
  suit: "{{ card.suit | default('') | string | lower }}"
  standard: >-
    {{ {'spades': 0, 'spade': 0, 's': 0, '♠': 0, 'hearts': 1, 'heart': 1, 'h': 1, '♥': 1,
    'diamonds': 2, 'diamond': 2, 'd': 2, '♦': 2, 'clubs': 3, 'club': 3, 'c': 3, '♣': 3}.get(suit, -1) }}
  outlines:
    - M50 0 C40 20 4 38 4 61 C4 84 36 88 46 70 C45 86 40 94 32 100 H68 C60 94 55 86 54 70 C64 88 96 84 96 61 C96 38 60 20 50 0 Z
    - M50 100 C40 76 2 56 2 28 C2 0 42 -6 50 25 C58 -6 98 0 98 28 C98 56 60 76 50 100 Z
    - M50 -2 Q67 27 90 50 Q67 73 50 102 Q33 73 10 50 Q33 27 50 -2 Z
    - M40 44 A23 23 0 1 1 60 44 A23 23 0 1 1 54 67 C55 85 60 94 68 100 H32 C40 94 45 85 46 67 A23 23 0 1 1 40 44 Z
  symbol: "{{ look_icon(suit) or (suit if standard < 0 and is_icon(suit) else '') }}"
  outline: "{{ '' if symbol or standard < 0 else outlines[standard] }}"
  has_suit: "{{ symbol is filled or outline is filled }}"
  color: >-
    {{ legible(chosen_hue or look_color(suit) or as_color(card.color) or (look.accent | mix('#d0142c', 0.6) if standard in [1, 2]
    else ink if standard >= 0 else tone), paper) }}
  # The robes of a court card.
  main: "{{ look.dark if color == ink else color }}"
  second: "{{ look.accent | mix('#d0142c', 0.4) if color == ink else look.dark }}"

  # A card with a rank and a suit needs no words, so its title is only its name, unless it has a text too.
  is_standard: "{{ card.rank is filled and has_suit }}"
  heading: "{{ title if card.text is filled or not is_standard else '' }}"
  labels: >-
    {{ ['' if has_suit else card.suit | default(''), kind if not is_standard and kind | lower != title | lower else '',
    (card.cost.row if is_pips(card.cost) else card.cost) if card.cost is filled and card.rank is filled else ''] | select('filled') | join(' · ') }}
  has_words: "{{ (heading ~ labels ~ details ~ card.text | default('') ~ card.flavor | default('')) is filled }}"
  index: "{{ (7.4 if rank | length < 3 else 9.5) * t }}"
  left: "{{ edge + index + 0.8 * u }}"
  # Each pip's place, from 0 to 2 across and from 0 to 12 down.
  corners: [[0, 0], [2, 0], [0, 12], [2, 12]]
  waist: [[0, 6], [2, 6]]
  ribs: [[0, 4], [2, 4], [0, 8], [2, 8]]
  pips: >-
    {{ {'2': [[1, 0], [1, 12]], '3': [[1, 0], [1, 6], [1, 12]], '4': corners, '5': corners + [[1, 6]], '6': corners + waist,
    '7': corners + waist + [[1, 3]], '8': corners + waist + [[1, 3], [1, 9]], '9': corners + ribs + [[1, 6]],
    '10': corners + ribs + [[1, 2], [1, 10]]}.get(rank, []) if has_suit else [] }}
  court: "{{ rank | upper if has_suit and rank | upper in ['J', 'Q', 'K'] else '' }}"

layers:
  - {use: token, if: is_small, with: {chosen_hue: "{{ chosen_hue }}"}}

  # The frame is the card's background until it is given one of its own.
  - {name: frame, if: not is_small, group: []}

  - if: not is_small
    group:
      - for: turn in [0, 180]
        rotate: "{{ turn }}"
        group:
          - {name: rank, text: "{{ rank }}", style: [title, centered], font: "{{ label_font }}", bold: true, color: color, min_size: 6,
             size: "{{ (12 if is_pips(card.cost) and card.rank is not filled else 24) * t }}", tracking: "{{ -0.09 if rank == '10' else 0 }}",
             box: "{{ [edge + 0.1, edge + 0.3 * t, index, 9 * t] }}"}
          - {name: suit, use: general/suit, at: "{{ [edge + 0.1 + index / 2, edge + 12.8 * t] }}", size: "{{ 5.4 * t }}"}

      - inset: "{{ [edge + 4.5 * u, left] }}"
        gap: "{{ 1.2 * u }}"
        justify: center
        column:
          - name: art
            if: card.art is filled or has_suit
            grow: 60
            min_height: "{{ height * 0.2 }}"
            max_height: "{{ '62%' if has_words else '100%' }}"
            group:
              - if: card.art is filled
                group:
                  - {picture: "{{ card.art }}", if: has_photo, style: photo, radius: "{{ 1.5 * u }}", stroke: color}
                  - {use: general/rosette, if: has_icon, at: [50%, 50%], size: 100%}
              - if: card.art is not filled
                group:
                  - {use: general/court, if: court, at: [50%, 50%], width: "{{ '100%' if not (has_words or is_wide) else height * 0.26 }}"}
                  - {use: general/rosette, if: not (court or pips), at: [50%, 50%], size: 100%}
                  - for: across, down in pips
                    use: general/suit
                    at: ["{{ 18.5 + across * 31.5 }}%", "{{ 12 + down * 76 / 12 }}%"]
                    size: "{{ min(12.4 * u, height * 0.16) * (0.62 if has_words else 1) }}"
                    rotate: "{{ 180 if down > 6 else 0 }}"
          - {name: title, text: "{{ heading }}", style: [title, centered], size: "{{ (13 if card.text is filled else 17) * t }}",
             color: color, balance: true}
          - {name: type, text: "{{ labels }}", style: [label, centered], color: color, size: "{{ 8 * t }}"}
          - {name: text, text: "{{ card.text | default('') }}", style: [body, centered], size: "{{ 10 * t }}", balance: true,
             icon_color: color}
          - {name: details, text: "{{ details }}", style: [small, centered]}
          - {name: flavor, text: "{{ card.flavor | default('') }}", style: [small, centered], size: "{{ 8 * t }}", italic: true,
             balance: true}
