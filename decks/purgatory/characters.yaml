# The lowest `number` starts. A character's `effect` happens every time that its `when` does.

- title: The Queue Jumper
  number: 1
  hearts: 4
  when: start
  effect: {draw_hell: 3}
  art: bandit
  flavor: Was only holding a place for a friend.

- title: The Runaway Nun
  number: 2
  hearts: 3
  when: start
  effect: {draw_heaven: 3}
  art: nun-face
  flavor: Kicked the habit. Kept the candlesticks.

- title: The Quack
  number: 3
  hearts: 4
  when: debuff
  effect: draw_hell
  art: plague-doctor-profile
  flavor: No patient ever came back to complain.

- title: The Seasick Pirate
  number: 4
  hearts: 4
  when: hits
  effect: draw_heaven
  art: pirate-captain
  flavor: Terror of the harbour wall.

- title: The Prophet
  number: 5
  hearts: 3
  when: doubted
  effect: draw_hell
  art: wizard-face
  flavor: Saw all this coming. Did say.

- title: The Hedge Witch
  number: 6
  hearts: 4
  when: blocks
  effect: draw_hell
  art: witch-face
  flavor: Floated. Took it personally.

- title: The Last Laugh
  number: 7
  hearts: 3
  when: caught
  effect: draw_hell
  art: clown
  flavor: Died on stage, and then again afterwards.

- title: The Headsman
  number: 8
  hearts: 4
  when: wounded
  effect: draw_hell
  art: executioner-hood
  flavor: Keeps running into old customers.

- title: The Late King
  number: 9
  hearts: 5
  art: old-king
  flavor: Has never had to wait for anything.
