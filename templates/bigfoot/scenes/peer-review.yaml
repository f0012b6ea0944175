layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: dusk
        props:
          - {draw: stars}
          - {draw: sun, x: 74, y: 40, size: 34}
          - {draw: pines, y: 32}
          - {draw: room}
          - {draw: glow, x: 34, y: 46, size: 60, color: light}
          - {draw: rival, x: 36, y: 48, size: 50}
          - {draw: table-top}
          - {draw: case-file, x: 64, y: 72, size: 27, turn: 10, color: flame}
          - {draw: track, x: 65, y: 74, size: 13, turn: 30, color: fur}
          - {draw: jotter, x: 34, y: 80, size: 19, turn: -20, color: bone}
