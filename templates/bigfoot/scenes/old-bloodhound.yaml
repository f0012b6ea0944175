layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: mist
        props:
          - {draw: deep-woods}
          - {draw: sunbeams}
          - {draw: ground}
          - {draw: glow, y: 48, size: 92, color: light}
          - {path: "M36,60 H64 Q72,82 70,102 H30 Q28,82 36,60Z", color: fur_lit}
          - {path: "M34,76 Q50,84 66,76 L67,81 Q50,90 33,81Z", color: barn}
          - {draw: disc, y: 87, size: 7, color: brass}
          - {draw: disc, y: 46, size: 32, color: fur_shade}
          - {draw: hound-face, y: 47, size: 62, color: "#b9763a"}
          - {draw: clothes-peg, x: 58, y: 53, size: 17, turn: 95}
          - {draw: frond, x: 16, y: 72, size: 36}
          - {draw: frond, x: 84, y: 72, size: 36, flip: x}
