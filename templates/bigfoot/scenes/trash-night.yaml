layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: night
        props:
          - {draw: stars}
          - {draw: far-pines, y: 54}
          - {draw: house, x: 84, y: 62, size: 38, color: middle}
          - {path: "M27,23 33,23 74,82 4,82Z", color: flame, opacity: 0.38}
          - {draw: glow, x: 30, y: 24, size: 26, color: light}
          - {line: "M12,82 V26 Q12,18 22,18 T30,22", weight: 1.4}
          - {path: "M25,24 Q30,18 35,24Z"}
          - {path: "M26,24 Q30,28 34,24Z", color: light}
          - {draw: ground}
          - {draw: dustbin, x: 25, y: 72, size: 23, color: steel}
          - {draw: bigfoot-striding, x: 55, y: 53, size: 62, flip: x}
          - {draw: eaten-apple, x: 35, y: 54, size: 10, color: barn}
          - {draw: raccoon-face, x: 86, y: 72, size: 12}
          - {draw: dustbin, x: 86, y: 84, size: 18, color: leaf}
          - {draw: fishbone, x: 46, y: 88, size: 10, turn: -35, color: bone}
