- title: Footprint
  icon: footprint
  latin: Pes enormis
  flavor: Size 26, extra wide. No wonder he never comes into town.
  scene:
    sky: gold
    props:
      - {draw: sun, x: 56, y: 24, size: 50}
      - {draw: ranges, y: 16, size: 104}
      - {draw: far-pines, y: 16}
      - {path: "M-2,34 Q50,30 102,35 V102 H-2Z", color: middle}
      - {path: "M54,32.3 H62 Q58,40 74,52 Q96,70 94,102 H10 Q10,62 38,48 Q54,40 54,32.300Z", color: wood}
      - {draw: track, x: 57, y: 38, size: 5, color: fur}
      - {draw: track, x: 61, y: 48, size: 10, turn: 10, color: fur, flip: x}
      - {draw: track, x: 43.8, y: 70.3, size: 44, turn: 10, color: skin}
      - {draw: track, x: 43, y: 69, size: 44, turn: 10, color: fur_shade}
      - {draw: running-shoe, x: 73, y: 82, size: 15, color: barn, edge: bone}
      - {draw: fir, x: 10, y: 30, size: 44}
      - {draw: fir, x: 91, y: 34, size: 34}
      - {draw: frond, x: 8, y: 76, size: 40}
      - {draw: frond, x: 97, y: 68, size: 32, flip: x}

- title: Blurry Photo
  icon: photo-camera
  latin: Imago dubia
  flavor: Pin-sharp fern. Pin-sharp log. Regrettable middle.
  scene:
    sky: mist
    props:
      - {draw: deep-woods}
      - {draw: sunbeams}
      - {draw: bigfoot-striding, x: 42, y: 50, size: 60, opacity: 0.16}
      - {draw: bigfoot-striding, x: 47, y: 51, size: 60, opacity: 0.2}
      - {draw: bigfoot-striding, x: 56, y: 49, size: 60, opacity: 0.2}
      - {draw: bigfoot-striding, x: 51, y: 50, size: 60, opacity: 0.3}
      - {draw: ground}
      - {line: "M14,28 V17 H26 M74,17 H86 V28 M86,72 V83 H74 M26,83 H14 V72", color: white, weight: 0.9}
      - {draw: frond, x: 16, y: 70, size: 48, color: leaf}
      - {draw: log, x: 76, y: 80, size: 28, turn: 42, color: wood, edge: fur_shade}
      - {path: "M102,-2 V34 Q84,36 80,20 Q79,6 88,-2Z", color: "#e8927c", opacity: 0.85}

- title: Tuft of Fur
  icon: fox-tail
  latin: Floccus horridus
  flavor: Part ape, part unknown, part leave-in conditioner.
  scene:
    sky: dawn
    props:
      - {draw: sun, x: 52, y: 50, size: 112}
      - {draw: downs, y: 62}
      - {draw: bigfoot-running, x: 86, y: 68, size: 17}
      - {draw: clearing, y: 64}
      - {path: "M8,102 9,22 18,19 20,102Z", color: fur_shade}
      - {line: "M-2,29 Q50,37 102,27 M-2,56 Q50,64 102,54", weight: 0.8}
      - {draw: tuft, x: 52, y: 55, size: 58}
      - {line: "M28,29 l4,7 M32,29 l-4,7 M76,27 l4,7 M80,27 l-4,7 M24,56 l4,7 M28,56 l-4,7 M45,29 l7,8 M52,29 l-7,8", weight: 0.9}
      - {draw: high-grass, x: 26, y: 88, size: 18}

- title: Taped Howl
  icon: audio-cassette
  latin: Ululatus nocturnus
  flavor: Eleven seconds of primal terror, then the rest of Linda’s road-trip mix.
  scene:
    sky: night
    props:
      - {draw: stars}
      - {draw: sun, x: 72, y: 27, size: 58}
      - {path: "M52,60 62,39 84,38 102,46 V70 H52Z", color: middle}
      - {draw: bigfoot-howling, x: 72, y: 29, size: 20, flip: x}
      - {draw: far-pines, y: 44}
      - {draw: pines, y: 50}
      - {line: "M55,22 q-3,5 0,10 M49,19 q-5,8 0,17 M43,16 q-7,11 0,23", color: light, weight: 0.8}
      - {draw: ground, y: 52}
      - {draw: audio-cassette, x: 44, y: 66, size: 52, turn: -9, color: flame, edge: near}
      - {line: "M62,80 C76,94 92,78 82,74 S74,92 102,84", color: wood}

- title: Claw Marks
  icon: triple-scratches
  latin: Graffiti silvestris
  flavor: Nine feet up the trunk. Last birthday’s are at eight foot ten.
  scene:
    sky: dusk
    props:
      - {draw: stars, y: 44}
      - {draw: ranges, y: 58}
      - {draw: sun, x: 14, y: 54, size: 40}
      - {draw: pines, y: 56}
      - {path: "M28,-2 H72 Q70,50 74,78 L86,94 H14 L26,78 Q30,50 28,-2Z M70,30 96,10 98,14 70,42Z", color: fur_lit}
      - {line: "M33,0 Q35,20 33,34 M66,46 Q65,66 69,80 M33,56 Q33,72 29,82 M50,76 V90 M62,2 V12", color: fur_shade}
      - {draw: triple-scratches, x: 50, y: 34, size: 38, color: bone}
      - {draw: triple-scratches, x: 50, y: 62, size: 22, color: wood}
      - {draw: triple-scratches, x: 50, y: 78, size: 12, color: wood, opacity: 0.7}
      - {draw: ground, y: 58}
      - {draw: squirrel, x: 86, y: 17, size: 13, color: near, flip: x}

- title: Droppings
  icon: turd
  latin: Donum ingratum
  flavor: This is why every expedition brings a graduate student.
  scene:
    sky: noon
    props:
      - {draw: clouds, y: 42}
      - {draw: ranges, y: 46}
      - {draw: far-pines, y: 42}
      - {draw: clearing, y: 48}
      - {draw: onlooker, x: 84, y: 57, size: 36, flip: x, color: barn}
      - {draw: shadow, x: 42, y: 84, size: 64}
      - {path: "M16,78 Q13,67 24,66 Q22,55 33,54 Q34,47 40,46 Q46,44 44,38 Q55,44 52,54 Q63,56 60,66 Q71,68 68,78 Q66,85 42,85 T16,78Z", color: fur_lit}
      - {line: "M24,66 Q42,73 60,66 M33,54 Q42,59 52,54", color: fur_shade, weight: 1}
      - {line: "M21,76 Q21,71 26,70 M28,63 Q28,59 33,58", color: skin, weight: 1}
      - {line: "M24,50 q-4,-5 0,-10 t0,-10 M37,38 q-4,-5 0,-10 t0,-10 M58,46 q-4,-5 0,-10 t0,-10", color: white, weight: 1}
      - {draw: fly, x: 68, y: 24, size: 8, turn: -40}
      - {draw: fly, x: 12, y: 52, size: 6, turn: 50}
      - {draw: trowel, x: 79, y: 84, size: 17, color: steel, edge: near}

- title: Eyewitness
  icon: semi-closed-eye
  latin: Spectator myops
  flavor: Saw it plain as day, and only wishes he’d had his glasses on.
  scene:
    sky: dusk
    props:
      - {draw: stars, y: 44}
      - {draw: sun, x: 70, y: 44, size: 76}
      - {draw: far-pines, y: 54}
      - {draw: pines, y: 56}
      - {draw: bigfoot-waving, x: 73, y: 53, size: 58}
      - {draw: ground, y: 52}
      - {draw: onlooker, x: 33, y: 60, size: 58, flip: x, color: flame}
      - {draw: spectacles, x: 56, y: 88, size: 17, color: bone}

- title: Awful Smell
  icon: nose-side
  latin: Odor abominabilis
  flavor: Wet dog and old cheese, with a long finish of bus station.
  scene:
    sky: eerie
    props:
      - {draw: deep-woods}
      - {path: "M80,30 Q60,18 46,34 T-2,34 V56 Q22,70 46,56 T80,62Z", color: "#d3e85c", opacity: 0.7}
      - {line: "M66,36 Q56,34 46,43 T8,44 M62,49 Q54,46 42,52", color: light}
      - {draw: ground, y: 54}
      - {draw: bigfoot-striding, x: 80, y: 54, size: 62}
      - {draw: onlooker, x: 24, y: 71, size: 40, turn: -52, color: barn}
      - {line: "M54,90 Q52,70 47,72 Q44,73 44,78", color: leaf, weight: 1}
      - {draw: daisy, x: 44, y: 81, size: 9, color: bone}
      - {draw: sparrow, x: 30, y: 22, size: 15, turn: 170, color: bone}
      - {draw: fly, x: 62, y: 20, size: 7, turn: 110, color: light}

- title: Shaky Film
  icon: film-projector
  latin: Cinema tremens
  flavor: Four seconds of history. Nine minutes of the cameraman’s shoes.
  scene:
    sky: night
    props:
      - {path: "M-2,-2 H102 V102 H-2Z", color: wall}
      - {path: "M34,62 46,18 94,16 94,60Z", color: light, opacity: 0.25}
      - {path: "M44,16 H94 V58 H44Z", color: bone}
      - {draw: fir, x: 54, y: 36, size: 28, turn: -18, color: far}
      - {draw: fir, x: 86, y: 30, size: 20, turn: -18, color: far}
      - {draw: bigfoot-striding, x: 70, y: 35, size: 32, turn: -18}
      - {path: "M44,58 V57 L94,43 V58Z", color: middle}
      - {line: "M50,17 V57 M81,17 V40", color: wood, weight: 0.3}
      - {draw: table-top, y: 60}
      - {draw: film-projector, x: 25, y: 62, size: 42, color: steel, edge: near}
      - {draw: popcorn, x: 78, y: 76, size: 20, color: bone, edge: barn}

- title: Giant Molar
  icon: tooth
  latin: Dens colossus
  flavor: Left under a boulder. He is expecting a very large coin.
  scene:
    sky: night
    props:
      - {draw: stars}
      - {draw: ranges, y: 48}
      - {draw: far-pines, y: 46}
      - {draw: clearing, y: 52}
      - {path: "M60,78 Q58,50 76,44 Q96,40 104,58 V80Z", color: middle}
      - {path: "M68,56 Q72,46 86,46 Q74,50 68,56Z", color: far}
      - {draw: glow, x: 44, y: 52, size: 84, color: white}
      - {draw: shadow, x: 44, y: 83, size: 48}
      - {path: "M24,38 Q24,22 36,24 Q44,28 52,24 Q66,22 65,40 Q64,50 61,56 Q61,80 55,82 Q51,80 48,64 Q44,58 41,64 Q38,80 33,82 Q27,78 28,56 Q24,48 24,38Z", color: white}
      - {path: "M58,26 Q66,28 65,40 Q64,50 61,56 Q61,80 55,82 Q58,66 56,54 Q62,42 58,26Z", color: skin}
      - {line: "M24,38 Q24,22 36,24 Q44,28 52,24 Q66,22 65,40 Q64,50 61,56 Q61,80 55,82 Q51,80 48,64 Q44,58 41,64 Q38,80 33,82 Q27,78 28,56 Q24,48 24,38Z M36,32 Q44,37 52,32", weight: 0.8}
      - {draw: glow, x: 80, y: 27, size: 30, color: flame}
      - {draw: fairy, x: 80, y: 27, size: 17, color: flame, flip: x}
      - {draw: high-grass, x: 12, y: 84, size: 20}

- title: Snapped Tree
  icon: pine-tree
  latin: Arbor infelix
  flavor: Broken clean in two. There was a path right next to it.
  scene:
    sky: gold
    props:
      - {draw: sun, x: 70, y: 38, size: 64}
      - {draw: ranges, y: 54}
      - {draw: far-pines, y: 52}
      - {draw: clearing, y: 56}
      - {draw: fir, x: 63, y: 64, size: 68, turn: 118}
      - {path: "M18,88 23,79 24,46 28,50 30,40 33,48 37,43 38,79 44,88Z", color: fur_lit}
      - {path: "M24,46 28,50 30,40 33,48 37,43 37.3,54 33,57 30,52 28,58 23.8,54Z", color: bone}
      - {path: "M20,38 l-4,-6 6,4Z M30,34 l1,-8 2,7Z M41,38 l7,-5 -5,7Z", color: fur}
      - {draw: birds, x: 42, y: 20, size: 130}
      - {draw: track, x: 56, y: 88, size: 13, turn: 85}
      - {draw: track, x: 76, y: 90, size: 13, turn: 85, flip: x}

- title: Bitten Lunch
  icon: apple-core
  latin: Prandium interruptum
  flavor: One bite took the sandwich and half the lunchbox. He left the pickle.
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
      - {draw: apple-core, x: 78, y: 70, size: 26, color: barn, edge: bone}
      - {draw: pickle, x: 42, y: 85, size: 18, turn: -55, color: leaf, edge: near}
