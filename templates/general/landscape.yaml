# The creature template's picture: a photo, or an icon against a sunset.
layers:
  - clip: true
    group:
      - {picture: "{{ card.art }}", if: has_photo,
         zoom: "{{ card.zoom | default('') if look.framing else '' }}",
         focus: "{{ card.focus | default('50%, 40%') if look.framing else '50%, 40%' }}"}
      - if: not has_photo
        group:
          - rect: {linear: ["{{ tone | mix(glow, 0.25) }}", glow, "{{ glow | mix('#fff', 0.5) }}"], stops: [0, 65%, 100%]}
          - {ellipse: "#ffffff24", for: "across in [150, 122]", at: [50%, 54%], size: "{{ across }}%", low_ink: hide}
          - {ellipse: "{{ glow | mix('#fff', 0.78) }}", at: [50%, 54%], size: 94%}
          - path: M0 14 L9 3 L15 10 L20 6 L33 22 L48 27 L64 22 L74 10 L79 14 L89 0 L100 13 V40 H0 Z
            view: [100, 40]
            fill: "{{ tone | mix(glow, 0.55) }}"
            y: 54%
          - {path: M0 2 C14 -2 26 14 50 14 S84 0 100 4 V24 H0 Z, view: [100, 24], fill: "{{ tone | mix(glow, 0.22) }}", y: 74%}
          - {path: M0 8 Q50 -8 100 8 V12 H0 Z, view: [100, 12], fill: tone, y: 89%}
          - {icon: "{{ card.art }}", if: has_icon, color: shade, at: [50%, 50%], size: 80%}
