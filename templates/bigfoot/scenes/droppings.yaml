layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: noon
        props:
          - {draw: clouds, y: 42}
          - {draw: ranges, y: 46}
          - {draw: far-pines, y: 42}
          - {draw: clearing, y: 48}
          - {draw: onlooker, x: 84, y: 57, size: 36, flip: x, color: barn}
          - {draw: shadow, x: 42, y: 84, size: 64}
          - {path: "M16,78 Q13,67 24,66 Q22,55 33,54 Q34,47 40,46 Q46,44 44,38 Q55,44 52,54 Q63,56 60,66 Q71,68 68,78 Q66,85 42,85 T16,78Z", color: fur_lit}
          - {line: "M24,66 Q42,73 60,66 M33,54 Q42,59 52,54", color: fur_shade, weight: 1}
          - {line: "M21,76 Q21,71 26,70 M28,63 Q28,59 33,58", color: skin, weight: 1}
          - {line: "M24,50 q-4,-5 0,-10 t0,-10 M37,38 q-4,-5 0,-10 t0,-10 M58,46 q-4,-5 0,-10 t0,-10", color: white, weight: 1}
          - {draw: fly, x: 68, y: 24, size: 8, turn: -40}
          - {draw: fly, x: 12, y: 52, size: 6, turn: 50}
          - {draw: garden-trowel, x: 79, y: 84, size: 17, color: steel}
