- title: Uncle in a Suit
  credited: {draw: 2}
  discredited: {discard: 1}
  flavor: Gary needs to be done by six. He has bowling.
  scene:
    sky: dusk
    props:
      - {draw: stars}
      - {draw: sun, x: 50, y: 50, size: 100}
      - {draw: far-pines, y: 52}
      - {draw: ground, y: 47}
      - {draw: bigfoot-standing, x: 46, y: 53, size: 54}
      - {draw: uncle, x: 46, y: 35, size: 17}
      - {line: "M46,43 V61", color: bone, weight: 1.1}
      - {path: "M45,46 h2 l.6,4 h-3.200Z", color: flame}
      - {draw: soda-can, x: 32, y: 61, size: 9, color: barn, edge: bone}
      - {path: "M63,68 H83 L82,80 H64Z", color: barn}
      - {path: "M62,66 H84 V69.5 H62Z", color: bone}
      - {draw: bigfoot-close, x: 73, y: 58, size: 16}
      - {draw: bowling-pin, x: 21, y: 70, size: 18, color: bone, edge: near}

- title: Plywood Feet
  credited: {search: evidence}
  discredited: {caller_steals: 1}
  flavor: Eleven miles of flawless tracks, all left feet.
  scene:
    sky: night
    props:
      - {draw: stars}
      - {draw: sun, x: 80, y: 33, size: 26}
      - {draw: room, y: 54}
      - {draw: table-top, y: 52}
      - {draw: glow, x: 34, y: 52, size: 52, color: light}
      - {draw: track, x: 26.2, y: 53.6, size: 46, turn: -8, flip: x, color: fur}
      - {draw: track, x: 25, y: 53, size: 46, turn: -8, flip: x, color: skin}
      - {draw: track, x: 48.2, y: 53.6, size: 46, turn: 5, flip: x, color: fur}
      - {draw: track, x: 47, y: 53, size: 46, turn: 5, flip: x, color: skin}
      - {line: "M19,53 32,55 M18,64 29,65.5 M40,55 54,53 M43,65 54,64", color: barn, weight: 2.4}
      - {draw: hand-saw, x: 73, y: 72, size: 26, turn: 30, color: steel, edge: near}

- title: Tuba at Midnight
  credited: {rivals_discard: 1}
  discredited: {rivals_draw: 1}
  flavor: Experts heard a mating call. So did an elk.
  scene:
    sky: night
    props:
      - {draw: stars}
      - {draw: sun, x: 54, y: 46, size: 96}
      - {draw: far-pines, y: 52}
      - {draw: pines, y: 54}
      - {draw: ground, y: 46}
      - {draw: onlooker, x: 26, y: 55, size: 46, color: barn}
      - {draw: tuba, x: 41, y: 52, size: 29, turn: 18, color: brass, edge: near}
      - {draw: musical-notes, x: 58, y: 35, size: 12}
      - {draw: deer, x: 73, y: 62, size: 34, flip: x, color: near}
      - {draw: hearts, x: 77, y: 39, size: 7, color: barn}

- title: Cardboard Cutout
  credited: {rush: 1, draw: 1}
  discredited: {skip_draw: 1}
  flavor: Turns sideways and vanishes, as in the legends.
  scene:
    sky: noon
    props:
      - {draw: clouds}
      - {draw: ranges, y: 54}
      - {draw: far-pines, y: 50}
      - {draw: clearing, y: 52}
      - {line: "M44,46 26,77 M26,77 H52", color: wood, weight: 1.8}
      - {path: "M36,78 33,60 34,42 44,34 47,26 58,26 61,38 72,52 70,60 62,56 68,70 70,78Z", color: wood}
      - {draw: bigfoot-striding, x: 52, y: 52, size: 50}
      - {path: "M49,49 59,53 58,56 48,52Z M50,56 57,47 59,49 52,58Z", color: bone, opacity: 0.85}
      - {draw: paint-bucket, x: 79, y: 72, size: 14, color: steel, edge: fur_shade}
      - {draw: scissors, x: 20, y: 74, size: 11, color: bone}

- title: Frozen Specimen
  credited: {steal: 1}
  discredited: {give: 1}
  flavor: Viewing by appointment. Closed on warm days.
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
      - {draw: ticket, x: 78, y: 53, size: 13, color: flame, edge: near}
      - {draw: onlooker, x: 20, y: 63, size: 32, color: barn}

- title: Dog in a Wig
  credited: {salvage: 1}
  discredited: {caller_draws: 1}
  flavor: Declined to comment, but offered a paw.
  scene:
    sky: gold
    props:
      - {draw: sun, x: 50, y: 48, size: 100}
      - {draw: downs, y: 56}
      - {draw: wooden-fence, x: 18, y: 63, size: 18, color: bone}
      - {draw: wooden-fence, x: 82, y: 63, size: 18, color: bone}
      - {draw: clearing, y: 54}
      - {draw: shadow, x: 50, y: 78, size: 44}
      - {draw: sitting-dog, x: 48, y: 57, size: 44, color: wood, edge: fur_shade}
      - {draw: wig, x: 50, y: 42, size: 31}
      - {draw: disc, x: 56, y: 43.5, size: 3.4, color: white}
      - {draw: disc, x: 56.5, y: 43.7, size: 1.7}
      - {draw: bow-tie, x: 45, y: 31, size: 9, turn: -25, color: barn, edge: barn}
      - {path: "M67,74 H79 L81,79 H65Z", color: barn}
