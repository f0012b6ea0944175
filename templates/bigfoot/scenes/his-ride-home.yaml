layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: eerie
        props:
          - {draw: stars}
          - {draw: ranges, y: 58}
          - {draw: far-pines, y: 50}
          - {draw: lake, y: 56}
          - {path: "M53,28 H67 L84,80 Q60,88 36,80Z", color: light, opacity: 0.45}
          - {draw: glow, x: 60, y: 25, size: 52, color: light}
          - {path: "M51,22 Q52,14 60,14 T69,22Z", color: low}
          - {path: "M34,26 Q60,14 86,26 Q60,36 34,26Z", color: steel}
          - {path: "M34,26 Q60,30 86,26 Q60,36 34,26Z", color: middle}
          - {line: "M44,24.8 h2 M54,25.6 h2 M64,25.6 h2 M74,24.8 h2", color: barn, weight: 1.2}
          - {draw: bigfoot-waving, x: 60, y: 55, size: 42, turn: -12}
          - {draw: attache-case, x: 51.5, y: 68.5, size: 9, turn: -12, color: barn}
          - {path: "M19,80 Q23,68 19,59 Q18,52 25,52 Q31,53 32,57 Q28,59 25,58 Q30,70 27,80Z M4,80 Q10,68 17,80Z"}
          - {draw: disc, x: 25.5, y: 54.6, size: 1.4, color: light}
          - {draw: fir, x: 95, y: 60, size: 54}
