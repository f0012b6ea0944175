extends: purgatory/back
vars:
  realm: "{{ realms.hell }}"
  name: Hell
