layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: night
        props:
          - {draw: stars}
          - {draw: sun, y: 42, size: 116}
          - {draw: pines, y: 56}
          - {path: "M-2,63 Q50,57 102,60 V64 Q50,62 -2,69Z"}
          - {path: "M36,28 H64 Q70,54 50,60 Q30,54 36,28Z", color: skin}
          - {draw: wise-owl, y: 41, size: 42}
          - {draw: graduate-cap, y: 19, size: 22}
          - {draw: ground, y: 54}
          - {draw: banknotes, x: 38, y: 78, size: 28, color: "#9fd08a"}
          - {draw: small-change, x: 66, y: 78, size: 20, color: flame}
