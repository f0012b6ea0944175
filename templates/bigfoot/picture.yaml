# A card's picture: its `art` if it has any, else its `scene`, else a walk in the woods.
# A scene is the name of a file in scenes/, or is written out on the card.
vars:
  stage: 60
  photo: "{{ card.art and not is_icon(card.art) }}"
  named: "{{ card.scene and card.scene is not mapping and not card.art }}"
  subject: "{{ card.art or card.icon }}"
  woods:
    sky: "{{ ['night', 'dusk', 'gold', 'eerie', 'dawn'][card.id | length % 5] }}"
    props:
      - {draw: stars}
      - {draw: ranges, y: 58}
      - {draw: sun, y: 48, size: 104}
      - {draw: far-pines, y: 55}
      - {draw: pines, y: 56}
      - {draw: "{{ subject or 'bigfoot-striding' }}", y: 55, size: 50}
      - {draw: ground}
      - {draw: edge-pines}
layers:
  - if: photo
    picture: "{{ card.art }}"
    fit: cover
    zoom: "{{ card.zoom | default('') if look.framing else '' }}"
    focus: "{{ card.focus | default('50%, 50%') if look.framing else '50%, 50%' }}"
  - if: named
    use: "bigfoot/scenes/{{ card.scene }}"
    with: {stage: "{{ stage }}"}
  - if: not photo and not named
    use: bigfoot/scene
    with:
      scene: "{{ card.scene if card.scene and not card.art else woods }}"
      stage: "{{ stage }}"
