- title: Diner Gossip
  effect: {search: sighting}
  flavor: The pie is four dollars. The truth comes with the refill.
  scene: diner-gossip

- title: Old Bloodhound
  effect: {search: evidence}
  flavor: He can follow any scent on earth, and begs not to follow this one.
  scene: old-bloodhound

- title: Peer Review
  effect: {steal: 2}
  flavor: Your findings are so good that I have just had them myself.
  scene: peer-review

- title: Lab Results
  effect: {inspect: 2, draw: 1}
  flavor: The creature is mostly polyester, and should be washed cold.
  scene: lab-results

- title: Research Grant
  effect: {draw: 3}
  flavor: The committee believes that we are counting owls.
  scene: research-grant

- title: County Archives
  effect: {salvage: 1, draw: 1}
  flavor: Filed under B, between Bake Sales and Bylaws.
  scene: county-archives

- title: Stop the Presses
  effect: {rush: 1, draw: 1}
  flavor: Why check a story that is already this good?
  scene: stop-the-presses
