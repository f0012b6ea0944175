layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: dusk
        props:
          - {draw: stars, y: 42}
          - {draw: ranges, y: 48}
          - {draw: far-pines, y: 44}
          - {draw: pines, y: 41}
          - {path: "M-2,66 H102 V102 H-2Z", color: middle}
          - {path: "M22,62 H34 L112,102 H-8Z"}
          - {path: "M27.6,64 h1 l1.4,3 h-1.500Z M30,70 h1.8 l3,6 h-2.600Z M34.5,80 h3 l6,12 h-4.400Z", color: flame}
          - {path: "M22,60 H35 L102,50 V100 H30Z", color: light, opacity: 0.28}
          - {path: "M20,66 V59 L22.5,53 H33.5 L36,59 V66 H33 V64 H23 V66Z"}
          - {path: "M23.6,54.3 H32.4 L33.8,58 H22.200Z", color: high}
          - {draw: glow, x: 23, y: 61, size: 11, color: light}
          - {draw: glow, x: 33, y: 61, size: 11, color: light}
          - {draw: disc, x: 23, y: 61, size: 3, color: light}
          - {draw: disc, x: 33, y: 61, size: 3, color: light}
          - {draw: bigfoot-striding, x: 63, y: 56, size: 60}
          - {line: "M91,80 V48", weight: 1}
          - {path: "M91,36 99,45 91,54 83,45Z", color: flame}
          - {draw: deer, x: 91, y: 45, size: 9}
