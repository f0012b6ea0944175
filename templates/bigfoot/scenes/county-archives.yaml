layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: gold
        props:
          - {draw: far-pines, y: 30}
          - {draw: room}
          - {draw: sunbeams, flip: x}
          - {draw: row-of-books, x: 30, y: 38, size: 30}
          - {path: "M6,52 H48 V54.5 H6Z"}
          - {draw: cobweb, x: 64, y: 30, size: 18, color: light}
          - {draw: table-top}
          - {draw: stack-of-books, x: 75, y: 66, size: 26}
          - {path: "M18,62 Q32,56 44,62 Q56,56 68,62 L72,86 Q56,80 44,86 Q32,80 14,86Z", color: bone}
          - {line: "M44,62 V86 M49,66 Q57,63 64,66 M49,71 Q57,68 65,71 M49,76 Q57,73 66,76", color: wood}
          - {draw: bigfoot-striding, x: 31, y: 71, size: 20}
