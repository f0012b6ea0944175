layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: night
        props:
          - {draw: stars}
          - {draw: ranges, y: 66}
          - {draw: sun, x: 55, y: 46, size: 124}
          - {draw: pines, y: 62}
          - {path: "M-2,76 20,77 50,76 88,74 82,80 70,85 62,102 H-2Z"}
          - {draw: bigfoot-howling, x: 38, y: 51, size: 55}
          - {draw: wolf, x: 75, y: 62, size: 28, flip: x}
          - {draw: musical-notes, x: 72, y: 37, size: 13}
          - {draw: fir, x: 6, y: 55, size: 50}
