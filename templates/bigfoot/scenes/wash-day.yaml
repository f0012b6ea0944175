layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: noon
        props:
          - {draw: sun, x: 34, y: 22, size: 40}
          - {draw: clouds, y: 42}
          - {draw: downs, y: 54}
          - {draw: clearing, y: 57}
          - {line: "M10,84 V36 M10,40 Q50,52 102,38", weight: 0.8}
          - {path: "M15,41.3 31,44.6 Q29,54 32,65 Q23,68 14,63 Q17,52 15,41.300Z", color: bone}
          - {draw: jeans, x: 40, y: 54, size: 17, color: top}
          - {draw: shadow, x: 68, y: 84, size: 44}
          - {draw: bigfoot-running, x: 68, y: 56, size: 58}
          - {draw: sock, x: 90, y: 54, size: 13, color: barn}
          - {draw: sock, x: 42, y: 86, size: 8, turn: 70, color: flame}
          - {draw: hamper, x: 26, y: 79, size: 15, color: wood}
