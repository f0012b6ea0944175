# Truth's face, or with `lying` Lie's, to be drawn in a square box on a colour.
extends: believe/palette
vars: {lying: false}
layers:
  - group:
      - {ellipse: "#ff8a5c", at: ["{{ x }}%", 58%], width: 17%, height: 12%, for: "x in [17, 83]"}
      - path: >-
          M17 44 C19 26 40 26 42 44 C42 47 37.5 47.5 36.5 44.5 C34 35 25 35 22.5 44.5 C21.5 47.5 17 47 17 44 Z
          M58 44 C60 26 81 26 83 44 C83 47 78.5 47.5 77.5 44.5 C75 35 66 35 63.5 44.5 C62.5 47.5 58 47 58 44 Z
          M33 57 Q50 61 67 57 Q71 56.5 70.5 60.5 C68 88 32 88 29.5 60.5 Q29 56.5 33 57 Z
        view: [100, 100]
        fill: navy
      - {path: M39 77 C43 69 57 69 61 77 C55 82.6 45 82.6 39 77 Z, view: [100, 100], fill: coral}
    if: not lying
  - group:
      - path: >-
          M50 28 C62 28 72 16 96 20 C101 42 91 59 72 59 C61 59 57 51 50 51 C43 51 39 59 28 59 C9 59 -1 42 4 20
          C28 16 38 28 50 28 Z
          M34 72 C48 77 62 74 71 65 C74 63 77 66 75 69 C65 82 46 84 32.5 77 C29.5 75 31 71 34 72 Z
        view: [100, 100]
        fill: navy
      - path: M15 35 L42 38 C40 53 17 53 15 35 Z M85 33 L58 38 C60 53 85 53 85 33 Z
        view: [100, 100]
        fill: cream
      - {ellipse: navy, at: ["{{ x }}%", 40%], size: 11%, for: "x in [23.5, 66.5]"}
    if: lying
