layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: night
        props:
          - {draw: stars}
          - {draw: sun, x: 54, y: 46, size: 96}
          - {draw: far-pines, y: 52}
          - {draw: pines, y: 54}
          - {draw: ground, y: 46}
          - {draw: onlooker, x: 26, y: 55, size: 46, color: barn}
          - {draw: big-tuba, x: 41, y: 52, size: 29, turn: 18, color: brass}
          - {draw: musical-notes, x: 58, y: 35, size: 12}
          - {draw: deer, x: 73, y: 62, size: 34, flip: x, color: near}
          - {draw: hearts, x: 77, y: 39, size: 7, color: barn}
