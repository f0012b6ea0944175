# Heaven's defences. An `effect` happens only if the attack is blocked.

- {title: A Quick Prayer, lvl: 1, art: prayer, flavor: Your call is important to us.}
- {title: Passing Cloud, lvl: 1, art: sun-cloud, flavor: Silver lining sold separately.}
- {title: Sunday Umbrella, lvl: 1, art: umbrella, flavor: Proof against light brimstone.}
- {title: Night Light, lvl: 1, art: candle-holder, effect: draw_hell, flavor: Cheaper than cursing the darkness.}
- {title: Carrier Dove, lvl: 1, art: peace-dove, effect: confiscate, flavor: Peace on earth. Sign here.}
- {title: The Other Cheek, lvl: 1, art: lips, effect: recover, flavor: You were issued two for a reason.}

- {title: Holy Water, lvl: 2, art: holy-water, flavor: Still or sparkling?}
- {title: Harp Solo, lvl: 2, art: harp, flavor: No fiend has sat through the second hour.}
- {title: Saved by the Bell, lvl: 2, art: ringing-bell, flavor: "Ask not for whom. It’s for you."}
- {title: Sanctuary, lvl: 2, art: church, flavor: Wipe your feet.}
- {title: Under My Wing, lvl: 2, art: feathered-wing, flavor: Mind the moulting.}
- {title: The Shepherd’s Crook, lvl: 2, art: shepherds-crook, effect: draw_hell, flavor: The only honest crook in town.}
- {title: Trumpet Practice, lvl: 2, art: trumpet-flag, effect: confiscate, flavor: Jericho has complained before.}

- {title: Guardian Angel, lvl: 3, art: angel-outfit, flavor: Has asked twice for a transfer.}
- {title: The Pearly Gates, lvl: 3, art: heaven-gate, flavor: Not in those hooves.}
- {title: Archangel’s Sword, lvl: 3, art: winged-sword, flavor: Mostly used for pointing.}
- {title: Shield of Faith, lvl: 3, art: templar-shield, flavor: Works best if you don’t look.}
- {title: Be Not Afraid, lvl: 3, art: ophanim, flavor: "It says that to everyone, and it never helps."}
