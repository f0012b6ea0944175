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
      - {path: "M23,27 H41 L56,72 H6Z", color: flame, opacity: 0.35}
      - {line: "M32,0 V18", weight: 0.7}
      - {path: "M22,27 Q32,10 42,27Z", color: barn}
      - {path: "M28,27 Q32,33 36,27Z", color: light}
      - {draw: table-top}
      - {draw: coffee-cup, x: 32, y: 60, size: 38, color: bone, edge: near}
      - {path: "M46,82 Q66,76 86,82 Q66,92 46,82Z", color: bone}
      - {path: "M52,75 78,72 V81 L52,83Z", color: barn}
      - {path: "M52,81 78,79 V72 L81,70 V82 L52,84Z M51,75 72,63 Q80,64 82,71 L78,73.5 52,76.500Z", color: skin}
      - {path: "M64,69 q-1,-4 3,-4 q1,-4 4,-1 q4,0 3,4Z", color: white}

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
      - {path: "M36,60 H64 Q72,82 70,102 H30 Q28,82 36,60Z", color: fur_lit}
      - {path: "M34,76 Q50,84 66,76 L67,81 Q50,90 33,81Z", color: barn}
      - {draw: disc, y: 87, size: 7, color: brass}
      - {draw: disc, y: 46, size: 32, color: fur_shade}
      - {draw: basset-hound-head, y: 47, size: 62, color: "#b9763a", edge: fur_shade}
      - {draw: clothespin, x: 58, y: 53, size: 17, turn: 95, color: bone, edge: near}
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
      - {draw: glow, x: 34, y: 46, size: 60, color: light}
      - {draw: spy, x: 36, y: 48, size: 50, edge: low}
      - {draw: table-top}
      - {draw: full-folder, x: 64, y: 72, size: 27, turn: 10, color: flame, edge: near}
      - {draw: track, x: 65, y: 74, size: 13, turn: 30, color: fur}
      - {draw: notebook, x: 34, y: 80, size: 19, turn: -20, color: bone, edge: near}

- title: Lab Results
  effect: {inspect: 2, draw: 1}
  flavor: The creature is mostly polyester, and should be washed cold.
  scene:
    sky: eerie
    props:
      - {draw: stars}
      - {draw: pines, y: 30}
      - {draw: room}
      - {draw: glow, x: 36, y: 52, size: 60, color: low}
      - {draw: table-top}
      - {draw: microscope, x: 38, y: 53, size: 50, color: steel, edge: near}
      - {draw: erlenmeyer, x: 71, y: 64, size: 28, color: low, edge: near}
      - {path: "M30,85 a19,6 0 0 0 38,0 a19,6 0 0 0 -38,0Z", color: bone}
      - {draw: tuft, x: 49, y: 84, size: 20, turn: -80}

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
      - {path: "M36,28 H64 Q70,54 50,60 Q30,54 36,28Z", color: skin}
      - {draw: owl, y: 41, size: 42, color: fur}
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
      - {draw: megaphone, x: 79, y: 70, size: 24, turn: -20, color: barn, edge: bone}
