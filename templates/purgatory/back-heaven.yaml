extends: purgatory/back
vars:
  realm: "{{ dict(realms.heaven, sky=['#fff6cf', '#f6c24a', '#e2a030']) }}"
  rim: "#fdf7e4"
  name: Heaven
