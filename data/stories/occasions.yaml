# Clubs, customs and small campaigns. docs/story-files.md explains the fields.

the club:
  title: "{founder} Starts a Society"
  question: "Can {founder} find two members for the {interest} Society?"
  days: 5
  moods: comic
  roles:
    founder: {}
    first: {}
    second: {to: founder, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    interest: [Early Rising, Silent Reading, Knot, Cold Bath, Philosophical, Spoon]
    badge: [a badge like a fried egg, a secret cough, a tie with crumbs in the pattern]
  opening:
    - "{founder} has founded the {interest} Society, and been elected president unopposed. Under its own rules
      it needs three members by the end of the week."
    - "There is now a society {town.in}, the {interest} Society. It has a president, a treasurer and a
      secretary, and they are all {founder}."
  beats:
    - who: founder
      at: spot
      text:
        - "{founder} holds a committee meeting, and there is a split."
        - "{founder} puts up a sheet for names, with a second sheet underneath for the overflow. Somebody
          takes the pencil."
  climax:
    who: founder
    meets: [first, second]
    at: spot
    text: "The {interest} Society is to hold its first general meeting"
  plan:
    who: founder
    aim: sign up two members
    wants: ["{first}'s name", "{second}'s name"]
    moves:
      - name: write the rules
        verb: make
        gives: the rules
        text: "{founder} writes the rules. Eleven of the twelve are about expulsion."
      - name: "invite {first}"
        verb: persuade
        other: first
        needs: [the rules]
        gives: "{first}'s name"
        text: "{first} joins, under the impression that it is a raffle."
        fails: "{first} would love to, but is busy on whichever evening it is."
      - name: "offer {first} the vice-presidency"
        verb: give
        other: first
        needs: [the rules]
        gives: "{first}'s name"
        cost: 3
        text: "{first} has no interest in the thing at all, until it turns out that there is a
          vice-presidency."
      - name: make it exclusive
        verb: make
        at: spot
        needs: ["{first}'s name"]
        gives: an air of mystery
        text: "{founder} introduces {badge}, and puts up a notice that the Society is full."
      - name: "tell {second} that there is no room"
        verb: persuade
        other: second
        needs: [an air of mystery]
        gives: "{second}'s name"
        text: "{founder} regrets that {second} cannot possibly join. {second} has joined by lunchtime, after
          pulling strings."
        fails: "{founder} regrets that {second} cannot possibly join. {second} says that that is a relief."
      - name: plan the annual dinner
        verb: make
        gives: a menu
        text: "{founder} plans the Society's tenth anniversary dinner."
  endings:
    thrives:
      text: The Society meets, forgets to mention its subject, and has such a good evening that it is made the
        rule.
      success: true
      because: all that anybody wanted was somewhere to go
      changes:
        - {change: place, place: spot, about: "{spot.about} The {interest} Society meets here."}
    coup:
      text: "{second} moves a point of order, {first} seconds it by sneezing, and {founder} is expelled under
        rule four."
      success: true
      because: they were very well drafted rules
      changes:
        - {change: tie, who: founder, other: second, kind: rival, feeling: -2}
    wound up:
      text: "The Society is wound up for want of a quorum. {founder} proposes a vote of thanks, and is visibly
        moved by it."
      because: "{town} is not a place for joiners"
  otherwise: wound up

the apology:
  title: "{sinner} Is Sorry"
  question: "Can {sinner} get an apology as far as {wronged}?"
  days: 5
  moods: comic
  roles:
    sinner: {}
    wronged: {to: sinner, tie: rival, feels_at_most: 1}
    adviser: {}
  places:
    spot: {}
  words:
    sweet: [a treacle tart, a seed cake, a tray of toffee, a very plain biscuit]
  opening:
    - "{sinner} has woken in the night with the horrible idea that {wronged} may have had a point."
    - "{sinner} has been rehearsing the old quarrel with {wronged}, as usual, and this time lost. Something
      will have to be done."
  beats:
    - who: sinner
      meets: wronged
      at: spot
      text:
        - "{sinner} tries a friendly smile on {wronged}, who checks both pockets."
        - "{sinner} holds a door for {wronged}, from so far off that {wronged.they} has to run. It makes
          things worse."
  climax:
    who: sinner
    meets: wronged
    at: spot
    text: "{sinner} is to say a few words to {wronged}"
  plan:
    who: sinner
    aim: "apologise to {wronged} properly"
    wants: [a real apology, a sweetener]
    moves:
      - name: write an apology
        verb: make
        gives: a first draft
        text: "{sinner} writes an apology. By the second page it is a counterclaim."
      - name: "have {adviser} go over it"
        verb: ask
        other: adviser
        needs: [a first draft]
        spends: [a first draft]
        gives: a real apology
        text: "{adviser} takes out every \"if\" and \"but\" and \"in fairness\". There are three words left."
        fails: "{adviser} reads the apology, and is so convinced by it as to stop speaking to {wronged}."
      - name: "find out what {wronged} likes"
        verb: ask
        other: adviser
        gives: "{wronged}'s weakness"
        text: "{adviser} says that {wronged} can be got round with {sweet}."
        fails: "{adviser} has never known {wronged} to like anything."
      - name: "watch {wronged} at lunch"
        verb: search
        at: spot
        gives: "{wronged}'s weakness"
        cost: 3
        text: "{sinner} watches {wronged} not order {sweet}, and look after it as it goes by."
      - name: "make {sweet}"
        verb: make
        needs: ["{wronged}'s weakness"]
        gives: a sweetener
        text: "{sinner} makes {sweet}, and eats only the part that would have spoiled the shape."
      - name: "list {wronged}'s faults, for balance"
        verb: make
        gives: a list of faults
        text: "{sinner} lists {wronged}'s faults, just to have by."
  endings:
    accepted:
      text: "{sinner} says \"I was wrong.\" {wronged}, who has had a reply ready for ages, finds that it does
        not fit, and cuts {sweet} in two."
      success: true
      because: nobody had prepared for that
      changes:
        - {change: tie, who: sinner, other: wronged, kind: friend, feeling: 3}
    gloated:
      text: "{wronged} asks to hear it again, and then whether {sinner} would mind waiting while some people
        are fetched. {sinner} takes back the apology and the plate."
      success: true
      weight: 0.7
      because: it takes two to stop
      reasons:
        - who: wronged
          to: sinner
          feels_at_most: -3
          text: "{wronged} has waited too long to be quick about it"
      changes:
        - {change: tie, who: sinner, other: wronged, feeling: -4}
    nod:
      text: "{sinner} gets as far as \"About that business\", and {wronged} says \"Yes, well.\" For those two
        it is practically an embrace."
      because: the rest would not come
  otherwise: nod

the portrait:
  title: Everyone in One Picture
  question: "Can {taker} get all of {town} into one picture?"
  days: 5
  moods: comic
  roles:
    taker: {}
    shy: {sociable: false}
    lender: {}
  places:
    spot: {}
  words:
    flaw: [everybody is looking at something just off to the left, one person appears at both ends,
      there is a hand on a shoulder that belongs to nobody, only the backs of the front row have come out]
  opening:
    - "{taker} has noticed that there is no picture of everybody, and that people will keep changing. {shy}
      has already declined."
    - "{taker} wants all of {town} in one picture, for posterity. {shy} asks what posterity has ever done."
  beats:
    - who: taker
      at: spot
      text:
        - "{taker} chalks out where everyone is to stand, by height. There have been appeals."
        - "{taker} has had nine requests to be next to somebody, and eleven not to be."
  climax:
    who: taker
    meets: shy
    at: spot
    text: "Everybody is to stand still for {taker}"
  plan:
    who: taker
    aim: have a camera, and everyone in front of it
    wants: [a working camera, "{shy}'s consent"]
    moves:
      - name: "borrow a camera from {lender}"
        verb: borrow
        other: lender
        gives: a camera
        text: "{lender} lends a camera, with half a holiday still in it."
        fails: "{lender} has a camera, and has hidden it somewhere safe from burglars and from {lender}."
      - name: look in the lost property
        verb: search
        at: spot
        gives: a camera
        cost: 3
        text: "{taker} finds a camera in the lost property, under forty odd gloves."
      - name: work out the timer
        verb: make
        needs: [a camera]
        gives: a working camera
        text: "{taker} masters the timer, and has thirty pictures of somebody running away."
      - name: "ask {shy} what the trouble is"
        verb: ask
        other: shy
        gives: the objection
        text: "{shy} never knows what to do with the arms."
      - name: "find {shy} something to hold"
        verb: give
        other: shy
        needs: [the objection]
        gives: "{shy}'s consent"
        text: "{taker} gives {shy} a large plant to hold. {shy} tries it at several heights, and agrees."
        fails: "{taker} gives {shy} a plant to hold, and {shy} goes home with it."
      - name: make a frame
        verb: make
        gives: a frame
        text: "{taker} makes a frame, and hopes that people will fit."
  endings:
    hung:
      text: "The picture is taken, and {flaw}. It is agreed to be very like, and is hung at {spot}."
      success: true
      because: there was only the one go
      changes:
        - {change: place, place: spot, about: "{spot.about} There is a picture of everybody, nearly."}
    smiled:
      text: "{taker} trips on the way back from the timer, and so there is one picture in existence of {shy}
        laughing. {shy} asks for a copy."
      success: true
      because: nobody had time to arrange a face
      changes:
        - {change: tie, who: taker, other: shy, feeling: 4}
    drawn:
      text: "{taker} draws everybody from memory instead. It causes more offence than a camera could have."
      because: people will not keep still
  otherwise: drawn

the repair:
  title: "{fixer} Will Have a Look at It"
  question: "Can {fixer} mend {owner}'s {thing}?"
  days: 5
  moods: comic
  roles:
    owner: {}
    fixer: {}
    lender: {}
  places:
    house: {home_of: owner}
    spot: {}
  words:
    thing: [clock, music box, sewing machine, reclining chair, egg timer]
    fault: [a slight tick, a squeak on Thursdays, a tendency to hum]
  opening:
    - "{owner} mentioned that the {thing} has {fault}. {fixer} was in earshot, and it is now in two hundred
      pieces."
    - "{fixer} has offered to cure {owner}'s {thing} of {fault}. It will take five minutes."
  beats:
    - who: owner
      meets: fixer
      at: house
      text:
        - "{owner} asks how it is going. {fixer} asks {owner} not to breathe near the tray."
        - "{owner} has been eating standing up, as the table is needed for the small parts. {fixer} has been
          staying to meals."
  climax:
    who: fixer
    meets: owner
    at: house
    text: "{fixer} is to hand back {owner}'s {thing}"
  plan:
    who: fixer
    aim: "get the {thing} back together"
    wants: ["a whole {thing}"]
    moves:
      - name: sort out the pieces
        verb: search
        at: house
        gives: the pieces
        text: "{fixer} sorts the pieces into round, long and worrying."
      - name: "borrow the manual from {lender}"
        verb: borrow
        other: lender
        needs: [the pieces]
        gives: the method
        text: "{lender} has the manual for a similar {thing}, in another language. The pictures are calming."
        fails: "{lender} has the manual, and it says on page one never to take the back off."
      - name: work it out by eye
        verb: make
        needs: [the pieces]
        gives: the method
        cost: 4
        text: "{fixer} stares at the pieces until four in the morning, when they briefly make sense."
      - name: hunt for the spring that flew off
        verb: search
        at: spot
        needs: [the pieces]
        gives: the spring
        text: "{fixer} finds the little spring at {spot}, a remarkable distance."
        fails: "{fixer} hears the little spring land, somewhere, for the second time."
      - name: put it all together
        verb: make
        at: house
        needs: [the method, the spring]
        spends: [the spring]
        gives: "a whole {thing}"
        text: "{fixer} gets the back on, by kneeling on it."
      - name: blame the makers
        verb: make
        gives: a letter of complaint
        text: "{fixer} writes to the makers, to ask what they were thinking of."
  endings:
    perfect:
      text: "The {thing} runs perfectly, in total silence. {owner} stands it for an hour and asks whether
        {fixer} could put back {fault}. {fixer} is delighted to."
      success: true
      because: it had been company
      changes:
        - {change: tie, who: owner, other: fixer, feeling: 3}
    different:
      text: "The {thing} now does something quite different, and does it well. It is given to {spot}, where
        there is room to stand back."
      success: true
      because: there was more than one way for the pieces to go
      changes:
        - {change: place, place: spot, about: "{spot.about} What was once {owner}'s {thing} is kept here."}
    in a bag:
      text: "{fixer} returns the {thing} in a bag, and points out that it no longer has {fault}."
      because: they do not make them to be mended
      changes:
        - {change: tie, who: owner, other: fixer, feeling: -1}
  otherwise: in a bag

the newsletter:
  title: "{editor} Goes to Press"
  question: "Will {editor} print the story about {subject}?"
  days: 5
  moods: comic
  roles:
    editor: {sociable: true}
    subject: {to: editor, tie: [friend, none, rival]}
    source: {}
  places:
    spot: {}
  words:
    paper: [Bugle, Intelligencer, Clarion, Plain Dealer, Occasional]
    deed: [leaving buns on doorsteps, oiling other people's hinges,
      finishing the hard corner of the public jigsaw, watering everybody's plants]
  opening:
    - "{editor} has started a news sheet, the {paper}, and has nothing for the front. But {subject} has been
      seen out very late, with a bag."
    - "The first {paper} is due, and its lead story is a lost sock. {editor} has a feeling about {subject},
      who has been yawning."
  beats:
    - who: editor
      meets: subject
      at: spot
      text:
        - "{editor} asks whether {subject} has any comment. {subject} asks what on. {editor} writes
          \"Evasive\"."
        - "{subject} says good morning to {editor}, who asks whether that is on the record."
  climax:
    who: editor
    meets: subject
    at: spot
    text: "The {paper} is to come out"
  plan:
    who: editor
    aim: "find out what {subject} does at night"
    wants: [a front page]
    moves:
      - name: "buy {source} a drink"
        verb: ask
        other: source
        gives: a tip
        text: "{source} talks, on condition of being described as a tall, distinguished source."
        fails: "{source} accepts three drinks and turns out to have meant somebody else."
      - name: go through the bins
        verb: search
        at: spot
        gives: a tip
        cost: 3
        text: "{editor} goes through the bins in the public interest, and finds a list of addresses."
      - name: "follow {subject}"
        verb: search
        at: spot
        needs: [a tip]
        gives: the facts
        text: "{editor} follows {subject} until three in the morning. It is worse than was feared. {subject}
          has been {deed}."
        fails: "{editor} follows {subject} for two hours, and it is a coat on a trolley."
      - name: "put it to {subject}"
        verb: ask
        other: subject
        needs: [the facts]
        gives: a quote
        text: "{subject} goes scarlet and says \"Please don't.\" It is a good quote."
      - name: set the type
        verb: make
        needs: [a quote]
        gives: a front page
        text: "{editor} sets the headline, and has just enough letters if SHOCK is spelled with a Q."
      - name: write the horoscopes
        verb: make
        gives: the horoscopes
        text: "{editor} writes the horoscopes, and settles some scores."
  endings:
    printed:
      text: "The {paper} exposes {subject} for {deed}. {subject} is thanked everywhere, can never do it again,
        and will not forgive it."
      success: true
      because: the public has a right to know
      changes:
        - {change: tie, who: editor, other: subject, kind: rival, feeling: -2}
    spiked:
      text: "The {paper} leads with the sock. That night there are two figures out late, and {editor} is
        carrying the bag."
      success: true
      because: it was too good a story to spoil
      reasons:
        - {who: editor, to: subject, feels_at_least: 3, text: "{subject} did say please"}
      changes:
        - {change: tie, who: editor, other: subject, kind: friend, feeling: 4}
    sock:
      text: "The {paper} leads with the sock. It is claimed within the hour, and {editor} speaks of the power
        of the press."
      because: nothing else could be stood up
  otherwise: sock

the feast day:
  title: A Day of Our Own
  question: "Which new holiday will {town} keep?"
  days: 3
  moods: comic
  vote: true
  roles:
    one: {}
    two: {}
  places:
    spot: {}
  words:
    lively: [Hat Day, the Running of the Trolleys, Backwards Day, the Feast of Leftovers]
    quiet: [the Great Lie-In, Returning Things Day, the Day of No Remarks, Slipper Day]
  opening:
    - "It is a long time until anything, and there is to be a new holiday. {one} proposes {lively}, and {two}
      proposes {quiet}."
    - "{one} says that {town} needs an ancient custom and has thought of one, {lively}. {two} has countered
      with {quiet}."
  beats:
    - who: one
      at: spot
      hosts: "a trial run of {lively}"
      text:
        - "The trial of {lively} goes well, and most of the things are got down again."
        - "{one} explains the origins of {lively}, which are lost in the mists of Tuesday."
    - who: two
      meets: one
      text:
        - "{two} tells {one} that {quiet} needs no committee, no bunting and no clearing up. {one} asks what
          would be the point of it, then."
        - "{one} has written a traditional song for {lively}. {two} has it on the brain, and regards that as
          cheating."
  climax:
    who: one
    meets: two
    at: spot
    text: The votes on the new holiday are to be counted
  endings:
    lively:
      text: "It is to be {lively}. By evening people are complaining that it is not what it used to be."
      backer: one
      choice: "{lively}"
      because: people like an excuse
      changes:
        - {change: place, place: spot, about: "{spot.about} {Lively} is kept here yearly."}
    quiet:
      text: "It is to be {quiet}. {one} goes to tell {two} that there are no hard feelings, and is asked to
        come back when it is over."
      backer: two
      choice: "{quiet}"
      because: everyone is rather tired
      changes:
        - {change: place, place: spot, about: "{spot.about} {Quiet} is kept here yearly."}
    neither:
      text: Neither is adopted, but the vote was such a nice day out that it is to be held annually.
      weight: 0.4
      choice: neither
      because: that is how customs start
  otherwise: neither

the double booking:
  title: "{torn} Is in Two Places"
  question: "Whose supper will {torn} go to?"
  days: 3
  moods: comic
  roles:
    torn: {}
    one: {to: torn, feels_at_least: 0, tie: [friend, none]}
    two: {to: torn, feels_at_least: 0, tie: [friend, none, kin]}
  places:
    spot: {}
  words:
    dish: [a pie with initials on it, a thing that has to be started three days ahead,
      a jelly in the shape of a fort, a monumental dumpling]
  opening:
    - "{torn} has said \"Lovely\" to {one} and \"Lovely\" to {two}, and has just noticed that it is the same
      evening."
    - "{one} is giving a supper for {torn}. So is {two}. {torn} has known for a week and has been hoping to be
      ill."
  beats:
    - who: torn
      meets: one
      text:
        - "{torn} goes to cancel, and finds {one} making {dish}, and says that it smells wonderful."
        - "{torn} coughs a little in front of {one}, to lay the ground. {one} says that supper will be just
          the thing for that."
    - who: torn
      meets: two
      text:
        - "{two} tells {torn} that it is so nice to have one friend who never lets a person down."
        - "{two} has borrowed a second chair specially, and shows it to {torn}."
    - who: torn
      at: spot
      text:
        - "{torn} is seen running between two doors with a watch, and again with a napkin on."
        - "{torn} eats two lunches, for practice, and has to be left where {torn.they} is."
  climax:
    who: torn
    meets: [one, two]
    at: spot
    text: "{torn} is expected at supper, twice"
  endings:
    both:
      choice: go to both
      text: "{torn} attends both, by way of frequent trips to see about a noise, and is found at ten on the
        ground halfway between, holding two spoons."
      because: it seemed easier than saying anything
    owned up:
      choice: own up
      text: "{torn} confesses. {one} and {two} carry their suppers to {spot}, put them together, and get on so
        well that {torn} is left to wash up."
      because: "they turn out to have a good deal in common, chiefly complaints about {torn}"
      changes:
        - {change: tie, who: one, other: two, feeling: 3}
    chose:
      choice: go to {two}'s
      text: "{torn} goes to {two}'s. {one} says that it is quite all right, and leaves {dish} outside {torn}'s
        door, with a fork standing in it."
      because: "{two} asked first, or at any rate louder"
      reasons:
        - {who: torn, to: two, feels_at_least: 3, text: "{torn} could not face {two} being nice about it"}
      changes:
        - {change: tie, who: torn, other: one, kind: rival, feeling: -1}
  otherwise: both

the new leaf:
  title: "The New {convert}"
  question: "How long can {convert} keep it up?"
  days: 4
  moods: comic
  roles:
    convert: {}
    friend: {to: convert, feels_at_least: 1}
  places:
    spot: {}
  words:
    book: ["Own Less, Be More", The Power of No, Rise at Four, Say What You Feel, Chew Your Way to Greatness]
  opening:
    - "{convert} has read a book called \"{book}\", and is a different person. {friend} liked the other one."
    - "Somebody left a copy of \"{book}\" at {spot}, and {convert} has got hold of it. There is no talking to
      {convert.them}, though there is a good deal of listening."
  beats:
    - who: convert
      meets: friend
      at: spot
      feeling: -1
      text:
        - "{convert} explains to {friend} which of the book's four kinds of failure {friend} is."
        - "{friend} mentions a sore foot. {convert} says that there is a chapter on why people choose to have
          those."
    - who: convert
      text:
        - "{convert} has never felt better, and says so through clenched teeth to a wall."
        - "{convert} is found gazing at a bun, and murmuring page numbers."
    - who: friend
      meets: convert
      feeling: 1
      text:
        - "{friend} has looked up the author, who is on a fourth marriage and wanted in two places. {friend}
          decides not to mention it."
        - "{friend} borrows the book in order to mock it, and is unusually quiet about chapter six."
  climax:
    who: convert
    meets: friend
    at: spot
    text: "{convert} is to give a talk on \"{book}\""
  endings:
    lapsed:
      choice: finish the book
      text: "{convert} opens the book to read from it, and finds the last chapter, which says that everything
        should be done in moderation. {convert} is furious, and back to normal."
      because: nobody can be improved all day
    converted:
      choice: give it up
      text: "{convert} gives it up in the middle of the talk. But {friend} has been taking notes, and now
        there is no escape for either."
      because: it is catching
      changes:
        - {change: habit, who: friend, other: convert}
    kept a bit:
      choice: keep the best bit
      text: "{convert} keeps one page, the one about telling your friends that you are glad of them, and does
        it, to {friend}, in public. It is dreadful for both."
      because: even a bad book is right somewhere
      reasons:
        - {who: convert, to: friend, feels_at_least: 3, text: "{friend} sat through the whole thing"}
      changes:
        - {change: tie, who: convert, other: friend, feeling: 5}
  otherwise: lapsed
