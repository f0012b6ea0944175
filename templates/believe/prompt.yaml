# A prompt: its picture in a speech bubble, in the colours of its theme.
extends: believe/palette
background: cream
vars:
  themes:
    character: {bright: "{{ coral }}", deep: "#5c1a3b", trim: "{{ sun }}"}
    place: {bright: "{{ mint }}", deep: "#0c4652", trim: "{{ sun }}"}
    thing: {bright: "{{ sun }}", deep: "{{ navy }}", trim: "{{ coral }}"}
    moment: {bright: "{{ sky }}", deep: "#153a73", trim: "{{ pink }}"}
    feeling: {bright: "{{ pink }}", deep: "#47226e", trim: "{{ mint }}"}
  letters: "{{ card.title | string | length }}"
  # A card with no theme, or a new one, borrows the look of one of these.
  theme: "{{ themes[card.theme] if card.theme in themes else (themes | dictsort)[letters % 5][1] }}"
  bright: "{{ theme.bright }}"
  deep: "{{ theme.deep }}"
  trim: "{{ theme.trim }}"
  glow: "{{ bright | mix('#fff3c4', 0.6) }}"
  shine: "#ffffff38"
  art: "{{ card.art or 'conversation' }}"
  # The words' lengths stand in for chance, so that neighbours differ and every build is the same.
  luck: "{{ letters + art | string | length }}"
  pattern: "{{ ['rays', 'rings', 'dots', 'stripes', 'petals'][luck % 5] }}"
  tilt: "{{ [-5, 4, -3, 5][luck % 4] }}"
  spine: "{{ 8 * unit if unit > 0.6 else 0 }}"
  mirror: "{{ 'x' if luck % 2 else '' }}"
layers:
  - group:
      - group:
          - name: frame
            group: []
            background: {radial: [glow, bright], center: [50%, 38%], radius: 48%}
          - name: pattern
            group:
              - {rays: 14, fill: shine, focus: [50%, 50%], if: pattern == "rays"}
              - {ellipse: none, stroke: shine, stroke_width: 2.6, at: [50%, 50%], size: "{{ 82 + 18 * i }}%",
                 for: i in range(4), if: pattern == "rings"}
              - {ellipse: shine, at: ["{{ (i % 7 + i // 7 % 2 / 2) * 100 / 6 }}%", "{{ i // 7 * 13 + 3 }}%"], size: 9.4%,
                 for: i in range(56), if: pattern == "dots"}
              - {rect: shine, at: ["{{ i * 19 - 28 }}%", 50%], width: 7.6%, height: 150%, rotate: 35,
                 for: i in range(9), if: pattern == "stripes"}
              - {ellipse: "#ffffff26", at: ["{{ 50 + 36 * cos(i * 36) }}%", "{{ 50 + 34 * sin(i * 36) }}%"], size: 38%,
                 for: i in range(10), if: pattern == "petals"}
            height: 75%
            low_ink: hide
          - name: confetti
            use: believe/confetti
            height: 66%
            flip: "{{ mirror }}"
            with:
              scale: "{{ unit }}"
              colors: [cream, deep, cream, trim]
              spots: [[8, 24], [17, 19.5], [5, 35], [93, 27], [84, 20], [96, 38], [6, 76], [12, 85], [4.5, 67], [85, 88], [94, 79], [75, 92]]
          - {name: bunting, use: believe/bunting, height: 11%, with: {colors: [cream, deep, trim], string: deep}}

          - name: art
            group:
              - {path: "{{ bubble }}", view: [100, 100], flip: "{{ mirror }}", fill: "{{ deep | alpha(0.28) }}",
                 inset: [3%, -2.5%, -3%, 2.5%], low_ink: hide}
              - {path: "{{ bubble }}", view: [100, 100], flip: "{{ mirror }}", fill: cream}
              - group:
                  - {ellipse: "{{ bright | mix('#fff', 0.7) }}", inset: -5.5%}
                  - {icon: "{{ art }}", color: bright, inset: [5.5%, 1.5%, 1.5%, 5.5%], low_ink: hide}
                  - {icon: "{{ art }}", color: deep, inset: 3.5%}
                if: is_icon(art)
                at: [50%, 44%]
                size: 67%
                rotate: "{{ tilt }}"
              - {picture: "{{ art }}", if: not is_icon(art), at: [50%, 44%], size: 76%, radius: 50%}
            at: [50%, 38.8%]
            size: "{{ 41.5 * unit }}"

          - {name: trim, path: "M0 1 C18 -2 30 8 52 7 S84 -1 100 2 V30 H0 Z", view: [100, 30], fill: trim, y: 63.3%, height: 21.7%}
          - {name: panel, path: "M0 8 C16 11 30 4 50 4 S82 11 100 6 V50 H0 Z", view: [100, 50], fill: deep, y: 64%}
          - row:
              - {name: type, text: "{{ card.theme or 'Tell us about' }}", style: label, size: "{{ max(7.5 * unit, 6.5) }}",
                 color: deep, width: auto, background: cream, radius: 50%, padding: [0, 3.2]}
            y: 64.4%
            height: "{{ max(5.2 * unit, 3.8) }}"
            justify: center
          - column:
              - {name: title, text: "{{ card.title }}", style: heading, size: "{{ (18 if letters < 15 else 15) * unit }}", min_size: 7,
                 color: cream, line_height: 1.08, balance: true, max_lines: "{{ 1 if letters < 15 else 3 }}"}
              - {name: text, text: "{{ card.nudge }}", if: card.nudge is filled, style: handwritten, size: "{{ 12 * unit }}",
                 min_size: 7, color: glow, balance: true}
              - {name: details, text: "{{ field.label }}: {{ field.value }}", size: 8, color: cream, align: center,
                 for: 'field in other_fields(card, "title", "theme", "art", "nudge")'}
            inset: [72%, 5.5%, 2.6%, 5.5%]
            gap: 0.8
            justify: center
        inset: [0, 0, 0, "{{ spine }}"]

      # All that shows of a card in a fanned hand.
      - name: spine
        group:
          - {rect: deep}
          - {icon: "{{ art }}", if: is_icon(art), color: bright, at: [50%, "{{ 5 * unit }}"], size: "{{ 5.6 * unit }}"}
          - {name: spine_title, text: "{{ card.title }}", style: heading, size: "{{ 11 * unit }}", min_size: 6.5, color: cream,
             align: left,
             at: [50%, "{{ (height + 1.5 * unit) / 2 }}"], width: "{{ height - 6 - 12 * unit }}", height: "{{ spine }}", rotate: 90}
        if: spine
        width: "{{ spine }}"
    inset: 3
    radius: 3
    clip: true
