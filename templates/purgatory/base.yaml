# The colours and lettering that every piece of A Life in Purgatory shares.
background: night
vars:
  night: "#150e10"
  gold: "#e3b95c"
  ember: "#a82414"
  bone: "#f8efd8"
  ink: "#231a1c"
  faded: "#5e463c"
  ash: "#b9b4bb"
  gilt: {linear: ["#fff3c4", "#e9bf5e", "#b9822a"], angle: 90}
  parchment: {radial: ["#fbf4e0", "#f6ebd0", "#e6d3a8"], stops: [0, 60%, 100%], radius: 75%}
  # The three realms. A sky runs from its light to its dark; `glass` and `lead` make a rose window. Its
  # `figure` has an `edge`, and lies on a `disc` that takes the card's `jewel` colour if the realm gives it none.
  realms:
    heaven:
      sky: ["#fffdf0", "#ffe08a", "#dfa032"]
      ray: "#ffffff48"
      wall: ["#fbf5e4", "#d9c8a0"]
      glass: ["#fffdf2", "#f3c552"]
      lead: "#85590f"
      disc: []
      figure: ["#ffffff", "#ffe08a"]
      edge: "#161428"
      cloth: "#1f3c80"
      ground: clouds
      emblem: angel-wings
    hell:
      sky: ["#ff9a2e", "#9c1a0e", "#22080a"]
      ray: "#ff8a2a22"
      wall: ["#33201f", "#1a1011"]
      glass: ["#ff9b2c", "#c0230f"]
      lead: "#240a09"
      disc: ["#fff0a8", "#fb9424"]
      figure: ["#3a0f0c", "#120708"]
      edge: "#ffd977"
      cloth: "#8f1a10"
      ground: flames
      emblem: devil-mask
    purgatory:
      sky: ["#e9e4e0", "#857f8d", "#2d2935"]
      ray: "#ffffff16"
      wall: ["#57525e", "#322e38"]
      glass: ["#f1ebe2", "#948d9c"]
      lead: "#27232d"
      disc: []
      figure: ["#fffaf0", "#e8cf98"]
      edge: "#1a1720"
      cloth: "#3e374b"
      ground: graves
      emblem: hourglass
  realm: "{{ realms.purgatory }}"
  jewel: "{{ realm.cloth }}"
styles:
  gothic: {font: Grenze Gotisch, bold: true, color: bone, align: center, valign: middle, line_height: 1}
  # The gothic L looks like a pound sign and its T like a C, so titles and "Lie" take this face.
  roman: {font: Crimson Text, bold: true, color: bone, align: center, valign: middle, line_height: 1}
  label: {font: Cinzel, bold: true, size: 7, min_size: 6.5, tracking: 0.1, uppercase: true, align: center, valign: middle, max_lines: 1}
  prose: {font: Crimson Text, color: ink, align: center, valign: middle, line_height: 1.08, balance: true}
  roundel: {stroke: gold, stroke_width: 0.5}
