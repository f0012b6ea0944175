extends: purgatory/window
vars:
  kind: Debuff
  caption: Turn face up at once
  jewel: "#403b46"
  # The light goes out of the sky.
  realm: >-
    {{ dict(realms.heaven, sky=['#fff6d8', '#b9c0cf', '#68718a']) if card.pile == 'heaven'
    else dict(realms.hell, sky=['#c4641e', '#4a2420', '#171012'], disc=['#f3efd8', '#b0a58c'], edge='#f3efd8') }}
slots:
  left:
    - {icon: skull-crack, inset: 2.5, color: bone}
