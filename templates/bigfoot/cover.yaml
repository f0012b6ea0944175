# What the back and the box share: the picture on the guide's cover, and its lettering.
vars:
  cream: "#f6edd3"
  gilt: "#d9b765"
  forest: "#1c3328"
  # The name's last word is set large.
  last_word: "{{ (deck.name.split() or [''])[-1] }}"
  first_words: "{{ deck.name.split()[:-1] | join(' ') }}"
  cover:
    sky: dusk
    props:
      - {draw: stars, y: 42}
      - {draw: ranges, y: 62}
      - {draw: sun, y: 46, size: 116}
      - {draw: far-pines, y: 57}
      - {draw: pines, y: 58}
      - {draw: ground, y: 52}
      - {draw: bigfoot-striding, y: 52, size: 63}
      - {draw: edge-pines, size: 92}
styles:
  name: {font: IM Fell English, color: cream, align: center, valign: middle, line_height: 1, min_size: 7}
