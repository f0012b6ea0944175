layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: dusk
        props:
          - {draw: stars, y: 44}
          - {draw: sun, x: 70, y: 44, size: 76}
          - {draw: far-pines, y: 54}
          - {draw: pines, y: 56}
          - {draw: bigfoot-waving, x: 73, y: 53, size: 58}
          - {draw: ground, y: 52}
          - {draw: onlooker, x: 33, y: 60, size: 58, flip: x, color: flame}
          - {draw: spectacles, x: 56, y: 88, size: 17, color: bone}
