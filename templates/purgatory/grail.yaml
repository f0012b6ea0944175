extends: purgatory/window
vars:
  kind: Grail
  caption: Never discarded
  jewel: "#8c1430"
  realm: "{{ dict(realms.heaven, sky=['#ffffff', '#ffd257', '#c9821a'], wall=['#f6d77c', '#b9822a']) }}"
  pattern: fleur-de-lys
  rule: "Hold {{ values.grails | words }} Holy Grails, and **you win** at once."
slots:
  left:
    - {icon: holy-grail, inset: 2.2, color: gilt}
