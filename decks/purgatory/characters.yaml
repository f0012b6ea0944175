# The lowest `number` starts. A character's `effect` happens every time that its `when` does.
# A heart is worth more than most gifts, and every draw from Heaven makes a Grail win likelier.

- title: The Queue Jumper
  number: 1
  hearts: 4
  when: blocks
  effect: draw_hell
  art: art/queue-jumper.svg
  color: "#7a4210"
  flavor: Was only holding a place for a friend.

- title: The Runaway Nun
  number: 2
  hearts: 4
  when: start
  effect: draw_heaven
  art: art/runaway-nun.svg
  color: "#1f3c80"
  flavor: Kicked the habit. Kept the candlesticks.

- title: The Quack
  number: 3
  hearts: 4
  when: debuff
  effect: draw_heaven
  art: art/quack.svg
  color: "#3f5418"
  flavor: No patient ever came back to complain.

- title: The Seasick Pirate
  number: 4
  hearts: 4
  when: hits
  effect: draw_heaven
  art: art/seasick-pirate.svg
  color: "#12505c"
  flavor: Terror of the harbour wall.

- title: The Prophet
  number: 5
  hearts: 4
  when: doubted
  effect: draw_hell
  art: art/prophet.svg
  color: "#4b2a7a"
  flavor: Saw all this coming. Did say.

- title: The Hedge Witch
  number: 6
  hearts: 4
  when: debuff
  effect: draw_hell
  art: art/hedge-witch.svg
  color: "#17594f"
  flavor: Floated. Took it personally.

- title: The Last Laugh
  number: 7
  hearts: 4
  when: caught
  effect: draw_hell
  art: art/last-laugh.svg
  color: "#8c1a4a"
  flavor: Died on stage, and then again afterwards.

- title: The Sore Loser
  number: 8
  hearts: 4
  when: wounded
  effect: draw_hell
  art: art/sore-loser.svg
  color: "#7d170e"
  flavor: Would like to make it best of three.

- title: The Late King
  number: 9
  hearts: 5
  when: start
  effect: {suffer: 1, draw_heaven: 1, draw_hell: 1}
  art: art/late-king.svg
  color: "#63205c"
  flavor: Has never had to wait for anything.
