# The front of every card. Add layers in the editor's Design view, or here. They are painted first to last.
background: white
layers:
  - {name: title, text: "{{ card.title | default('') }}", inset: 5, height: 10, size: 14, min_size: 6, align: center, valign: middle}
