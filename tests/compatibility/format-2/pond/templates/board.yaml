layers:
  - {texture: dawn.png, tile: 30, stagger: true, tint: teal, box: [10, 10, 60, 40]}
  - {frame: dawn.png, slice: 20%, border: 3, box: [80, 10, 40, 40]}
  - {picture: dawn.png, grey: true, zoom: 1.5, blend: multiply, box: [130, 10, 40, 40]}
  - {qr: Pond, box: [180, 10, 30, 30]}
  - {grid: [4, 3], cells: hex, numbers: 1, box: [10, 70, 100, 80]}
  - {track: 12, along: ring, numbers: 1, box: [130, 70, 140, 100]}
  - {text: "{{ card.title }}", shadow: grey, glow: gold, strike: true, size: 20, box: [220, 10, 60, 20]}
