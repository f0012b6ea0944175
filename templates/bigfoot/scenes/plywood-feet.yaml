layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: night
        props:
          - {draw: stars}
          - {draw: sun, x: 80, y: 33, size: 26}
          - {draw: room, y: 54}
          - {draw: table-top, y: 52}
          - {draw: glow, x: 34, y: 52, size: 52, color: light}
          - {draw: track, x: 26.2, y: 53.6, size: 46, turn: -8, flip: x, color: fur}
          - {draw: track, x: 25, y: 53, size: 46, turn: -8, flip: x, color: skin}
          - {draw: track, x: 48.2, y: 53.6, size: 46, turn: 5, flip: x, color: fur}
          - {draw: track, x: 47, y: 53, size: 46, turn: 5, flip: x, color: skin}
          - {line: "M19,53 32,55 M18,64 29,65.5 M40,55 54,53 M43,65 54,64", color: barn, weight: 2.4}
          - {draw: wood-saw, x: 73, y: 72, size: 26, turn: 30}
