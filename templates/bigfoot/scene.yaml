# Paints a scene on a square stage, of which the layer that uses it shows the middle.
#   - use: bigfoot/scene
#     with: {scene: ..., stage: <the stage's side in mm>}
#
# A scene has one of the skies below, and props, painted first to last on a stage of 100 by 100. A prop is one of:
#   draw    a name from drawings.yaml or objects.yaml, or any icon (`cardgen icons WORD` finds them)
#   path    SVG path data, filled
#   line    SVG path data, as a line of some `weight`
# and it may have x and y (its centre), size, turn, flip, opacity, color (a colour, or one of the tones below) and,
# for an icon, an edge of a second colour. To make a new scene, copy a file in scenes/.
extends: bigfoot/objects
vars:
  scene: {sky: night, props: []}
  stage: 60
  skies:
    night: {top: "#0f1f3d", high: "#27577a", low: "#8fc0b4", light: "#fdf3cf", far: "#3f7485", middle: "#234a5d", near: "#0c1a22"}
    dusk:  {top: "#3a2a5c", high: "#bd5a6c", low: "#fbbb66", light: "#ffe9b0", far: "#96506c", middle: "#5a3254", near: "#1f1428"}
    dawn:  {top: "#6f9fb5", high: "#f3c9a5", low: "#fdeab8", light: "#fffaf0", far: "#93a8a0", middle: "#587a70", near: "#1f302d"}
    noon:  {top: "#3f97c0", high: "#9fd3d6", low: "#f3f1c8", light: "#fffbe2", far: "#6fab94", middle: "#3c7a5c", near: "#163426"}
    mist:  {top: "#7fab94", high: "#cfe0b4", low: "#f5f0c8", light: "#fffde8", far: "#7fa588", middle: "#47735a", near: "#15291f"}
    gold:  {top: "#cf6429", high: "#f2ab45", low: "#fde59a", light: "#fff6d0", far: "#cc7f3c", middle: "#8e4d2a", near: "#2e1a14"}
    storm: {top: "#1d2836", high: "#4a6075", low: "#a3b4b4", light: "#f2f0d8", far: "#526a79", middle: "#30454f", near: "#10191f"}
    frost: {top: "#3672b0", high: "#93c2e4", low: "#eef6f5", light: "#ffffff", far: "#7a9fc6", middle: "#3e6790", near: "#17304d"}
    eerie: {top: "#140f38", high: "#20546a", low: "#7adba2", light: "#ecffd0", far: "#2a7070", middle: "#184650", near: "#0a1622"}
  sky: "{{ skies[scene.sky or 'night'] }}"

  # The tones that a prop's colour may name. These follow the sky...
  top: "{{ sky.top }}"
  high: "{{ sky.high }}"
  low: "{{ sky.low }}"
  light: "{{ sky.light }}"
  far: "{{ sky.far }}"
  middle: "{{ sky.middle }}"
  near: "{{ sky.near }}"
  distance: {linear: [far, low], stops: [25%, 85%]}
  water: {linear: [low, high, top], stops: [60%, 78%, 100%]}
  earth: {linear: [far, middle], stops: [60%, 90%]}
  wall: {radial: [far, middle], center: [40%, 55%], radius: 60%}
  # ...and these don't.
  fur: "#59361f"
  fur_lit: {linear: ["#80522d", "#432716"], angle: 60, stops: [20%, 85%]}
  fur_shade: "#362012"
  skin: "#e6bc8c"
  bone: "#fbf3dc"
  timber: {linear: ["#b07a45", "#5f3a1f"], stops: [65%, 100%]}
  wood: "#c8965a"
  brass: {linear: ["#ffdf7e", "#cf8a24"], angle: 60}
  steel: {linear: ["#e4ecec", "#8ba0a8"], angle: 60}
  barn: "#c0402a"
  flame: "#ffc247"
  leaf: "#6f9c3f"

layers:
  - rect: {linear: [top, high, low], stops: [5%, 42%, 68%]}
  - at: [50%, 50%]
    size: "{{ stage }}"
    group:
      - for: prop in scene.props
        with:
          paint: "{{ prop.color or 'near' }}"
          parts: "{{ [prop] if prop.path else drawings[prop.draw or ''] or objects[prop.draw or ''] or [] }}"
        at: ["{{ prop.x | default(50) }}%", "{{ prop.y | default(50) }}%"]
        size: "{{ prop.size or 100 }}%"
        rotate: "{{ prop.turn or 0 }}"
        flip: "{{ prop.flip or 'none' }}"
        opacity: "{{ prop.opacity or 1 }}"
        group:
          - for: part in parts
            path: "{{ part.path }}"
            view: [100, 100]
            fill: "{{ part.color or paint }}"
            opacity: "{{ part.opacity or 1 }}"
          - if: prop.line
            path: "{{ prop.line }}"
            view: [100, 100]
            fill: none
            stroke: "{{ paint }}"
            stroke_width: "{{ stage * (prop.weight or 0.6) / 100 }}"
          - if: prop.edge
            icon: "{{ prop.draw }}"
            color: "{{ prop.edge }}"
            stroke: "{{ prop.edge }}"
            stroke_width: "{{ stage * prop.size / 2500 }}"
          - if: prop.draw and not parts
            icon: "{{ prop.draw }}"
            color: "{{ paint }}"
