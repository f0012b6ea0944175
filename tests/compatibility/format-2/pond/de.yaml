name: Teich
rulebook: regeln.md
effects: {draw: 'Ziehe {{ n | words | plural("Karte", "Karten") }}.'}
keywords: {Fliegend: Nur Flieger fressen CARDNAME., Schutz: "Zahle {{ n }} mehr."}
replace: {CARDNAME: "„{{ card.title }}“"}
phrases: {beast: Tier}
fields: {effect: {label: Danach}}
cards:
  frog: {title: Frosch, text: Sag "hüpf" zu CARDNAME.}
  heron: {title: Reiher, text: "Fliegend, Schutz 2"}
