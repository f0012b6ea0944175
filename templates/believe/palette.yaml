# The colours and shapes that all of Believe's templates start from.
vars:
  cream: "{{ look.paper }}"
  navy: "{{ look.dark }}"
  sun: "#ffc43d"
  coral: "#ff7059"
  mint: "#35c9ae"
  sky: "#58b8f5"
  pink: "#f98bc0"
  party: ["{{ sun }}", "{{ coral }}", "{{ mint }}", "{{ pink }}", "{{ sky }}"]
  unit: "{{ min(width / 63.5, height / 88.9) }}"    # 1 on a poker card
  # A speech bubble, 100 by 100, with its tail at the bottom left.
  bubble: >-
    M50 0 C79 0 100 18 100 44 C100 70 79 88 50 88 C45 88 41 87.6 37 86.6 C31 94 22 99 12 100
    C17 94 19 87 19 79.5 C7 72 0 59 0 44 C0 18 21 0 50 0 Z
styles:
  heading: {font: "{{ look.heading_font }}", align: center, valign: middle}
  label: {font: "{{ look.label_font }}", bold: true, uppercase: true, tracking: 0.16, align: center, valign: middle}
  handwritten: {font: Caveat, bold: true, align: center, valign: middle, line_height: 1}
