layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: gold
        props:
          - {draw: sun, x: 50, y: 48, size: 100}
          - {draw: downs, y: 56}
          - {draw: wooden-fence, x: 18, y: 63, size: 18, color: bone}
          - {draw: wooden-fence, x: 82, y: 63, size: 18, color: bone}
          - {draw: clearing, y: 54}
          - {draw: shadow, x: 50, y: 78, size: 44}
          - {draw: good-dog, x: 48, y: 57, size: 44, color: wood}
          - {draw: wig, x: 50, y: 42, size: 31}
          - {draw: disc, x: 56, y: 43.5, size: 3.4, color: white}
          - {draw: disc, x: 56.5, y: 43.7, size: 1.7}
          - {draw: dicky-bow, x: 45, y: 31, size: 9, turn: -25, color: barn}
          - {path: "M67,74 H79 L81,79 H65Z", color: barn}
