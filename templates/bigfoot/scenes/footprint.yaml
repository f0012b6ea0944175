layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: gold
        props:
          - {draw: sun, x: 56, y: 24, size: 50}
          - {draw: ranges, y: 16, size: 104}
          - {draw: far-pines, y: 16}
          - {path: "M-2,34 Q50,30 102,35 V102 H-2Z", color: middle}
          - {path: "M54,32.3 H62 Q58,40 74,52 Q96,70 94,102 H10 Q10,62 38,48 Q54,40 54,32.300Z", color: wood}
          - {draw: track, x: 57, y: 38, size: 5, color: fur}
          - {draw: track, x: 61, y: 48, size: 10, turn: 10, color: fur, flip: x}
          - {draw: track, x: 43.8, y: 70.3, size: 44, turn: 10, color: skin}
          - {draw: track, x: 43, y: 69, size: 44, turn: 10, color: fur_shade}
          - {draw: trainer, x: 73, y: 82, size: 15, color: barn}
          - {draw: fir, x: 10, y: 30, size: 44}
          - {draw: fir, x: 91, y: 34, size: 34}
          - {draw: frond, x: 8, y: 76, size: 40}
          - {draw: frond, x: 97, y: 68, size: 32, flip: x}
