layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: mist
        props:
          - {draw: deep-woods}
          - {draw: sunbeams}
          - {draw: bigfoot-standing, x: 60, y: 50, size: 68}
          - {path: "M59,0 H61 L61.4,82 63.5,88 H56.5 L58.6,82Z M60,12 71,1 60,15Z M60,9 50,0 60,11.500Z", color: bone}
          - {path: "M59,17 h1.4 v.8 h-1.400Z M59.8,38 h1.4 v.8 h-1.400Z M58.8,47 h1.4 v.8 h-1.400Z M60,58 h1.4 v.8 h-1.400Z M58.7,70 h1.6 v.8 h-1.600Z"}
          - {draw: ground, y: 54}
          - {draw: onlooker, x: 23, y: 66, size: 38, flip: x, color: barn}
          - {draw: frond, x: 90, y: 75, size: 30, flip: x}
