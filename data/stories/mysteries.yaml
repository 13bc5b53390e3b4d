# Thefts, secrets and things that go bump. docs/story-files.md explains the fields.

the theft:
  title: "{owner} Has Been Robbed"
  question: "Who has taken {owner}'s {prize}?"
  days: 5
  moods: comic
  roles:
    owner: {}
    suspect: {to: owner, tie: [friend, none, rival]}
    witness: {}
  places:
    spot: {}
  words:
    prize: [teapot, lucky spoon, trophy, gravy boat, harmonica, paperweight]
    clue: [some crumbs, one damp sock, a peppermint wrapper, half a crossword]
  opening:
    - "{owner}'s {prize} has gone. {owner} is accusing nobody, and is doing it while looking at {suspect}."
    - "There is a clean patch where {owner}'s {prize} used to be. {owner} has roped it off and bought a
      notebook."
  beats:
    - who: owner
      meets: suspect
      at: spot
      feeling: -1
      text:
        - "{owner} works the {prize} into a talk with {suspect} nine times, watching the pupils."
        - "{suspect} says how sorry {suspect.they} is about the {prize}. {owner} writes that down."
  climax:
    who: owner
    meets: [suspect, witness]
    at: spot
    text: "{owner} has asked everyone to gather, and is to name the thief"
  plan:
    who: owner
    aim: "find out who took the {prize}"
    wants: [the proof]
    moves:
      - name: search the scene
        verb: search
        gives: a clue
        text: "{owner} goes over the scene with a jam jar for a lens, and finds {clue}."
      - name: "show the clue to {witness}"
        verb: ask
        other: witness
        needs: [a clue]
        gives: a sighting
        text: "Shown {clue}, {witness} remembers a figure near {spot}, of about the usual height."
        fails: "Shown {clue}, {witness} confesses to something else altogether, and has to be stopped."
      - name: keep watch all night
        verb: search
        at: spot
        needs: [a clue]
        gives: a sighting
        cost: 3
        text: "{owner} keeps watch at {spot} all night, and wakes in time to see somebody's heel."
        fails: "{owner} keeps watch at {spot} all night, and is reported as a prowler."
      - name: "question {suspect}"
        verb: ask
        other: suspect
        needs: [a sighting]
        gives: an alibi
        text: "{suspect} has an alibi, and goes through it twice in exactly the same words."
        fails: "{suspect} will not answer without a lawyer, and is prepared to wait until there is one."
      - name: test the alibi
        verb: search
        at: spot
        needs: [an alibi, a clue]
        gives: the proof
        text: "{owner} paces out {suspect}'s story at {spot}, looks behind something, and says \"Ah.\""
      - name: draw a wanted poster
        verb: make
        gives: a poster
        text: "{owner} draws a wanted poster. Three people ask why it is of {owner}."
  endings:
    mended:
      text: "{owner} points. {suspect} brings out the {prize}, which {suspect.they} broke by accident and has
        sat up five nights mending. It is better than it was."
      success: true
      because: "{suspect} could face glue more easily than {owner}"
      reasons:
        - {who: suspect, to: owner, feels_at_least: 3, text: "{suspect} knows how {owner} loves the thing"}
      changes:
        - {change: tie, who: owner, other: suspect, kind: friend, feeling: 3}
    own fault:
      text: "{owner} follows the chain of evidence, link by link, before everybody, to {owner.their} own coat.
        {suspect} is waiting for an apology, and has brought a chair."
      success: true
      because: "the reasoning was flawless, and {owner} began it at the wrong end"
      changes:
        - {change: tie, who: owner, other: suspect, kind: rival, feeling: -2}
    unsolved:
      text: "{owner} announces that the thief is among those present, or else is not. Next morning the {prize}
        is back, and slightly warm."
      because: "the trail went cold at {clue}"
  otherwise: unsolved

the notes:
  title: A Well-Wisher
  question: "Who is sending {holder} notes that say \"I know\"?"
  days: 5
  moods: comic
  roles:
    holder: {secret: true}
    writer: {to: holder, tie: [friend, none, rival]}
    expert: {}
  places:
    spot: {}
  words:
    paper: [the back of a menu, a jam label, squared paper, the lid of a box]
  opening:
    - "{holder} has had a note, on {paper}, that says \"I KNOW\". {holder} has no idea what it can mean, and
      has stopped eating."
    - "Three notes have come under {holder}'s door, signed A Well-Wisher. {holder} is laughing it off, in a
      high voice."
  beats:
    - who: holder
      meets: writer
      at: spot
      text:
        - "{writer} asks whether {holder} has had any interesting post. {holder} drops a plate."
        - "Somebody at {spot} says \"I know\" about the price of soap, and {holder} has to be helped to a seat
          by {writer}."
  climax:
    who: holder
    meets: writer
    at: spot
    text: "{holder} is to meet the Well-Wisher"
  plan:
    who: holder
    aim: unmask the Well-Wisher
    wants: [the writer's name]
    moves:
      - name: study the note
        verb: search
        gives: the handwriting
        text: "{holder} holds the note to the light. Whoever it is makes a K like a deckchair."
      - name: get up a petition
        verb: make
        at: spot
        needs: [the handwriting]
        gives: everyone's signatures
        text: "{holder} gets up a petition for more Kindness, Knitting and Kettles, and has everybody copy out
          the heading."
        fails: "{holder} gets up a petition to collect handwriting, and everyone signs with a squiggle."
      - name: "borrow {expert}'s old birthday cards"
        verb: borrow
        other: expert
        needs: [the handwriting]
        gives: everyone's signatures
        cost: 2
        text: "{expert} has kept every card ever received, and lends them, with a list of who missed a year."
        fails: "{expert} will not lend the old birthday cards, and wonders what {holder} has to hide."
      - name: "have {expert} compare the writing"
        verb: ask
        other: expert
        needs: [everyone's signatures]
        gives: a short list
        text: "{expert} narrows it down to two people, one of whom is {expert}."
        fails: "{expert} studies the writing and can say only that the author is artistic and should avoid
          dairy."
      - name: "set a trap for {writer}"
        verb: ask
        other: writer
        needs: [a short list]
        gives: the writer's name
        text: "{holder} asks {writer} to jot down the word \"knick-knack\". There is the deckchair."
      - name: pack a bag
        verb: make
        gives: a packed bag
        text: "{holder} packs a bag, in case, and keeps needing things out of it."
  endings:
    blurted:
      text: "{holder} cannot bear it, and tells the whole thing before {writer} can speak. {writer} had only
        meant to say who had the good scissors."
      success: true
      because: a guilty conscience does not wait to hear the charge
      changes:
        - {change: reveal, who: holder}
    kept:
      text: "{writer} does know, and had meant it as sympathy. It is agreed that {writer} will tell nobody and
        will never write anything again."
      success: true
      because: "{writer} thought that {holder} looked lonely with it"
      reasons:
        - {who: writer, to: holder, feels_at_least: 3, text: "{writer} really does wish {holder} well"}
      changes:
        - {change: tie, who: holder, other: writer, kind: friend, feeling: 4}
    everybody:
      text: "It comes out that the same note went to everyone {town.in}, as an advertisement for a quiz.
        Nobody had mentioned it. Nobody looks at anybody for a week."
      because: "{holder} is not the only one with something"
  otherwise: everybody

the confession:
  title: "{holder} Has Something to Say"
  question: "Will {holder} come out with it?"
  days: 4
  moods: comic
  roles:
    holder: {secret: true}
    friend: {to: holder, feels_at_least: 1}
  places:
    spot: {}
  words:
    listener: [a pot plant, a coat on a hook, the kettle, a boiled egg]
    symptom: [hiccups, a rash in the shape of a question mark, a twitch, a habit of sighing on stairs]
  opening:
    - "{holder} has developed {symptom}. {friend} says that it comes of keeping something in."
    - "{holder} has booked {spot} for a short personal statement, cancelled it, and booked it again."
  beats:
    - who: holder
      meets: friend
      text:
        - "{holder} asks {friend}'s advice about an acquaintance with a secret, and twice calls the
          acquaintance \"I\"."
        - "{friend} offers to guess. The guesses are so much worse than the truth that {holder} is offended."
    - who: holder
      text:
        - "{holder} tells the whole thing to {listener}, which takes it well."
        - "{holder} is overheard saying \"I expect you are wondering why I asked you here\" to {listener}."
    - who: friend
      meets: holder
      at: spot
      feeling: 1
      text:
        - "{friend} says that whatever it is, {friend} has already decided not to mind, and passes the
          biscuits."
        - "{friend} confesses to something small, to get things going, and is hurt by how shocked {holder}
          is."
  climax:
    who: holder
    meets: friend
    at: spot
    text: "{holder} is to make a short personal statement"
  endings:
    out:
      choice: come out with it
      text: "{holder} stands up and says it, in one breath. There is a silence, and then somebody asks whether
        that is all, as there is a queue. {holder} sleeps for eleven hours."
      weight: 1.2
      because: it had got heavier than anything that people could say
      reasons:
        - {who: holder, sociable: true, text: "{holder} was never built for keeping things in"}
      changes:
        - {change: reveal, who: holder}
    one friend:
      choice: tell only {friend}
      text: "{holder} sends everyone home but {friend}, and whispers for a quarter of an hour. {friend} says
        \"Well, I never\", and, to general fury, never does."
      because: "one person was all that {holder} needed"
      reasons:
        - {who: holder, sociable: false, text: "{holder} cannot do with crowds"}
      changes:
        - {change: tie, who: holder, other: friend, feeling: 4}
    swallowed:
      choice: keep it in
      text: "{holder} looks round at all the faces, and confesses to having once returned a jigsaw with a
        piece missing. It gets a small gasp."
      weight: 0.8
      because: the front row had brought sandwiches
  otherwise: swallowed

the noise:
  title: "The Noise at {spot}"
  question: "What is it that {sleeper} keeps hearing?"
  days: 5
  moods: comic
  roles:
    sleeper: {}
    sceptic: {}
    walker: {to: sleeper, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    noise: ["a low moan, in waltz time", three knocks and a sigh, something like a wardrobe being comforted,
      "slow, wet applause"]
    hobby: [tap dancing, the tuba, yodelling, ventriloquism]
  opening:
    - "Every night at ten past two there is a noise from {spot}. {sleeper} describes it as {noise}, and means
      to get to the bottom of it."
    - "{sleeper} has not slept for three nights on account of {noise}. It comes from {spot}. {sceptic} says
      that it is the pipes."
  beats:
    - who: sleeper
      meets: sceptic
      at: spot
      text:
        - "{sleeper} does the noise for {sceptic}. Someone comes to ask whether help is needed."
        - "{sceptic} explains that there is no such thing as ghosts, and asks to be walked home."
  climax:
    who: sleeper
    meets: [sceptic, walker]
    at: spot
    text: "{sleeper} is to lay the ghost"
  plan:
    who: sleeper
    aim: catch whatever makes the noise
    wants: [a trap, a witness]
    moves:
      - name: note down the times
        verb: make
        gives: a timetable
        text: "{sleeper} keeps a chart of the noise. It takes Sundays off."
      - name: "search {spot} by day"
        verb: search
        at: spot
        needs: [a timetable]
        gives: the very spot
        text: "{sleeper} goes over {spot} by day, and finds a scuffed patch and an apple core."
        fails: "{sleeper} goes over {spot} by day, when it could not look more innocent."
      - name: "ask {walker} who is about at night"
        verb: ask
        other: walker
        needs: [a timetable]
        gives: the very spot
        cost: 2
        text: "{walker} has heard nothing, is never up, and advises against looking behind the crates."
        fails: "{walker} yawns so much that the question has to be dropped."
      - name: rig a trap
        verb: make
        at: spot
        needs: [the very spot]
        gives: a trap
        text: "{sleeper} strings up eleven spoons and a saucepan, and is caught in them twice."
      - name: "get {sceptic} to sit up too"
        verb: persuade
        other: sceptic
        needs: [a timetable]
        gives: a witness
        text: "{sceptic} agrees to sit up, purely for science, and with a large stick."
        fails: "{sceptic} would love to sit up, but has to be under the bedclothes by ten."
      - name: make earplugs
        verb: make
        gives: earplugs
        text: "{sleeper} makes earplugs out of bread, and eats them in the night."
  endings:
    caught:
      text: "The spoons go off. It is {walker}, who has been secretly learning {hobby}. {sleeper} is sworn to
        silence, and by the end of the night is having a go."
      success: true
      because: "{walker} wanted to be good at it before anybody knew"
      changes:
        - {change: tie, who: sleeper, other: walker, kind: friend, feeling: 3}
    haunted:
      text: "They all sit in a row, with everyone accounted for, and at ten past two there is {noise}. It is
        decided to regard it as a feature."
      success: true
      because: some things do not care to be explained
      changes:
        - {change: place, place: spot, about: "{spot.about} It is haunted, at ten past two."}
    stopped:
      text: "The noise stops of its own accord. {sleeper} lies awake, waiting for it."
      because: whatever it was has heard that people are talking
  otherwise: stopped

the parcel:
  title: The Parcel
  question: "Will {keeper} open a parcel that is addressed to nobody?"
  days: 3
  moods: comic
  roles:
    keeper: {}
    tempter: {}
  places:
    spot: {}
  words:
    sign: [ticks when tilted, is warm on one side, smells faintly of oranges, is heavier in the evenings]
    contents: [four hundred left-hand gloves, a brass plate reading PLEASE DO NOT,
      a stuffed owl in spectacles, a slightly smaller parcel, a gong]
  opening:
    - "A parcel has come for \"The Occupant, {town}\". It {sign}. {keeper} signed for it and is now
      responsible."
    - "{keeper} has been left holding a parcel with no name on it, which {sign}. {tempter} has already fetched
      scissors."
  beats:
    - who: tempter
      meets: keeper
      text:
        - "{tempter} points out that a corner of the parcel has come loose, and that it is coming looser."
        - "{tempter} has opened a book on the parcel. The favourite is \"a head\"."
    - who: keeper
      at: spot
      text:
        - "{keeper} takes the parcel everywhere, for safety, and has been heard asking whether it is
          comfortable."
        - "{keeper} weighs the parcel, listens to it through a glass, and tells it that {keeper.they} is not
          at all curious."
  climax:
    who: keeper
    meets: tempter
    at: spot
    text: "{keeper} is to decide about the parcel"
  endings:
    opened:
      choice: open it
      text: "{keeper} cuts the string. It is {contents}. There being nothing else to do about it, {spot} gets
        the benefit."
      because: flesh and blood can stand only so much
      reasons:
        - {who: keeper, sociable: true, text: "{keeper} could not go on having nothing to tell people"}
      changes:
        - {change: place, place: spot, about: "{spot.about} Nobody can account for {contents}."}
    already:
      choice: leave it sealed
      text: "{keeper} decides to leave it sealed, and {tempter} says that that is wise, as it is only
        {contents}. There is a pause."
      because: "{tempter} is very good with a kettle"
      changes:
        - {change: tie, who: keeper, other: tempter, feeling: -1}
    sent back:
      choice: send it back
      text: "{keeper} sends the parcel back unopened, and will wake at four, wondering, for years."
      because: "it was not addressed to {keeper}"
  otherwise: sent back

the old map:
  title: "X Marks {spot}"
  question: "What is hidden at {spot}?"
  days: 5
  moods: comic
  roles:
    finder: {}
    partner: {to: finder, tie: [friend, none, rival]}
    elder: {age_at_least: 45}
  places:
    spot: {}
  words:
    where: [in the lining of a chair, behind a mirror, in a book on drains, inside a table leg]
    hoard: ["a tin of buttons and a note saying \"Mine\"",
      eleven bottles of something that has turned to toffee,
      "a list of everyone's faults, sixty years old and still accurate"]
  opening:
    - "{finder} has found half a map {where}. It has an X on it, and {finder} has been going about with a
      careless look."
    - "Half an old map has turned up {where}. {finder} has told only {partner}, and so everybody knows."
  beats:
    - who: finder
      meets: partner
      text:
        - "{finder} and {partner} agree that riches will not change them, and fall out briefly over the colour
          of the carpets."
        - "{finder} is seen taking very long, even steps and counting. {partner} follows, taking shorter ones,
          and arrives somewhere else."
  climax:
    who: finder
    meets: partner
    at: spot
    text: "{finder} is to open up the place marked X"
  plan:
    who: finder
    aim: get at whatever is under the X
    wants: [the place, a crowbar]
    moves:
      - name: "show the map to {elder}"
        verb: ask
        other: elder
        gives: a lead
        text: "{elder} turns the map round, says that that is not a lake but a tea stain, and knows who had
          the rest."
        fails: "{elder} looks at the map and is reminded of something else, for two hours."
      - name: compare it with old plans
        verb: search
        gives: a lead
        cost: 3
        text: "{finder} lays the map over every old plan of {town}, and it fits one, face down."
      - name: hunt for the other half
        verb: search
        at: spot
        needs: [a lead]
        gives: the whole map
        text: "{finder} finds the other half at {spot}, where it has been stopping a rattle."
        fails: "{finder} finds the other half of a different map."
      - name: pace it out
        verb: search
        at: spot
        needs: [the whole map]
        gives: the place
        text: "{finder} paces it out, allowing for people having been shorter, and knocks. It is hollow."
      - name: "borrow a crowbar from {partner}"
        verb: borrow
        other: partner
        needs: [a lead]
        gives: a crowbar
        text: "{partner} lends a crowbar, for forty per cent."
        fails: "{partner} wants sixty per cent for the crowbar, and talks break down."
      - name: make a list of things to buy
        verb: make
        gives: a shopping list
        text: "{finder} lists what to buy with it all, and starts a second sheet."
  endings:
    exhibit:
      text: "Out comes {hoard}. It is put on show at {spot}, with {finder}'s name on a card, spelled nearly
        right."
      success: true
      because: treasure is a matter of opinion
      changes:
        - {change: place, place: spot, about: "{spot.about} {finder}'s treasure is on show, such as it is."}
    put back:
      text: "{finder} and {partner} find {hoard}. They look at each other, add something of their own, seal it
        up, and tear the map in half."
      success: true
      because: it was the best week that either has had in years
      changes:
        - {change: tie, who: finder, other: partner, kind: friend, feeling: 4}
    lost:
      text: "{finder} makes a hole at a guess, and finds a pipe. Everybody learns what the pipe was for."
      because: half a map is about as good as none
  otherwise: lost

the rumour:
  title: "What They Say about {subject}"
  question: "Will {subject} deny having been {legend}?"
  days: 4
  moods: comic
  roles:
    subject: {}
    source: {to: subject, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    legend: [a spy, a champion wrestler, a minor royal, a jewel thief, a famous child actor, a lion tamer]
  opening:
    - "It is going round that {subject} used to be {legend}. {source} did not start it, and only said that it
      would explain a lot."
    - "{source} misheard something, and by lunchtime {subject} had been {legend}. People have begun holding
      doors."
  beats:
    - who: subject
      at: spot
      text:
        - "{subject} catches a falling cup at {spot}, and there is a murmur."
        - "{subject} says \"I have never been {legend}\", which is agreed to be just what one would say."
    - who: source
      meets: subject
      text:
        - "{source} comes to apologise to {subject}, and stays to ask what it was like."
        - "{subject} has taken to gazing into the distance and saying \"That was another life.\" {source}, who
          made it up, is starting to wonder."
  climax:
    who: subject
    meets: source
    at: spot
    text: "{subject} is to set the record straight"
  endings:
    denied:
      choice: deny it
      text: "{subject} gives a full account of {subject.their} actual life. People are very nice about it.
        {source} alone stays to the end, and has questions."
      because: it was tiring, always sitting to face the door
      changes:
        - {change: tie, who: subject, other: source, kind: friend, feeling: 3}
    blamed:
      choice: name the source
      text: "{subject} denies it and names the source. Everyone is so disappointed that they blame {subject},
        who blames {source}."
      because: "{subject} would like to be interesting on the merits"
      reasons:
        - who: subject
          to: source
          feels_at_most: 1
          text: "it is not the first thing that {source} has started"
      changes:
        - {change: tie, who: subject, other: source, kind: rival, feeling: -2}
    legend:
      choice: keep them guessing
      text: "{subject} says \"I am not at liberty to discuss it\", and leaves by the back. It is now a fact."
      because: "nobody had ever looked at {subject} like that before"
      reasons:
        - {who: subject, sociable: false, text: it saves a great deal of conversation}
  otherwise: legend
