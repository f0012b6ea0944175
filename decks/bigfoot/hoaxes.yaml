- title: Uncle in a Suit
  credited: {draw: 2}
  discredited: {discard: 1}
  flavor: Gary needs to be done by six. He has bowling.
  scene: uncle-in-a-suit

- title: Plywood Feet
  credited: {search: evidence}
  discredited: {caller_steals: 1}
  flavor: Eleven miles of flawless tracks, all left feet.
  scene: plywood-feet

- title: Tuba at Midnight
  credited: {rivals_discard: 1}
  discredited: {rivals_draw: 1}
  flavor: Experts heard a mating call. So did an elk.
  scene: tuba-at-midnight

- title: Cardboard Cutout
  credited: {rush: 1, draw: 1}
  discredited: {skip_draw: 1}
  flavor: Turns sideways and vanishes, as in the legends.
  scene: cardboard-cutout

- title: Frozen Specimen
  credited: {steal: 1}
  discredited: {give: 1}
  flavor: Viewing by appointment. Closed on warm days.
  scene: frozen-specimen

- title: Dog in a Wig
  credited: {salvage: 1}
  discredited: {caller_draws: 1}
  flavor: Declined to comment, but offered a paw.
  scene: dog-in-a-wig
