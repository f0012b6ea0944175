- title: Footprint
  icon: footprint
  latin: Pes enormis
  flavor: Size 26, extra wide. No wonder he never comes into town.
  scene: footprint

- title: Blurry Photo
  icon: photo-camera
  latin: Imago dubia
  flavor: Pin-sharp fern. Pin-sharp log. Regrettable middle.
  scene: blurry-photo

- title: Tuft of Fur
  icon: fox-tail
  latin: Floccus horridus
  flavor: Part ape, part unknown, part leave-in conditioner.
  scene: tuft-of-fur

- title: Taped Howl
  icon: audio-cassette
  latin: Ululatus nocturnus
  flavor: Eleven seconds of primal terror, then the rest of Linda’s road-trip mix.
  scene: taped-howl

- title: Claw Marks
  icon: triple-scratches
  latin: Graffiti silvestris
  flavor: Nine feet up the trunk. Last birthday’s are at eight foot ten.
  scene: claw-marks

- title: Droppings
  icon: turd
  latin: Donum ingratum
  flavor: This is why every expedition brings a graduate student.
  scene: droppings

- title: Eyewitness
  icon: semi-closed-eye
  latin: Spectator myops
  flavor: Saw it plain as day, and only wishes he’d had his glasses on.
  scene: eyewitness

- title: Awful Smell
  icon: nose-side
  latin: Odor abominabilis
  flavor: Wet dog and old cheese, with a long finish of bus station.
  scene: awful-smell

- title: Shaky Film
  icon: film-projector
  latin: Cinema tremens
  flavor: Four seconds of history. Nine minutes of the cameraman’s shoes.
  scene: shaky-film

- title: Giant Molar
  icon: tooth
  latin: Dens colossus
  flavor: Left under a boulder. He is expecting a very large coin.
  scene: giant-molar

- title: Snapped Tree
  icon: pine-tree
  latin: Arbor infelix
  flavor: Broken clean in two. There was a path right next to it.
  scene: snapped-tree

- title: Bitten Lunch
  icon: apple-core
  latin: Prandium interruptum
  flavor: One bite took the sandwich and half the lunchbox. He left the pickle.
  scene: bitten-lunch
