# What the trading, market, playing, statistics and reference looks share: sizes, fonts and styles. It draws nothing.
vars:
  chosen_hue: ""    # takes the place of the colour that the look would choose
  u: "{{ min(min(width, height), max(width, height) * 0.8) / 63.5 }}"    # 1 on a poker card
  t: "{{ max(u, 0.8) }}"                                                 # likewise for type, which can't shrink as far
  edge: "{{ max(3 * u, min(3, width * 0.07, height * 0.07)) }}"
  is_small: "{{ piece_shape not in ['rectangle', 'rounded'] or min(width, height) < 35 }}"
  is_wide: "{{ width > height * 1.15 }}"

  # A look's own fonts, which give way to any that the deck chooses.
  fonts: [Nunito, Young Serif, Nunito]
  text_font: "{{ look.font if 'font' in deck.look else fonts[0] }}"
  title_font: "{{ look.heading_font if 'font' in deck.look or 'heading_font' in deck.look else fonts[1] }}"
  label_font: "{{ look.label_font if 'font' in deck.look or 'label_font' in deck.look else fonts[2] }}"

  paper: "{{ look.paper }}"
  ink: "{{ look.ink }}"
  gold: "{{ look.accent | mix('#f2cf72', 0.86) }}"
  pale_gold: "{{ gold | mix('#fff', 0.6) }}"
  old_gold: "{{ gold | mix('#3a2408', 0.5) }}"
  gilt: {linear: [pale_gold, gold, old_gold, gold], stops: [0, 30%, 75%, 100%], angle: 70}

styles:
  centered: {align: center, valign: middle}
  title: {font: "{{ title_font }}", min_size: 6.5, line_height: 1, valign: middle, keywords: false}
  label: {font: "{{ label_font }}", bold: true, size: "{{ 7.5 * t }}", min_size: 6, line_height: 1, valign: middle, keywords: false}
  body: {font: "{{ text_font }}", size: "{{ 9 * t }}", min_size: "{{ max(6.5 * min(u, 1), 6) }}", line_height: 1.15}
  small: {font: "{{ text_font }}", size: "{{ 7.5 * t }}", min_size: 6, line_height: 1.1}
  raised: {shadow: {color: "#000a", offset: [0, "{{ 0.35 * u }}"], blur: "{{ 0.9 * u }}"}}
