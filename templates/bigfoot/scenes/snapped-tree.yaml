layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: gold
        props:
          - {draw: sun, x: 70, y: 38, size: 64}
          - {draw: ranges, y: 54}
          - {draw: far-pines, y: 52}
          - {draw: clearing, y: 56}
          - {draw: fir, x: 63, y: 64, size: 68, turn: 118}
          - {path: "M18,88 23,79 24,46 28,50 30,40 33,48 37,43 38,79 44,88Z", color: fur_lit}
          - {path: "M24,46 28,50 30,40 33,48 37,43 37.3,54 33,57 30,52 28,58 23.8,54Z", color: bone}
          - {path: "M20,38 l-4,-6 6,4Z M30,34 l1,-8 2,7Z M41,38 l7,-5 -5,7Z", color: fur}
          - {draw: birds, x: 42, y: 20, size: 130}
          - {draw: track, x: 56, y: 88, size: 13, turn: 85}
          - {draw: track, x: 76, y: 90, size: 13, turn: 85, flip: x}
