# The back of the player aid: the cards in hand, and the ways to win.
extends: purgatory/aid-base
vars:
  heading: Heaven and Hell
slots:
  body:
    - column:
        - name: text
          style: note
          text: |-
            Play cards from your hand **at any time**.
            **Attack:** a rival loses {{ values.wound }} :hearts: unless it is blocked. They answer first, then the others.
            **Defence:** protects the target. It needs the same Lvl or higher.
            **Buff:** on anyone, even as an attack waits. It can save a last life only before that is lost.
            **Debuff:** turn it up. It acts on you at once.
        - {name: heading, text: You win if you, style: label, color: ember, height: 4}
        - name: goals
          style: note
          align: center
          paragraph_gap: 0.1
          text: |-
            are the last one alive,
            hold all {{ values.grails | words }} Holy Grails, or
            have most :hearts: when Purgatory runs out.
      gap: 1
      justify: around
