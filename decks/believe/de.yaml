# Believe in German. A language model made this translation, and no native speaker has read it.
name: Believe
phrases:
  character: Figur
  place: Ort
  thing: Ding
  moment: Moment
  feeling: Gefühl
  aid: Spielhilfe
  token: Punktemarke
  cover: Deckel
  coin: Münze
  prompt: Stichwort
  Every word of it is true. Probably.: Jedes Wort ist wahr. Vermutlich.
  Truth or Lie?: Wahr oder gelogen?
  "{{ deck.players.min }} to {{ deck.players.max }} storytellers": "Für {{ deck.players.min }} bis {{ deck.players.max }} Personen"
  Truth: Wahr
  Lie: Lüge
  Your story: Dein Zug
  "**Say** how many prompts, {{ values.fewest_cards }} to {{ values.most_cards }}, then draw them.":
    "**Sag**, wie viele Karten du ziehst: {{ values.fewest_cards }} bis {{ values.most_cards }}."
  "**Think** for under {{ values.study_minutes | plural('minute') }}.":
    "**Überleg** weniger als {{ values.study_minutes | plural('Minute', 'Minuten') }}."
  "**Set** your coin in secret, and cover it.": "**Wähl** heimlich Wahr oder Lüge. Deckel drauf."
  "**Tell** it in {{ values.story_minutes | plural('minute') }}.":
    "**Erzähl** bis zu {{ values.story_minutes | plural('Minute', 'Minuten') }}."
  "**Answer** {{ values.questions | plural('question') }}.": "**Beantworte** {{ values.questions | plural('Frage', 'Fragen') }}."
  "**Hear** each verdict, from your left.": "**Lass** reihum urteilen."
  "**Show** your cards, then your coin.": "**Zeig** erst die Karten, dann die Münze."
  Scoring: Wertung
  Each wrong verdict: Für jedes falsche Urteil
  The storyteller scores **1 for each prompt** drawn, but nothing if most find one left out.:
    Wer erzählt hat, bekommt **1 Punkt je Stichwort**, aber nichts, wenn die Mehrheit eines vermisst.
  A right verdict: Richtiges Urteil
  That listener scores **{{ values.right_verdict }}**.: Wer richtig lag, bekommt **{{ values.right_verdict | plural('Punkt', 'Punkte') }}**.
  Players: Personen
  Points to win: Punkte zum Sieg
cards:
  a-teacher-you-still-remember:
    title: Eine prägende Lehrkraft
    nudge: Was war ihr Lieblingssatz?
  a-day-at-the-beach:
    title: Ein Tag am Strand
    nudge: Was hat die Flut angespült?
  a-puzzling-present:
    title: Ein rätselhaftes Geschenk
    nudge: Was hat dein Gesicht verraten?
  a-birthday:
    title: Ein Geburtstag
    nudge: Was war nicht geplant?
  bursting-with-pride:
    title: Vor Stolz platzen
    nudge: Wer hat es zuerst erfahren?
  the-people-next-door:
    title: Die Leute von nebenan
    nudge: Was kam über den Zaun?
  a-night-under-the-stars:
    title: Eine Nacht unter Sternen
    nudge: Was war das für ein Geräusch?
  a-missing-key:
    title: Ein verlorener Schlüssel
    nudge: Wo ist er aufgetaucht?
  a-mix-up-of-names:
    title: Verwechselte Namen
    nudge: Wie lange hast du mitgespielt?
  a-fright-over-nothing:
    title: Ein Schreck ohne Grund
    nudge: Was war es wirklich?
  your-oldest-friend:
    title: Deine älteste Freundschaft
    nudge: Wessen Idee war das?
  the-wrong-bus-or-train:
    title: Im falschen Bus oder Zug
    nudge: Wann hast du es gemerkt?
  a-thing-with-no-brakes:
    title: Ein Ding ohne Bremsen
    nudge: Was hat dich aufgehalten?
  your-first-day:
    title: Dein erster Tag
    nudge: Was hatte dir keiner gesagt?
  a-stroke-of-luck:
    title: Ein Glücksfall
    nudge: Wie standen die Chancen?
  someone-much-older-than-you:
    title: Jemand, der viel älter ist als du
    nudge: Was hat die Person verraten?
  a-very-long-drive:
    title: Eine sehr lange Autofahrt
    nudge: Warum musstet ihr anhalten?
  the-wrong-shoes:
    title: Die falschen Schuhe
    nudge: Wie weit musstest du laufen?
  a-trip-gone-wrong:
    title: Eine missglückte Reise
    nudge: Was fehlte im Koffer?
  wishing-you-could-vanish:
    title: Im Boden versinken wollen
    nudge: Wer redet heute noch davon?
  a-very-small-child:
    title: Ein ganz kleines Kind
    nudge: Wer hätte aufpassen sollen?
  somewhere-off-limits:
    title: Betreten verboten
    nudge: Wie bist du hineingekommen?
  an-outfit-to-remember:
    title: Ein denkwürdiges Outfit
    nudge: Wo hast du es getragen?
  terrible-weather:
    title: Scheußliches Wetter
    nudge: Wo hast du Schutz gesucht?
  a-fit-of-the-giggles:
    title: Ein Lachanfall
    nudge: Warum ausgerechnet da?
  a-helpful-stranger:
    title: Hilfe von Unbekannten
    nudge: Hast du je den Namen erfahren?
  a-secret-hideout:
    title: Ein Geheimversteck
    nudge: Wer wusste noch davon?
  an-old-photograph:
    title: Ein altes Foto
    nudge: Was geschah gleich danach?
  the-coldest-day:
    title: Der kälteste Tag
    nudge: Wie wurde dir wieder warm?
  having-a-brilliant-idea:
    title: Eine geniale Idee
    nudge: Und, war sie es?
  someone-in-uniform:
    title: Jemand in Uniform
    nudge: Wie hast du es erklärt?
  the-playground:
    title: Der Spielplatz
    nudge: Was wollten alle spielen?
  an-unexpected-phone-call:
    title: Ein unerwarteter Anruf
    nudge: Wer war dran?
  the-middle-of-the-night:
    title: Mitten in der Nacht
    nudge: Warum warst du wach?
  dying-to-tell-a-secret:
    title: Ein Geheimnis, das rauswill
    nudge: Wie lange hast du geschwiegen?
  a-doctor-or-a-dentist:
    title: Ärztin oder Zahnarzt
    nudge: Was war die Diagnose?
  somewhere-high-up:
    title: Hoch oben
    nudge: Wie kamst du wieder runter?
  a-message-that-went-astray:
    title: Eine verirrte Nachricht
    nudge: Wer bekam sie zu lesen?
  getting-lost:
    title: Sich verlaufen
    nudge: Wer kannte angeblich den Weg?
  being-bored-beyond-belief:
    title: Tödliche Langeweile
    nudge: Was hast du dagegen getan?
  a-pet-with-a-plan:
    title: Ein Haustier mit Plan
    nudge: Kam es damit durch?
  out-on-the-water:
    title: Auf dem Wasser
    nudge: Sind alle trocken geblieben?
  money-well-wasted:
    title: Ein herrlicher Fehlkauf
    nudge: Würdest du es wieder tun?
  running-late:
    title: Spät dran
    nudge: Was war deine Ausrede?
  being-braver-than-you-felt:
    title: Mutiger als gedacht
    nudge: Was gab den Ausschlag?
  whoever-was-in-charge:
    title: Wer das Sagen hatte
    nudge: Was war die albernste Regel?
  up-on-a-stage:
    title: Auf der Bühne
    nudge: Wer saß in der ersten Reihe?
  something-that-you-broke:
    title: Etwas, das du kaputt gemacht hast
    nudge: Hast du es zugegeben?
  a-spectacular-tumble:
    title: Ein filmreifer Sturz
    nudge: Wer hat ihn gesehen?
  being-completely-baffled:
    title: Völlig ratlos
    nudge: Wann fiel der Groschen?
  someone-almost-famous:
    title: Ein Beinahe-Promi
    nudge: Bist du cool geblieben?
  a-fair-or-a-festival:
    title: Jahrmarkt oder Festival
    nudge: Was hast du mitgebracht?
  a-much-loved-toy:
    title: Ein geliebtes Spielzeug
    nudge: Wo ist es jetzt?
  the-big-match:
    title: Das große Spiel
    nudge: Wie ging es aus?
  hoping-against-hope:
    title: Trotzdem hoffen
    nudge: Ging dein Wunsch in Erfüllung?
  a-practical-joker:
    title: Ein Scherzkeks
    nudge: Wer fiel darauf herein?
  deep-in-the-countryside:
    title: Weit draußen auf dem Land
    nudge: Wo bist du hineingetreten?
  a-song-you-know-by-heart:
    title: Ein Lied, das du auswendig kannst
    nudge: Woran erinnert es dich?
  a-game-that-got-out-of-hand:
    title: Ein Spiel, das ausartete
    nudge: Wer hat die Regeln geändert?
  a-guilty-conscience:
    title: Ein schlechtes Gewissen
    nudge: Was hat dich verraten?
  your-greatest-rival:
    title: Deine größte Konkurrenz
    nudge: Wer liegt heute vorn?
  somebody-elses-house:
    title: Bei anderen zu Hause
    nudge: Was lief dort anders?
  a-daring-haircut:
    title: Ein gewagter Haarschnitt
    nudge: Wer hielt die Schere?
  when-the-lights-went-out:
    title: Als das Licht ausging
    nudge: Was hast du gerade gemacht?
  refusing-to-give-up:
    title: Bloß nicht aufgeben
    nudge: Hat es sich gelohnt?
  a-most-unusual-relative:
    title: Schräge Verwandtschaft
    nudge: Wofür ist sie bekannt?
  a-place-where-you-had-to-be-quiet:
    title: Wo man leise sein muss
    nudge: Wie lange ging das gut?
  something-homemade:
    title: Etwas Selbstgemachtes
    nudge: Was sollte es werden?
  a-dare:
    title: Eine Mutprobe
    nudge: Was gab es zu gewinnen?
  a-small-kindness:
    title: Eine nette Geste
    nudge: Hast du dich je revanchiert?
  the-best-cook-you-know:
    title: Wer am besten kocht
    nudge: Was ist die geheime Zutat?
  a-place-that-felt-haunted:
    title: Ein Ort, an dem es spukte
    nudge: Warst du noch einmal dort?
  a-thing-that-you-found:
    title: Ein Fundstück
    nudge: Durftest du es behalten?
  moving-day:
    title: Der Umzugstag
    nudge: Was passte nicht hinein?
  love-at-first-sight:
    title: Liebe auf den ersten Blick
    nudge: Mensch, Mops oder Mousse?
  your-double:
    title: Dein Ebenbild
    nudge: Wer hat euch verwechselt?
  a-room-you-got-stuck-in:
    title: Eingesperrt
    nudge: Wer hat dich herausgelassen?
  the-oddest-thing-you-ever-ate:
    title: Dein seltsamstes Essen
    nudge: Wolltest du Nachschlag?
  an-enormous-mess:
    title: Ein Riesenchaos
    nudge: Wer musste aufräumen?
  home-at-last:
    title: Endlich zu Hause
    nudge: Was hat dir am meisten gefehlt?
  truth-or-lie:
    title: Wahrheit oder Lüge
  coin-cover:
    title: Münzdeckel
  one:
    title: Ein Punkt
  five:
    title: Fünf Punkte
  player-aid:
    title: Spielhilfe
