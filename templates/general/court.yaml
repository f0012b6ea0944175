# The playing card's jack, queen and king. Each is half a figure on an area of 100 by 80, drawn twice.
vars:
  skin: "#f7dfc0"
  pen: "{{ ink | mix(look.dark, 0.3) }}"
  hair: "{{ '#e9e4da' if court == 'K' else ['#4a3328', '#c9762c', '#e2b04a', '#7a4a2a', '#7a4a2a'][standard] }}"
  face: M39 21 H61 V35 C61 43 55 48 50 48 S39 43 39 35 Z
  robe:
    - [M3 80 C4 63 18 56 37 50 H63 C82 56 96 63 97 80 Z, main]
    - [M3 80 C3 72 7 66 13 62 C19 66 22 72 22 80 Z M97 80 C97 72 93 66 87 62 C81 66 78 72 78 80 Z, second]
    - [M13 62 L17 59.5 C23 64 26 72 26 80 H22 C22 72 19 66 13 62 Z M87 62 L83 59.5 C77 64 74 72 74 80 H78 C78 72 81 66 87 62 Z, gold]
    - [M38 50 H62 L59 80 H41 Z, second]
    - [M39.4 63 L50 69 L60.6 63 L60.3 66 L50 72 L39.7 66 Z M40.1 70 L50 76 L59.9 70 L59.6 73 L50 79 L40.4 73 Z, gold]
  figures:
    K:
      - [M37 48 L25 54 C30 62 32 70 32 80 H42 C42 68 41 58 37 48 Z M63 48 L75 54 C70 62 68 70 68 80 H58 C58 68 59 58 63 48 Z, white]
      - [M33 55 l1.3 4 h-2.6 Z M36 63 l1.3 4 h-2.6 Z M37 72 l1.3 4 h-2.6 Z M67 55 l1.3 4 h-2.6 Z M64 63 l1.3 4 h-2.6 Z M63 72 l1.3 4 h-2.6 Z, pen]
      - [M37 22 C32 30 34 37 31 43 C29 50 38 52 41 46 H59 C62 52 71 50 69 43 C66 37 68 30 63 22 Z, hair]
      - ["{{ face }}", skin]
      - [M39 34 C41 40 45 40 50 39.5 C55 40 59 40 61 34 C64 48 57 57 50 62 C43 57 36 48 39 34 Z, hair]
      - [M47 43 Q50 46 53 43 Z, "#c4574a"]
      - [M50 38.5 C46 37.5 45 42 40.5 41 C43 45 48 44 50 41.5 C52 44 57 45 59.5 41 C55 42 54 37.5 50 38.5 Z, hair]
      - [M38 20 C38 7 62 7 62 20 Z, main]
      - [M37 21 L32 7 L42.5 15 L50 4.5 L57.5 15 L68 7 L63 21 Z, gold]
      - [M36 20 H64 V24.5 H36 Z, second]
      - [M85 4 L88.5 11 V54 H81.5 V11 Z, "#e4e9ee"]
      - [M85 4 L88.5 11 V54 H85 Z, "#b8c3ce"]
      - [M83.3 56 h3.4 V71 h-3.4 Z M75 52 Q85 55.5 95 52 V55.5 Q85 59 75 55.5 Z, gold]
    Q:
      - [M38 20 C28 28 33 38 27 48 C23 57 31 62 38 58 H62 C69 62 77 57 73 48 C67 38 72 28 62 20 Z, hair]
      - [M45.5 44 V49 L36 53 C39 65 61 65 64 53 L54.5 49 V44 Z, skin]
      - [M36 53 L32 55 C36 70 64 70 68 55 L64 53 C61 65 39 65 36 53 Z, white]
      - [M40 21 H60 V34 C60 42 54 47 50 47 S40 42 40 34 Z, skin]
      - [M50 21 C48 27 43 29 39 33 L38 21 Z M50 21 C52 27 57 29 61 33 L62 21 Z, hair]
      - [M46.6 41.3 Q48.5 39.6 50 40.6 Q51.5 39.6 53.4 41.3 Q50 44.6 46.6 41.3 Z, "#c8323c"]
      - [M38 20 L34 10 Q40 16 42.5 8 Q47 15 50 4.5 Q53 15 57.5 8 Q60 16 66 10 L62 20 Z, gold]
      - [M37 19.5 Q50 16.5 63 19.5 V23 Q50 20 37 23 Z, second]
      - [M50 53.5 l2.2 3 l-2.2 3 l-2.2 -3 Z, main]
      - [M84.2 30 h1.6 V72 h-1.6 Z M85 48 C79 48 76 43 76 38 C82 39 85 43 85 48 Z M85 54 C91 54 94 49 94 44 C88 45 85 49 85 54 Z, "#4f8a55"]
      - [M85 11 C91 17 90 26 85 31 C80 26 79 17 85 11 Z, gold]
      - [M76.5 15 C83 17 86 24 85 32 C78 31 76 24 76.5 15 Z M93.5 15 C87 17 84 24 85 32 C92 31 94 24 93.5 15 Z, main]
    J:
      - [M27 53.5 L35 50.5 L71 80 H59 Z, gold]
      - [M37 22 C33 30 34 36 32 41 C31 47 38 48 41 44 H59 C62 48 69 47 68 41 C66 36 67 30 63 22 Z, hair]
      - [M43 44 L33 51 L40 52 L39 57 L46 55 L50 60 L54 55 L61 57 L60 52 L67 51 L57 44 Z, white]
      - ["{{ face }}", skin]
      - [M38 22 H62 V28 C57 28 53 26 51 24 C48 27 43 28 38 28 Z, hair]
      - [M46.3 41.4 Q50 42.4 53.7 41.4 Q50 45 46.3 41.4 Z, "#c4574a"]
      - [M56 17 C57 7 66 2 76 4 C72 7 73 10 69 11 C68 15 63 17 56 19 Z, white]
      - [M36 21 C26 17 34 9 48 9 C60 9 69 14 64 21 Z, main]
      - [M35.5 20 H64.5 V24 H35.5 Z, gold]
      - [M84 16 h2 V80 h-2 Z, "#9a6636"]
      - [M85 3 L88 12 L85 18 L82 12 Z M86 21 Q91 21 94 16 Q99 25 94 34 Q91 28 86 28 Z M84 22 L77 24.5 L84 27 Z, "#d5dce3"]
  jewels:
    K: [[32, 6.5], [50, 4], [68, 6.5], [43, 22.2], [50, 22.2], [57, 22.2], [85, 72]]
    Q: [[34, 9.5], [42.5, 7.5], [50, 4], [57.5, 7.5], [66, 9.5], [43, 51.8], [46.2, 53.4], [53.8, 53.4], [57, 51.8]]
    J: [[57, 19]]

layers:
  - background: "{{ paper | mix(gold, 0.22) }}"
    stroke: pen
    stroke_width: 0.3
    radius: "{{ 1.5 * u }}"
    clip: true
    group:
      - for: turn in [0, 180]
        rotate: "{{ turn }}"
        group:
          - inset: [2%, 0, 50%, 0]
            group:
              - {ellipse: "{{ paper | mix('#fff', 0.6) }}", box: [24%, 7%, 52%, 62%], low_ink: hide}
              - {path: "{{ part }}", for: "part, fill in robe + figures[court]", view: [100, 80], fill: "{{ fill }}", stroke: pen,
                 stroke_width: 0.16}
              - {ellipse: skin, box: [80.5%, 75%, 9%, 10.5%], stroke: pen, stroke_width: 0.16}
              - {ellipse: white, for: "x, y in jewels[court]", at: ["{{ x }}%", "{{ y * 1.25 }}%"], size: 3.8%, stroke: pen, stroke_width: 0.14}
              - {ellipse: "#e8887066", for: "x in [43, 57]", at: ["{{ x }}%", 46%], size: 4.6%, low_ink: hide}
              - {ellipse: pen, for: "x in [45, 55]", at: ["{{ x }}%", 40.6%], width: 1.9%, height: 2.8%}
              - {path: M42.3 30.4 Q45 28.6 47.6 30 M57.7 30.4 Q55 28.6 52.4 30 M50 32 L48.6 37.3 H50.8, view: [100, 80], stroke: pen,
                 stroke_width: 0.18}
              - {use: general/suit, at: [14.5%, 16%], size: 22%}
      - {rect: gold, at: [50%, 50%], width: 102%, height: 3.2%, stroke: pen, stroke_width: 0.16}
      - {ellipse: white, at: [50%, 50%], size: 19%, stroke: pen, stroke_width: 0.2}
      - {polygon: 8, inner: 0.5, fill: main, at: [50%, 50%], size: 15%}
