extends: purgatory/back
vars:
  realm: "{{ realms.heaven }}"
  name: Heaven
