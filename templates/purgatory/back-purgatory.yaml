extends: purgatory/back
vars:
  realm: "{{ realms.purgatory }}"
  name: Purgatory
