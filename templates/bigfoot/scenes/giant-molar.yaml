layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: night
        props:
          - {draw: stars}
          - {draw: ranges, y: 48}
          - {draw: far-pines, y: 46}
          - {draw: clearing, y: 52}
          - {path: "M60,78 Q58,50 76,44 Q96,40 104,58 V80Z", color: middle}
          - {path: "M68,56 Q72,46 86,46 Q74,50 68,56Z", color: far}
          - {draw: glow, x: 44, y: 52, size: 84, color: white}
          - {draw: shadow, x: 44, y: 83, size: 48}
          - {path: "M24,38 Q24,22 36,24 Q44,28 52,24 Q66,22 65,40 Q64,50 61,56 Q61,80 55,82 Q51,80 48,64 Q44,58 41,64 Q38,80 33,82 Q27,78 28,56 Q24,48 24,38Z", color: white}
          - {path: "M58,26 Q66,28 65,40 Q64,50 61,56 Q61,80 55,82 Q58,66 56,54 Q62,42 58,26Z", color: skin}
          - {line: "M36,32 Q44,37 52,32", color: skin, weight: 1.2}
          - {draw: glow, x: 80, y: 27, size: 30, color: flame}
          - {draw: fairy, x: 80, y: 27, size: 17, color: flame, flip: x}
          - {draw: high-grass, x: 12, y: 84, size: 20}
