# Feuds and truces. docs/story-files.md explains the fields.

the remark:
  title: "What {speaker} Said"
  question: "Will {hearer} forgive {speaker} for one word?"
  days: 3
  moods: comic
  roles:
    hearer: {}
    speaker: {to: hearer, tie: [friend, none], feels_at_least: 1}
  places:
    spot: {}
  words:
    word: [adequate, restful, sturdy, well-meaning, an acquired taste, consistent, mostly harmless,
      very brave]
    peace: [a cake with the word SORRY running out of room, a written retraction in three drafts,
      a pot plant with one leaf, a list of better adjectives, half a box of sweets]
  opening:
    - "{speaker} has described {hearer} as \"{word}\", in what turns out to have been earshot."
    - "Asked to sum up {hearer}, {speaker} thought for too long and said \"{word}\". It reached {hearer} in
      eleven minutes."
  beats:
    - who: hearer
      meets: speaker
      at: spot
      feeling: -1
      text:
        - "{hearer} passes {speaker} a cup and hopes that it is {word}."
        - "{speaker} asks how {hearer} is. \"{Word},\" says {hearer}. \"Ask anyone.\""
        - "{hearer} has looked the expression up, and reads {speaker} all four meanings."
    - who: speaker
      meets: hearer
      text:
        - "{speaker} explains that it was meant as a compliment, and in explaining uses two worse words."
        - "{speaker} offers to be called something in return. {hearer} has one ready, which is a shock."
    - who: speaker
      text:
        - "{speaker} leaves {peace} at {hearer}'s door, knocks, and hides behind something too narrow."
        - "{speaker} is seen carrying {peace} towards {hearer}'s door, and away, and towards it."
  climax:
    who: hearer
    meets: speaker
    at: spot
    text: "{hearer} is to tell {speaker} whether they are still on speaking terms"
  endings:
    forgiven:
      choice: forgive
      text: "{hearer} accepts {peace} and says that it, too, is {word}. They are both laughing before
        {speaker} is sure that it is allowed."
      because: "{hearer} has saved up three days of gossip and has nobody else to tell"
      reasons:
        - who: hearer
          to: speaker
          feels_at_least: 3
          text: "{hearer} has missed {speaker} more than the grudge is worth"
      changes:
        - {change: tie, who: hearer, other: speaker, kind: friend, feeling: 3}
    feud:
      choice: never forgive
      text: "{hearer} returns {peace} with a receipt to be signed. From now on {speaker} is to be addressed
        through third parties."
      weight: 1.3
      because: "{speaker}, pressed, still thinks that it was accurate"
      reasons:
        - {who: hearer, sociable: false, text: "{hearer} has had a lot of quiet in which to go over it"}
      changes:
        - {change: tie, who: hearer, other: speaker, kind: rival, feeling: -2}
    adopted:
      choice: wear it with pride
      text: "{hearer} has \"{word}\" put on a badge and wears it everywhere. {speaker} has to see it daily,
        and that is thought to be enough."
      because: "{hearer} has tried it on for three days and it fits"
  otherwise: adopted

the loan:
  title: "{lender} Wants It Back"
  question: "Will {borrower} give back {lender}'s {thing}?"
  days: 4
  moods: comic
  roles:
    lender: {}
    borrower: {to: lender, tie: [friend, none]}
  places:
    spot: {}
    house: {home_of: borrower}
  words:
    thing: [stepladder, big saucepan, folding chair, hot-water bottle, tape measure, cake tin, reading lamp,
      tin opener]
    mark: [a dent shaped like a kidney, a smear of green paint, a tooth mark, a scorch on the underside]
  opening:
    - "{lender} would like {lender.their} {thing} back. {borrower}, who has had it for two years, says what
      {thing}."
    - "{lender} has asked to borrow {borrower}'s {thing}, and has recognised it."
  beats:
    - who: lender
      meets: borrower
      at: house
      feeling: -1
      text:
        - "{lender} identifies the {thing} by {mark}. {borrower} says that they all come like that."
        - "{lender} calls on {borrower} about nothing in particular. There is a cloth over something the shape
          of a {thing}."
    - who: lender
      at: spot
      text:
        - "{lender} puts up a LOST notice for the {thing}, giving its present address."
        - "{lender} tells all comers about the {thing}'s early life, and how it came by {mark}."
    - who: borrower
      meets: lender
      text:
        - "{borrower} presents {lender} with a bill for two years' storage of an item that {borrower} does not
          admit to having."
        - "{borrower} has been through the cupboards and found nine more things of {lender}'s. {lender} has
          gone quiet, having found six of {borrower}'s."
  climax:
    who: borrower
    meets: lender
    at: spot
    text: "{borrower} is to produce the {thing} or swear to it in public"
  endings:
    returned:
      choice: give it back
      text: "{borrower} hands over the {thing}, polished. {lender} has nowhere to put it, and by evening has
        asked {borrower} to look after it."
      because: "nobody could explain away {mark}"
      reasons:
        - who: borrower
          to: lender
          feels_at_least: 3
          text: "{borrower} would rather have {lender} than the {thing}"
    kept:
      choice: keep it
      text: "{borrower} swears to the {thing} with one hand on it. {lender} goes home and starts a list, with
        {borrower} at the top and no one else on it."
      because: "{borrower} has told the story so often as to believe it"
      reasons:
        - who: borrower
          to: lender
          feels_at_most: 1
          text: "{borrower} does not care to be hounded by {lender} of all people"
      changes:
        - {change: tie, who: lender, other: borrower, kind: rival, feeling: -2}
    shared:
      choice: share it
      text: "{lender} and {borrower} agree to have the {thing} on alternate weeks. The handover takes a whole
        evening, with refreshments."
      because: it turns out that both of them borrowed it from somebody else
      changes:
        - {change: tie, who: lender, other: borrower, kind: friend, feeling: 3}
  otherwise: returned

the peacemaker:
  title: Peace Talks
  question: "Can {envoy} get {one} and {two} to shake hands?"
  days: 5
  moods: comic
  roles:
    one: {}
    two: {to: one, tie: rival, feels_at_most: 1}
    envoy: {to: one, feels_at_least: 0}
  places:
    spot: {}
  words:
    cause: [a saved seat, a wave that was not returned, the larger half of a biscuit,
      a birthday card with the price on, "who said \"after you\" first", a yawn]
    token: [a jar of pickles, a pair of bed socks, a bag of mints, a very small cactus]
  opening:
    - "{envoy} is tired of carrying messages between {one} and {two}, especially when both are present, and
      means to end it."
    - "{envoy} has had to give the same party twice, once for {one} and once for {two}, and has declared that
      there will be peace."
  beats:
    - who: one
      meets: two
      at: spot
      text:
        - "{one} and {two} reach the same narrow gap from opposite sides. Others go round."
        - "{one} and {two} agree that {envoy} is meddling, notice that they have agreed, and leave."
  climax:
    who: envoy
    meets: [one, two]
    at: spot
    text: "{envoy} is to sit {one} and {two} at one table"
  plan:
    who: envoy
    aim: "get {one} and {two} to the same table"
    wants: ["{one}'s promise", "{two}'s promise"]
    moves:
      - name: "ask {one} how it began"
        verb: ask
        other: one
        gives: the first grievance
        text: "{envoy} asks {one} how it all began. Under two hours of principle there is {cause}."
        fails: "{envoy} asks {one} how it all began. {one} says that {two} knows perfectly well."
      - name: search the old notices
        verb: search
        at: spot
        gives: the first grievance
        cost: 3
        text: "{envoy} reads down through years of notices at {spot}, and finds the two of them at it in the
          margins over {cause}."
      - name: put together a peace offering
        verb: make
        needs: [the first grievance]
        gives: a peace offering
        text: "{envoy} wraps up {token} and forges a label from {one}, taking care to make it a little rude."
      - name: "give {two} the peace offering"
        verb: give
        other: two
        needs: [a peace offering]
        spends: [a peace offering]
        gives: "{two}'s promise"
        text: "{envoy} delivers {token}. {two} sniffs it, says that it is just like {one}, and agrees to ten
          minutes."
        fails: "{envoy} delivers {token}. {two} observes that {one} has never spelled that well, and shuts the
          door."
      - name: "tell {one} that {two} gave in first"
        verb: persuade
        other: one
        needs: ["{two}'s promise"]
        gives: "{one}'s promise"
        text: "{envoy} tells {one} that {two} is a broken soul. {one} agrees to come and look."
        fails: "{envoy} tells {one} that {two} is willing. {one} says that anything {two} wants must be a
          trick."
      - name: draw up a treaty
        verb: make
        gives: a treaty
        text: "{envoy} draws up a treaty in fourteen clauses. Nobody has asked for one."
  endings:
    friends:
      text: "{one} brings up {cause}. {two} remembers it the other way round, with {two} to blame. They argue
        for each other's innocence until the lights go out."
      success: true
      because: neither has anyone else who remembers that far back
      changes:
        - {change: tie, who: one, other: two, kind: friend, feeling: 2}
    allies:
      text: "{one} and {two} compare notes, discover the forged label, and turn as one upon {envoy}. It is
        peace of a kind."
      success: true
      because: nothing unites like a go-between
      changes:
        - {change: tie, who: one, other: two, kind: friend, feeling: 1}
        - {change: tie, who: two, other: envoy, feeling: -1}
    empty chairs:
      text: "{envoy} sits at a table laid for three and eats all the sandwiches. {one} and {two} each send
        word to ask whether the other came."
      because: each would come only if the other came first
  otherwise: empty chairs

the pranks:
  title: Tit for Tat
  question: "Can {victim} get even with {joker}?"
  days: 5
  moods: comic
  roles:
    victim: {}
    joker: {to: victim, tie: [friend, rival, none]}
    helper: {}
  places:
    spot: {}
  words:
    prank: [sewn up the sleeves of, filled with dried peas the pockets of, stitched a small bell into,
      "taken in, by a little each night,"]
    bait: [Most Distinguished Neighbour, Best Posture, Personality of the Year, Most Improved]
  opening:
    - "{joker} has {prank} {victim}'s good coat. {victim} has laughed heartily, and gone home to plan."
    - "Somebody has {prank} {victim}'s good coat, and {joker} has had to go and lie down from laughing.
      {victim} says that there are no hard feelings."
  beats:
    - who: victim
      meets: joker
      at: spot
      text:
        - "{victim} gives {joker} a perfectly ordinary biscuit. {joker} takes it apart and is still afraid of
          it."
        - "{victim} smiles at {joker} and asks whether {joker.they} is sleeping well. {joker} was."
  climax:
    who: victim
    meets: [joker, helper]
    at: spot
    text: "{victim} has asked {joker} to come along, for no reason, in smart clothes"
  plan:
    who: victim
    aim: "lure {joker} to a false prize-giving"
    wants: [a rigged chair, "{joker}'s acceptance"]
    moves:
      - name: "ask {helper} for {joker}'s weak spot"
        verb: ask
        other: helper
        gives: "{joker}'s weak spot"
        text: "{victim} consults {helper}, who says that {joker} has never won anything and has a shelf
          ready."
        fails: "{victim} sounds out {helper}, who has a good coat too and wishes to stay neutral."
      - name: "watch {joker} for a day"
        verb: search
        at: spot
        gives: "{joker}'s weak spot"
        cost: 3
        text: "{victim} watches {joker} from behind a notice, and sees {joker.them} practise a modest bow."
      - name: forge an award letter
        verb: make
        needs: ["{joker}'s weak spot"]
        gives: an award letter
        text: "{victim} writes to inform {joker} of the award for {bait}, and seals it with a jam lid."
      - name: "give {joker} the letter"
        verb: give
        other: joker
        needs: [an award letter]
        spends: [an award letter]
        gives: "{joker}'s acceptance"
        text: "{victim} hands {joker} a letter that came to the wrong door. {joker} reads it and goes pink to
          the ears."
        fails: "{joker} reads the letter, smells the seal, and says \"Raspberry.\""
      - name: "borrow a chair from {helper}"
        verb: borrow
        other: helper
        gives: a chair
        text: "{victim} borrows a chair from {helper}, and asks whether {helper.they} is attached to all of
          the legs."
      - name: rig the chair
        verb: make
        needs: [a chair]
        spends: [a chair]
        gives: a rigged chair
        text: "{victim} fixes the chair to sink by a finger's breadth a minute, and tests it with a sack."
      - name: fill a bucket
        verb: make
        gives: a bucket of water
        text: "{victim} fills a bucket, looks at it, and feels that it lacks wit."
  endings:
    even:
      text: "{joker} accepts the award for {bait} in a speech of twenty minutes, and finishes it from the
        floor. {joker} asks, with real respect, how the chair was done."
      success: true
      because: one artist knows another
      reasons:
        - who: joker
          to: victim
          feels_at_least: 3
          text: "{joker} is touched that {victim} went to the trouble"
      changes:
        - {change: tie, who: victim, other: joker, kind: friend, feeling: 3}
    too far:
      text: "{joker} thanks everyone, in tears, and says that nobody has ever noticed {joker.them} before.
        Then the chair goes down. Nobody laughs, and {joker} will not forget it."
      success: true
      because: "{joker} had already dusted the shelf"
      reasons:
        - who: joker
          to: victim
          feels_at_most: -1
          text: "{joker} could have borne it from anyone but {victim}"
      changes:
        - {change: tie, who: victim, other: joker, kind: rival, feeling: -3}
    backfired:
      text: "{joker} comes in old clothes and prefers to stand. {victim}, sitting down to think it over, finds
        that {joker} got there early."
      because: "{joker} has been at this a good deal longer"
  otherwise: backfired

the seat:
  title: The Good Seat
  question: "Who has the right to the good seat at {spot}?"
  days: 3
  moods: comic
  vote: true
  roles:
    regular: {}
    usurper: {to: regular, tie: [friend, rival, none]}
  places:
    spot: {}
  words:
    virtue: [is out of the draught, does not wobble, faces everybody's business,
      "is warm, for reasons nobody has gone into"]
    marker: [a cushion, a cardigan, a half-eaten sandwich, a dummy made of laundry]
  opening:
    - "{usurper} has sat in {regular}'s seat at {spot}, the one that {virtue}. It is to go to a vote."
    - "There is one seat at {spot} that {virtue}, and {regular} has come in to find {usurper} in it. The
      public is asked to rule."
  beats:
    - who: regular
      meets: usurper
      at: spot
      feeling: -1
      text:
        - "{regular} arrives an hour early to take the seat, and finds it held by {marker}."
        - "{regular} stands beside the seat, not minding, for the whole of {usurper}'s lunch."
    - who: usurper
      meets: regular
      at: spot
      text:
        - "{regular} invites witnesses to see how the seat has worn to fit. {usurper} sits down, and it fits."
        - Both sit down at once, and stay so, discussing other things.
  climax:
    who: regular
    meets: usurper
    at: spot
    text: The votes on the good seat are to be counted
  endings:
    custom:
      text: "The seat is {regular}'s, and gets a label. {regular} sits in it all evening, needing very much to
        get up."
      backer: regular
      choice: "{regular}"
      because: most people have a seat of their own to think of
      changes:
        - {change: place, place: spot, about: "{spot.about} The good seat is labelled {regular}."}
    conquest:
      text: "The seat goes to {usurper}. {regular} takes the one directly opposite, and looks."
      backer: usurper
      choice: "{usurper}"
      because: "it is felt that {regular} has had a good run"
      changes:
        - {change: place, place: spot, about: "{spot.about} {usurper} has the good seat, by vote."}
        - {change: tie, who: regular, other: usurper, kind: rival, feeling: -2}
    nobody:
      text: "The seat is awarded to {marker}. {regular} and {usurper} stand at the back together, united in
        disgust."
      weight: 0.6
      choice: neither
      because: everybody else would like some peace
  otherwise: nobody

shut in:
  title: Shut In
  question: "What will {one} and {two} admit to, after a night in a cupboard?"
  days: 3
  moods: comic
  roles:
    one: {}
    two: {to: one, tie: [rival, none, former], feels_at_most: 1}
  places:
    spot: {}
  words:
    ration: [a jar of olives, a tin of peaches and no opener, eleven sugar lumps, a box of stale wafers]
    fear: [moths, being sung to, the backs of spoons, being nobody's first choice, geometry]
  opening:
    - "{one} and {two} have been let out of a store cupboard at {spot} after nine hours with {ration}. Neither
      will say what was talked about."
    - "A door at {spot} stuck last night with {one} and {two} behind it. They had {ration}. Towards morning,
      singing was heard."
  beats:
    - who: one
      meets: two
      text:
        - "{one} and {two} meet, say each other's names, and both study the floor."
        - "{two} returns {one}'s sock, without explanation, in front of people."
    - who: two
      meets: one
      at: spot
      feeling: 1
      text:
        - "Somebody makes a joke about {fear}, and {two} changes the subject so hard that {one} looks up."
        - "{one} lets {two} know that what was said about {fear} was said for lack of air. {two} had assumed
          so, and has brought a leaflet."
  climax:
    who: one
    meets: two
    at: spot
    text: "{one} and {two} are to give their account of the cupboard"
  endings:
    friends:
      choice: admit to a friendship
      text: "{one} says that there are worse people to be shut in with, and names some. {two} has brought
        {ration}, for old times' sake."
      weight: 1.3
      because: it is hard to go on disliking someone whose shoulder you have slept on
      changes:
        - {change: tie, who: one, other: two, kind: friend, feeling: 3}
    told:
      choice: tell all
      text: "{two} gets a laugh with the part about {fear}, and sees {one}'s face too late."
      because: "{two} had an audience and nothing else to give it"
      reasons:
        - {who: two, sociable: true, text: "{two} has never been able to sit on a good story"}
      changes:
        - {change: tie, who: one, other: two, kind: rival, feeling: -3}
    never happened:
      choice: admit nothing
      text: "{one} and {two} read out a joint statement that it was a large cupboard and they did not meet."
      because: each knows exactly as much as the other
  otherwise: never happened

house rules:
  title: "{Town.house} Rules"
  question: "Can {tidy} and {other} go on sharing {house}?"
  days: 4
  moods: comic
  roles:
    tidy: {}
    other: {to: tidy, lives_with: true}
  places:
    house: {home_of: tidy}
  words:
    crime: [leaves one spoonful in every jar, hums while reading,
      puts things to soak and considers them washed, dries socks on the kettle,
      finishes other people's puzzles]
    number: [nine, fourteen, twenty-three, thirty-one]
  opening:
    - "{tidy} has put up {number} rules at {house}. They name nobody, but concern anyone who {crime}."
    - "{other} {crime}, and {tidy}, after saying nothing for a very long time, has said it in {number}
      numbered paragraphs."
  beats:
    - who: other
      meets: tidy
      at: house
      feeling: -1
      text:
        - "{other} obeys every rule to the letter, and asks permission in writing to sneeze."
        - "{other} has corrected the spelling of the rules and awarded them six out of ten."
    - who: tidy
      meets: other
      at: house
      text:
        - "{tidy} and {other} now communicate by label. There is a label on the labels."
        - "{tidy} is caught at midnight breaking rule four. {other} says nothing, and makes a second cup."
    - who: tidy
      at: house
      text:
        - "{tidy} has {house} alone for an evening, in perfect order, and keeps listening for the door."
        - "{tidy} tries doing what {other} does, just once, to see. It is lovely."
  climax:
    who: tidy
    meets: other
    at: house
    text: "{tidy} has called a meeting of all who live at {house}"
  endings:
    torn up:
      choice: tear up the rules
      text: "{tidy} takes down the rules and keeps one, that whoever is up first makes the tea. They take to
        going out together, where it is nobody's turn to wash up."
      because: a tidy home turned out to be a very quiet one
      reasons:
        - {who: tidy, to: other, feels_at_least: 3, text: "{tidy} would miss even that"}
      changes:
        - {change: habit, who: tidy, other: other}
    signed:
      choice: get them signed
      text: "{other} signs all {number} rules and adds one about people who put up rules. Both are in breach
        by bedtime, and content."
      because: neither of them can face packing
    notice:
      choice: enforce every one
      text: "{other} hears the rules through to the end, and asks whether anybody has any empty boxes."
      sequel: moving out
      weight: 0.7
      because: it was never really about the rules
      reasons:
        - {who: other, to: tidy, feels_at_most: 1, text: "{other} has been counting too"}
  otherwise: signed

honest opinion:
  title: An Honest Opinion
  question: "Will {critic} tell {artist} the truth about the {work}?"
  days: 4
  moods: comic
  roles:
    artist: {}
    critic: {to: artist, tie: [friend, none], feels_at_least: 0}
  places:
    spot: {}
  words:
    work: [self-portrait, tapestry, sculpture, mosaic, mural design]
    likeness: [a boiled pudding, an accident with a ladder, somebody else's knee, a map of a drain,
      a startled sofa]
  opening:
    - "{artist} has finished a {work}, after months of secrecy, and wants {critic}'s honest opinion by the end
      of the week."
    - "{artist} has made a {work} and will show it at {spot} if {critic} thinks it good enough. It looks like
      {likeness}."
  beats:
    - who: artist
      meets: critic
      text:
        - "{artist} unveils the {work}. {critic} says \"Well!\", and, after a time, \"Well, well.\""
        - "{critic} admires the {work} warmly. {artist} turns it the right way up."
    - who: critic
      at: spot
      text:
        - "{critic} goes about collecting things to say that are not lies. So far there is \"It must have
          taken ages.\""
        - "{critic} sees {artist} coming and spends twenty minutes behind a door, with a mop."
    - who: artist
      meets: critic
      feeling: 1
      text:
        - "{artist} mentions that {critic} is the only person who has never flattered {artist.them}. {critic}
          cannot finish lunch."
        - "{artist} confides that it is the first thing {artist} has ever finished, and has already begun a
          larger one."
  climax:
    who: critic
    meets: artist
    at: spot
    text: "{critic} is to deliver a verdict on {artist}'s {work}"
  endings:
    kind lie:
      choice: tell a kind lie
      text: "{critic} calls it a masterpiece. It goes on permanent show at {spot}, with a card saying that it
        was chosen by {critic}."
      because: "{artist} had put on a clean collar to hear"
      reasons:
        - who: critic
          to: artist
          feels_at_least: 3
          text: "{critic} would sooner look at it for ever than see {artist}'s face fall"
      changes:
        - change: place
          place: spot
          about: "{spot.about} {artist}'s {work} is on show, and resembles {likeness}."
    wounded:
      choice: be frank
      text: "{critic} says that it looks like {likeness}. {artist} thanks {critic.them} for being so frank,
        and begins a portrait of {critic}."
      because: "{artist} did say honest"
      reasons:
        - {who: critic, sociable: false, text: "{critic} has had little practice at the other thing"}
      changes:
        - {change: tie, who: artist, other: critic, kind: rival, feeling: -2}
    understood:
      choice: say what you see in it
      text: "{critic} blurts out that it looks like {likeness}. {artist} seizes {critic.their} hand. Nobody
        else has seen what it was meant to be."
      because: the truth gets lucky now and then
      changes:
        - {change: tie, who: artist, other: critic, kind: friend, feeling: 4}
  otherwise: understood
