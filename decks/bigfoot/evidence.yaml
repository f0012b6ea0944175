- title: Footprint
  icon: footprint
  latin: Pes enormis
  flavor: Size 26, extra wide. No wonder he never comes into town.
  scene:
    sky: dawn
    props:
      - {draw: sun, x: 78, y: 18, size: 36}
      - {draw: far-pines, y: 12}
      - {draw: clearing, y: 12, size: 104}
      - {path: "M-2,60 H102 V102 H-2Z", color: middle}
      - {path: "M40,25 H56 Q92,60 96,102 H8 Q14,56 40,25Z", color: "#b98d5a"}
      - {draw: track, x: 47, y: 30, size: 7, color: fur}
      - {draw: track, x: 56, y: 38, size: 11, color: fur, flip: x}
      - {draw: track, x: 47.8, y: 67.5, size: 52, turn: -8, color: skin}
      - {draw: track, x: 47, y: 66, size: 52, turn: -8, color: fur_shade}
      - {draw: running-shoe, x: 75, y: 80, size: 15, color: bone, edge: barn}
      - {draw: frond, x: 10, y: 72, size: 44}
      - {draw: frond, x: 92, y: 56, size: 34, flip: x}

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
    sky: gold
    props:
      - {draw: sun, x: 52, y: 44, size: 120}
      - {draw: downs, y: 62}
      - {draw: bigfoot-running, x: 84, y: 66, size: 16}
      - {draw: clearing, y: 64}
      - {path: "M8,102 9,30 18,27 20,102Z", color: fur_shade}
      - {line: "M-2,44 Q50,50 102,42 M-2,68 Q50,76 102,68 M28,43 l4,7 M32,43 l-4,7 M76,42 l4,7 M80,42 l-4,7 M28,68 l4,7 M32,68 l-4,7 M72,68 l4,7 M76,68 l-4,7", weight: 0.8}
      - {draw: tuft, x: 52, y: 49, size: 60}
      - {line: "M44,68 l7,7 M51,68 l-7,7", weight: 1}
      - {draw: high-grass, x: 88, y: 86, size: 22}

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
      - {draw: onlooker, x: 84, y: 58, size: 30, flip: x}
      - {draw: graduate-cap, x: 84, y: 43, size: 10}
      - {draw: shadow, x: 44, y: 84, size: 62}
      - {draw: turd, x: 44, y: 60, size: 50, color: fur_lit, edge: fur_shade}
      - {line: "M28,40 q-4,-5 0,-10 t0,-10 M40,32 q-4,-5 0,-10 t0,-10", color: white, weight: 1}
      - {draw: fly, x: 68, y: 28, size: 8, turn: -40}
      - {draw: fly, x: 16, y: 46, size: 6, turn: 50}
      - {draw: trowel, x: 78, y: 83, size: 17, color: steel, edge: near}

- title: Eyewitness
  icon: semi-closed-eye
  latin: Testis certissimus
  flavor: Saw it plain as day, and only wishes he’d had his glasses on.
  scene:
    sky: dusk
    props:
      - {draw: stars, y: 44}
      - {draw: sun, x: 70, y: 46, size: 70}
      - {draw: far-pines, y: 54}
      - {draw: pines, y: 56}
      - {draw: bigfoot-standing, x: 76, y: 55, size: 54}
      - {draw: ground, y: 52}
      - {draw: onlooker, x: 36, y: 65, size: 66, flip: x, color: near}
      - {path: "M31,42.5 a1.7,1.7 0 1 0 0,-.1Z M35.2,42.5 a1.7,1.7 0 1 0 0,-.1Z", color: light}
      - {draw: spectacles, x: 61, y: 87, size: 18, color: bone}

- title: Awful Smell
  icon: nose-side
  latin: Odor abominabilis
  flavor: Wet dog and old cheese, with a long finish of bus station.
  scene:
    sky: eerie
    props:
      - {draw: deep-woods}
      - {path: "M102,26 Q76,14 62,34 T24,44 Q44,66 68,52 T102,58Z", color: "#c4e05a", opacity: 0.55}
      - {line: "M102,36 Q80,26 66,40 T34,50 M102,48 Q84,38 72,48", color: light}
      - {path: "M-2,8 H14 Q24,14 23,30 L35,50 Q35,55 26,55 L27,61 22,63 26,66 Q26,78 16,78 L14,102 H-2Z", color: skin}
      - {path: "M-2,2 H16 Q28,8 25,20 Q10,16 6,34 L-2,44Z", color: barn}
      - {line: "M12,31 20,35 12,37", weight: 1.1}
      - {draw: clothespin, x: 34, y: 38, size: 27, turn: 80, color: wood, edge: near}
      - {draw: ground, y: 56}
      - {line: "M72,88 Q70,66 78,66 Q83,66 83,73 M56,88 Q57,74 52,74 Q49,74 49,78", color: leaf, weight: 1}
      - {draw: daisy, x: 83, y: 77, size: 11, color: bone}
      - {draw: daisy, x: 49, y: 81, size: 8, color: bone}
      - {draw: fly, x: 76, y: 22, size: 7, turn: 150, color: light}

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
    sky: dawn
    props:
      - {draw: sunbeams}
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
      - {draw: fairy, x: 79, y: 28, size: 20, color: barn, flip: x}
      - {draw: high-grass, x: 12, y: 84, size: 20}

- title: Snapped Tree
  icon: pine-tree
  latin: Arbor infelix
  flavor: Broken clean in two. There was a path right next to it.
  scene:
    sky: storm
    props:
      - {draw: sun, x: 72, y: 30, size: 60}
      - {draw: ranges, y: 54}
      - {draw: far-pines, y: 52}
      - {draw: clearing, y: 56}
      - {path: "M76,70 H82 Q78,84 102,94 V102 H70 Q66,80 76,70Z", color: wood, opacity: 0.6}
      - {draw: fir, x: 56, y: 63, size: 68, turn: 122}
      - {path: "M20,86 24,78 25,46 28,50 30,40 33,48 36,43 37,78 42,86Z", color: fur_lit}
      - {path: "M25,46 28,50 30,40 33,48 36,43 36.3,54 33,57 30,52 28,58 25,54Z M20,34 l-3,-5 5,3Z M31,33 l1,-7 2,6Z M41,37 l6,-4 -4,6Z", color: skin}
      - {draw: birds, x: 30, y: 20, size: 130}
      - {draw: track, x: 22, y: 91, size: 14, turn: 80}
      - {draw: track, x: 46, y: 89, size: 14, turn: 80, flip: x}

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
