# Debuffs act on whoever draws them, at once.

- {title: The Tithe, pile: heaven, art: pay-money, effect: donate, flavor: It is more blessed to give. Allegedly.}
- {title: Choir Practice, pile: heaven, art: pipe-organ, effect: suffer, flavor: From the top. All nine thousand verses.}
- {title: Under Oath, pile: heaven, art: wax-seal, effect: oath, flavor: "The whole truth, even the dull parts."}
- {title: Confession, pile: heaven, art: prayer-beads, effect: reveal, flavor: Nobody mentioned the microphone.}
- {title: Love Thy Neighbour, pile: heaven, art: shaking-hands, effect: truce, flavor: "Yes, even that one."}

- {title: Pants on Fire, pile: hell, art: fire-silhouette, effect: suffer, flavor: You were warned in the playground.}
- {title: The Ferryman’s Fare, pile: hell, art: cowled, effect: discard, flavor: Exact change only.}
- {title: Matching Bracelets, pile: hell, art: manacles, effect: weaken, flavor: You’ll grow attached to them.}
- {title: The Waiting Room, pile: hell, art: ticket, effect: skip, flavor: "Now serving number two, of billions."}
- {title: Minor Apocalypse, pile: hell, art: cloaked-figure-on-horseback, effect: plague, flavor: Only one horseman could make it.}
