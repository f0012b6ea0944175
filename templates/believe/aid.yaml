# The front of the player aid: a turn.
extends: believe/aid-base
vars:
  heading: Your story
  steps:
    - "**Say** how many prompts, {{ values.fewest_cards }} to {{ values.most_cards }}, then draw them."
    - "**Think** for under {{ values.study_minutes | plural('minute') }}."
    - "**Set** your coin, and cover it."
    - "**Tell** it in {{ values.story_minutes | plural('minute') }}."
    - "**Answer** {{ values.questions | plural('question') }}."
    - "**Hear** each verdict, from your left."
    - "**Show** your coin and cards."
slots:
  body:
    - column:
        - for: step in steps
          row:
            - {text: "{{ loop.index }}", style: label, tracking: 0, size: 10, color: navy, width: 6, height: 6, radius: 50%,
               background: "{{ party[loop.index0 % 5] }}"}
            - {text: "{{ step }}", style: note}
          gap: 1.8
