layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: gold
        props:
          - {draw: sun, x: 50, y: 50, size: 110}
          - {draw: ranges, y: 66}
          - {draw: birds, x: 72, y: 26}
          - {draw: far-pines, y: 58}
          - {draw: ground}
          - {draw: bigfoot-striding, x: 76, y: 56, size: 51}
          - {draw: bigfoot-striding, x: 45, y: 59, size: 45}
          - {draw: blossom, x: 45.5, y: 41, size: 6, color: barn}
          - {draw: hamper, x: 59, y: 68, size: 10, color: wood}
          - {line: "M28,60 Q24,50 25,42", weight: 0.25}
          - {draw: disc, x: 25, y: 38, size: 9, color: barn}
          - {draw: bigfoot-waving, x: 19, y: 70, size: 25}
