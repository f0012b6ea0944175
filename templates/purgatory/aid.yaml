# The front of the player aid: a turn.
extends: purgatory/aid-base
vars:
  heading: Your turn
  outcomes:
    - [The truth, "Draw {{ values.reward | plural('Heaven card') }}", You may read again]
    - [A lie, "Draw {{ values.reward | plural('Hell card') }}", Nothing]
styles:
  head: {style: label, size: 6.5, tracking: 0.03, color: ember, max_lines: 2, paragraph_gap: 0}
  ruled: {stroke: "#b98a2e", stroke_width: 0.2}
slots:
  body:
    - column:
        - name: text
          style: note
          text: |-
            **1. Draw** a Purgatory card. Say its kind.
            **2. Read** it, true or false. No persuading.
            **3. Commit:** lay your Truth or Lie face down.
            **4. Secret vote.** A tie is Truth.
            **5. Prove it** to the player on your left.
            **6. Collect:**
        - name: table_head
          row:
            - {text: You told, style: head, width: 12}
            - {text: "Verdict:\nTruth", style: head}
            - {text: "Verdict:\nLie", style: head}
          height: 5.5
        - name: table
          row:
            - {text: "{{ outcome[0] }}", style: note, bold: true, align: center, valign: middle, width: 12}
            - for: result in outcome[1:]
              style: ruled
              group: [{text: "{{ result }}", style: note, align: center, valign: middle, padding: [0, 1]}]
          for: outcome in outcomes
          height: 8.6
          background: "#ffffff70"
          style: ruled
        - name: note
          text: >-
            {{ values.readings | words | capitalize }} readings at most. If the
            {{ ['first', 'second', 'third', 'fourth', 'fifth'][values.readings - 1] or 'last' }} is true and all vote Lie, draw
            {{ values.martyr | plural('Heaven card') }}.
          style: note
          size: 9
          italic: true
          align: center
      gap: 1
      justify: between
