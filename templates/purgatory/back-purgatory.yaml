extends: purgatory/back
vars:
  realm: "{{ realms.purgatory }}"
  rim: "#24202b"
  name: Purgatory
