layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: eerie
        props:
          - {draw: deep-woods}
          - {path: "M80,30 Q60,18 46,34 T-2,34 V56 Q22,70 46,56 T80,62Z", color: "#d3e85c", opacity: 0.7}
          - {line: "M66,36 Q56,34 46,43 T8,44 M62,49 Q54,46 42,52", color: light}
          - {draw: ground, y: 54}
          - {draw: bigfoot-striding, x: 80, y: 54, size: 62}
          - {draw: onlooker, x: 24, y: 71, size: 40, turn: -52, color: barn}
          - {line: "M54,90 Q52,70 47,72 Q44,73 44,78", color: leaf, weight: 1}
          - {draw: daisy, x: 44, y: 81, size: 9, color: bone}
          - {draw: sparrow, x: 30, y: 22, size: 15, turn: 170, color: bone}
          - {draw: fly, x: 62, y: 20, size: 7, turn: 110, color: light}
