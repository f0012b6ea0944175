extends: purgatory/back
vars:
  realm: "{{ dict(realms.purgatory, sky=['#9dbdb4', '#2f5a58', '#101f22'], glass=['#ffe9a6', '#d9561e'], cloth='#12505c') }}"
  art: scales
  name: Verdict
