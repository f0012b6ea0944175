layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: dawn
        props:
          - {draw: sun, x: 72, y: 44, size: 56}
          - {draw: ranges, y: 52}
          - {draw: birds, x: 62, y: 24}
          - {draw: far-pines, y: 47}
          - {draw: lake, y: 52}
          - {path: "M-2,67 H46 V70.5 H42 V88 H39 V70.5 H17 V88 H14 V70.5 H-2Z", color: fur_shade}
          - {draw: bigfoot-sitting, x: 41, y: 48, size: 60}
          - {draw: fishing-hat, x: 38, y: 29, size: 17, turn: -12, color: leaf}
          - {line: "M52,53 Q64,26 83,27", weight: 0.9}
          - {line: "M83,27 Q85,40 82,53", weight: 0.25}
          - {draw: trout, x: 82, y: 61, size: 19, color: barn}
          - {line: "M72,74 Q82,78 92,74 M76,72 Q82,74 88,72", color: light}
          - {draw: reed, x: 91, y: 84, size: 24}
