layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: night
        props:
          - {draw: stars}
          - {draw: pines, y: 28}
          - {draw: bigfoot-waving, x: 72, y: 46, size: 28}
          - {draw: room}
          - {path: "M23,27 H41 L56,72 H6Z", color: flame, opacity: 0.35}
          - {line: "M32,0 V18", weight: 0.7}
          - {path: "M22,27 Q32,10 42,27Z", color: barn}
          - {path: "M28,27 Q32,33 36,27Z", color: light}
          - {draw: table-top}
          - {draw: mug-of-coffee, x: 32, y: 60, size: 38}
          - {path: "M46,82 Q66,76 86,82 Q66,92 46,82Z", color: bone}
          - {path: "M52,75 78,72 V81 L52,83Z", color: barn}
          - {path: "M52,81 78,79 V72 L81,70 V82 L52,84Z M51,75 72,63 Q80,64 82,71 L78,73.5 52,76.500Z", color: skin}
          - {path: "M64,69 q-1,-4 3,-4 q1,-4 4,-1 q4,0 3,4Z", color: white}
