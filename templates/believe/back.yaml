# The prompts' back. It fades to one colour at every edge, so that a printer's drift doesn't show.
extends: believe/palette
background: navy
vars:
  dusk: "{{ navy | mix('#7a5fd0', 0.55) }}"
  spots_below: [[14, 90], [32, 93], [50, 90], [68, 93], [86, 90]]
layers:
  - {name: frame, group: [], background: {radial: [dusk, navy], center: [50%, 40%], radius: 42%}, low_ink: hide}
  - {name: pattern, rays: 16, fill: {radial: ["#ffffff30", "#0000"], center: [50%, 40%], radius: 40%}, focus: [50%, 40%], low_ink: hide}
  - group:
      - name: confetti
        use: believe/confetti
        with:
          scale: "{{ unit }}"
          spots: [[12, 9], [30, 7], [46, 12], [63, 7], [85, 11], [73, 17], [88, 26], [58, 20], [9, 22], [11, 59], [91, 57], [26, 58]]
      - {name: confetti, use: believe/confetti, with: {scale: "{{ unit }}", spots: "{{ spots_below }}"}}
      - {name: emblem, use: believe/mascots, box: [11%, 15.5%, 78%, 44.6%]}
      - {name: title, text: "{{ deck.name }}", style: heading, size: "{{ max(37 * unit, 9) }}", min_size: 6.5, color: cream,
         line_height: 1, box: [9%, 62.5%, 82%, 16.5%]}
      - {name: motto, text: Every word of it is true. Probably., style: handwritten, size: "{{ 12.5 * unit }}", color: sun,
         box: [9%, 78%, 82%, 6.5%], if: unit > 0.6}
    at: [50%, 50%]
    width: "{{ 63.5 * unit }}"
    height: "{{ 88.9 * unit }}"
