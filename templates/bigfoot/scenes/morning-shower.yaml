layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: mist
        props:
          - {draw: far-pines, y: 36}
          - {path: "M12,102 18,40 26,14 40,10 V-2 H102 V102Z", color: middle}
          - {path: "M74,-2 H102 V102 H78 L82,60 76,44 80,24Z M18,40 26,14 33,12 28,44 32,80 15,80Z", color: near, opacity: 0.5}
          - {path: "M41,-2 H71 Q75,40 76,78 H35 Q37,40 41,-2Z", color: "#bfe6e6"}
          - {line: "M44,4 Q41,40 40,66 M50,0 V22 M63,2 64,20 M68,8 Q71,40 72,64", color: white, weight: 0.9}
          - {draw: bigfoot-startled, x: 55, y: 53, size: 62}
          - {path: "M48,30 Q45,20 55,20 T62,30 Q55,26 48,30Z", color: "#f08fa0"}
          - {path: "M45.5,55 H64.5 L66.5,68 H43.500Z", color: bone}
          - {path: "M44,64 H66 V65.5 H44Z", color: barn}
          - {path: "M-2,76 Q50,72 102,76 V102 H-2Z", color: "#5fa9b0"}
          - {path: "M31,77 q1,-6 7,-4 q4,-4 9,0 q4,-3 9,0 q5,-3 9,0 q6,-4 9,0 q6,-1 6,4 q-24,5 -49,0Z", color: white}
          - {draw: soap, x: 86, y: 30, size: 13, turn: 25, color: bone}
          - {draw: rubber-duck, x: 22, y: 76, size: 12, color: flame}
          - {draw: frond, x: 90, y: 74, size: 32, flip: x}
