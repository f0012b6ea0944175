layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: gold
        props:
          - {draw: sun, x: 52, y: 50, size: 70}
          - {draw: clouds, y: 42}
          - {draw: ranges, y: 60}
          - {draw: birds, x: 54, y: 22}
          - {draw: far-pines, y: 58}
          - {draw: watchtower, x: 26, y: 54, size: 56, color: near}
          - {draw: pines, y: 62}
          - {path: "M44,102 52,80 62,76 84,75 102,70 V102Z"}
          - {draw: bigfoot-waving, x: 73, y: 51, size: 54}
          - {draw: field-glasses, x: 72, y: 45, size: 12, color: near}
          - {draw: jotter, x: 60, y: 64, size: 10, color: bone}
