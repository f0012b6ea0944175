# A prompt needs only a title. Its theme picks the colours, `cardgen icons WORD` finds it a picture, and the nudge is
# there for a storyteller who is stuck.

- title: A teacher you still remember
  theme: person
  art: teacher
  nudge: What were they always saying?

- title: The people next door
  theme: person
  art: house
  nudge: What came over the fence?

- title: Your oldest friend
  theme: person
  art: three-friends
  nudge: Whose idea was it?

- title: Someone much older than you
  theme: person
  art: rocking-chair
  nudge: What did they let slip?

- title: A very small child
  theme: person
  art: stork-delivery
  nudge: Who was meant to be watching?

- title: A helpful stranger
  theme: person
  art: shaking-hands
  nudge: Did you ever learn their name?

- title: Someone in uniform
  theme: person
  art: custodian-helmet
  nudge: How did you explain it?

- title: A doctor or a dentist
  theme: person
  art: stethoscope
  nudge: What surprised even them?

- title: A pet with a plan
  theme: person
  art: cat
  nudge: Did it get away with it?

- title: Whoever was in charge
  theme: person
  art: whistle
  nudge: What was their silliest rule?

- title: Someone almost famous
  theme: person
  art: red-carpet
  nudge: Did you play it cool?

- title: A practical joker
  theme: person
  art: prank-glasses
  nudge: Who fell for it?

- title: Your greatest rival
  theme: person
  art: boxing-glove
  nudge: Who is ahead these days?

- title: A most unusual relative
  theme: person
  art: mustache
  nudge: What are they known for?

- title: The best cook you know
  theme: person
  art: cook
  nudge: What is the secret ingredient?

- title: An animal with attitude
  theme: person
  art: goose
  nudge: Who backed down first?

- title: A day at the beach
  theme: place
  art: beach-bucket
  nudge: What did the tide bring in?

- title: A night under the stars
  theme: place
  art: camping-tent
  nudge: What was that noise?

- title: A ride on a bus or train
  theme: place
  art: steam-locomotive
  nudge: Who sat next to you?

- title: A very long drive
  theme: place
  art: surfer-van
  nudge: Why did you have to stop?

- title: The supermarket
  theme: place
  art: shopping-cart
  nudge: What did you go in for?

- title: A secret hideout
  theme: place
  art: treehouse
  nudge: Who else knew about it?

- title: The playground
  theme: place
  art: kid-slide
  nudge: What was all the rage?

- title: Somewhere high up
  theme: place
  art: air-balloon
  nudge: How did you get down?

- title: Out on the water
  theme: place
  art: sailboat
  nudge: Did everyone stay dry?

- title: Up on a stage
  theme: place
  art: microphone
  nudge: Who was in the front row?

- title: A fair or a festival
  theme: place
  art: carousel
  nudge: What did you come home with?

- title: Deep in the countryside
  theme: place
  art: farm-tractor
  nudge: What did you step in?

- title: Somebody else’s house
  theme: place
  art: sofa
  nudge: What did they do differently?

- title: A place where you had to be quiet
  theme: place
  art: greek-temple
  nudge: How long did that last?

- title: A city you didn’t know
  theme: place
  art: modern-city
  nudge: Where did you end up?

- title: A table at a restaurant
  theme: place
  art: hot-meal
  nudge: Was that what you ordered?

- title: A puzzling present
  theme: thing
  art: present
  nudge: What did your face do?

- title: A missing key
  theme: thing
  art: house-keys
  nudge: Where did it turn up?

- title: Something with wheels
  theme: thing
  art: dutch-bike
  nudge: How good were the brakes?

- title: The wrong shoes
  theme: thing
  art: converse-shoe
  nudge: How far did you have to walk?

- title: An outfit to remember
  theme: thing
  art: top-hat
  nudge: Where did you wear it?

- title: An old photograph
  theme: thing
  art: photo-camera
  nudge: What happened just after?

- title: An unexpected phone call
  theme: thing
  art: rotary-phone
  nudge: Who did you think it was?

- title: A message that went astray
  theme: thing
  art: paper-plane
  nudge: Who got to read it?

- title: Money well wasted
  theme: thing
  art: piggy-bank
  nudge: Would you buy it again?

- title: Something that you broke
  theme: thing
  art: broken-pottery
  nudge: Did you own up?

- title: A much-loved toy
  theme: thing
  art: plastic-duck
  nudge: Where is it now?

- title: A song you know by heart
  theme: thing
  art: musical-notes
  nudge: Where does it take you?

- title: A daring haircut
  theme: thing
  art: scissors
  nudge: Who held the scissors?

- title: Something homemade
  theme: thing
  art: hammer-nails
  nudge: What was it meant to be?

- title: A thing that you found
  theme: thing
  art: open-treasure-chest
  nudge: Did you get to keep it?

- title: The oddest thing you ever ate
  theme: thing
  art: chili-pepper
  nudge: Did you ask for more?

- title: A birthday
  theme: moment
  art: cake-slice
  nudge: What wasn’t in the plan?

- title: A big celebration
  theme: moment
  art: party-popper
  nudge: Who stole the show?

- title: Your first day
  theme: moment
  art: school-bag
  nudge: What had nobody told you?

- title: A trip that went off course
  theme: moment
  art: suitcase
  nudge: What did you forget to pack?

- title: Terrible weather
  theme: moment
  art: umbrella
  nudge: Where did you take cover?

- title: The coldest day
  theme: moment
  art: snowman
  nudge: How did you warm up?

- title: The middle of the night
  theme: moment
  art: night-sleep
  nudge: Why were you awake?

- title: Getting lost
  theme: moment
  art: direction-signs
  nudge: Who said they knew the way?

- title: Running late
  theme: moment
  art: alarm-clock
  nudge: What was your excuse?

- title: A spectacular tumble
  theme: moment
  art: banana-peel
  nudge: Who saw it?

- title: The big match
  theme: moment
  art: soccer-ball
  nudge: How did it end?

- title: A game that got out of hand
  theme: moment
  art: rolling-dices
  nudge: Who changed the rules?

- title: When the lights went out
  theme: moment
  art: candle-holder
  nudge: What were you in the middle of?

- title: Learning something new
  theme: moment
  art: roller-skate
  nudge: How was the first attempt?

- title: Moving day
  theme: moment
  art: cardboard-box
  nudge: What wouldn’t fit?

- title: An enormous mess
  theme: moment
  art: paint-bucket
  nudge: Who had to clean it up?

- title: Bursting with pride
  theme: feeling
  art: trophy-cup
  nudge: Who did you tell first?

- title: A fright over nothing
  theme: feeling
  art: hanging-spider
  nudge: What was it really?

- title: A stroke of luck
  theme: feeling
  art: horseshoe
  nudge: What were the chances?

- title: Wishing you could vanish
  theme: feeling
  art: magic-hat
  nudge: Who still brings it up?

- title: A fit of the giggles
  theme: feeling
  art: jester-hat
  nudge: Why was it the worst time?

- title: Having a brilliant idea
  theme: feeling
  art: light-bulb
  nudge: And was it?

- title: Dying to tell a secret
  theme: feeling
  art: secret-book
  nudge: How long did you hold out?

- title: Being bored beyond belief
  theme: feeling
  art: snail
  nudge: What did you do about it?

- title: Being braver than you felt
  theme: feeling
  art: tightrope
  nudge: What made you go for it?

- title: Being completely baffled
  theme: feeling
  art: jigsaw-piece
  nudge: When did it all make sense?

- title: Hoping against hope
  theme: feeling
  art: falling-star
  nudge: Did your wish come true?

- title: A guilty conscience
  theme: feeling
  art: gingerbread-man
  nudge: What gave you away?

- title: Refusing to give up
  theme: feeling
  art: tortoise
  nudge: Was it worth it?

- title: A small kindness
  theme: feeling
  art: flower-pot
  nudge: Did you ever pay it back?

- title: Love at first sight
  theme: feeling
  art: love-letter
  nudge: A person, a puppy or a pudding?

- title: Home at last
  theme: feeling
  art: bunny-slippers
  nudge: What had you missed most?
