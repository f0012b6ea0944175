extends: palette
background: navy
vars:
  tones: {Harbour: "{{ red }}", Landing: "#25704a", Current: "{{ sea }}", Reef: "#5b2f4f", Lookout: "#94600a"}
layers:
  # The sea inside the track.
  - inset: [47.5, 47]
    radius: 4
    clip: true
    group:
      - name: sea
        group:
          - rect: {radial: ["{{ sea | mix(shallows, 0.55) }}", "{{ sea | mix(navy, 0.35) }}"], center: [50%, 60%], radius: 65%}
          - {rays: 32, focus: [50%, 60%], fill: "#ffffff0c", low_ink: hide}
          - {texture: waves, tile: 6, gap: 13, stagger: true, color: "#ffffff1c"}
      - {name: compass, use: rose, at: [20, 19], size: 32}
      - {name: serpent, icon: sea-serpent, at: [265, 19], size: 26, color: paper}
      - {name: whale, icon: sperm-whale, at: [21, 97], size: 24, color: "#ffffff70"}
      - {name: ship, icon: caravel, at: [268, 57], size: 22, color: "#ffffff70"}
      - {name: whale_tail, icon: whale-tail, at: [268, 140], size: 18, color: "#ffffff70"}
      - {name: title, text: "{{ deck.name | plain }}", style: heading, box: [48, 2.5, 190, 20], size: 46, min_size: 14, color: paper}
      - {name: subtitle, text: "{{ card.title }}", style: middle, box: [48, 22.5, 190, 7], size: 14, bold: true, uppercase: true,
         tracking: 0.3, color: white}
      - name: islands
        grid: [5, 3]        # a place for each island
        cells: hex
        box: [13, 31.5, 260, 130.5]
        gap: 1.5
        fill: "#ffffff24"
        stroke: paper
        stroke_width: 0.5
        dash: [2.5, 1.5]
  - {name: border, rect: none, inset: [47.5, 47], radius: 4, stroke: brass, stroke_width: 0.8}

  # Each row of spaces.csv goes in the next cell, clockwise from the top left.
  - name: spaces
    track: "{{ deck.rows.space | length }}"
    along: ring
    inset: 5
    gap: 2
    layers:
      - for: space in deck.rows.space
        with: {tone: "{{ tones.get(space.title, sea) }}"}
        radius: 3
        clip: true
        background: paper
        group:
          - if: not space.art
            group:
              - {rect: {linear: ["{{ shallows | mix(paper, 0.8) }}", "{{ shallows | mix(paper, 0.45) }}"]}}
              - {path: M0 62 Q12 54 25 62 T50 62 T75 62 T100 62 V100 H0 Z, view: [100, 100], fill: shallows}
              - {path: M0 80 Q12 88 25 80 T50 80 T75 80 T100 80 V100 H0 Z, view: [100, 100], fill: "{{ shallows | mix(sea, 0.6) }}"}
              - {path: M0 5 Q2.5 1.5 5 5.5 Q7.5 1.5 10 5 M11 1.5 Q12.5 -0.5 14 2 Q15.5 -0.5 17 1.5, stroke: sea, stroke_width: 0.55,
                 x: "{{ 10 + loop.index % 3 * 4 }}", y: "{{ 8 + loop.index % 2 * 4 }}"}
          - if: space.art
            group:
              - {ellipse: "{{ tone | mix(paper, 0.82) }}", at: [50%, 14.8], size: 25}
              - {icon: "{{ space.art }}", at: [50%, 14.8], size: 19.5, color: "{{ tone }}"}
              - {rect: "{{ tone }}", bottom: 0, height: 11}
              - {text: "{{ space.title }}", style: heading, bottom: 4.8, height: 5.6, size: 12.5, color: white}
              - {text: "{{ space.text }}", style: middle, bottom: 1, height: 4, size: 9, bold: true, color: white}
          - {text: "{{ loop.index0 }}", if: not loop.first, style: middle, box: [1.5, 1.5, 6, 5], size: 10, bold: true}
