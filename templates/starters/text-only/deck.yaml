# Large words in a frame, for questions, events and party games.
format: 1
name: My Game
players: {min: 3, max: 6}
template: text-only
back: back
rulebook: rules.md
look: {dark: "#11555c", accent: "#b5462f"}
values: {goal: 2}

cards:
  - {title: The Excuse, art: alarm-clock, text: Why are you three days late?}
  - {title: The Invention, art: light-bulb, text: What does the third button do?}
  - {title: The Sign, art: direction-signs, text: Why did the zoo have to put up that sign?}
  - {title: The Recipe, art: cooking-pot, text: What is the secret ingredient?}
  - {title: The Parcel, art: present, text: What is ticking in there?}
  - {title: The Statue, art: laurels, text: What will the town remember you for?}
  - {title: The Message, art: envelope, text: What did the note in the bottle say?}
  - {title: The Island, art: island, text: Why does nobody go back?}
  - {title: The Trophy, art: trophy-cup, text: Which contest did your neighbour win?}

checks:
  - rule: Somebody wins before the cards run out
    count: all
    at_least: players * (values.goal - 1) + 1
