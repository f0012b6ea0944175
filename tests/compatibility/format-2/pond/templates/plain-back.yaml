background: "#35623f"
layers:
  - {text: "{{ deck.name }}", inset: 6, color: white, underline: true, align: center, valign: middle}
