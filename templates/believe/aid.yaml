# The front of the player aid: a turn.
extends: believe/aid-base
vars: {heading: Your story}
styles:
  step: {grow: 1, height: 9}
slots:
  body:
    - name: numbers
      width: 6
      column:
        - for: n in range(7)
          style: step
          group:
            - {text: "{{ n + 1 }}", style: label, tracking: 0, size: 10, color: navy, at: [50%, 50%], width: 6, height: 6,
               radius: 50%, background: "{{ party[n % 5] }}"}
    - name: steps
      x: 7.8
      column:
        - {text: "**Say** how many prompts, {{ values.fewest_cards }} to {{ values.most_cards }}, then draw them.", style: [note, step]}
        - {text: "**Think** for under {{ values.study_minutes | plural('minute') }}.", style: [note, step]}
        - {text: "**Set** your coin in secret, and cover it.", style: [note, step]}
        - {text: "**Tell** it in {{ values.story_minutes | plural('minute') }}.", style: [note, step]}
        - {text: "**Answer** {{ values.questions | plural('question') }}.", style: [note, step]}
        - {text: "**Hear** each verdict, from your left.", style: [note, step]}
        - {text: "**Show** your cards, then your coin.", style: [note, step]}
