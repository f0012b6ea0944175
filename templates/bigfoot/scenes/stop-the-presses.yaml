layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: dusk
        props:
          - {draw: sun, y: 50, size: 130}
          - {draw: far-pines, y: 58}
          - {draw: ground, y: 56}
          - {path: "M28,24 78,22 80,80 30,82Z", color: wood}
          - {path: "M22,24 72,18 78,78 28,84Z", color: white}
          - {path: "M26,27 38,25.6 38.6,32 26.6,33.400Z M40,25.3 50,24.1 50.6,30.5 40.6,31.700Z M52,23.9 69,21.9 69.6,28.3 52.6,30.300Z", color: barn}
          - {line: "M58,38 70,36.5 M58.5,43 70.5,41.5 M59,48 71,46.5 M59.5,53 71.5,51.5 M60,58 72,56.5 M31,73 72.5,68 M31.5,78 73,73", color: middle, weight: 1.2}
          - {path: "M27,38 54,34.8 57.2,65.6 30.2,68.800Z", color: far}
          - {draw: bigfoot-startled, x: 42, y: 52, size: 29, turn: -6}
          - {draw: loudhailer, x: 79, y: 70, size: 24, turn: -20, color: barn}
