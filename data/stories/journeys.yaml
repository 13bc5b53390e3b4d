# Moves, arrivals, departures and returns. docs/story-files.md explains the fields.

the lodger:
  title: "{guest} Stays a Night or Two"
  question: "Will {guest} ever leave {host}'s?"
  days: 5
  moods: comic
  day: 15
  every: 45
  roles:
    host: {}
    guest: {to: host, lives_with: false, single: true, age_at_least: 18, tie: [friend, none, kin], feels_at_least: 0}
  places:
    house: {home_of: host}
  words:
    trouble: [a drip, a smell of hot rubber, something living in the wall, wet paint that will not dry]
    object: [rocking chair, tank of snails, harmonium, crate marked MISC]
  opening:
    - "There is {trouble} at {guest}'s, and {host} has said \"You must come to me\", not expecting to be
      heard."
    - "{guest} is stopping at {house} for a night or two, on account of {trouble}, and has brought a
      {object}."
  beats:
    - who: guest
      meets: host
      at: house
      feeling: -1
      text:
        - "{guest} has rearranged {host}'s shelves in a way that is, infuriatingly, better."
        - "{host} asks how the repairs are going. {guest} says that these things cannot be rushed, and asks
          what is for supper."
    - who: host
      meets: guest
      at: house
      feeling: 1
      text:
        - "{host} comes home to a light on and something in the pot, and stands outside for a moment."
        - "{host} and {guest} stay up until two over a jigsaw of fog."
    - who: host
      text:
        - "{host} learns that the trouble at {guest}'s was put right days ago, and for some reason does not
          bring it up."
        - "{host} practises saying \"Well, it has been lovely\" in a number of voices."
  climax:
    who: host
    meets: guest
    at: house
    text: "{host} is to raise the question of how long {guest} is staying"
  endings:
    stays:
      choice: let {guest} stay
      text: "{host} says that if {guest} is going to be under foot, there had better be a proper shelf.
        {guest} lives at {house} now, and so does the {object}."
      weight: 1.3
      because: "{host} has forgotten how to cook for less"
      reasons:
        - {who: host, to: guest, feels_at_least: 3, text: "{host} had been dreading the quiet"}
      changes:
        - {change: home, who: guest, other: host}
    thrown out:
      choice: throw {guest} out
      text: "{host} has carried the {object} outside and is standing by the door, holding it open, and has
        been since six."
      because: a night or two is a night or two
      reasons:
        - {who: host, to: guest, feels_at_most: 1, text: "{guest} used the good towel"}
      changes:
        - {change: tie, who: host, other: guest, feeling: -2}
    goes home:
      choice: wait it out
      text: "{guest} has already packed, and leaves a thank-you note and, it is later discovered, the
        {object}."
      because: "nothing is like one's own bed, even with {trouble}"
  otherwise: goes home

moving out:
  title: "{other} Wants a Door"
  question: "Can {other} find somewhere else to live?"
  days: 5
  moods: comic
  day: 20
  every: 45
  roles:
    other: {age_at_least: 18, single: true}
    tidy: {to: other, lives_with: true}
    mover: {}
  places:
    spot: {}
  words:
    nook: [a disused store with a round window, two rooms behind the boiler, a former ticket office,
      a loft shaped like a slice of cake]
  opening:
    - "{other} would like, once, to put something down and find it there later, and is looking for a place.
      {tidy} thinks it a splendid idea, and has gone quiet."
    - "{other} has been measuring furniture and reading the small notices. {tidy} has been told that it is
      nothing personal."
  beats:
    - who: tidy
      meets: other
      text:
        - "{tidy} and {other} go through the kitchen things. They have one of everything, and it is like the
          judgment of Solomon."
        - "{tidy} mentions that people who live alone often choke."
  climax:
    who: other
    meets: tidy
    at: spot
    text: "{other} is to move out"
  plan:
    who: other
    aim: get the key to a place, and help with the bed
    wants: [a key, a strong back]
    moves:
      - name: read the notices
        verb: search
        at: spot
        gives: an address
        text: "{other} reads the notices at {spot}, and under a lost glove finds {nook}."
        fails: "{other} follows up a notice that says \"cosy\", and cannot get both shoulders in."
      - name: "ask {mover} what is empty"
        verb: ask
        other: mover
        gives: an address
        cost: 2
        text: "{mover} knows of {nook}, empty since the last tenant took up the drums."
      - name: "get a reference from {tidy}"
        verb: ask
        other: tidy
        needs: [an address]
        gives: a reference
        text: "{tidy} writes that {other} is clean, quiet and will be missed, and crosses out the last part,
          lightly."
        fails: "{tidy} has mislaid the pen, and then the other pen."
      - name: sign for the place
        verb: make
        needs: [an address, a reference]
        spends: [a reference]
        gives: a key
        text: "{other} signs in three places and is given a key with a cork on it."
      - name: "get {mover} to carry the bed"
        verb: persuade
        other: mover
        needs: [an address]
        gives: a strong back
        text: "{mover} agrees to help with a few small things, and is not shown the bed."
        fails: "{mover} has a back, and has been saving it for just such an occasion."
      - name: choose curtains
        verb: make
        gives: curtains
        text: "{other} makes curtains, and will look for a window to suit."
  endings:
    moved:
      text: "{other} moves into {nook}, shuts the door, and puts a cup down in the middle of the floor. {tidy}
        is asked to supper, and brings the other half of the saucepans."
      success: true
      weight: 2
      because: everybody should hear their own silence once
      changes:
        - {change: home, who: other}
    turned back:
      text: "{other} sits for an hour in {nook}, thinks of something to tell {tidy}, and has {mover} carry the
        bed back."
      success: true
      because: it was enough to know that it could be done
      reasons:
        - {who: other, to: tidy, feels_at_least: 3, text: there was nobody there to be annoyed by}
      changes:
        - {change: tie, who: other, other: tidy, feeling: 4}
    stays:
      text: "The move is off. {other} unpacks, and {tidy}, saying nothing, clears a whole shelf."
      because: there is nowhere, and it is not so bad
  otherwise: stays

the stranger:
  title: "A Stranger at {spot}"
  question: "Will {stranger} stay {town.in}?"
  days: 6
  moods: comic
  day: 8
  every: 60
  roles:
    stranger: {stranger: new}
    host: {}
    boss: {works: true, colleagues_at_most: 1}
  places:
    spot: {}
    shop: {work_of: boss}
  words:
    luggage: [a hatbox and a saw, "one suitcase, tied shut with a dressing-gown cord", a standard lamp,
      a trunk addressed to somewhere else]
    mistake: [a misprint in a timetable, falling asleep, a bet,
      following somebody who looked as if they knew the way]
  opening:
    - "Somebody called {stranger.name} has arrived with {luggage}, as a result of {mistake}. There is no way
      on for six days."
    - "{host} has found a stranger at {spot}, sitting beside {luggage}. The name is {stranger.name}, and it is
      only until the end of the week."
  opening_changes:
    - {change: arrive, who: stranger}
  beats:
    - who: host
      meets: stranger
      at: spot
      feeling: 1
      text:
        - "{host} gives {stranger} the full tour of {town}, and then, as there is time, gives it again
          backwards."
        - "{host} explains to {stranger} who is not speaking to whom. {stranger} asks for a pencil."
    - who: stranger
      meets: boss
      at: shop
      feeling: 1
      text:
        - "{stranger} holds something for {boss} for a moment, and is still there at closing."
        - "{stranger} asks {boss} a question about the work that nobody has ever been interested enough to
          ask."
    - who: stranger
      at: spot
      text:
        - "{stranger} is asked at {spot} whether it will be the usual, and is shaken to find that there is
          one."
        - "{stranger} hears a rumour about {stranger}, and is touched at the trouble that has been taken."
  climax:
    who: stranger
    meets: [host, boss]
    at: spot
    text: "{stranger} is to travel on, or unpack"
  endings:
    hired:
      choice: stay, and take a job
      text: "{stranger} is on the point of leaving when {boss} says that there is a lot on tomorrow.
        {stranger} puts down the luggage, and starts at {shop}."
      because: "nobody at the other end had said that they needed {stranger.them}"
      changes:
        - {change: job, who: stranger, other: boss}
    stays:
      choice: just stay
      text: "{stranger} misses the connection, by standing quite still until it has gone. {host} happens to
        have brought a second sandwich."
      weight: 0.6
      because: "{mistake} is as good a reason as most people have"
      reasons:
        - {who: stranger, to: host, feels_at_least: 3, text: "{host} had not finished the tour"}
    moves on:
      choice: move on
      text: "{stranger} goes, with {luggage} and a packed lunch from nearly everyone, and waves for longer
        than is usual."
      weight: 1.2
      because: somebody somewhere is still waiting with a name on a card
      changes:
        - {change: leave, who: stranger}
  otherwise: stays

the pen friend:
  title: "{writer}'s Pen Friend"
  question: "Will {stranger} come to {town}, after all that {writer} has said about it?"
  days: 5
  moods: comic
  day: 10
  every: 90
  roles:
    stranger: {stranger: new}
    writer: {}
    friend: {}
  places:
    spot: {}
  words:
    boast: [a mansion, a private orchestra, a gallery of ancestors, a staff of nine]
  opening:
    - "{writer} has been writing to one {stranger.name} for years, and may have mentioned {boast}. Now
      {stranger} is thinking of moving here."
    - "A letter has come from {writer}'s pen friend, {stranger.name}, who longs to see {town} and especially
      {boast}. {writer} has had to sit down."
  beats:
    - who: writer
      meets: friend
      text:
        - "{writer} goes through old drafts with {friend} to see what else was claimed. {friend} appears in
          them as a faithful servant."
        - "{writer} asks {friend} how long it would take to get {boast}, roughly."
  climax:
    who: writer
    meets: friend
    at: spot
    text: "{writer} is to learn whether {stranger} is coming"
  plan:
    who: writer
    aim: "send {stranger} the truth, and an invitation"
    wants: [a posted letter]
    moves:
      - name: reread the old letters
        verb: search
        gives: a list of fibs
        text: "{writer} lists the fibs. There are thirty-one, not counting height."
      - name: "ask {friend} what is good about the truth"
        verb: ask
        other: friend
        needs: [a list of fibs]
        gives: something true
        text: "{friend} thinks for some time, and comes up with three things about {writer} that are true and
          nice. {writer} had not known one of them."
        fails: "{friend} promises to think of something good about {writer}'s real life, and is still
          thinking."
      - name: "take a hard look at {town}"
        verb: search
        at: spot
        needs: [a list of fibs]
        gives: something true
        cost: 3
        text: "{writer} sits at {spot} for an afternoon, writing down only what is there. It comes to six
          pages."
      - name: write the honest letter
        verb: make
        needs: [something true]
        gives: an honest letter
        text: "{writer} writes the shortest letter of the whole correspondence, and it takes all night."
      - name: "have {friend} post it"
        verb: give
        other: friend
        needs: [an honest letter]
        spends: [an honest letter]
        gives: a posted letter
        text: "{writer} gives {friend} the letter to post, and is prised off it."
        fails: "{writer} gives {friend} the letter to post, runs after, and eats it."
      - name: "fake {boast}"
        verb: make
        gives: a fake
        text: "{writer} makes a start on {boast}, in cardboard."
  endings:
    comes:
      text: "{stranger.name} arrives with everything that {stranger.they} owns, and is not a retired admiral
        either. They know each other at once."
      success: true
      weight: 1.5
      because: "the honest letter was the first that {stranger} had quite believed"
      changes:
        - {change: arrive, who: stranger}
        - {change: tie, who: writer, other: stranger, kind: friend, feeling: 4}
    writes:
      text: "{stranger} replies that it is a great relief, but would {writer} mind going on with the lies, as
        {stranger} wants to know how they end. {friend} is to help with the plots."
      success: true
      because: some friendships are just the right distance
      changes:
        - {change: tie, who: writer, other: friend, feeling: 3}
    put off:
      text: "{writer} sends word that {town} is closed for repairs. {stranger} quite understands, and asks to
        be remembered to the staff."
      because: the truth would not go in the envelope
  otherwise: put off

the offer:
  title: "An Offer for {leaver}"
  question: "Will {leaver} leave {town}?"
  days: 6
  moods: comic
  day: 60
  every: 90
  roles:
    leaver: {single: true, owns: false, age_at_least: 18, age_at_most: 70}
    friend: {to: leaver, feels_at_least: 1}
  places:
    spot: {}
  words:
    post: [deputy curator of a museum of buttons, taster to a biscuit concern,
      companion to a rich and silent aunt, second in command of a very small expedition]
  opening:
    - "{leaver} has been offered a position a long way off, as {post}. An answer is wanted within the week."
    - "A thick envelope has come for {leaver}, who applied long ago, in a temper, to be {post}. They want
      {leaver.them}."
  beats:
    - who: friend
      meets: leaver
      at: spot
      text:
        - "{friend} says that {leaver} must certainly go, and has brought some cuttings about the diseases
          there."
        - "{friend} is so pleased for {leaver} that {friend} has to go and stand in a cupboard."
    - who: leaver
      at: spot
      text:
        - "{leaver} goes round looking at things for the last time, and is moved by a bin."
        - "Somebody asks whether, if {leaver} is going, they could have {leaver.their} shelf. It is the third
          inquiry."
    - who: friend
      at: spot
      hosts: "a send-off for {leaver}, just in case"
      text:
        - "At the send-off such nice things are said that {leaver} can hardly stay now."
        - "{friend} rises to propose {leaver}'s health, says \"Well,\" and sits down again. It is thought the
          best speech of the night."
  climax:
    who: leaver
    meets: friend
    at: spot
    text: "{leaver} is to answer the offer"
  endings:
    goes:
      choice: go
      text: "{leaver} goes off to be {post}, with one bag and {friend}'s scarf. {friend} stays until there is
        nothing to wave at, and a little after."
      weight: 1.4
      because: "{leaver} would always have wondered"
      reasons:
        - {who: leaver, age_at_most: 35, text: "{leaver} has never yet been anywhere"}
      changes:
        - {change: leave, who: leaver}
    asked:
      choice: stay for {friend}
      text: "{friend} says, at the last moment and very crossly, \"Don't.\" {leaver} had been waiting all week
        for somebody to."
      because: it was the only argument that had not been tried
      reasons:
        - {who: leaver, to: friend, feels_at_least: 3, text: "there would be no {friend} there"}
      changes:
        - {change: tie, who: leaver, other: friend, feeling: 5}
    stays:
      choice: turn it down
      text: "{leaver} declines, and has the letter framed. It is pointed to whenever anyone is short with
        {leaver.them}."
      weight: 0.7
      because: it is enough to have been asked
  otherwise: stays

the long way round:
  title: "{rover} and {sight}"
  question: "Will {rover} really set off?"
  days: 6
  moods: comic
  day: 75
  every: 120
  roles:
    rover: {single: true, owns: false, age_at_least: 25}
    minder: {to: rover, feels_at_least: 0}
    lender: {}
  places:
    spot: {}
  words:
    sight: [the Great Stairs, the Singing Caves, the Long Gallery, the Museum of Everything,
      the Upside-Down Falls]
    charge: [a fern, a sourdough, an elderly goldfish, a clock that sulks]
  opening:
    - "{rover} has had a picture of {sight} over the bed for twenty years, and this morning it fell down.
      {rover} takes that as a summons."
    - "{rover} has always said \"One day\" about {sight}, and has been doing some arithmetic about days."
  beats:
    - who: rover
      at: spot
      text:
        - "{rover} is breaking in a pair of boots, and can be heard all over {town}."
        - "{rover} has learned from a phrase book how to say \"This is not my trunk\" and \"I was told that
          there would be soup.\""
  climax:
    who: rover
    meets: minder
    at: spot
    text: "{rover} is to set off for {sight}"
  plan:
    who: rover
    aim: be packed, booked and free to go
    wants: [a ticket, a packed trunk, a minder]
    moves:
      - name: work out the route
        verb: search
        gives: a route
        text: "{rover} works out the route to {sight}. There are eleven changes, one of them of name."
      - name: sell some things for the fare
        verb: make
        at: spot
        needs: [a route]
        gives: a ticket
        text: "{rover} sells off a lifetime's odds and ends at {spot}, mostly to the people who gave them, and
          buys a ticket."
        fails: "{rover} holds a sale, cannot part with anything, and buys a lamp from a passer-by."
      - name: "borrow the fare from {lender}"
        verb: borrow
        other: lender
        needs: [a route]
        gives: a ticket
        cost: 3
        text: "{lender} puts up the fare, in return for a postcard from every stop."
      - name: "borrow a trunk from {lender}"
        verb: borrow
        other: lender
        needs: [a route]
        gives: a trunk
        text: "{lender} lends a trunk that has been everywhere, without {lender}."
        fails: "{lender} has a trunk, but it is the table."
      - name: pack
        verb: make
        needs: [a trunk]
        spends: [a trunk]
        gives: a packed trunk
        text: "{rover} packs, takes half out as advised, and puts it in a second bag."
      - name: "get {minder} to look after things"
        verb: persuade
        other: minder
        gives: a minder
        text: "{minder} agrees to look after {charge}, and is given four pages on its moods."
        fails: "{minder} has been left with {charge} before, and is not ready to love again."
      - name: write the postcards in advance
        verb: make
        gives: postcards
        text: "{rover} writes the postcards now, to leave the time free."
  endings:
    gone:
      text: "{rover} sets off for {sight}, comes back for the ticket, and sets off. {minder} is left holding
        {charge}."
      success: true
      weight: 2
      because: it was that or put the picture back up
      changes:
        - {change: leave, who: rover}
    enough:
      text: "{rover} gets as far as the way out, perfectly happy, and turns round. {minder} is taken on a day
        trip to {spot} instead, and it becomes a regular thing."
      success: true
      because: it could not possibly be as good as the picture
      reasons:
        - {who: rover, to: minder, feels_at_least: 3, text: there would have been nobody to nudge}
      changes:
        - {change: habit, who: rover, other: minder}
    next year:
      text: "{rover} puts the picture back up, with a stronger nail, and says \"Next year.\" It sounds
        different now that there is a route."
      because: it takes a great deal of arranging to be free
  otherwise: next year

come home:
  title: "A Letter to {absent}"
  question: "Can {friend} get {absent} to come back?"
  days: 5
  moods: comic
  day: 30
  every: 45
  roles:
    absent: {stranger: away}
    friend: {}
    other: {}
  places:
    spot: {}
  words:
    taste: [a jar of the local pickle, a slab of the usual cake,
      a twist of the tea that everybody complains about]
  opening:
    - "{absent} has sent a card saying that everything is marvellous. {friend} has read it four times and does
      not like the look of it."
    - "{friend} has laid a place for {absent} by mistake again, and has decided that it would be less trouble
      to get {absent.them} back."
  beats:
    - who: friend
      meets: other
      at: spot
      text:
        - "{other} does {absent}'s voice for {friend}. It is very like, and they both wish that {other} had
          not."
        - "{friend} and {other} agree that it is much more peaceful without {absent}, and sigh."
  climax:
    who: friend
    meets: other
    at: spot
    text: "{friend} is to go and see whether {absent} has come"
  plan:
    who: friend
    aim: "send {absent} something that can't be resisted"
    wants: [a parcel on its way]
    moves:
      - name: "ask {other} for the address"
        verb: ask
        other: other
        gives: the address
        text: "{other} has {absent}'s address, on the back of something that {other} was supposed to forward."
        fails: "{other} had the address on one hand, and has since washed."
      - name: make out the sender's mark
        verb: search
        gives: the address
        cost: 3
        text: "{friend} works on the sender's mark with a lens, and gets it down to one of two places with the same
          name."
      - name: collect the gossip
        verb: search
        at: spot
        gives: the news
        text: "{friend} gathers all the news since {absent} left, and writes it out with the ends of the
          stories missing."
      - name: make up a parcel
        verb: make
        needs: [the address, the news]
        spends: [the news]
        gives: a parcel
        text: "{friend} packs the news round {taste}, and does not put \"Come home\" anywhere."
      - name: "have {other} send it"
        verb: give
        other: other
        needs: [a parcel]
        spends: [a parcel]
        gives: a parcel on its way
        text: "{other} sends off the parcel, having added a sock that {absent} left."
        fails: "{other} takes charge of the parcel, and it is found on Friday, with a bite out of it."
      - name: paint a banner
        verb: make
        gives: a banner
        text: "{friend} paints WELCOME, and leaves room for BACK or ANYWAY."
  endings:
    returns:
      text: "{absent} is there, with more luggage and a slight accent, and says \"Well? What happened next?\"
        before putting any of it down."
      success: true
      weight: 2
      because: nobody in the other place knew who anyone was
      changes:
        - {change: arrive, who: absent}
    happy:
      text: "There is only a letter. {absent} really is happy, and has cried over {taste}. {friend} and
        {other} read it together, and take to meeting on post days."
      success: true
      because: it does sometimes work out
      changes:
        - {change: tie, who: friend, other: other, feeling: 3}
    nobody:
      text: "{friend} waits until everyone has come out, and then a bit longer, in case of a slow one."
      because: "{absent} was never actually asked"
  otherwise: nobody

the prodigal:
  title: "{absent} Is Back"
  question: "Is {absent} back for good?"
  days: 5
  moods: comic
  day: 45
  every: 60
  roles:
    absent: {stranger: away}
    friend: {}
  places:
    spot: {}
  words:
    airs: ["a way of saying \"over there, of course\"", a hat, a new way of holding a cup,
      a foreign word for soup]
  opening:
    - "{absent} has walked into {spot} as if nothing had happened, with {airs}. It is only a visit."
    - "{absent} is back for a few days, to collect a few things, and has brought rather a lot of luggage to
      collect them in."
  opening_changes:
    - {change: arrive, who: absent}
  beats:
    - who: absent
      meets: friend
      at: spot
      feeling: -1
      text:
        - "{absent} tells {friend} how small everything looks. {friend} says that it has been kept that way on
          purpose."
        - "{absent} starts on the story of the journey, and {friend} interrupts with what happened to the
          shelf."
    - who: friend
      meets: absent
      feeling: 1
      text:
        - "{friend} asks what it was really like. {absent} says \"Marvellous\", and then, after a while, tells
          {friend.them}."
        - "{absent} reaches for a cup without looking, and it is there. {friend} pretends not to see
          {absent.their} face."
  climax:
    who: absent
    meets: friend
    at: spot
    text: "{absent} is to go back, or admit to staying"
  endings:
    home:
      choice: stay a while
      text: "{absent} says that it might be as well to stay on a little, to see about things. The return
        ticket is found later, marking a place in a book. It was never valid."
      weight: 1.2
      because: it is tiring to be new all the time
    home and glad:
      choice: come home for good
      text: "{absent} asks whether anyone would mind. {friend} says that it makes no odds, and has already
        aired the bed."
      because: "{friend} was the only one who wrote"
      changes:
        - {change: tie, who: absent, other: friend, feeling: 4}
    off again:
      choice: go again
      text: "{absent} leaves again, properly this time, saying goodbye to everyone and meaning to come for the
        holidays."
      because: "{absent} needed to see that it was all still here"
      changes:
        - {change: leave, who: absent}
  otherwise: home

help wanted:
  title: "Help Wanted at {shop}"
  question: "Will {boss} send for the only applicant?"
  days: 4
  moods: comic
  day: 20
  every: 75
  roles:
    stranger: {stranger: new, age_at_most: 64}
    boss: {works: true, colleagues_at_most: 1}
    friend: {to: boss, works_with: false, owns: false, age_at_least: 18}
  places:
    shop: {work_of: boss}
  words:
    merit: [can lift most things, has never been convicted, is used to shouting, comes with own stool]
  opening:
    - "{boss} has advertised far and wide for help at {shop}. There is one reply, from a {stranger.name}, who
      {merit}."
    - "{boss} fell asleep standing up on Tuesday, and has admitted to needing help. A certain {stranger.name}
      writes to apply, and {merit}."
  beats:
    - who: boss
      meets: friend
      at: shop
      text:
        - "{boss} and {friend} study {stranger}'s handwriting. {friend} thinks that the loops show a
          poisoner."
        - "{stranger}'s reference has come. It says \"Yes, we remember {stranger}.\" {boss} and {friend} try
          it in different tones."
    - who: friend
      meets: boss
      at: shop
      feeling: 1
      text:
        - "{friend} lends a hand at {shop} for an hour, to show that no stranger is needed, and breaks only
          one thing."
        - "{friend} finds {boss} eating lunch at five, with a pencil, and takes over until it is finished."
  climax:
    who: boss
    meets: friend
    at: shop
    text: "{boss} is to fill the vacancy"
  endings:
    sent for:
      choice: send for the applicant
      text: "{boss} writes \"Come\", and {stranger.name} comes, so promptly as to have been waiting round the
        corner. There is a new face at {shop}."
      weight: 1.6
      because: "{boss} would like to sit down before the end of the year"
      changes:
        - {change: arrive, who: stranger}
        - {change: job, who: stranger, other: boss}
    local:
      choice: hire {friend}
      text: "{boss} looks at the letter, and at {friend}, who is already wearing the apron, and asks when
        {friend.they} can start."
      because: better the butterfingers you know
      reasons:
        - {who: boss, to: friend, feels_at_least: 3, text: "{boss} had been hoping that {friend} would offer"}
      changes:
        - {change: job, who: friend, other: boss}
    manages:
      choice: manage alone
      text: "{boss} works out how long it would take to explain everything, and decides that it is quicker to
        be exhausted."
      weight: 0.7
      because: nobody else would do it right
  otherwise: manages
