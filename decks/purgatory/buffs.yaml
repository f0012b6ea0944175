# Buffs are kept in hand, and played on anyone. In an effect, "they" is the player chosen.

- {title: Second Wind, pile: heaven, art: heart-wings, effect: heal, flavor: Reports of your death were only mostly true.}
- {title: Manna on Toast, pile: heaven, art: sliced-bread, effect: {bless: 2}, flavor: Always lands butter side up.}
- {title: Loaves and Fishes, pile: heaven, art: double-fish, effect: recall, flavor: There will be leftovers for weeks.}
- {title: Jacob’s Ladder, pile: heaven, art: ladder, effect: {sharpen: 2}, flavor: Mind the step. There are rather a lot.}
- {title: Spare Halo, pile: heaven, art: spiked-halo, effect: ward, flavor: "One careful owner, slightly bent."}
- {title: Absolution, pile: heaven, art: soap, effect: cleanse, flavor: Shifts even original stains.}
- {title: A Good Word, pile: heaven, art: quill-ink, effect: witness, flavor: Somebody up there owes you lunch.}
- {title: Water into Wine, pile: heaven, art: pouring-chalice, effect: {encore: 2}, flavor: It seemed a good idea at the wedding.}
- {title: All-Seeing Eye, pile: heaven, art: all-seeing-eye, effect: pick, flavor: "Yes, that too."}
- {title: Collection Plate, pile: heaven, art: receive-money, effect: collect, flavor: Entirely voluntary. We’ll wait.}

- {title: Forbidden Fruit, pile: hell, art: shiny-apple, effect: {tempt: 2}, flavor: Locally grown.}
- {title: Sign Here, pile: hell, art: scroll-quill, effect: {suffer: 1, rekindle: 3}, flavor: "And here. Any ink, so long as it’s red."}
- {title: Sticky Fingers, pile: hell, art: skeletal-hand, effect: {steal: 2}, flavor: Idle hands do find work.}
- {title: Green-Eyed Monster, pile: hell, art: beast-eye, effect: swap, flavor: Theirs just looked nicer.}
- {title: Bonfire of Vanities, pile: hell, art: pyre, effect: {confiscate: 2}, flavor: Does it spark joy? It does now.}
- {title: Silver Tongue, pile: hell, art: snake-tongue, effect: alibi, flavor: "Comes as a set, with fork."}
- {title: Secondhand Soul, pile: hell, art: heart-bottle, effect: thorns, flavor: Hardly used. Belonged to a lawyer.}
