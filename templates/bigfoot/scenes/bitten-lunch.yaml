layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: noon
        props:
          - {draw: sun, x: 20, y: 22, size: 40}
          - {draw: downs, y: 42}
          - {draw: bigfoot-running, x: 82, y: 42, size: 20}
          - {path: "M-2,58 H102 V102 H-2Z", color: bone}
          - {path: "M-2,62 H102 v6 H-2Z M-2,75 H102 v8 H-2Z M-2,91 H102 v9 H-2Z", color: barn, opacity: 0.5}
          - {path: "M10,58 h9 L2,102 h-14Z M28,58 h9 L30,102 H16Z M46,58 h9 L58,102 H44Z M64,58 h9 L86,102 H72Z M82,58 h9 L114,102 h-14Z", color: barn, opacity: 0.5}
          - {line: "M26,42 V35 H42 V42", weight: 2}
          - {path: "M16,41 H48 a6,6 0 0 0 3,9 a6,6 0 0 0 6,8 a6,6 0 0 0 9,5 V76 H16Z", color: "#27577a"}
          - {path: "M16,52 H50.7 l.6,2.5 H16Z M30,49 h6 v9 h-6Z", color: flame}
          - {draw: eaten-apple, x: 78, y: 70, size: 26, color: barn}
          - {draw: gherkin, x: 42, y: 85, size: 18, turn: -35, color: leaf}
