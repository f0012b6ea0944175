layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: mist
        props:
          - {draw: deep-woods}
          - {draw: sunbeams}
          - {draw: bigfoot-striding, x: 42, y: 50, size: 60, opacity: 0.16}
          - {draw: bigfoot-striding, x: 47, y: 51, size: 60, opacity: 0.2}
          - {draw: bigfoot-striding, x: 56, y: 49, size: 60, opacity: 0.2}
          # Low ink leaves out anything fainter than this one.
          - {draw: bigfoot-striding, x: 51, y: 50, size: 60, opacity: 0.46}
          - {draw: ground}
          - {line: "M14,28 V17 H26 M74,17 H86 V28 M86,72 V83 H74 M26,83 H14 V72", color: white, weight: 0.9}
          - {draw: frond, x: 16, y: 70, size: 48, color: leaf}
          - {draw: fallen-log, x: 76, y: 80, size: 28, color: wood}
          - {path: "M102,-2 V34 Q84,36 80,20 Q79,6 88,-2Z", color: "#e8927c", opacity: 0.85}
