# Truth and Lie as two speech bubbles, for a box 5 wide by 4 high.
extends: believe/palette
layers:
  - group:
      - {path: "{{ bubble }}", view: [100, 100], fill: sun}
      - {use: believe/face, at: [47%, 43%], size: 70%}
      - path: >-
          M50 0 C78 0 100 9 100 20 S78 40 50 40 S0 31 0 20 S22 0 50 0 Z
          M50 9 C28 9 12 13 12 19 S28 29 50 29 S88 25 88 19 S72 9 50 9 Z
        view: [100, 40]
        fill: cream
        box: [22%, -19%, 56%, 18%]
    box: [0, 11%, 56%, 70%]
    rotate: -9
  - group:
      - {path: "{{ bubble }}", view: [100, 100], fill: navy, flip: x, inset: -3.5%}
      - {path: "{{ bubble }}", view: [100, 100], fill: coral, flip: x}
      - {use: believe/face, with: {lying: true}, at: [50%, 45%], size: 74%}
    box: [47%, 34%, 53%, 66%]
    rotate: 8
