# The colours that the other templates share. It draws nothing.
vars:
  paper: "{{ look.paper }}"
  ink: "{{ look.ink }}"
  navy: "{{ look.dark }}"
  red: "{{ look.accent }}"
  sea: "#1f7089"
  shallows: "#6cc3c1"
  sand: "#f1d9a0"
  brass: "#e9b94f"
styles:
  middle: {align: center, valign: middle, line_height: 1.05}
  heading: {style: middle, font: "{{ look.heading_font }}"}
