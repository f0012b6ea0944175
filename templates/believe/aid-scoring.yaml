# The back of the player aid: scoring.
extends: believe/aid-base
vars:
  heading: Scoring
  scores:
    - [Each wrong verdict, "The storyteller scores **1 for each prompt** in the story."]
    - [A right verdict, "That listener scores **{{ values.right_verdict }}**."]
  captions: [Players, Points to win]
slots:
  body:
    - column:
        - for: name, says in scores
          column:
            - {text: "{{ name }}", style: label, size: 8, tracking: 0.08, color: navy, height: 6, radius: 50%,
               background: "{{ [coral, mint][loop.index0] | mix('white', 0.35) }}"}
            - {text: "{{ says }}", style: note, align: center, balance: true, grow: 1}
        - for: numbers in [values.goal.keys(), values.goal.values()]
          height: 7
          background: "{{ sun | mix('white', 0.75 if loop.first else 0.35) }}"
          radius: 1.5
          row:
            - {text: "{{ captions[loop.index0] }}", style: note, size: 7.5, line_height: 1, width: 15, padding: [0, 0, 0, 1.5]}
            - {text: "{{ number }}", for: number in numbers, style: note, bold: true, align: center}
      gap: 1.2
