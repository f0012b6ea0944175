vars: {tint: teal}
layers:
  - {rect: tint, width: 60%, height: 50%}
