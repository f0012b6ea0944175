# The trading card's picture: a photo, or an icon that shines over a night landscape in the card's colour.
vars:
  light: "{{ hue | mix('#fff6d8', 0.55) }}"
  dawn: "{{ hue | mix('#ffdf8a', 0.85) }}"
  variant: "{{ title | string | length % 4 }}"
layers:
  - clip: true
    group:
      - {picture: "{{ card.art }}", if: has_photo, zoom: "{{ card.zoom | default('') }}",
         focus: "{{ card.focus | default('50%, 40%') }}"}
      - if: not has_photo
        flip: "{{ 'x' if variant % 2 else 'none' }}"
        group:
          - rect: {linear: ["{{ shade | mix('#0c0a2a', 0.55) }}", "{{ tone | mix(shade, 0.3) }}", hue, dawn],
                   stops: [0, 38%, 62%, 84%]}
          - low_ink: hide
            group:
              - {rect: {radial: ["{{ hue | mix(dawn, 0.3) | alpha(0.8) }}", "{{ hue | alpha(0.25) }}", "#0000"], stops: [0, 50%, 100%], radius: 52%}}
              - {polygon: 18, inner: 0.2, at: [50%, 48%], size: 230%, fill: {radial: ["{{ light | alpha(0.36) }}", "#0000"], radius: 36%}}
              - {ellipse: none, at: [50%, 48%], size: 90%, stroke: "{{ light | alpha(0.45) }}", stroke_width: 0.15}
              - {ellipse: none, at: [50%, 48%], size: 96%, stroke: "{{ light | alpha(0.35) }}", stroke_width: "{{ 0.9 * u }}",
                 dash: [0.2, "{{ 1.1 * u }}"]}
              - for: star in scatter(26, variant)
                polygon: 4
                inner: 0.28
                fill: "{{ light | mix('#fff', 0.5) | alpha(0.45 + 0.5 * star.turn) }}"
                at: ["{{ star.x * 100 }}%", "{{ star.y * 72 }}%"]
                size: "{{ (0.5 + 1.9 * star.size ** 3) * u }}"
          - path: >-
              {{ 'M0 12 L7 2 L12 9 L16 6 L27 21 L35 18 L47 29 L62 24 L70 15 L75 19 L86 0 L92 9 L95 6 L100 12' if variant < 2
              else 'M0 3 C8 0 12 9 20 12 S34 16 44 25 S66 24 74 16 L78 7 L81 12 L85 1 L89 13 L100 17' }} V40 H0 Z
            view: [100, 40]
            y: 58%
            fill: {linear: ["{{ tone | mix(shade, 0.3) }}", "{{ hue | mix(dawn, 0.35) }}"]}
          - path: M0 0 L6 5 L10 3 L20 13 L34 17 L52 19 L68 16 L79 9 L84 11 L94 2 L100 5 V26 H0 Z
            view: [100, 26]
            y: 74%
            fill: {linear: [shade, "{{ tone | mix(shade, 0.45) }}"]}
          - {path: M0 1 Q16 0 30 6 T64 7 T100 2 V12 H0 Z, view: [100, 12], y: 89%, fill: "{{ shade | mix('#000', 0.5) }}"}
      - icon: "{{ card.art if has_icon else look.emblem or 'polar-star' }}"
        if: not has_photo
        at: [50%, 49%]
        size: "{{ 76 if has_icon else 50 }}%"
        zoom: "{{ card.zoom | default('') if has_icon else 1 }}"
        color: {linear: [white, "{{ light | mix('#fff', 0.45) }}", light]}
        glow: {color: "{{ shade | alpha(0.85) }}", blur: "{{ 1.8 * u }}", spread: "{{ 0.5 * u }}", offset: [0, "{{ 0.3 * u }}"]}
