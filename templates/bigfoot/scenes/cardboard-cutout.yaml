layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: noon
        props:
          - {draw: clouds}
          - {draw: ranges, y: 54}
          - {draw: far-pines, y: 50}
          - {draw: clearing, y: 52}
          - {line: "M44,46 26,77 M26,77 H52", color: wood, weight: 1.8}
          - {path: "M36,78 33,60 34,42 44,34 47,26 58,26 61,38 72,52 70,60 62,56 68,70 70,78Z", color: wood}
          - {draw: bigfoot-striding, x: 52, y: 52, size: 50}
          - {path: "M49,49 59,53 58,56 48,52Z M50,56 57,47 59,49 52,58Z", color: bone, opacity: 0.85}
          - {draw: paint-tin, x: 79, y: 72, size: 14, color: steel}
          - {draw: scissors, x: 20, y: 74, size: 11, color: bone}
