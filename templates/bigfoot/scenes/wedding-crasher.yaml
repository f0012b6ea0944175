layers:
  - use: bigfoot/scene
    with:
      stage: "{{ stage }}"
      scene:
        sky: dawn
        props:
          - {draw: clouds, y: 52}
          - {draw: downs, y: 54}
          - {draw: clearing, y: 57}
          - {draw: chapel, x: 22, y: 57, size: 34}
          - {line: "M-2,20 Q50,36 102,18", weight: 0.35}
          - {path: "M14,24 21,25.5 16.5,31Z M38,27.3 45,27.5 41.5,33.500Z M74,25 81,23.6 78.5,30Z", color: barn}
          - {path: "M26,26 33,27 29,33Z M86,22.4 93,20.6 91,27Z M2,21 9,23 4.5,28Z", color: bone}
          - {draw: shadow, x: 57, y: 83, size: 40}
          - {draw: bigfoot-waving, x: 57, y: 57, size: 52}
          - {draw: topper, x: 56, y: 31.5, size: 13, turn: -6}
          - {draw: dicky-bow, x: 57.5, y: 48.5, size: 8, color: barn}
          - {draw: slice-of-cake, x: 75, y: 33, size: 11}
          - {draw: wedding-cake, x: 86, y: 64, size: 19}
          - {path: "M75,73 H97 L99,86 H73Z", color: white}
