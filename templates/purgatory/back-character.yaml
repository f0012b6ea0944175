extends: purgatory/back
vars:
  realm: "{{ dict(realms.purgatory, sky=['#b9a3c4', '#54396b', '#1e1429'], glass=['#ffe9a6', '#c9922e'], cloth='#4b2a7a') }}"
  art: spectre
  name: Character
