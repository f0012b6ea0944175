# A new Sighting needs a title, points and needs (the ids of Evidence cards). Any card may also have a picture:
# `art`, which is an icon's name or a picture file, or a `scene` like those below.
#
# A scene has a sky (night, dusk, dawn, noon, mist, gold, storm, frost or eerie) and props, painted first to last
# on a stage of 100 by 100. The card shows the middle of the stage. A prop is one of:
#   draw    a drawing from templates/bigfoot/drawings.yaml, or any icon (`cardgen icons WORD` finds them)
#   path    SVG path data, filled
#   line    SVG path data, as a line of some `weight`
# and it may have x and y (its centre), size, turn, flip, opacity, color (a colour, or a tone from
# templates/bigfoot/scene.yaml) and, for an icon, an edge of a second colour.

- title: Trash Night
  points: 2
  needs: [bitten-lunch]
  flavor: He ate the leftovers. Then he sorted the recycling.
  scene:
    sky: night
    props:
      - {draw: stars}
      - {draw: far-pines, y: 54}
      - {draw: house, x: 84, y: 62, size: 38, color: middle}
      - {path: "M27,23 33,23 74,82 4,82Z", color: flame, opacity: 0.38}
      - {draw: glow, x: 30, y: 24, size: 26, color: light}
      - {line: "M12,82 V26 Q12,18 22,18 T30,22", weight: 1.4}
      - {path: "M25,24 Q30,18 35,24Z"}
      - {path: "M26,24 Q30,28 34,24Z", color: light}
      - {draw: ground}
      - {draw: trash-can, x: 25, y: 72, size: 23, color: steel, edge: near}
      - {draw: bigfoot-striding, x: 55, y: 53, size: 62, flip: x}
      - {draw: apple-core, x: 35, y: 54, size: 10, color: barn, edge: bone}
      - {draw: raccoon-head, x: 86, y: 72, size: 12, color: steel, edge: near}
      - {draw: trash-can, x: 86, y: 84, size: 18, color: leaf, edge: near}
      - {draw: fishbone, x: 46, y: 88, size: 10, turn: -35, color: bone}

- title: Hide and Seek
  points: 2
  needs: [eyewitness]
  flavor: I counted to ten, as a joke. That was in 1974.
  scene:
    sky: mist
    props:
      - {draw: deep-woods}
      - {draw: sunbeams}
      - {draw: bigfoot-standing, x: 60, y: 50, size: 68}
      - {path: "M59,0 H61 L61.4,82 63.5,88 H56.5 L58.6,82Z M60,12 71,1 60,15Z M60,9 50,0 60,11.500Z", color: bone}
      - {path: "M59,17 h1.4 v.8 h-1.400Z M59.8,38 h1.4 v.8 h-1.400Z M58.8,47 h1.4 v.8 h-1.400Z M60,58 h1.4 v.8 h-1.400Z M58.7,70 h1.6 v.8 h-1.600Z"}
      - {draw: ground, y: 54}
      - {draw: onlooker, x: 23, y: 66, size: 38, flip: x, color: barn}
      - {draw: frond, x: 90, y: 75, size: 30, flip: x}

- title: Highway Crossing
  points: 4
  needs: [footprint, shaky-film]
  flavor: He looked both ways, so I knew he wasn’t local.
  scene:
    sky: dusk
    props:
      - {draw: stars, y: 42}
      - {draw: ranges, y: 48}
      - {draw: far-pines, y: 44}
      - {draw: pines, y: 41}
      - {path: "M-2,66 H102 V102 H-2Z", color: middle}
      - {path: "M22,62 H34 L112,102 H-8Z"}
      - {path: "M27.6,64 h1 l1.4,3 h-1.500Z M30,70 h1.8 l3,6 h-2.600Z M34.5,80 h3 l6,12 h-4.400Z", color: flame}
      - {path: "M22,60 H35 L102,50 V100 H30Z", color: light, opacity: 0.28}
      - {path: "M20,66 V59 L22.5,53 H33.5 L36,59 V66 H33 V64 H23 V66Z"}
      - {path: "M23.6,54.3 H32.4 L33.8,58 H22.200Z", color: high}
      - {draw: glow, x: 23, y: 61, size: 11, color: light}
      - {draw: glow, x: 33, y: 61, size: 11, color: light}
      - {draw: disc, x: 23, y: 61, size: 3, color: light}
      - {draw: disc, x: 33, y: 61, size: 3, color: light}
      - {draw: bigfoot-striding, x: 63, y: 56, size: 60}
      - {line: "M91,80 V48", weight: 1}
      - {path: "M91,36 99,45 91,54 83,45Z", color: flame}
      - {draw: deer, x: 91, y: 45, size: 9}

- title: Wash Day
  points: 4
  needs: [tuft-of-fur, awful-smell]
  flavor: He left the sheets, and took one sock from every pair.
  scene:
    sky: noon
    props:
      - {draw: sun, x: 34, y: 22, size: 40}
      - {draw: clouds, y: 42}
      - {draw: downs, y: 54}
      - {draw: clearing, y: 57}
      - {line: "M10,84 V36 M10,40 Q50,52 102,38", weight: 0.8}
      - {path: "M15,41.3 31,44.6 Q29,54 32,65 Q23,68 14,63 Q17,52 15,41.300Z", color: bone}
      - {draw: trousers, x: 40, y: 54, size: 17, color: top, edge: near}
      - {draw: shadow, x: 68, y: 84, size: 44}
      - {draw: bigfoot-running, x: 68, y: 56, size: 58}
      - {draw: socks, x: 90, y: 54, size: 13, color: barn, edge: bone}
      - {draw: socks, x: 42, y: 86, size: 8, turn: 70, color: flame, edge: near}
      - {draw: basket, x: 26, y: 79, size: 15, color: wood, edge: fur}

- title: Gone Fishing
  points: 4
  needs: [giant-molar, droppings]
  flavor: Somewhere a trout is telling this story, and nobody believes him either.
  scene:
    sky: dawn
    props:
      - {draw: sun, x: 72, y: 44, size: 56}
      - {draw: ranges, y: 52}
      - {draw: birds, x: 62, y: 24}
      - {draw: far-pines, y: 47}
      - {draw: lake, y: 52}
      - {path: "M-2,67 H46 V70.5 H42 V88 H39 V70.5 H17 V88 H14 V70.5 H-2Z", color: fur_shade}
      - {draw: bigfoot-sitting, x: 41, y: 48, size: 60}
      - {draw: outback-hat, x: 38, y: 29, size: 17, turn: -12, color: leaf, edge: near}
      - {line: "M52,53 Q64,26 83,27", weight: 0.9}
      - {line: "M83,27 Q85,40 82,53", weight: 0.25}
      - {draw: salmon, x: 82, y: 61, size: 19, color: barn, edge: bone}
      - {line: "M72,74 Q82,78 92,74 M76,72 Q82,74 88,72", color: light}
      - {draw: reed, x: 91, y: 84, size: 24}

- title: Moonlight Duet
  points: 4
  needs: [taped-howl, claw-marks]
  flavor: The wolf had been hoping for a solo.
  scene:
    sky: night
    props:
      - {draw: stars}
      - {draw: ranges, y: 66}
      - {draw: sun, x: 55, y: 46, size: 124}
      - {draw: pines, y: 62}
      - {path: "M-2,76 20,77 50,76 88,74 82,80 70,85 62,102 H-2Z"}
      - {draw: bigfoot-howling, x: 38, y: 51, size: 55}
      - {draw: wolf, x: 75, y: 62, size: 28, flip: x}
      - {draw: musical-notes, x: 72, y: 37, size: 13}
      - {draw: fir, x: 6, y: 55, size: 50}

- title: The Other Lookout
  points: 4
  needs: [blurry-photo, snapped-tree]
  flavor: Thirty years I’ve watched that ridge. Turns out he keeps notes too.
  scene:
    sky: gold
    props:
      - {draw: sun, x: 52, y: 50, size: 70}
      - {draw: clouds, y: 42}
      - {draw: ranges, y: 60}
      - {draw: birds, x: 54, y: 22}
      - {draw: far-pines, y: 58}
      - {draw: watchtower, x: 26, y: 54, size: 56, color: near}
      - {draw: pines, y: 62}
      - {path: "M44,102 52,80 62,76 84,75 102,70 V102Z"}
      - {draw: bigfoot-waving, x: 73, y: 51, size: 54}
      - {draw: binoculars, x: 72, y: 45, size: 12, color: near, edge: bone}
      - {draw: notebook, x: 60, y: 64, size: 10, color: bone, edge: near}

- title: One Camper Extra
  points: 6
  needs: [bitten-lunch, awful-smell, taped-howl]
  flavor: We were four on the hike and five for the sing-along.
  scene:
    sky: night
    props:
      - {draw: stars}
      - {draw: sun, x: 84, y: 24, size: 24}
      - {draw: far-pines, y: 48}
      - {draw: pines, y: 48}
      - {draw: ground, y: 46}
      - {draw: glow, x: 58, y: 68, size: 76, color: flame}
      - {path: "M10,71 H40 a4,4 0 0 1 0,8.5 H10 a4,4 0 0 1 0,-8.500Z", color: timber}
      - {draw: bigfoot-sitting, x: 32, y: 54, size: 58}
      - {line: "M42,57.5 61,51", color: wood}
      - {path: "M58,50 62.5,48.4 63.8,52 59.3,53.600Z", color: bone}
      - {path: "M53,79 Q49,70 56,64 Q56,68 58,68 Q57,61 62,56 Q62,63 66,66 L68,63 Q73,72 68,79Z", color: barn}
      - {path: "M56,79 Q53,73 58,70 L59,72 Q59,67 62,64 Q63,70 66,72 Q68,76 65,79Z", color: flame}
      - {line: "M52,83 69,78 M52,78 69,83", color: fur, weight: 2.4}
      - {draw: onlooker, x: 83, y: 70, size: 30, flip: x, color: barn}

- title: Fresh Powder
  points: 6
  needs: [footprint, snapped-tree, shaky-film]
  flavor: No skis, no poles, no lift pass. Lovely technique.
  scene:
    sky: frost
    props:
      - {draw: snow-peaks, y: 46}
      - {draw: far-pines, y: 50}
      - {line: "M30,-2 102,30", weight: 0.4}
      - {draw: ropeway, x: 84, y: 28, size: 13, color: barn}
      - {path: "M-2,54 Q40,66 102,90 V102 H-2Z", color: white}
      - {path: "M-2,62 Q20,66 42,76 Q20,69 -2,65Z M-2,70 Q16,72 34,80 Q16,75 -2,72Z", color: high}
      - {draw: fir, x: 12, y: 44, size: 30}
      - {draw: fir, x: 21, y: 52, size: 20, color: middle}
      - {draw: glow, x: 36, y: 63, size: 26, color: white}
      - {draw: bigfoot-running, x: 55, y: 53, size: 58, turn: 10}
      - {path: "M59,42 Q65,46 70,43 L70,46.5 Q64,49.5 58,45.5 Q48,42 41,31 L45,27 Q49,38 59,42Z", color: barn}
      - {draw: skier, x: 89, y: 76, size: 15, turn: 130, color: near}
      - {draw: snowfall}

- title: Morning Shower
  points: 6
  needs: [tuft-of-fur, taped-howl, claw-marks]
  flavor: We both screamed, but he held the note.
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
      - {draw: plastic-duck, x: 22, y: 76, size: 12, color: flame, edge: near}
      - {draw: frond, x: 90, y: 74, size: 32, flip: x}

- title: The Last Bus
  points: 6
  needs: [eyewitness, awful-smell, droppings]
  flavor: He had exact change. I try not to wonder where he keeps it.
  scene:
    sky: storm
    props:
      - {draw: far-pines, y: 48}
      - {draw: pines, y: 48}
      - {draw: glow, x: 86, y: 70, size: 40, color: flame}
      - {draw: bus, x: 98, y: 66, size: 34, flip: x, color: flame, edge: near}
      - {draw: ground}
      - {path: "M-2,84 H102 V102 H-2Z", color: middle}
      - {line: "M20,82 V36", weight: 1.1}
      - {draw: disc, x: 20, y: 34, size: 14, color: barn}
      - {draw: disc, x: 20, y: 34, size: 11, color: bone}
      - {draw: bus, x: 20, y: 34, size: 8}
      - {draw: rainfall}
      - {draw: bigfoot-waving, x: 49, y: 56, size: 54}
      - {line: "M67,38 60,17", weight: 0.7}
      - {path: "M45,27 Q47,15 60,16 T76,18 Q72,17 69,21 Q64,19 61,24 Q56,21 53,26 Q49,24 45,27Z", color: barn}
      - {draw: briefcase, x: 35, y: 73, size: 12, color: wood, edge: near}

- title: Wedding Crasher
  points: 8
  needs: [blurry-photo, bitten-lunch, giant-molar, tuft-of-fur]
  flavor: Each family assumed he was with the other.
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
      - {draw: top-hat, x: 56, y: 31.5, size: 13, turn: -6, edge: bone}
      - {draw: bow-tie, x: 57.5, y: 48.5, size: 8, color: barn, edge: barn}
      - {draw: cake-slice, x: 75, y: 33, size: 11, color: bone, edge: barn}
      - {draw: stairs-cake, x: 86, y: 64, size: 19, color: bone, edge: barn}
      - {path: "M75,73 H97 L99,86 H73Z", color: white}

- title: Family Outing
  points: 8
  needs: [footprint, droppings, snapped-tree, claw-marks]
  flavor: The little one pointed at us. Its mother said there’s no such thing.
  scene:
    sky: gold
    props:
      - {draw: sun, x: 50, y: 50, size: 110}
      - {draw: ranges, y: 66}
      - {draw: birds, x: 72, y: 26}
      - {draw: far-pines, y: 58}
      - {draw: ground}
      - {draw: bigfoot-striding, x: 76, y: 56, size: 51}
      - {draw: bigfoot-striding, x: 45, y: 59, size: 45}
      - {draw: flower-emblem, x: 45.5, y: 41, size: 6, color: barn, edge: bone}
      - {draw: basket, x: 59, y: 68, size: 10, color: wood, edge: fur}
      - {line: "M28,60 Q24,50 25,42", weight: 0.25}
      - {draw: disc, x: 25, y: 38, size: 9, color: barn}
      - {draw: bigfoot-waving, x: 19, y: 70, size: 25}

- title: His Ride Home
  points: 11
  needs: [blurry-photo, shaky-film, eyewitness, footprint, giant-molar]
  flavor: I know how it sounds, but ask the lake monster.
  scene:
    sky: eerie
    props:
      - {draw: stars}
      - {draw: ranges, y: 58}
      - {draw: far-pines, y: 50}
      - {draw: lake, y: 56}
      - {path: "M53,28 H67 L84,80 Q60,88 36,80Z", color: light, opacity: 0.45}
      - {draw: glow, x: 60, y: 25, size: 52, color: light}
      - {path: "M51,22 Q52,14 60,14 T69,22Z", color: low}
      - {path: "M34,26 Q60,14 86,26 Q60,36 34,26Z", color: steel}
      - {path: "M34,26 Q60,30 86,26 Q60,36 34,26Z", color: middle}
      - {line: "M44,24.8 h2 M54,25.6 h2 M64,25.6 h2 M74,24.8 h2", color: barn, weight: 1.2}
      - {draw: bigfoot-waving, x: 60, y: 55, size: 42, turn: -12}
      - {draw: suitcase, x: 51.5, y: 68.5, size: 9, turn: -12, color: barn, edge: near}
      - {path: "M19,80 Q23,68 19,59 Q18,52 25,52 Q31,53 32,57 Q28,59 25,58 Q30,70 27,80Z M4,80 Q10,68 17,80Z"}
      - {draw: disc, x: 25.5, y: 54.6, size: 1.4, color: light}
      - {draw: fir, x: 95, y: 60, size: 54}
