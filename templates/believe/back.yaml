# The prompts' back. It has no frame, so that a printer's drift doesn't show.
extends: believe/palette
background: navy
vars:
  dusk: "{{ navy | mix('#7a5fd0', 0.55) }}"
  unit: "{{ min(width / 63.5, height / 88.9) }}"    # 1 on a poker card
layers:
  - {rect: {radial: [dusk, navy], center: [50%, 40%], radius: 58%}, low_ink: hide}
  - {rays: 16, fill: "#ffffff0d", focus: [50%, 40%], low_ink: hide}
  - {use: believe/confetti, inset: [-3, -3, 84%], with: {pieces: 12, seed: 3, scale: "{{ unit }}"}}
  - {use: believe/confetti, inset: [86%, -3, -3], with: {pieces: 11, seed: 8, scale: "{{ unit }}"}}
  - group:
      - {use: believe/mascots, box: [11%, 17%, 78%, 44.6%]}
      - {text: "{{ deck.name }}", style: heading, size: "{{ max(37 * unit, 9) }}", min_size: 6, color: cream, line_height: 1,
         box: [9%, 62%, 82%, 16.5%]}
      - {text: Every word of it is true. Probably., style: handwritten, size: "{{ 12.5 * unit }}", color: sun,
         box: [9%, 77.5%, 82%, 6.5%], if: unit > 0.6}
    at: [50%, 50%]
    width: "{{ 63.5 * unit }}"
    height: "{{ 88.9 * unit }}"
