layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: night
        props:
          - {path: "M-2,-2 H102 V102 H-2Z", color: wall}
          - {path: "M34,62 46,18 94,16 94,60Z", color: light, opacity: 0.25}
          - {path: "M44,16 H94 V58 H44Z", color: bone}
          - {draw: fir, x: 54, y: 36, size: 28, turn: -18, color: far}
          - {draw: fir, x: 86, y: 30, size: 20, turn: -18, color: far}
          - {draw: bigfoot-striding, x: 70, y: 35, size: 32, turn: -18}
          - {path: "M44,58 V57 L94,43 V58Z", color: middle}
          - {line: "M50,17 V57 M81,17 V40", color: wood, weight: 0.3}
          - {draw: table-top, y: 60}
          - {draw: cine-projector, x: 25, y: 62, size: 42, color: steel}
          - {draw: popcorn-tub, x: 78, y: 76, size: 20}
