# A prompt needs only a title. Its theme picks the colours, `cardgen icons WORD` finds it a picture, and the nudge is
# there for a storyteller who is stuck. The themes take turns, so that the cards come off the sheet mixed.

- title: A teacher you still remember
  theme: character
  art: teacher
  nudge: What were they always saying?

- title: A day at the beach
  theme: place
  art: beach-bucket
  nudge: What did the tide bring in?

- title: A puzzling present
  theme: thing
  art: present
  nudge: What did your face do?

- title: A birthday
  theme: moment
  art: cake-slice
  nudge: What wasn’t in the plan?

- title: Bursting with pride
  theme: feeling
  art: trophy-cup
  nudge: Who did you tell first?

- title: The people next door
  theme: character
  art: house
  nudge: What came over the fence?

- title: A night under the stars
  theme: place
  art: camping-tent
  nudge: What was that noise?

- title: A missing key
  theme: thing
  art: house-keys
  nudge: Where did it turn up?

- title: A mix-up of names
  theme: moment
  art: id-card
  nudge: How long did you play along?

- title: A fright over nothing
  theme: feeling
  art: hanging-spider
  nudge: What was it really?

- title: Your oldest friend
  theme: character
  art: three-friends
  nudge: Whose idea was it?

- title: The wrong bus or train
  theme: place
  art: bus
  nudge: When did you notice?

- title: A thing with no brakes
  theme: thing
  art: dutch-bike
  nudge: What stopped you?

- title: Your first day
  theme: moment
  art: school-bag
  nudge: What had nobody told you?

- title: A stroke of luck
  theme: feeling
  art: horseshoe
  nudge: What were the chances?

- title: Someone much older than you
  theme: character
  art: rocking-chair
  nudge: What did they let slip?

- title: A very long drive
  theme: place
  art: surfer-van
  nudge: Why did you have to stop?

- title: The wrong shoes
  theme: thing
  art: converse-shoe
  nudge: How far did you have to walk?

- title: A trip gone wrong
  theme: moment
  art: suitcase
  nudge: What did you forget to pack?

- title: Wishing you could vanish
  theme: feeling
  art: magic-hat
  nudge: Who still brings it up?

- title: A very small child
  theme: character
  art: baby-bottle
  nudge: Who was meant to be watching?

- title: Somewhere off limits
  theme: place
  art: barbed-wire
  nudge: How did you get in?

- title: An outfit to remember
  theme: thing
  art: top-hat
  nudge: Where did you wear it?

- title: Terrible weather
  theme: moment
  art: umbrella
  nudge: Where did you take cover?

- title: A fit of the giggles
  theme: feeling
  art: jester-hat
  nudge: Why was it the worst time?

- title: A helpful stranger
  theme: character
  art: shaking-hands
  nudge: Did you ever learn their name?

- title: A secret hideout
  theme: place
  art: treehouse
  nudge: Who else knew about it?

- title: An old photograph
  theme: thing
  art: photo-camera
  nudge: What happened just after?

- title: The coldest day
  theme: moment
  art: snowman
  nudge: How did you warm up?

- title: Having a brilliant idea
  theme: feeling
  art: light-bulb
  nudge: And was it?

- title: Someone in uniform
  theme: character
  art: custodian-helmet
  nudge: How did you explain it?

- title: The playground
  theme: place
  art: kid-slide
  nudge: What was all the rage?

- title: An unexpected phone call
  theme: thing
  art: rotary-phone
  nudge: Who did you think it was?

- title: The middle of the night
  theme: moment
  art: night-sleep
  nudge: Why were you awake?

- title: Dying to tell a secret
  theme: feeling
  art: secret-book
  nudge: How long did you hold out?

- title: A doctor or a dentist
  theme: character
  art: stethoscope
  nudge: What surprised even them?

- title: Somewhere high up
  theme: place
  art: air-balloon
  nudge: How did you get down?

- title: A message that went astray
  theme: thing
  art: paper-plane
  nudge: Who got to read it?

- title: Getting lost
  theme: moment
  art: direction-signs
  nudge: Who said they knew the way?

- title: Being bored beyond belief
  theme: feeling
  art: snail
  nudge: What did you do about it?

- title: A pet with a plan
  theme: character
  art: cat
  nudge: Did it get away with it?

- title: Out on the water
  theme: place
  art: sailboat
  nudge: Did everyone stay dry?

- title: Money well wasted
  theme: thing
  art: piggy-bank
  nudge: Would you buy it again?

- title: Running late
  theme: moment
  art: alarm-clock
  nudge: What was your excuse?

- title: Being braver than you felt
  theme: feeling
  art: tightrope
  nudge: What made you go for it?

- title: Whoever was in charge
  theme: character
  art: whistle
  nudge: What was their silliest rule?

- title: Up on a stage
  theme: place
  art: microphone
  nudge: Who was in the front row?

- title: Something that you broke
  theme: thing
  art: broken-pottery
  nudge: Did you own up?

- title: A spectacular tumble
  theme: moment
  art: banana-peel
  nudge: Who saw it?

- title: Being completely baffled
  theme: feeling
  art: jigsaw-piece
  nudge: When did it all make sense?

- title: Someone almost famous
  theme: character
  art: red-carpet
  nudge: Did you play it cool?

- title: A fair or a festival
  theme: place
  art: carousel
  nudge: What did you come home with?

- title: A much-loved toy
  theme: thing
  art: plastic-duck
  nudge: Where is it now?

- title: The big match
  theme: moment
  art: soccer-ball
  nudge: How did it end?

- title: Hoping against hope
  theme: feeling
  art: falling-star
  nudge: Did your wish come true?

- title: A practical joker
  theme: character
  art: prank-glasses
  nudge: Who fell for it?

- title: Deep in the countryside
  theme: place
  art: farm-tractor
  nudge: What did you step in?

- title: A song you know by heart
  theme: thing
  art: musical-notes
  nudge: Where does it take you?

- title: A game that got out of hand
  theme: moment
  art: rolling-dices
  nudge: Who changed the rules?

- title: A guilty conscience
  theme: feeling
  art: gingerbread-man
  nudge: What gave you away?

- title: Your greatest rival
  theme: character
  art: chess-knight
  nudge: Who is ahead these days?

- title: Somebody else’s house
  theme: place
  art: sofa
  nudge: What did they do differently?

- title: A daring haircut
  theme: thing
  art: scissors
  nudge: Who held the scissors?

- title: When the lights went out
  theme: moment
  art: candle-holder
  nudge: What were you in the middle of?

- title: Refusing to give up
  theme: feeling
  art: tortoise
  nudge: Was it worth it?

- title: A most unusual relative
  theme: character
  art: mustache
  nudge: What are they known for?

- title: A place where you had to be quiet
  theme: place
  art: greek-temple
  nudge: How long did that last?

- title: Something homemade
  theme: thing
  art: yarn
  nudge: What was it meant to be?

- title: A dare
  theme: moment
  art: roller-skate
  nudge: What did you stand to win?

- title: A small kindness
  theme: feeling
  art: flower-pot
  nudge: Did you ever pay it back?

- title: The best cook you know
  theme: character
  art: cook
  nudge: What is the secret ingredient?

- title: A place that felt haunted
  theme: place
  art: ghost
  nudge: Did you go back?

- title: A thing that you found
  theme: thing
  art: open-treasure-chest
  nudge: Did you get to keep it?

- title: Moving day
  theme: moment
  art: cardboard-box
  nudge: What wouldn’t fit?

- title: Love at first sight
  theme: feeling
  art: love-letter
  nudge: A person, a puppy or a pudding?

- title: Your double
  theme: character
  art: duality-mask
  nudge: Who mistook you?

- title: A room you got stuck in
  theme: place
  art: closed-doors
  nudge: Who let you out?

- title: The oddest thing you ever ate
  theme: thing
  art: chili-pepper
  nudge: Did you ask for more?

- title: An enormous mess
  theme: moment
  art: paint-bucket
  nudge: Who had to clean it up?

- title: Home at last
  theme: feeling
  art: bunny-slippers
  nudge: What had you missed most?
