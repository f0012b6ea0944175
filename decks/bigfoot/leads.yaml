- title: Diner Gossip
  effect: {search: sighting}
  flavor: The pie is four dollars. The truth comes with the refill.
  scene:
    sky: night
    props:
      - {draw: stars}
      - {draw: pines, y: 28}
      - {draw: bigfoot-waving, x: 72, y: 46, size: 28}
      - {draw: room}
      - {draw: glow, x: 34, y: 34, size: 64, color: flame}
      - {line: "M32,0 V18", weight: 0.7}
      - {path: "M22,27 Q32,10 42,27Z", color: barn}
      - {path: "M28,27 Q32,33 36,27Z", color: light}
      - {draw: table-top}
      - {draw: coffee-cup, x: 32, y: 60, size: 38, color: bone, edge: near}
      - {path: "M46,82 Q66,76 86,82 Q66,92 46,82Z", color: bone}
      - {draw: pie-slice, x: 66, y: 74, size: 27, color: flame, edge: barn}

- title: Old Bloodhound
  effect: {search: evidence}
  flavor: He can follow any scent on earth, and begs not to follow this one.
  scene:
    sky: mist
    props:
      - {draw: deep-woods}
      - {draw: sunbeams}
      - {draw: ground}
      - {draw: glow, y: 48, size: 92, color: light}
      - {path: "M34,66 H66 L72,102 H28Z", color: fur}
      - {draw: basset-hound-head, y: 50, size: 62, color: "#b9763a", edge: fur_shade}
      - {draw: clothespin, x: 58, y: 57, size: 17, turn: 95, color: bone, edge: near}
      - {draw: frond, x: 16, y: 72, size: 36}
      - {draw: frond, x: 84, y: 72, size: 36, flip: x}

- title: Peer Review
  effect: {steal: 2}
  flavor: Your findings are so good that I have just had them myself.
  scene:
    sky: dusk
    props:
      - {draw: stars}
      - {draw: sun, x: 74, y: 40, size: 34}
      - {draw: pines, y: 32}
      - {draw: room}
      - {draw: glow, x: 38, y: 44, size: 80, color: light}
      - {draw: spy, x: 38, y: 48, size: 50, edge: light}
      - {draw: table-top}
      - {draw: full-folder, x: 64, y: 72, size: 27, turn: 10, color: flame, edge: near}
      - {draw: track, x: 65, y: 74, size: 13, turn: 30, color: fur}
      - {draw: notebook, x: 34, y: 80, size: 19, turn: -20, color: bone, edge: near}

- title: Lab Results
  effect: {inspect: 2, draw: 1}
  flavor: The creature is 60% polyester and should be washed cold.
  scene:
    sky: eerie
    props:
      - {draw: stars}
      - {draw: pines, y: 30}
      - {draw: room}
      - {draw: glow, x: 50, y: 52, size: 90, color: low}
      - {draw: table-top}
      - {draw: microscope, x: 38, y: 53, size: 50, color: steel, edge: near}
      - {draw: erlenmeyer, x: 71, y: 64, size: 28, color: low, edge: near}
      - {draw: tuft, x: 56, y: 84, size: 18, turn: 80}
      - {draw: zipper, x: 34, y: 84, size: 12, turn: 60, color: flame}

- title: Research Grant
  effect: {draw: 3}
  flavor: The committee believes that we are counting owls.
  scene:
    sky: night
    props:
      - {draw: stars}
      - {draw: sun, y: 42, size: 116}
      - {draw: pines, y: 56}
      - {path: "M-2,63 Q50,57 102,60 V64 Q50,62 -2,69Z"}
      - {draw: owl, y: 41, size: 42, color: fur, edge: skin}
      - {draw: graduate-cap, y: 19, size: 22}
      - {draw: ground, y: 54}
      - {draw: money-stack, x: 38, y: 78, size: 28, color: "#9fd08a", edge: near}
      - {draw: coins, x: 66, y: 78, size: 20, color: flame, edge: near}

- title: County Archives
  effect: {salvage: 1, draw: 1}
  flavor: Filed under B, between Bake Sales and Bylaws.
  scene:
    sky: gold
    props:
      - {draw: far-pines, y: 30}
      - {draw: room}
      - {draw: sunbeams, flip: x}
      - {draw: bookshelf, x: 30, y: 38, size: 30, color: barn, edge: near}
      - {path: "M6,52 H48 V54.5 H6Z"}
      - {draw: cobweb, x: 64, y: 30, size: 18, color: light}
      - {draw: table-top}
      - {draw: book-pile, x: 75, y: 66, size: 26, color: leaf, edge: near}
      - {path: "M18,62 Q32,56 44,62 Q56,56 68,62 L72,86 Q56,80 44,86 Q32,80 14,86Z", color: bone}
      - {line: "M44,62 V86 M49,66 Q57,63 64,66 M49,71 Q57,68 65,71 M49,76 Q57,73 66,76", color: wood}
      - {draw: bigfoot-striding, x: 31, y: 71, size: 20}

- title: Stop the Presses
  effect: {rush: 1, draw: 1}
  flavor: Why check a story that is already this good?
  scene:
    sky: dawn
    props:
      - {draw: sun, y: 50, size: 130}
      - {draw: far-pines, y: 58}
      - {draw: ground, y: 56}
      - {path: "M28,24 78,22 80,80 30,82Z", color: wood}
      - {path: "M22,24 72,18 78,78 28,84Z", color: white}
      - {line: "M27,30 68,25", weight: 5}
      - {line: "M58,38 70,36.5 M58.5,43 70.5,41.5 M59,48 71,46.5 M59.5,53 71.5,51.5 M60,58 72,56.5 M31,73 72.5,68 M31.5,78 73,73", color: middle, weight: 1.2}
      - {path: "M27,38 54,34.8 57.2,65.6 30.2,68.800Z", color: far}
      - {draw: bigfoot-startled, x: 42, y: 52, size: 29, turn: -6}
      - {draw: megaphone, x: 79, y: 70, size: 24, turn: -20, color: barn, edge: bone}
