# A magnifying glass on a survey map, and a page torn from a notebook: the middle tone of the four types.
extends: bigfoot/card
vars:
  badge: "#17384a"
  lens: "{{ min(width - 15, height - 40) }}"
  note: M0,4 4,1 9,4 15,0 21,3 26,1 33,5 38,1 45,3 52,0 57,4 64,1 70,4 77,0 83,3 89,1 95,4 100,1 V100 H0Z
slots:
  page:
    - clip: {path: "{{ deckle }}", view: [63.5, 88.9]}
      background: "#6593a0"
      group:
        - path: >-
            M-5,22 Q12,12 22,20 T48,14 70,20 M-5,27 Q12,17 23,25 T49,19 70,26 M-5,32 Q10,23 22,30 T50,24 70,32
            M-5,8 Q10,-1 24,7 T50,1 70,6 M-5,15 Q11,5 23,13 T49,8 70,13 M-5,41 Q6,36 12,46 T4,62 -5,70 M-5,46 Q3,42 7,49 T-5,63
            M-5,36 Q10,30 18,44 T10,66 -5,77 M70,38 Q54,40 55,52 T70,70 M70,43 Q59,44 60,53 T70,64 M70,48 Q63,52 70,59
            M70,76 Q50,70 46,56 M-5,84 Q14,74 28,86 T70,83
          view: [63.5, 88.9]
          fill: none
          stroke: "#8fb5bb"
          stroke_width: 0.2
          low_ink: hide
    - {path: "M4,62 Q3,50 12,47 T40,40 57,18", view: [63.5, 88.9], fill: none, stroke: cream, stroke_width: 0.45, dash: [1.2, 1]}
    - {icon: cross-mark, color: rust, right: 3.6, y: 15, size: 5}
  body:
    - name: banner
      x: 9
      y: 4.4
      right: 3.4
      height: 9
      group:
        - {path: "M0,0 H100 L98,25 100,50 97.5,75 100,100 H0Z", view: [100, 100], fill: cream}
        - {name: title, text: "{{ card.title }}", style: title, inset: [0.2, 1.6, 0.2, 8.6]}
    - name: art
      at: [52%, "{{ height / 2 - 5 }}"]
      size: "{{ lens }}"
      group:
        - {rect: "#3d2414", at: [93%, 93%], width: 22%, height: 9%, radius: 1, rotate: 45}
        - ellipse: {linear: ["#f6df95", "#b9852f", "#e6c677", "#8a5c1c"], angle: 50}
          shadow: {color: "#0a1c26b0", offset: [0.6, 0.9], blur: 1.2}
        - {use: bigfoot/picture, with: {stage: "{{ lens }}"}, inset: 1.6, clip: ellipse}
        - {ellipse: none, inset: 1.6, stroke: ink, stroke_width: 0.3}
        - {path: "M11,38 A41,41 0 0 1 38,11 A52,52 0 0 0 11,38Z", view: [100, 100], fill: "#ffffff90"}
    - name: text_box
      x: 3.4
      right: 3.4
      bottom: 3.2
      height: 22
      group:
        - {path: "{{ note }}", view: [100, 100], fill: page}
        - inset: [2, 2, 1, 2]
          gap: 0.6
          column:
            - {name: text, text: "{{ card.effect }}", style: rules, size: 10.5, align: center, valign: middle, balance: true, grow: 1}
            - {name: divider, if: card.flavor, rect: "#54401f55", height: 0.2, x: 25%, right: 25%}
            - {name: flavor, if: card.flavor, text: "{{ card.flavor }}", style: flavor, size: 8, height: 7.4}
  corner:
    - {polygon: 4, fill: badge, inset: -0.2, stroke: cream, stroke_width: 0.3}
    - {icon: binoculars, color: cream, inset: [21%, 23%, 25%, 23%]}
