extends: believe/truth
vars: {lying: true, word: Lie, metal: "{{ coral }}"}
