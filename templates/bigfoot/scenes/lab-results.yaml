layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: eerie
        props:
          - {draw: stars}
          - {draw: pines, y: 30}
          - {draw: room}
          - {draw: glow, x: 36, y: 52, size: 60, color: low}
          - {draw: table-top}
          - {draw: lab-microscope, x: 38, y: 53, size: 50, color: steel}
          - {draw: lab-flask, x: 71, y: 64, size: 28}
          - {path: "M30,85 a19,6 0 0 0 38,0 a19,6 0 0 0 -38,0Z", color: bone}
          - {draw: tuft, x: 49, y: 84, size: 20, turn: -80}
