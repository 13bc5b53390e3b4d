# Contests, offices and public occasions. docs/story-files.md explains the fields.

the contest:
  title: "The Great {Dish} Question"
  question: "Who makes the best {dish} {town.in}?"
  days: 4
  moods: comic
  vote: true
  roles:
    champion: {}
    challenger: {to: champion, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    dish: [soup, fudge, chutney, custard, gingerbread, marmalade, shortbread]
    secret: [a spoonful of cold tea, "nutmeg, and spite", leaving it overnight by mistake,
      a great deal of butter]
  opening:
    - "{challenger} has tasted {champion}'s famous {dish} and asked whether it is meant to be like that. There
      is to be a public tasting."
    - "{champion} has always made the best {dish} {town.in}, according to {champion}. {challenger} has called
      for a vote."
  beats:
    - who: challenger
      meets: champion
      feeling: -1
      text:
        - "{challenger} drops in on {champion} to borrow some salt, and is found reading the bin."
        - "{champion} wishes {challenger} luck, and recommends a shop."
    - who: champion
      at: spot
      hosts: a free tasting
      text:
        - "{champion} gives out samples, and stands very close while they are eaten."
        - "{champion}'s samples are the size of a full meal, and come with a reminder of past favours."
    - who: challenger
      text:
        - "{challenger} is on the nineteenth trial batch, and can no longer taste anything but fear."
        - "At three in the morning {challenger} stumbles on the secret, which is {secret}."
  climax:
    who: champion
    meets: challenger
    at: spot
    text: "The {dish} is to be tasted and the votes counted"
  endings:
    holder:
      text: "{champion} wins, and is gracious about it for over an hour. {challenger} asks for the recipe and
        is given most of it."
      backer: champion
      choice: "{champion}'s {dish}"
      because: people like what they are used to
      changes:
        - {change: place, place: spot, about: "{spot.about} {champion}'s prize for {dish} hangs here."}
    upset:
      text: "{challenger} wins. {champion} tries a mouthful, recognises {secret}, and says quietly that this
        is not over."
      backer: challenger
      sequel: the rematch
      choice: "{challenger}'s {dish}"
      because: people had been being polite for years
      changes:
        - {change: tie, who: champion, other: challenger, kind: rival, feeling: -2}
    draw:
      text: "The labels come off, and neither {champion} nor {challenger} can tell which is whose. Each has
        just called one of them inedible."
      weight: 0.5
      choice: a draw
      because: both had it from the back of the same packet
  otherwise: draw

the rematch:
  title: "{champion} Wants a Rematch"
  question: "Can {champion} win back the honours for {dish}?"
  days: 5
  moods: comic
  sequel: true
  roles:
    champion: {}
    challenger: {to: champion, tie: [friend, none, rival]}
    coach: {}
  places:
    spot: {}
  words:
    dish: [soup, fudge, chutney]
  opening:
    - "{champion} has not been seen since losing over the {dish}, but there has been steam. A rematch is
      demanded."
    - "{champion} has sent {challenger} an oven glove, thrown down. It is to be {dish} again."
  beats:
    - who: champion
      meets: challenger
      at: spot
      text:
        - "{challenger} is signing autographs, or at any rate a receipt. {champion} watches from behind a
          menu."
        - "{challenger} tells {champion} that it was only a bit of fun. {champion} agrees, and bends a spoon."
  climax:
    who: champion
    meets: [challenger, coach]
    at: spot
    text: "{champion} and {challenger} are to meet again over the {dish}"
  plan:
    who: champion
    aim: "make {dish} that can't be beaten"
    wants: [the perfect batch]
    moves:
      - name: "ask {coach} what was wrong with it"
        verb: ask
        other: coach
        gives: the hard truth
        text: "{coach} tells {champion} what was wrong with the {dish}. It is a relief to {coach} after all
          these years."
        fails: "{coach} says that it was lovely, and backs away."
      - name: taste it honestly
        verb: search
        gives: the hard truth
        cost: 3
        text: "{champion} sits down and eats {champion.their} own {dish} as if somebody else had made it, and
          is silent."
      - name: "get a taste of {challenger}'s"
        verb: borrow
        other: challenger
        needs: [the hard truth]
        gives: a specimen
        text: "{champion} obtains some of {challenger}'s {dish}, for a sick friend."
        fails: "{challenger} asks the name of the sick friend."
      - name: work out the recipe
        verb: make
        needs: [a specimen]
        spends: [a specimen]
        gives: the method
        text: "{champion} takes the specimen apart with tweezers, and sees how it is done."
      - name: make it better
        verb: make
        needs: [the method]
        gives: the perfect batch
        text: "{champion} makes the {dish} of a lifetime, and sits up with it."
        fails: "{champion} makes the {dish} of a lifetime, and puts it down on a chair, and sits."
      - name: prepare a victory speech
        verb: make
        gives: a speech
        text: "{champion} drafts a few modest words, and numbers the pages."
  endings:
    regained:
      text: "{champion} wins by a mile, and is surprised to feel flat. {challenger} is asked round on
        Thursdays, to keep the standard up."
      success: true
      because: there is no pleasure in being best with nobody close behind
      changes:
        - {change: tie, who: champion, other: challenger, kind: friend, feeling: 3}
    outsider:
      text: "Both entries are superb. The prize goes to {coach}, who had only brought lunch."
      success: true
      because: it was on the same table
      changes:
        - {change: place, place: spot, about: "{spot.about} {coach} once won a prize here by accident."}
    beaten:
      text: "{champion} comes empty-handed, eats {challenger}'s {dish} to the last scrap, and announces a
        lifelong interest in jam."
      because: a great career should know when to end
  otherwise: beaten

the wager:
  title: "{boaster} Gives It Up"
  question: "Can {boaster} go four days without {vice}?"
  days: 4
  moods: comic
  roles:
    boaster: {}
    doubter: {}
  places:
    spot: {}
  words:
    vice: [complaining, giving advice, sugar, having the last word, "saying \"actually\"", gossip,
      sitting down between meals]
    forfeit: [a paper crown marked LOSER, a placard reading I WAS WRONG, a bell]
  opening:
    - "{boaster} claims to be able to give up {vice} at any time. {doubter} has said \"Now, then.\" The loser
      is to wear {forfeit}."
    - "{doubter} has bet that {boaster} cannot last four days without {vice}. {boaster} has accepted, and
      already looks thinner."
  beats:
    - who: doubter
      meets: boaster
      at: spot
      text:
        - "{doubter} follows {boaster} about all day, providing opportunities."
        - "{boaster} tells {doubter} that it is perfectly easy, and is holding the table with both hands."
    - who: boaster
      text:
        - "{boaster} goes into a cupboard, shuts the door, and comes out two minutes later looking refreshed.
          Nothing can be proved."
        - "{boaster} has taken up whistling in place of {vice}. A deputation asks {doubter} to call it off."
    - who: boaster
      meets: doubter
      feeling: 1
      text:
        - "{doubter} says that {boaster} is much improved, and that {doubter} does not like it."
        - "{boaster} comes within a breath of it, and {doubter}, without knowing why, has a coughing fit and
          misses it."
  climax:
    who: boaster
    meets: doubter
    at: spot
    text: "Time is to be called on {boaster}'s wager"
  endings:
    held:
      choice: hold out
      text: "{boaster} lasts to the minute, and then makes up the arrears in one go. {doubter} wears
        {forfeit}, and has to go wherever {boaster} goes, to be pointed at."
      because: spite is a great support
      reasons:
        - who: boaster
          to: doubter
          feels_at_most: 1
          text: "{boaster} would have burst sooner than oblige {doubter}"
      changes:
        - {change: habit, who: doubter, other: boaster}
    cracked:
      choice: give in
      text: "{boaster} cracks with four minutes to go, and looks so happy that there is applause. The forfeit,
        {forfeit}, is worn with an air."
      because: "{doubter} had saved the best temptation for last"
      reasons:
        - {who: boaster, sociable: true, text: "{boaster} cannot be among people and not do it"}
    called off:
      choice: call it a draw
      text: "{doubter} gives in with an hour to go and begs to have the old {boaster} back. They take turns
        with {forfeit}."
      because: it was like having a stranger about the place
      reasons:
        - {who: doubter, to: boaster, feels_at_least: 3, text: "{doubter} was fond of {boaster} as supplied"}
      changes:
        - {change: tie, who: boaster, other: doubter, feeling: 4}
  otherwise: cracked

the record:
  title: "{hero} Goes for the Record"
  question: "Can {hero} set a record for {feat}?"
  days: 5
  moods: comic
  roles:
    hero: {}
    timer: {}
    lender: {}
  places:
    spot: {}
  words:
    feat: [stacking cups, standing on one leg, balancing spoons on the face, holding one note,
      making paper chains, sitting perfectly still]
  opening:
    - "{hero} has realised that nothing is named after {hero.them}, and is going for the record in {feat}."
    - "{hero} has read that the record for {feat} is held by somebody quite ordinary, and has gone into
      training."
  beats:
    - who: hero
      at: spot
      text:
        - "{hero} has given up pudding for the sake of {feat}, and tells people while they are eating theirs."
        - "{hero} practises {feat} at {spot}, and somebody leaves a coin."
  climax:
    who: hero
    meets: timer
    at: spot
    text: "{hero} is to attempt the record for {feat}"
  plan:
    who: hero
    aim: make an attempt that will count
    wants: [an umpire, good form]
    moves:
      - name: look up the rules
        verb: search
        gives: the rules
        text: "{hero} looks up the rules for {feat}. There are nine pages, each the result of an incident."
      - name: "borrow a stopwatch from {lender}"
        verb: borrow
        other: lender
        needs: [the rules]
        gives: a timepiece
        text: "{lender} lends a stopwatch, which is accurate if kept on its side."
        fails: "{lender} needs the stopwatch for eggs."
      - name: make a sand timer
        verb: make
        needs: [the rules]
        gives: a timepiece
        cost: 3
        text: "{hero} makes a timer from two bottles and some sugar, and calibrates it against a song."
      - name: "get {timer} to umpire"
        verb: persuade
        other: timer
        needs: [a timepiece]
        gives: an umpire
        text: "{timer} agrees to umpire, and by evening has a special hat and no friends."
        fails: "{timer} declines to umpire, having seen what it did to an uncle."
      - name: train in earnest
        verb: make
        at: spot
        needs: [the rules]
        gives: good form
        text: "{hero} trains until the small hours, and passes through pain into a kind of boredom."
        fails: "{hero} overtrains, and pulls something that {hero.they} had not known was involved."
      - name: design a medal
        verb: make
        gives: a medal
        text: "{hero} designs a medal, with a better chin."
  endings:
    set:
      text: "{hero} beats the record for {feat} by a whisker, before a crowd of several. There is a plaque, at
        knee height, where there was room."
      success: true
      because: nobody else has wanted it so much, or at all
      changes:
        - {change: place, place: spot, about: "{spot.about} A low plaque records {hero}'s feat of {feat}."}
    disallowed:
      text: "{hero} beats the record, and {timer} disallows it under page seven. {timer} is quite right, and
        will never be forgiven."
      success: true
      because: "the hat had gone to {timer}'s head"
      reasons:
        - {who: timer, to: hero, feels_at_most: 1, text: "{timer} had been reading page seven all week"}
      changes:
        - {change: tie, who: hero, other: timer, feeling: -2}
    unofficial:
      text: "{hero} does it anyway, with nobody counting, and is certain that it was a record. It goes up a
        little with each telling."
      because: greatness does not wait for paperwork
  otherwise: unofficial

the show:
  title: "{director} Puts On a Show"
  question: "Will \"{play}\" ever open?"
  days: 6
  moods: comic
  roles:
    director: {sociable: true}
    star: {}
    hand: {}
  places:
    spot: {}
  words:
    play: [The Reluctant Plumber, Murder at Elevenses, A Tragedy of Spoons, "Whose Trousers?",
      "The Long Wait, Part One"]
    prop: [doorway, staircase, throne, balcony]
  opening:
    - "{director} has written a play, \"{play}\", and sees {star} in the lead. {star} has not been told."
    - "There is to be theatre {town.in}. {director} has a script called \"{play}\", and has started wearing a
      scarf."
  beats:
    - who: director
      meets: star
      at: spot
      text:
        - "{director} asks {star} to walk across {spot} naturally. {star} has forgotten how it is done."
        - "{director} has cut the play to four hours, and feels that it is now rather breathless."
  climax:
    who: director
    meets: [star, hand]
    at: spot
    text: "\"{play}\" is to have its first night"
  plan:
    who: director
    aim: "get \"{play}\" on to a stage"
    wants: [a rehearsal]
    moves:
      - name: finish the script
        verb: make
        gives: a script
        text: "{director} finishes the last act by having everybody turn out to be twins."
      - name: "offer {star} the lead"
        verb: persuade
        other: star
        needs: [a script]
        gives: a lead
        text: "{star} could not possibly, and has some thoughts about the costume."
        fails: "{star} counts the lines, and finds that the corpse has more."
      - name: learn the lead as well
        verb: make
        needs: [a script]
        gives: a lead
        cost: 5
        text: "{director} learns the lead too, in case, and finds the director impossible to work with."
      - name: "borrow a {prop} from {hand}"
        verb: borrow
        other: hand
        needs: [a script]
        gives: scenery
        text: "{hand} knocks together a {prop}, and says that it is safe so long as nobody acts near it."
        fails: "{hand} reads the stage directions as far as the flood, and hands them back."
      - name: hold a rehearsal
        verb: make
        at: spot
        needs: [a lead, scenery]
        gives: a rehearsal
        text: "{director} holds a rehearsal. It goes so badly that everyone is greatly encouraged."
      - name: write the reviews
        verb: make
        gives: a review
        text: "{director} writes a review, to save the critics trouble."
  endings:
    hit:
      text: "Down comes the {prop} in the first act, and {star} carries on from underneath. It is the funniest
        thing ever seen {town.in}, and {director} decides that it was a comedy."
      success: true
      because: the audience is always right
      changes:
        - {change: place, place: spot, about: "{spot.about} A poster for \"{play}\" is still up."}
    moved:
      text: "{star} dries in the last scene, and says something simple and true instead. There is not a dry
        eye. {director} keeps it in, and keeps {star} close."
      success: true
      because: "{star} had never been listened to by so many people at once"
      changes:
        - {change: tie, who: director, other: star, feeling: 4}
    reading:
      text: "\"{play}\" is given as a reading, by {director}, in all the voices. {hand} stays to the end,
        having the key."
      because: the theatre is a cruel trade
  otherwise: reading

the motto:
  title: "A Few Words for {spot}"
  question: "What is to be written up at {spot}?"
  days: 3
  moods: comic
  vote: true
  roles:
    one: {}
    two: {}
  places:
    spot: {}
  words:
    grand: ["Onward, Within Reason", Second to Few, We Were Here First, Excellence Where Possible,
      "Ever Upward, Mind Your Head"]
    plain: [Wipe Your Feet, It Could Be Worse, Put It Back Where You Found It,
      Somebody Will Be With You Shortly, No Refunds]
  opening:
    - "A blank board has been found at {spot}, and it is felt that it should say something. {one} wants
      \"{grand}\". {two} wants \"{plain}\"."
    - "{spot} is to have a motto. {one} proposes \"{grand}\", and {two}, who was only passing, \"{plain}\"."
  beats:
    - who: one
      at: spot
      text:
        - "{one} has had \"{grand}\" put into Latin, and back, and it now concerns a bucket."
        - "{one} goes about saying \"{grand}\" to people in a stirring voice. One of them says \"Bless you.\""
    - who: two
      meets: one
      feeling: -1
      text:
        - "{two} asks {one} what \"{grand}\" actually means. {one} says that it is not that kind of sentence."
        - "{one} offers {two} a compromise, which is \"{grand}\" in smaller letters."
  climax:
    who: one
    meets: two
    at: spot
    text: The votes on the motto are to be counted
  endings:
    grand:
      text: "\"{grand}\" goes up at {spot}. People stand a little straighter under it, as it is not very well
        fixed."
      backer: one
      choice: "\"{grand}\""
      because: everybody likes to be thought capable of it
      changes:
        - {change: place, place: spot, about: "{spot.about} A board says \"{grand}\"."}
    plain:
      text: "\"{plain}\" goes up at {spot}. Within the week people are saying it to each other at times of
        grief."
      backer: two
      choice: "\"{plain}\""
      because: it has never yet been wrong
      changes:
        - {change: place, place: spot, about: "{spot.about} A board says \"{plain}\"."}
    blank:
      text: The board stays blank. Visitors find it very profound.
      weight: 0.5
      choice: a blank board
      because: nobody could be found to hold the ladder
  otherwise: blank

the election:
  title: Who Holds the Keys?
  question: "Will {one} or {two} be keeper of the keys?"
  days: 6
  moods: comic
  vote: true
  day: 10
  every: 90
  roles:
    one: {age_at_least: 18}
    two: {to: one, age_at_least: 18, tie: [friend, none, rival]}
  places:
    spot: {}
    hall: {}
  words:
    pledge: [a second kettle, shorter meetings, an inquiry into the smell, labels on everything,
      a seat that faces the other way]
    scandal: [once returned a book with jam in it, has been seen to run for a seat,
      "owns two ladders, neither bought", does not rinse]
  opening:
    - "{town} has a ring of forty spare keys, and it is time to elect their keeper. {one} stands for {pledge}.
      {two} stands against {one}."
    - "{one} was about to become keeper of the keys unopposed, and {two} could not stand by and watch that.
      There is to be an election."
  beats:
    - who: one
      at: spot
      hosts: an election meeting
      text:
        - "{one} promises {pledge}, and, carried away by the applause, two of them."
        - "{one} speaks for an hour on {pledge}. The only question from the floor is whose coat that is."
    - who: two
      meets: one
      at: hall
      feeling: -1
      text:
        - "{two} refuses to make an issue of the fact that {one} {scandal}, and has had leaflets printed to
          say so."
        - "In the debate, {one} and {two} each demolish the other so well that they have changed sides by the
          end."
    - who: two
      at: spot
      text:
        - "{two} goes from door to door, being interested in people. Several ask whether {two} is ill."
        - "{two} has shaken every hand {town.in} and is going round again for the left ones."
  climax:
    who: one
    meets: two
    at: hall
    text: The votes for keeper of the keys are to be counted
  endings:
    first:
      text: "{one} is elected keeper of the keys, and can now be heard coming. As to {pledge}, it turns out
        that things are more complicated than they looked."
      backer: one
      choice: "{one}"
      because: "people would like {pledge}, or at least to be promised it"
      changes:
        - {change: office, office: keeper of the keys, who: one}
    second:
      text: "{two} is elected keeper of the keys, and is horrified. {one} hands over a list of the duties,
        smiling for the first time in days."
      backer: two
      choice: "{two}"
      because: "it was hard to forget that {one} {scandal}"
      changes:
        - {change: office, office: keeper of the keys, who: two}
    void:
      text: The ballot box is locked, and nobody can find which key it is. Things stay as they are.
      weight: 0.2
      because: that was rather the point of having a keeper
  otherwise: void

no confidence:
  title: "{keeper} Goes Too Far"
  question: "Will {keeper} stay keeper of the keys?"
  days: 4
  moods: comic
  vote: true
  day: 45
  every: 90
  roles:
    keeper: {office: keeper of the keys}
    rebel: {to: keeper, age_at_least: 18, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    abuse: [a form for borrowing the form, a sash, a rule against leaning, "office hours, of ten minutes",
      a small fee for jingling]
  opening:
    - "{keeper}, as keeper of the keys, has introduced {abuse}. {rebel} has got up a motion of no confidence."
    - "Power has changed {keeper}. It began with {abuse}, and {rebel} says that it ends here."
  beats:
    - who: rebel
      meets: keeper
      at: spot
      feeling: -1
      text:
        - "{rebel} applies for the key to the place where the protest is to be held. {keeper} says that it
          will take six weeks."
        - "{rebel} reads out the charges. {keeper} rules them out of order, having the only copy of the
          order."
    - who: keeper
      text:
        - "{keeper} goes among the people in disguise to learn what they think, and is given away by the
          keys."
        - "{keeper} sits up late, oiling forty keys that nobody has ever said thank you for."
  climax:
    who: keeper
    meets: rebel
    at: spot
    text: "The motion against {keeper} is to be put to the vote"
  endings:
    survives:
      text: "{keeper} survives, and promises to listen more, between ten and ten past."
      backer: keeper
      choice: "{keeper}"
      because: nobody else knows which key is which
    ousted:
      text: "{rebel} takes the keys in the name of the people, and by evening has begun to see the case for
        {abuse}."
      backer: rebel
      choice: "{rebel}"
      because: there is only so much that a free people will fill in
      changes:
        - {change: office, office: keeper of the keys, who: rebel}
        - {change: tie, who: keeper, other: rebel, kind: rival, feeling: -2}
    abolished:
      text: The office is left empty and the keys are hung on a nail. It turns out that nothing was locked.
      weight: 0.6
      choice: no keeper at all
      because: it was getting hard to tell the two of them apart
      changes:
        - {change: office, office: keeper of the keys}
  otherwise: survives

the stowaway:
  title: The Thing in the Crate
  question: "Who is to keep the {beast}?"
  days: 3
  moods: comic
  vote: true
  roles:
    finder: {}
    claimant: {to: finder, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    beast: [tortoise, kitten, snail, lizard, very old rabbit, ferret]
    called: [Admiral, Biscuit, Gerald, Your Honour, Fragile, This Way Up]
  opening:
    - "A crate delivered to {spot} has turned out to have a {beast} in it. {finder} saw it first, but it went
      to sleep on {claimant}."
    - "There is a {beast} at {spot} that nobody ordered. {finder} and {claimant} have both said that they do
      not want it, and both made it a bed."
  beats:
    - who: finder
      meets: claimant
      at: spot
      feeling: -1
      text:
        - "{finder} and {claimant} stand at opposite ends of {spot} and call. The {beast} goes to a bucket."
        - "{finder} accuses {claimant} of having food in both pockets. {finder}'s own sleeve is dripping."
    - who: claimant
      at: spot
      text:
        - "{claimant} is overheard telling the {beast} about {claimant.their} day, and pausing for replies."
        - "The {beast} goes missing for an hour, and {claimant} ages ten years. It is in the crate."
  climax:
    who: finder
    meets: claimant
    at: spot
    text: "The votes on who keeps the {beast} are to be counted"
  endings:
    finder:
      text: "The {beast} goes to {finder}, and is named {called}. {claimant} is allowed to visit, and does,
        constantly."
      backer: finder
      choice: "{finder}"
      because: finding is keeping
      changes:
        - {change: tie, who: finder, other: claimant, kind: friend, feeling: 3}
    claimant:
      text: "The {beast} goes to {claimant}, and is named {called}. {finder} calls it something else, quietly,
        and it looks round."
      backer: claimant
      choice: "{claimant}"
      because: it had plainly made up its own mind
      changes:
        - {change: tie, who: finder, other: claimant, kind: rival, feeling: -1}
    everybody:
      text: "The {beast} is to live at {spot}, belong to everybody, and be called {called}. It is fed eleven
        times a day."
      choice: sharing it
      because: nobody could bear to vote against either face
      changes:
        - {change: place, place: spot, about: "{spot.about} A {beast} called {called} lives here."}
    claimed:
      text: "Somebody writes to claim the {beast}, enclosing a picture of it looking younger. There is a big
        turnout to see it off."
      weight: 0.2
      because: it had a family all along
  otherwise: claimed
