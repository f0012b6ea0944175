layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: night
        props:
          - {draw: stars}
          - {draw: sun, x: 72, y: 27, size: 58}
          - {path: "M52,60 62,39 84,38 102,46 V70 H52Z", color: middle}
          - {draw: bigfoot-howling, x: 72, y: 29, size: 20, flip: x}
          - {draw: far-pines, y: 44}
          - {draw: pines, y: 50}
          - {line: "M55,22 q-3,5 0,10 M49,19 q-5,8 0,17 M43,16 q-7,11 0,23", color: light, weight: 0.8}
          - {draw: ground, y: 52}
          - {draw: mixtape, x: 44, y: 66, size: 52, turn: -9, color: flame}
          - {line: "M62,80 C76,94 92,78 82,74 S74,92 102,84", color: wood}
