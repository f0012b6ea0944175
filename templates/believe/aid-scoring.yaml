# The back of the player aid: scoring.
extends: believe/aid-base
vars:
  heading: Scoring
  captions: [Players, Points to win]
styles:
  verdict: {size: 8, tracking: 0.08, color: navy, height: 6, radius: 50%}
  score: {align: center, balance: true, grow: 1}
slots:
  body:
    - column:
        - {name: heading, text: Each wrong verdict, style: [label, verdict], background: "{{ coral | mix('white', 0.35) }}"}
        - {name: text, text: "The storyteller scores **1 for each prompt** drawn, but nothing if most find one left out.", style: [note, score]}
        - {name: heading, text: A right verdict, style: [label, verdict], background: "{{ mint | mix('white', 0.35) }}"}
        - {name: text, text: "That listener scores **{{ values.right_verdict }}**.", style: [note, score]}
        - name: goals
          for: numbers in [values.goal.keys(), values.goal.values()]
          height: 7
          background: "{{ sun | mix('white', 0.75 if loop.first else 0.35) }}"
          radius: 1.5
          row:
            - {text: "{{ captions[loop.index0] }}", style: note, size: 7.5, line_height: 1, width: 15, padding: [0, 0, 0, 1.5]}
            - {text: "{{ number }}", for: number in numbers, style: note, bold: true, align: center}
      gap: 1.2
