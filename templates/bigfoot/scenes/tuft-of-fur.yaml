layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: dawn
        props:
          - {draw: sun, x: 52, y: 50, size: 112}
          - {draw: downs, y: 62}
          - {draw: bigfoot-running, x: 86, y: 68, size: 17}
          - {draw: clearing, y: 64}
          - {path: "M8,102 9,22 18,19 20,102Z", color: fur_shade}
          - {line: "M-2,29 Q50,37 102,27 M-2,56 Q50,64 102,54", weight: 0.8}
          - {draw: tuft, x: 52, y: 55, size: 58}
          - {line: "M28,29 l4,7 M32,29 l-4,7 M76,27 l4,7 M80,27 l-4,7 M24,56 l4,7 M28,56 l-4,7 M45,29 l7,8 M52,29 l-7,8", weight: 0.9}
          - {draw: high-grass, x: 26, y: 88, size: 18}
