# Courtships and partings. docs/story-files.md explains the fields.

the admirer:
  title: "{suitor} Works Up to It"
  question: "What will {beloved} say to {suitor}?"
  days: 5
  moods: comic
  day: 15
  roles:
    suitor: {single: true}
    beloved: {single: true, to: suitor, may_court: true, years_apart_at_most: 14, feels_at_least: 0}
  places:
    spot: {}
  words:
    excuse: [to return a pencil, to ask the time, to borrow some string, to see about a noise,
      "to ask how to spell \"necessary\""]
    gift: [a jar of something home-made, "a single enormous mitten, with the other to follow",
      a book with the good parts marked, "a pear, polished"]
  opening:
    - "{suitor} has called on {beloved} four times this week {excuse}. Everybody has noticed but {beloved}."
    - "{suitor} has begun combing {suitor.their} hair before going anywhere that {beloved} might be, and
      walked into a door there on Tuesday."
  beats:
    - who: suitor
      meets: beloved
      at: spot
      text:
        - "{suitor} has prepared a remark for {beloved}, and delivers the second half of it."
        - "{suitor} compliments {beloved} on having a very symmetrical head, and goes away to lie down."
        - "{suitor} laughs at {beloved}'s joke some time before the end."
    - who: suitor
      meets: beloved
      feeling: 1
      text:
        - "{suitor} gives {beloved} {gift}, saying that it was lying about. It has a ribbon on."
        - "{beloved} finds {gift} at the door, and {suitor} nearby, reading a wall."
    - who: beloved
      text:
        - "{beloved} stops halfway through a mouthful, counts something on {beloved.their} fingers, and says
          \"Oh.\""
        - "{suitor} does not call today {excuse}. {beloved} looks up every time that somebody else does."
  climax:
    who: beloved
    meets: suitor
    at: spot
    text: "{suitor} has asked {beloved} to supper in so many words, and is to have an answer"
  endings:
    yes:
      choice: say yes
      text: "{beloved} says yes before {suitor} has finished, and then has to hear the rest, since it has been
        learned. They are sweethearts."
      weight: 1.3
      because: "nobody else has ever gone to such lengths {excuse}"
      reasons:
        - who: beloved
          to: suitor
          feels_at_least: 3
          text: "{beloved} had been about to try the same thing"
      changes:
        - {change: tie, who: suitor, other: beloved, kind: sweetheart, feeling: 4}
    friends:
      choice: stay friends
      text: "{beloved} says no so nicely that they have the supper anyway. {suitor}, with nothing left to
        lose, turns out to be excellent company."
      because: "{beloved} likes {suitor} best when {suitor.they} is not trying"
      changes:
        - {change: tie, who: suitor, other: beloved, kind: friend, feeling: 3}
    lost nerve:
      text: "{beloved} asks {suitor} to say it once more, to be sure. {suitor} says that it was only
        {excuse}."
      weight: 0.7
      because: courage keeps for about a day
      reasons:
        - {who: suitor, sociable: false, text: "{suitor} had used up a year's words on asking once"}
  otherwise: lost nerve

the matchmaker:
  title: "{cupid} Has an Idea"
  question: "Can {cupid} make a couple of {one} and {two}?"
  days: 5
  moods: comic
  day: 15
  roles:
    one: {single: true}
    two: {single: true, to: one, may_court: true, years_apart_at_most: 14, tie: [none, friend, rival]}
    cupid: {sociable: true}
  places:
    spot: {}
  words:
    sign: [both eat the crust first, both sigh at the same notices, have the same way of leaving a party,
      both alphabetise things when upset]
    dish: [dumplings, burnt toast, cold noodles, pickled anything, rice pudding with the skin on]
  opening:
    - "{cupid} has noticed that {one} and {two} {sign}, and considers the matter as good as settled."
    - "{cupid} has been through everyone {town.in} with a pencil, and has {one} and {two} left over. They
      {sign}."
  beats:
    - who: one
      meets: two
      at: spot
      feeling: 1
      text:
        - "{one} and {two} have each been sent to {spot} to meet a person about a shelf. They wait together
          for some time."
        - "{one} asks {two} whether {cupid} has been winking at {two.them} as well, or is unwell."
  climax:
    who: cupid
    meets: [one, two]
    at: spot
    text: "{cupid} is giving a supper for twelve, at which ten are going to be indisposed"
  plan:
    who: cupid
    aim: "get {one} and {two} to a supper for two"
    wants: [a supper, "{one}'s yes", "{two}'s yes"]
    moves:
      - name: "ask {one} about favourite food"
        verb: ask
        other: one
        gives: the menu
        text: "{cupid} asks {one} about food, for a survey. It is {dish}, and {one} has never met anyone who
          agreed."
        fails: "{cupid} asks {one} about food, for a survey. {one} asks to see the survey."
      - name: go through the leftovers
        verb: search
        at: spot
        gives: the menu
        cost: 3
        text: "{cupid} studies what {one} leaves on a plate, and by elimination arrives at {dish}."
      - name: cook the supper
        verb: make
        needs: [the menu]
        gives: a supper
        text: "{cupid} makes {dish} for two, and shortens the table."
      - name: "invite {two}"
        verb: persuade
        other: two
        needs: [the menu]
        gives: "{two}'s yes"
        text: "{cupid} mentions {dish} to {two}, who says \"Who told you?\" and accepts."
        fails: "{cupid} invites {two}, who has been to one of {cupid}'s suppers before and is busy all year."
      - name: "tell {one} that {two} is coming"
        verb: persuade
        other: one
        needs: ["{two}'s yes"]
        gives: "{one}'s yes"
        text: "{cupid} lets fall that {two} is coming. {one} does not see what that has to do with it, and
          asks what to wear."
      - name: "borrow a love song from {two}"
        verb: borrow
        other: two
        gives: a love song
        text: "{cupid} borrows the only love song that {two} owns. It is about a debt."
  endings:
    a match:
      text: "{one} and {two} agree to pretend that it has worked, to make {cupid} stop. Some time after the
        {dish} they notice that {cupid} went home hours ago."
      success: true
      weight: 1.3
      because: "{cupid}, maddeningly, was right"
      reasons:
        - {who: one, to: two, feels_at_least: 3, text: "{one} did not have to pretend very hard"}
      changes:
        - {change: tie, who: one, other: two, kind: sweetheart, feeling: 4}
    conspirators:
      text: "{one} and {two} feel nothing whatever, and have a wonderful evening drawing up a list of people
        for {cupid}."
      success: true
      because: "it takes more than {dish}"
      changes:
        - {change: tie, who: one, other: two, kind: friend, feeling: 3}
    no show:
      text: "The supper for two is attended by {cupid}, who takes both sides of the conversation and feels
        that it went well."
      because: "{cupid} has the light touch of a falling wardrobe"
  otherwise: no show

the ring:
  title: "A Ring for {beloved}"
  question: "Will {suitor} find a ring, and will {beloved} take it?"
  days: 6
  moods: comic
  roles:
    suitor: {}
    beloved: {to: suitor, tie: sweetheart}
    friend: {to: suitor, feels_at_least: 0}
  places:
    spot: {}
  words:
    metal: [a brass washer, the handle of a teaspoon, an old key, a curtain ring of good family]
    hiding: [a bun, a sock, a bar of soap, a jar of lentils]
  opening:
    - "{suitor} has been looking at {beloved}'s left hand in a measuring sort of way, and has sworn half of
      {town} to secrecy."
    - "{suitor} means to ask {beloved} a question, and has been found practising getting up off one knee."
  beats:
    - who: beloved
      meets: suitor
      text:
        - "{beloved} asks why {suitor} is being so odd. {suitor} says that it is a tooth, and now has to keep
          that up as well."
        - "Three people congratulate {beloved} and then say that they meant in general."
  climax:
    who: suitor
    meets: beloved
    at: spot
    text: "{suitor} has something to ask {beloved}, and has had a haircut"
  plan:
    who: suitor
    aim: "have a ring that fits {beloved}"
    wants: [a ring]
    moves:
      - name: "ask {friend} to find out the size"
        verb: ask
        other: friend
        gives: the size
        text: "{friend} gets {beloved}'s finger stuck in a bottle, and brings {suitor} the bottle."
        fails: "{friend} shakes {beloved}'s hand for a full minute and can report only that it is medium."
      - name: "borrow a glove from {beloved}"
        verb: borrow
        other: beloved
        gives: the size
        cost: 2
        text: "{suitor} borrows one of {beloved}'s gloves, and says that it is for a puppet."
        fails: "{suitor} borrows a glove from {beloved}. It is an oven glove."
      - name: look for something to make it from
        verb: search
        at: spot
        gives: some metal
        text: "{suitor} goes over {spot} on hands and knees and comes up with {metal}."
      - name: "borrow a file from {friend}"
        verb: borrow
        other: friend
        needs: [some metal]
        gives: a file
        text: "{friend} lends {suitor} a file, and has to be asked to stop crying on it."
        fails: "{friend} had a file, and can describe it."
      - name: make the ring
        verb: make
        needs: [the size, a file, some metal]
        spends: [some metal]
        gives: a ring
        text: "{suitor} works on {metal} all night, until it is round from most directions, and hides it in
          {hiding}."
      - name: write a speech
        verb: make
        gives: a speech
        text: "{suitor} writes a speech. It opens with a definition."
  endings:
    engaged:
      text: "{suitor} gets the ring out of {hiding} at the second attempt. {beloved} knows it at once for
        {metal}, and will never take it off, even if that becomes possible."
      success: true
      weight: 2
      sequel: the wedding
      because: "{beloved} has known for six days and has nearly burst"
      changes:
        - {change: tie, who: suitor, other: beloved, kind: sweetheart, feeling: 5}
    parted:
      text: "{beloved} looks at the ring for a long time, and at all the work in it, and says that it should
        go to someone who is sure."
      success: true
      because: "being asked was the first time that {beloved} had really thought about it"
      reasons:
        - who: beloved
          to: suitor
          feels_at_most: 2
          text: "{beloved} has been meaning to say something too"
      changes:
        - {change: tie, who: suitor, other: beloved, kind: former, feeling: 0}
    another time:
      text: "{suitor} goes down on one knee with nothing to offer, and ties {beloved}'s shoe. {beloved} says
        that there is another shoe, whenever {suitor} is ready."
      because: "{suitor} will not do it without a ring"
  otherwise: another time

the wedding:
  title: "{suitor} and {beloved} Name the Day"
  question: "Will {suitor} and {beloved} get through their own wedding?"
  days: 6
  moods: comic
  sequel: true
  roles:
    suitor: {}
    beloved: {to: suitor, tie: sweetheart}
    friend: {}
  places:
    spot: {}
  words:
    trouble: [the seating plan, the colour of the napkins, whether there is to be a trombone,
      the order of the puddings]
  opening:
    - "{suitor} and {beloved} want a small, quiet wedding. {friend} has taken charge of it and has a whistle."
    - "{suitor} and {beloved} are to be married within the week. Everything is agreed except {trouble}."
  beats:
    - who: suitor
      meets: beloved
      feeling: -1
      text:
        - "{suitor} and {beloved} have their first real quarrel, about {trouble}, and are both surprised at
          how good the other is."
        - "{beloved} says that {trouble} does not matter. {suitor} agrees, which is the wrong answer."
    - who: friend
      at: spot
      hosts: a wedding rehearsal
      text:
        - "{friend} rehearses the wedding with brooms standing in for the couple. Several people are moved."
        - "At the rehearsal {friend} reads out the wrong page, and {spot} is declared open."
    - who: beloved
      meets: suitor
      feeling: 1
      text:
        - "{beloved}, unable to sleep, goes for a walk and meets {suitor}, unable to sleep. They share a
          sandwich meant for the guests."
        - "{suitor} and {beloved} compare vows and find that both have promised to be less trouble."
  climax:
    who: beloved
    meets: [suitor, friend]
    at: spot
    text: "{suitor} and {beloved} are to be married"
  endings:
    married:
      choice: go through with it
      text: "{suitor} says \"I do\" early, and again in the right place. They are married, nobody notices
        {trouble}, and {suitor}'s things are carried to {beloved}'s by the guests."
      weight: 1.6
      because: each looked round for someone to share the joke with, and it was the other
      changes:
        - {change: tie, who: suitor, other: beloved, kind: spouse, feeling: 5}
        - {change: home, who: suitor, other: beloved}
    eloped:
      choice: elope
      text: "The guests wait an hour. {suitor} and {beloved} come in eating toast, having been married at
        breakfast before two passers-by. They are keeping their own cupboards."
      weight: 1.2
      because: "neither could face another word about {trouble}"
      changes:
        - {change: tie, who: suitor, other: beloved, kind: spouse, feeling: 4}
    called off:
      choice: call it off
      text: "Asked whether anyone knows of a reason, {suitor} and {beloved} both put up a hand. The cake is
        eaten anyway, thoughtfully."
      weight: 0.5
      because: they liked being engaged, and had not looked beyond it
      reasons:
        - {who: beloved, to: suitor, feels_at_most: 2, text: "the quarrel was not about {trouble}"}
      changes:
        - {change: tie, who: suitor, other: beloved, kind: former, feeling: 1}
    put off:
      choice: put it off
      text: "The wedding is put off until {trouble} can be got right. The party goes ahead, and is the best
        for years."
      weight: 0.3
      because: there is no hurry, and there was a great deal of food
  otherwise: put off

cooling off:
  title: A Bit of a Talk
  question: "Is it over between {restless} and {steady}?"
  days: 5
  moods: comic
  day: 100
  every: 60
  roles:
    restless: {}
    steady: {to: restless, tie: sweetheart}
  places:
    spot: {}
  words:
    habit: ["says \"there we are, then\" after everything", reads notices aloud,
      "explains jokes, including other people's", saves the best bite and then offers it round]
  opening:
    - "{steady} {habit}. {restless} used to find it charming, and has started keeping count."
    - "{restless} and {steady} were seen at {spot} getting through a whole meal on \"Is that the salt?\""
  beats:
    - who: steady
      meets: restless
      at: spot
      text:
        - "{steady} recreates their first evening together in every detail. {restless} had forgotten how long
          it was."
        - "{steady} asks whether anything is wrong. {restless} says no, in a way that clears the nearby
          seats."
    - who: restless
      text:
        - "{restless} makes a list of reasons for and against, and is annoyed to find the same things on both
          sides."
        - "{restless} gathers up everything of {steady}'s into a box, just to see how big a box it is."
    - who: restless
      meets: steady
      text:
        - "{restless} begins \"We need to talk\", and {steady} says \"Yes\", so quickly that both lose their
          place."
        - "{steady} has given up the habit entirely. {restless} keeps leaving gaps for it."
  climax:
    who: restless
    meets: steady
    at: spot
    text: "{restless} and {steady} are to have a bit of a talk"
  endings:
    parted:
      choice: end it
      text: "{restless} and {steady} part, with great politeness, each insisting that the other keep the good
        mug."
      weight: 1.5
      because: there is nothing left to find out
      reasons:
        - who: restless
          to: steady
          feels_at_most: 2
          text: "{restless} has been happier on the evenings off"
      changes:
        - {change: tie, who: restless, other: steady, kind: former, feeling: 0}
    mended:
      choice: try again
      text: "{restless} gets as far as \"The thing is\", and cannot think what the thing is. They agree to try
        doing something that {restless} likes."
      because: "{restless} pictured {steady} being irritating to somebody else, and could not bear it"
      changes:
        - {change: habit, who: steady, other: restless}
    cleared air:
      choice: have it all out
      text: "It emerges that {steady} has a list too, and it is longer. {restless} is so interested that they
        talk until morning."
      because: a good row was all that they were short of
      reasons:
        - who: restless
          to: steady
          feels_at_least: 4
          text: "{restless} is a good deal fonder than {restless.they} is cross"
  otherwise: cleared air

the long marriage:
  title: "{one} Sleeps on the Sofa"
  question: "Will {one} and {two} stay married?"
  days: 6
  moods: comic
  day: 120
  every: 90
  roles:
    one: {}
    two: {to: one, tie: spouse}
    friend: {to: one, feels_at_least: 1}
  places:
    spot: {}
  words:
    truth: [has never liked the soup, has been losing at cards on purpose,
      can hear perfectly well on that side, only pretended to read the book]
  opening:
    - "It has come out that {one} {truth}. {two} would like to know what else, and {one} is sleeping on the
      sofa."
    - "{one} {truth}, and has said so, at breakfast, for no reason. {two} has put down the spoon."
  beats:
    - who: one
      meets: friend
      text:
        - "{one} asks {friend} for advice, and spends the hour defending {two} from it."
        - "{one} turns up at {friend}'s with a toothbrush, and complains that everything is kept in the wrong
          place."
    - who: two
      meets: one
      feeling: -1
      text:
        - "{two} divides their belongings into two heaps. There is a third heap, of things that neither will
          admit to."
        - "{two} introduces {one} to an old acquaintance as \"a relation by marriage\"."
    - who: two
      at: spot
      text:
        - "{two} hears something funny at {spot}, turns to the left to repeat it, and there is nobody there."
        - "{two} spends a day doing exactly as {two.they} likes, and has finished by ten."
  climax:
    who: two
    meets: one
    at: spot
    text: "{two} is to tell {one} where things stand"
  endings:
    renewed:
      choice: start afresh
      text: "{two} owns up to something of the same size. They shake hands, introduce themselves, and arrange
        to meet again."
      because: it is a novelty to be married to a stranger
      reasons:
        - {who: two, to: one, feels_at_least: 4, text: "{two} cannot get to sleep without the noise"}
      changes:
        - {change: habit, who: one, other: two}
    parted:
      choice: part
      text: "{one} and {two} end the marriage, and are nicer to each other that afternoon than for years.
        {one} finds somewhere else to live."
      weight: 1.2
      because: each had been staying for the sake of the other
      reasons:
        - {who: two, to: one, feels_at_most: 2, text: it was only the last of a great many things}
      changes:
        - {change: tie, who: one, other: two, kind: former, feeling: 1}
        - {change: home, who: one}
    as before:
      choice: say nothing
      text: "Nothing is said. {two} moves over a little, {one} sits down, and it is never mentioned again,
        except weekly."
      because: "the sofa is bad for {one}'s back, and {two} would have to hear about it"
  otherwise: as before

old flame:
  title: "{one} Returns a Box"
  question: "Is it really over between {one} and {two}?"
  days: 5
  moods: comic
  day: 30
  roles:
    one: {single: true}
    two: {single: true, to: one, tie: former, may_court: true}
  places:
    spot: {}
  words:
    relic: [a ticket stub, a shopping list in both their handwriting, one earmuff,
      a score sheet from an unfinished game]
  opening:
    - "{one} has found a box of {two}'s things and is returning them, one at a time."
    - "{one} and {two}, who are completely over each other, have each said so twice today without being
      asked."
  beats:
    - who: one
      meets: two
      at: spot
      feeling: 1
      text:
        - "{one} returns {relic}. {two} says that it is no use to anybody, and puts it in an inside pocket."
        - "{one} and {two} disagree about why they parted, and go through it again to check."
    - who: two
      meets: one
      text:
        - "{two} picks a thread off {one}'s sleeve without thinking, and then has nowhere to put it."
        - "{two} remembers, in the middle of a pleasant talk, exactly what was so maddening about {one}. It is
          still there."
  climax:
    who: two
    meets: one
    at: spot
    text: "{one} is to hand {two} the last thing in the box"
  endings:
    again:
      choice: try again
      text: "The box is empty, and has been since the second day. {one} has been buying things to return.
        {two} says that they had better try again, as it will be cheaper."
      because: nobody since has been wrong in such an interesting way
      reasons:
        - {who: two, to: one, feels_at_least: 3, text: "{two} had been keeping a box as well"}
      changes:
        - {change: tie, who: one, other: two, kind: sweetheart, feeling: 4}
    friends:
      choice: be friends
      text: "{one} and {two} find that with the love out of the way they get on very well."
      because: it is restful to know the worst of someone already
      changes:
        - {change: tie, who: one, other: two, kind: friend, feeling: 3}
    closed:
      choice: let it end
      text: "{two} takes the last thing, and the box, and thanks {one}. It is a good box. Both sleep well."
      because: some things are finished, and only want putting away
      reasons:
        - {who: two, to: one, feels_at_most: -1, text: "{two} has an excellent memory"}
  otherwise: closed

the anniversary:
  title: "{forgetful} Has Forgotten Something"
  question: "Can {forgetful} find out what {partner} is looking forward to?"
  days: 5
  moods: comic
  roles:
    forgetful: {}
    partner: {to: forgetful, tie: [spouse, sweetheart, kin]}
    friend: {}
  places:
    spot: {}
  words:
    occasion: [the day they were both sick on the same trifle, their first quarrel,
      the day they got the wardrobe round the corner, the night they were locked out together]
    present: [a painting of the scene, an embroidery of the scene, a bread model of the scene]
  opening:
    - "{partner} has said how much {partner.they} is looking forward to \"the day\". {forgetful} has said \"So
      am I\", and has no idea."
    - "There is a ring round a date on {partner}'s calendar, with {forgetful}'s name and two exclamation
      marks. {forgetful} has gone grey."
  beats:
    - who: partner
      meets: forgetful
      text:
        - "{partner} asks whether {forgetful} thinks that they should do it the same as last time. {forgetful}
          says broadly, yes."
        - "{forgetful} asks which part {partner} is looking forward to most. {partner} says \"Oh, you know.\""
  climax:
    who: forgetful
    meets: partner
    at: spot
    text: "It is to be the day, whatever it is, for {forgetful} and {partner}"
  plan:
    who: forgetful
    aim: turn up with the right present
    wants: [a wrapped present]
    moves:
      - name: "ask {friend} what the day is"
        verb: ask
        other: friend
        gives: a hint
        text: "{friend} does not know what the day is, but recalls that {partner} writes everything down and
          leaves it at {spot}."
        fails: "{friend} says \"You mean you don't know?\" and is too shocked to go on."
      - name: "sound out {partner}"
        verb: ask
        other: partner
        gives: a hint
        cost: 3
        text: "{forgetful} pretends to be testing {partner}. {partner} says that it is all in the old diary,
          at {spot}."
        fails: "{forgetful} pretends to be testing {partner}, who says \"You first.\""
      - name: look for the old diary
        verb: search
        at: spot
        needs: [a hint]
        gives: the occasion
        text: "{forgetful} finds the diary. It is the anniversary of {occasion}."
        fails: "{forgetful} finds the diary. The entry says \"!!\""
      - name: make the present
        verb: make
        needs: [the occasion]
        gives: a present
        text: "{forgetful} sits up late and produces {present}."
      - name: "borrow wrapping from {friend}"
        verb: borrow
        other: friend
        needs: [a present]
        spends: [a present]
        gives: a wrapped present
        text: "{friend} supplies wrapping paper. It says GET WELL, but only on one side."
      - name: make an all-purpose card
        verb: make
        gives: a card
        text: "{forgetful} makes a card that says \"Well, Here We Are\"."
  endings:
    triumph:
      text: "{forgetful} presents {present}. {partner} cannot speak, and has it put up at {spot} for everyone
        to see."
      success: true
      because: "{partner} had been quite sure that {forgetful} would forget"
      changes:
        - change: place
          place: spot
          about: "{spot.about} A keepsake of {forgetful} and {partner}'s is on show."
    wrong day:
      text: "{partner} is delighted with {present}, and puzzled. The day is when {forgetful} promised to clear
        out the cupboard. They do it together."
      success: true
      because: "{partner} uses exclamation marks for everything"
      changes:
        - {change: habit, who: forgetful, other: partner}
    owned up:
      text: "{forgetful} confesses. {partner}, who forgot what the ring was for months ago, had been hoping to
        find out."
      because: they are very well suited
  otherwise: owned up
