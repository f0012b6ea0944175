layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: dusk
        props:
          - {draw: stars}
          - {draw: sun, x: 50, y: 50, size: 100}
          - {draw: far-pines, y: 52}
          - {draw: ground, y: 47}
          - {draw: bigfoot-standing, x: 46, y: 53, size: 54}
          - {draw: uncle, x: 46, y: 35, size: 17}
          - {line: "M46,43 V61", color: bone, weight: 1.1}
          - {path: "M45,46 h2 l.6,4 h-3.200Z", color: flame}
          - {draw: drink-can, x: 32, y: 61, size: 9, color: barn}
          - {path: "M63,68 H83 L82,80 H64Z", color: barn}
          - {path: "M62,66 H84 V69.5 H62Z", color: bone}
          - {draw: bigfoot-close, x: 73, y: 58, size: 16}
          - {draw: skittle, x: 21, y: 70, size: 18}
