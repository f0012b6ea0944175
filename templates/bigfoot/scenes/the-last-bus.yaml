layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: storm
        props:
          - {draw: far-pines, y: 48}
          - {draw: pines, y: 48}
          - {draw: glow, x: 86, y: 70, size: 40, color: flame}
          - {draw: night-bus, x: 98, y: 66, size: 34, flip: x, color: flame}
          - {draw: ground}
          - {path: "M-2,84 H102 V102 H-2Z", color: middle}
          - {line: "M20,82 V36", weight: 1.1}
          - {draw: disc, x: 20, y: 34, size: 14, color: barn}
          - {draw: disc, x: 20, y: 34, size: 11, color: bone}
          - {draw: bus, x: 20, y: 34, size: 8}
          - {draw: rainfall}
          - {draw: bigfoot-waving, x: 49, y: 56, size: 54}
          - {line: "M67,38 60,17", weight: 0.7}
          - {path: "M45,27 Q47,15 60,16 T76,18 Q72,17 69,21 Q64,19 61,24 Q56,21 53,26 Q49,24 45,27Z", color: barn}
          - {draw: attache-case, x: 35, y: 73, size: 12, color: wood}
