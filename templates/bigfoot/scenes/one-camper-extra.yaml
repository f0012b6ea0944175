layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: night
        props:
          - {draw: stars}
          - {draw: sun, x: 84, y: 24, size: 24}
          - {draw: far-pines, y: 48}
          - {draw: pines, y: 48}
          - {draw: ground, y: 46}
          - {draw: glow, x: 58, y: 68, size: 76, color: flame}
          - {path: "M10,71 H40 a4,4 0 0 1 0,8.5 H10 a4,4 0 0 1 0,-8.500Z", color: timber}
          - {draw: bigfoot-sitting, x: 32, y: 54, size: 58}
          - {line: "M42,57.5 61,51", color: wood}
          - {path: "M58,50 62.5,48.4 63.8,52 59.3,53.600Z", color: bone}
          - {path: "M53,79 Q49,70 56,64 Q56,68 58,68 Q57,61 62,56 Q62,63 66,66 L68,63 Q73,72 68,79Z", color: barn}
          - {path: "M56,79 Q53,73 58,70 L59,72 Q59,67 62,64 Q63,70 66,72 Q68,76 65,79Z", color: flame}
          - {line: "M52,83 69,78 M52,78 69,83", color: fur, weight: 2.4}
          - {draw: onlooker, x: 83, y: 70, size: 30, flip: x, color: barn}
