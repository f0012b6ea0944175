layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: frost
        props:
          - {draw: snow-peaks, y: 50}
          - {path: "M-2,70 H102 V102 H-2Z", color: middle}
          - {path: "M22,78 Q50,72 80,77 Q88,82 60,83 T22,78Z", color: high}
          - {path: "M30,30 38,25 H72 V71 L65,77 H30Z", color: "#bfe6f5"}
          - {draw: bigfoot-startled, x: 49, y: 53, size: 46}
          - {path: "M30,30 H65 V77 H30Z", color: "#bfe6f5", opacity: 0.35}
          - {path: "M30,30 38,25 H72 L65,30Z M33,48 46,33 h5 L33,54Z M46,74 62,56 v4 L50,74Z", color: white, opacity: 0.7}
          - {path: "M65,30 72,25 V71 L65,77Z", color: far}
          - {line: "M68,40 Q74,42 76,48", weight: 0.4}
          - {draw: luggage-tag, x: 78, y: 53, size: 13, color: flame}
          - {draw: onlooker, x: 20, y: 63, size: 32, color: barn}
