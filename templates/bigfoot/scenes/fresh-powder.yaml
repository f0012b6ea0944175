layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: frost
        props:
          - {draw: snow-peaks, y: 46}
          - {draw: far-pines, y: 50}
          - {line: "M30,-2 102,30", weight: 0.4}
          - {draw: ropeway, x: 84, y: 28, size: 13, color: barn}
          - {path: "M-2,54 Q40,66 102,90 V102 H-2Z", color: white}
          - {path: "M-2,62 Q20,66 42,76 Q20,69 -2,65Z M-2,70 Q16,72 34,80 Q16,75 -2,72Z", color: high}
          - {draw: fir, x: 12, y: 44, size: 30}
          - {draw: fir, x: 21, y: 52, size: 20, color: middle}
          - {draw: glow, x: 36, y: 63, size: 26, color: white}
          - {draw: bigfoot-running, x: 55, y: 53, size: 58, turn: 10}
          - {path: "M59,42 Q65,46 70,43 L70,46.5 Q64,49.5 58,45.5 Q48,42 41,31 L45,27 Q49,38 59,42Z", color: barn}
          - {draw: skier, x: 89, y: 76, size: 15, turn: 130, color: near}
          - {draw: snowfall}
