# Hell's attacks. An `effect` happens only if the attack hits.

- {title: A Warm Welcome, lvl: 1, art: brasero, flavor: Do take off your coat.}
- {title: The Intern, lvl: 1, art: imp, flavor: "Unpaid, and keen to impress."}
- {title: Eternal Bagpipes, lvl: 1, art: bagpipes, flavor: He only knows the one tune.}
- {title: Wasp at the Picnic, lvl: 1, art: wasp-sting, flavor: "Keep still, they said."}
- {title: The Missing Nail, lvl: 1, art: nailed-foot, flavor: Found it.}
- {title: Helpful Serpent, lvl: 1, art: snake, effect: draw_hell, flavor: "Go on, it’s one of your five a day."}
- {title: Thieving Raven, lvl: 1, art: raven, effect: steal, flavor: "Quoth the raven: “Mine.”"}
- {title: Just a Nibble, lvl: 1, art: evil-bat, effect: recover, flavor: You weren’t using all of it.}
- {title: The Small Print, lvl: 1, art: scroll-unfurled, effect: confiscate, flavor: You did tick “I agree”.}

- {title: Slow Simmer, lvl: 2, art: cauldron, flavor: Turn once a century. Season to taste.}
- {title: Bad Dog, lvl: 2, art: wolf-head, flavor: He’s never done that before.}
- {title: Brimstone Shower, lvl: 2, art: burning-meteor, flavor: "Scattered at first, heavy later."}
- {title: Staff Motivation, lvl: 2, art: whip, flavor: Morale has never been louder.}
- {title: Sisyphus Slips, lvl: 2, art: boulder-dash, flavor: So close. Mind your heads.}
- {title: Gargoyle’s Day Off, lvl: 2, art: gargoyle, flavor: Six centuries of pigeons. Someone will pay.}
- {title: Sting in the Tail, lvl: 2, art: scorpion, flavor: "In fairness, it did warn the frog."}
- {title: A Firm Handshake, lvl: 2, art: evil-hand, effect: draw_hell, flavor: A pleasure doing business.}
- {title: Book Club, lvl: 2, art: burning-book, effect: confiscate, flavor: The discussion grew heated.}

- {title: Toasting Fork, lvl: 3, art: trident, flavor: "Light, medium or damned?"}
- {title: The Reaper Calls, lvl: 3, art: grim-reaper, flavor: Any time between nine and forever.}
- {title: Dragon’s Hiccup, lvl: 3, art: dragon-head, flavor: Better out than in.}
- {title: The Committee, lvl: 3, art: hydra, flavor: "Lose one chair, and two are appointed."}
- {title: Underfloor Heating, lvl: 3, art: smoking-volcano, flavor: Nobody may touch the thermostat.}
- {title: The Manager, lvl: 3, art: diablo-skull, flavor: You did ask to speak to him.}
