# Illnesses, lessons and good turns. docs/story-files.md explains the fields.

the patient:
  title: "{patient} Is Not Ill"
  question: "Will {patient} let {nurse} help?"
  days: 4
  moods: comic
  roles:
    patient: {}
    nurse: {to: patient, tie: [friend, none, rival]}
  places:
    house: {home_of: patient}
    spot: {}
  words:
    ailment: [a cold like a drain, a bad back, a sprained ankle, a voice like a hinge, spots]
    remedy: [a broth with a claw in it, a mustard plaster, an onion in a sock,
      "something brown, by the spoonful"]
  opening:
    - "{patient} has {ailment}, is perfectly all right, and wishes that people would stop asking. {nurse} has
      rolled up both sleeves."
    - "{patient} has never had a day's illness, and is having it now. It is {ailment}. {nurse} is on the way
      with {remedy}."
  beats:
    - who: nurse
      meets: patient
      at: house
      feeling: -1
      text:
        - "{nurse} brings {remedy}. {patient} gives it to a plant, which has since been taken away."
        - "{nurse} tucks {patient} in so firmly that {patient.they} has to call for help to reach the water."
    - who: patient
      at: spot
      text:
        - "{patient} escapes as far as {spot} in a blanket, and is handed in."
        - "{patient} turns up at {spot} to show how well {patient.they} is, and has to be leaned against
          something."
    - who: nurse
      meets: patient
      at: house
      feeling: 1
      text:
        - "{nurse} reads aloud to {patient}, who pretends to be asleep until {nurse} skips a bit."
        - "{patient} wakes at four and finds {nurse} asleep in the chair, and lies there not coughing."
  climax:
    who: patient
    meets: nurse
    at: house
    text: "{patient} is to be allowed up, and has something to say to {nurse}"
  endings:
    grateful:
      choice: be grateful
      text: "{patient} says that it would have cleared up anyway, and then, to the wall, that nobody has done
        that since {patient.they} was six."
      because: it is hard to keep up appearances in that nightshirt
      reasons:
        - who: patient
          to: nurse
          feels_at_least: 3
          text: "{patient} had been listening for {nurse}'s step"
      changes:
        - {change: tie, who: patient, other: nurse, kind: friend, feeling: 4}
    smothered:
      choice: lock the door
      text: "{patient} is cured, and presents {nurse} with a list of what has been tidied away and must now be
        found. The lock is being changed."
      because: "{patient} got well chiefly to make it stop"
      reasons:
        - {who: patient, sociable: false, text: "{patient} has had a year's company in four days"}
      changes:
        - {change: tie, who: patient, other: nurse, kind: rival, feeling: -1}
    turnabout:
      choice: turn the tables
      text: "{patient} is up and blooming, and {nurse} now has {ailment}. {patient} has kept some of the
        remedy, and advances with it."
      because: one good turn deserves another
  otherwise: turnabout

the cure:
  title: "{sufferer} Can't Stop"
  question: "Can {healer} cure {sufferer} of {complaint}?"
  days: 5
  moods: comic
  roles:
    sufferer: {}
    healer: {}
    elder: {age_at_least: 40}
  places:
    spot: {}
  words:
    complaint: [hiccups, the sneezes, the yawns, a tune on the brain, the fidgets]
    ingredient: [a cold key, a pickled walnut, the fluff from a left pocket, a very old peppermint]
  opening:
    - "{sufferer} has been troubled by {complaint} since the weekend, and so has everyone nearby. {healer} has
      taken the case."
    - "{healer} has always felt that medicine was a matter of common sense, and {sufferer}, who is worn out by
      {complaint}, is too weak to get away."
  beats:
    - who: healer
      meets: sufferer
      at: spot
      text:
        - "{healer} leaps out at {sufferer} from behind a door. It does nothing for {sufferer}, but a
          bystander's neck is better."
        - "{sufferer} has now been given thirty-one cures by well-wishers, and is quite wet."
  climax:
    who: healer
    meets: sufferer
    at: spot
    text: "{healer} is to try the cure on {sufferer}"
  plan:
    who: healer
    aim: "mix a cure for {complaint}"
    wants: [the cure, "{sufferer}'s consent"]
    moves:
      - name: "examine {sufferer}"
        verb: ask
        other: sufferer
        gives: the symptoms
        text: "{healer} has {sufferer} say \"Ah\", and, not knowing what comes next, has {sufferer.them} say
          it again."
      - name: "ask {elder} for the old remedy"
        verb: ask
        other: elder
        needs: [the symptoms]
        gives: a recipe
        text: "{elder} recalls a remedy that a grandmother swore by, and in the end at. It needs
          {ingredient}."
        fails: "{elder} says that in the old days people just had {complaint}, and were glad of it."
      - name: read up on it
        verb: search
        needs: [the symptoms]
        gives: a recipe
        cost: 3
        text: "{healer} finds a cure involving {ingredient}, in a book that is mainly about plumbing."
      - name: "find {ingredient}"
        verb: search
        at: spot
        needs: [a recipe]
        gives: the ingredient
        text: "{healer} tracks down {ingredient} at {spot}, and blows on it."
        fails: "{healer} turns {spot} upside down for {ingredient}. There was one until yesterday."
      - name: mix the cure
        verb: make
        needs: [the ingredient]
        spends: [the ingredient]
        gives: the cure
        text: "{healer} mixes the cure. The spoon comes out cleaner than it has ever been."
      - name: "talk {sufferer} into taking it"
        verb: persuade
        other: sufferer
        needs: [the cure]
        gives: "{sufferer}'s consent"
        text: "{sufferer} agrees to take it, and leaves a few things to people."
        fails: "{sufferer} smells the cure, and has grown rather attached to {complaint}."
      - name: make a get-well card
        verb: make
        gives: a card
        text: "{healer} makes a card that says \"With Sympathy\", to cover all outcomes."
  endings:
    cured:
      text: "{sufferer} swallows it, and goes through several colours. Then there is peace. {sufferer} will
        follow {healer} anywhere, and does."
      success: true
      because: the body will do anything to avoid a second dose
      changes:
        - {change: habit, who: sufferer, other: healer}
    passed on:
      text: "{sufferer} is cured on the instant. {healer} turns to take a bow, and starts. They are the only
        two who know what it is like."
      success: true
      because: it had to go somewhere
      changes:
        - {change: tie, who: sufferer, other: healer, feeling: 3}
    wore off:
      text: "{healer} comes to admit defeat, and {sufferer} realises that it stopped some time yesterday.
        {healer} accepts the credit."
      because: most things do
  otherwise: wore off

the lessons:
  title: "Lessons for {pupil}"
  question: "Can {teacher} teach {pupil} to {skill}?"
  days: 4
  moods: comic
  roles:
    pupil: {}
    teacher: {to: pupil, feels_at_least: 0}
  places:
    spot: {}
  words:
    skill: [whistle, waltz, juggle, say no, take a compliment, tell a joke, wink]
  opening:
    - "It has come out that {pupil} never learned to {skill}. {teacher} says that anyone can be taught, and
      will regret it."
    - "{pupil} has asked {teacher}, in strict confidence, for lessons in how to {skill}. The confidence lasted
      until the first one was overheard."
  beats:
    - who: teacher
      meets: pupil
      at: spot
      text:
        - "{teacher} begins with the theory. {pupil} takes eleven pages of notes and is now worse."
        - "{teacher} says to relax and not think about it. {pupil} asks in which order."
    - who: pupil
      meets: teacher
      feeling: -1
      text:
        - "{pupil} asks {teacher} exactly how it is done. {teacher} slows it down to see, and cannot do it any
          more."
        - "{teacher} says \"No, like this\" for the fortieth time, and goes to look at a wall for a bit."
    - who: pupil
      text:
        - "{pupil} does it perfectly, once, alone, and runs out to find a witness."
        - "{pupil} is found practising in front of a shiny pan, with an expression of great suffering."
  climax:
    who: pupil
    meets: teacher
    at: spot
    text: "{pupil} is to {skill} in public"
  endings:
    mastered:
      choice: go for it
      text: "{pupil} manages to {skill}, and then cannot be stopped. {teacher} has something in one eye, and
        takes {pupil} everywhere to show people."
      because: "{pupil} forgot for a moment to try"
      reasons:
        - {who: pupil, to: teacher, feels_at_least: 3, text: "{pupil} could not bear to let {teacher} down"}
      changes:
        - {change: habit, who: pupil, other: teacher}
    hopeless:
      choice: just get through it
      text: "By no known standard does {pupil} {skill}. {teacher} stands up and applauds until others have
        to."
      because: "{teacher} knows what it took"
      changes:
        - {change: tie, who: pupil, other: teacher, feeling: 4}
    resigned:
      choice: give it up
      text: "{pupil} looks at the audience, and announces that a person who has got this far without it can go
        the rest of the way. It is very well received."
      because: some gaps are part of the character
      reasons:
        - {who: pupil, age_at_least: 55, text: "{pupil} is too old to be improved"}
  otherwise: resigned

the surprise:
  title: "Not a Word to {guest}"
  question: "Can {host} keep a party secret from {guest}?"
  days: 5
  moods: comic
  roles:
    guest: {}
    host: {to: guest, feels_at_least: 1}
    blabber: {sociable: true}
  places:
    spot: {}
  words:
    cause: [has never been made a fuss of, has been looking a bit flat,
      once mentioned never having been surprised, did everyone a good turn and was not noticed]
    cake: [a boot, a kidney, a chest of drawers, a question mark]
  opening:
    - "{guest} {cause}, so {host} is getting up a party in secret. Everyone has been told to act normally, and
      it is horrible."
    - "{host} is planning a surprise party for {guest}, who {cause}. Unfortunately {blabber} knows."
  beats:
    - who: guest
      meets: blabber
      at: spot
      text:
        - "{blabber} tells {guest} that nothing is happening, least of all at {spot}."
        - "Every conversation stops when {guest} comes near. {blabber} fills the gap by saying \"Balloons\",
          and then \"is a word.\""
  climax:
    who: host
    meets: [guest, blabber]
    at: spot
    text: "Nothing whatever is to happen to {guest}"
  plan:
    who: host
    aim: "get {guest} to a party unawares"
    wants: [a cake, a pretext]
    moves:
      - name: "swear {blabber} to silence"
        verb: persuade
        other: blabber
        gives: secrecy
        text: "{blabber} swears to say nothing, and is given a toffee to be going on with."
        fails: "{blabber} swears to say nothing, and goes off to tell people how hard it will be."
      - name: spread a false rumour
        verb: make
        at: spot
        gives: secrecy
        cost: 3
        text: "{host} puts it about that the whispering concerns drains."
      - name: "find out what {guest} likes"
        verb: ask
        other: guest
        needs: [secrecy]
        gives: "{guest}'s tastes"
        text: "{host} asks what cake {guest} would want if, say, about to be executed. {guest} answers fully,
          and is thoughtful afterwards."
        fails: "{host} asks what {guest} likes. {guest} does not mind, anything, whatever is easiest."
      - name: bake the cake
        verb: make
        needs: ["{guest}'s tastes"]
        gives: a cake
        text: "{host} bakes a cake. It was to be round, and has come out as {cake}."
      - name: "give {guest} a reason to come"
        verb: persuade
        other: guest
        needs: [secrecy]
        gives: a pretext
        text: "{host} asks {guest} to come to {spot} and hold the other end of something."
        fails: "{host} asks {guest} to come and look at a damp patch. {guest} has seen one."
      - name: blow up balloons
        verb: make
        gives: balloons
        text: "{host} blows up sixty balloons, and then considers how to carry them secretly."
  endings:
    surprised:
      text: "Everybody jumps out. {guest} says \"For me?\", looks behind to check, and has to be given a
        minute and then some cake."
      success: true
      because: "{guest} had thought that they had all just gone off {guest.them}"
      changes:
        - {change: tie, who: guest, other: host, feeling: 5}
    acted:
      text: "{guest} has known for days and has been rehearsing. The astonishment is so fine that a picture of
        it is hung at {spot}."
      success: true
      because: "{blabber} held out for almost an hour"
      changes:
        - {change: place, place: spot, about: "{spot.about} There is a picture of {guest} being surprised."}
    missed:
      text: "It is a wonderful party. {guest}, who has an early night, hears it through the wall and thinks
        that somebody must be popular."
      because: one detail had been overlooked
  otherwise: missed

the good turn:
  title: "{debtor} Owes {hero} Everything"
  question: "Can {hero} get {debtor} to stop being grateful?"
  days: 4
  moods: comic
  roles:
    hero: {}
    debtor: {to: hero, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    peril: [a falling shelf, a boiled sweet that went down the wrong way, a runaway trolley, a folding bed]
  opening:
    - "{hero} has saved {debtor} from {peril}, mostly by being in the way. {debtor} has vowed to repay it if
      it takes a lifetime."
    - "But for {hero}, says {debtor}, {peril} would have been the end. {hero} says that it was nothing, and is
      going to wish that it had been."
  beats:
    - who: debtor
      meets: hero
      at: spot
      text:
        - "{debtor} has cut up {hero}'s lunch, and tasted it for safety."
        - "{hero} opens a cupboard, and {debtor} hands out the thing that {hero} wanted."
    - who: hero
      meets: debtor
      feeling: -1
      text:
        - "{hero} lies down under a light plank and calls for help, so as to be quits. {debtor} faints, and
          has to be saved again."
        - "{hero} says that what would really help is to be alone. {debtor} stands outside, keeping people
          off."
  climax:
    who: hero
    meets: debtor
    at: spot
    text: "{hero} is to release {debtor} from all obligation"
  endings:
    quits:
      choice: call it even
      text: "{hero}, in mid-speech, steps back towards a bucket, and {debtor} says \"Mind.\" It is agreed that
        that makes them even."
      because: "{hero} had put the bucket there"
    kept:
      choice: enjoy it
      text: "{hero} gets as far as \"You need not\", and thinks of going back to eating alone. {debtor} may
        carry on, at weekends."
      because: it is nice to be somebody's first thought
      reasons:
        - {who: hero, sociable: false, text: "{hero} has never been made a fuss of"}
      changes:
        - {change: tie, who: hero, other: debtor, kind: friend, feeling: 4}
    snapped:
      choice: put a stop to it
      text: "{hero} says that next time {peril} can take its course. {debtor} goes very dignified, and sends a
        bill for the week."
      because: nobody can be thanked for four days
      reasons:
        - who: hero
          to: debtor
          feels_at_most: 1
          text: "{hero} had not been aiming to save {debtor} in particular"
      changes:
        - {change: tie, who: hero, other: debtor, kind: rival, feeling: -2}
  otherwise: quits

the swap:
  title: An Easy Life
  question: "Who has it harder, {one} or {two}?"
  days: 3
  moods: comic
  roles:
    one: {works: true}
    two: {to: one, works: true, works_with: false}
  places:
    here: {work_of: one}
    there: {work_of: two}
  words:
    stake: [a dinner, a week's washing-up, a written admission]
  opening:
    - "{one} has said that it must be nice to be the {two.job} and have all that free time. They are to swap
      for an afternoon, for {stake}."
    - "{one} and {two} have each claimed to be the more tired. It is to be settled by trying each other's
      work, with {stake} at stake."
  beats:
    - who: one
      meets: two
      at: there
      text:
        - "{one} has a go at being the {two.job}, and after an hour asks when the break is. That was the
          break."
        - "{one} finishes {two}'s whole day's work by three. {two} looks at it, and starts it again."
    - who: two
      meets: one
      at: here
      text:
        - "{two} takes over at {here}, and is asked a simple question, and then another, and is found in the
          back."
        - "{two} does {one}'s job with ease, and a passer-by says that it makes a nice change. {one} has the
          name of the passer-by."
  climax:
    who: one
    meets: two
    at: here
    text: "{one} and {two} are to say who had the worst of it"
  endings:
    respect:
      choice: show some respect
      text: "Each insists that the other's job is harder, and it gets heated. They go halves on {stake}."
      because: both ache in entirely new places
      changes:
        - {change: tie, who: one, other: two, feeling: 3}
    worse:
      choice: admit nothing
      text: "{one} says that it was a nice rest. {two} says that it was like a holiday. Neither can lift a
        cup, and neither will forget."
      because: "there was {stake} on it"
      reasons:
        - who: one
          to: two
          feels_at_most: 1
          text: "{one} would sooner drop than give {two} the satisfaction"
      changes:
        - {change: tie, who: one, other: two, feeling: -2}
    smitten:
      choice: own that you liked it
      text: "{one} pays up without a murmur, and is seen afterwards outside {there}, looking in."
      weight: 0.7
      because: "{one} had not expected to enjoy it"
  otherwise: smitten

lost and found:
  title: "{loser} Has Lost Something"
  question: "Can {friend} find {loser}'s {keepsake}?"
  days: 5
  moods: comic
  roles:
    loser: {}
    friend: {to: loser, feels_at_least: 0}
    trader: {}
  places:
    spot: {}
  words:
    keepsake: [old scarf, tin whistle, chipped mug, pocket compass, wooden spoon]
    giver: [a grandmother, a first teacher, somebody who went away, a brother]
  opening:
    - "{loser} has lost a worthless {keepsake}, says that it does not matter at all, and has not been the same
      since. {friend} has noticed."
    - "{loser}'s {keepsake} went out with the jumble by mistake. It was only from {giver}. {friend} has
      decided to get it back."
  beats:
    - who: loser
      meets: friend
      text:
        - "{loser} tells {friend} that it is good to have a clear-out, and keeps patting one pocket."
        - "{loser} has a new {keepsake}, better in every way, and cannot look at it."
  climax:
    who: friend
    meets: loser
    at: spot
    text: "{friend} has something for {loser}"
  plan:
    who: friend
    aim: "get back {loser}'s {keepsake}"
    wants: ["the {keepsake}"]
    moves:
      - name: "ask {loser} what it looked like"
        verb: ask
        other: loser
        gives: a description
        text: "{loser} can hardly remember the {keepsake}, and describes it for twenty minutes."
      - name: go through the jumble
        verb: search
        at: spot
        needs: [a description]
        gives: a trail
        text: "{friend} goes through the jumble at {spot}, and learns that {trader} took the whole box for the
          sake of the box."
        fails: "{friend} goes through the jumble at {spot}, and finds every present that {friend.they} has
          ever given anyone."
      - name: put up a notice
        verb: make
        at: spot
        needs: [a description]
        gives: a trail
        cost: 3
        text: "{friend} puts up a notice. It brings in nine wrong ones and the name of {trader}."
      - name: make something to swap
        verb: make
        needs: [a trail]
        gives: a swap
        text: "{friend} makes a batch of toffee to bargain with, and loses a filling to the research."
      - name: "swap with {trader}"
        verb: give
        other: trader
        needs: [a swap]
        spends: [a swap]
        gives: "the {keepsake}"
        text: "{trader} has become very attached to the {keepsake}, up to about a pound of toffee."
        fails: "{trader} takes the toffee, and then remembers passing the {keepsake} on to somebody."
      - name: think of something comforting
        verb: make
        gives: a kind word
        text: "{friend} prepares some remarks on how things are only things."
  endings:
    restored:
      text: "{friend} puts the {keepsake} on the table. {loser} says \"Oh, that\", and holds it in both hands
        for the rest of the evening."
      success: true
      because: "it was all that {loser} had from {giver}"
      changes:
        - {change: tie, who: loser, other: friend, feeling: 5}
    wrong one:
      text: "It is the wrong {keepsake}. {loser} sees that at once, and sees {friend}'s face, and says that it
        is the very one. They go about together a good deal now."
      success: true
      because: "this one is from {friend}"
      changes:
        - {change: habit, who: loser, other: friend}
    gone:
      text: "{friend} has only the story of the search. {loser} listens to it all, and then tells about
        {giver}, for the first time."
      because: it had to be kept somewhere
  otherwise: gone
