layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: dusk
        props:
          - {draw: stars, y: 44}
          - {draw: ranges, y: 58}
          - {draw: sun, x: 14, y: 54, size: 40}
          - {draw: pines, y: 56}
          - {path: "M28,-2 H72 Q70,50 74,78 L86,94 H14 L26,78 Q30,50 28,-2Z M70,30 96,10 98,14 70,42Z", color: fur_lit}
          - {line: "M33,0 Q35,20 33,34 M66,46 Q65,66 69,80 M33,56 Q33,72 29,82 M50,76 V90 M62,2 V12", color: fur_shade}
          - {draw: triple-scratches, x: 50, y: 34, size: 38, color: bone}
          - {draw: triple-scratches, x: 50, y: 62, size: 22, color: wood}
          - {draw: triple-scratches, x: 50, y: 78, size: 12, color: wood, opacity: 0.7}
          - {draw: ground, y: 58}
          - {draw: squirrel, x: 86, y: 17, size: 13, color: near, flip: x}
