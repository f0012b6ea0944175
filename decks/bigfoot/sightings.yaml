# A Sighting needs a title, points and needs (the ids of Evidence cards). deck.yaml says how a card gets its picture.

- title: Trash Night
  points: 2
  needs: [bitten-lunch]
  flavor: He ate the leftovers. Then he sorted the recycling.
  scene: trash-night

- title: Hide and Seek
  points: 2
  needs: [eyewitness]
  flavor: I counted to ten, as a joke. That was in 1974.
  scene: hide-and-seek

- title: Highway Crossing
  points: 4
  needs: [footprint, shaky-film]
  flavor: He looked both ways, so I knew he wasn’t local.
  scene: highway-crossing

- title: Wash Day
  points: 4
  needs: [tuft-of-fur, awful-smell]
  flavor: He left the sheets, and took one sock from every pair.
  scene: wash-day

- title: Gone Fishing
  points: 4
  needs: [giant-molar, droppings]
  flavor: Somewhere a trout is telling this story, and nobody believes him either.
  scene: gone-fishing

- title: Moonlight Duet
  points: 4
  needs: [taped-howl, claw-marks]
  flavor: The wolf had been hoping for a solo.
  scene: moonlight-duet

- title: The Other Lookout
  points: 4
  needs: [blurry-photo, snapped-tree]
  flavor: Thirty years I’ve watched that ridge. Turns out he keeps notes too.
  scene: the-other-lookout

- title: One Camper Extra
  points: 6
  needs: [bitten-lunch, awful-smell, taped-howl]
  flavor: We were four on the hike and five for the sing-along.
  scene: one-camper-extra

- title: Fresh Powder
  points: 6
  needs: [footprint, snapped-tree, shaky-film]
  flavor: No skis, no poles, no lift pass. Lovely technique.
  scene: fresh-powder

- title: Morning Shower
  points: 6
  needs: [tuft-of-fur, taped-howl, claw-marks]
  flavor: We both screamed, but he held the note.
  scene: morning-shower

- title: The Last Bus
  points: 6
  needs: [eyewitness, awful-smell, droppings]
  flavor: He had exact change. I try not to wonder where he keeps it.
  scene: the-last-bus

- title: Wedding Crasher
  points: 8
  needs: [blurry-photo, bitten-lunch, giant-molar, tuft-of-fur]
  flavor: Each family assumed he was with the other.
  scene: wedding-crasher

- title: Family Outing
  points: 8
  needs: [footprint, droppings, snapped-tree, claw-marks]
  flavor: The little one pointed at us. Its mother said there’s no such thing.
  scene: family-outing

- title: His Ride Home
  points: 11
  needs: [blurry-photo, shaky-film, eyewitness, footprint, giant-molar]
  flavor: I know how it sounds, but ask the lake monster.
  scene: his-ride-home
