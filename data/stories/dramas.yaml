# Troubles and trusts, told gravely. docs/story-files.md explains the fields.

the blame:
  title: Whose Fault It Was
  question: "Will {culprit} own up to {mishap}?"
  days: 4
  moods: [earnest, dark]
  roles:
    culprit: {}
    blamed: {to: culprit, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    mishap: [the fire in the store, the door left open all night, the spoiled supplies, the warning that was
      not passed on, the flooded passage]
  opening:
    - "{blamed} is being blamed for {mishap}. {culprit} was there too, and has said nothing."
    - "Somebody must answer for {mishap}, and people have settled on {blamed}. {culprit} has stopped coming to
      meals."
  beats:
    - who: blamed
      meets: culprit
      at: spot
      text:
        - "{blamed} thanks {culprit} for being the only one who has not turned away."
        - "{blamed} goes through that night again with {culprit}, minute by minute. One of the minutes does
          not fit."
    - who: culprit
      text:
        - "{culprit} writes down what really happened, reads it once, and hides it."
        - "{culprit} goes back alone to look at the damage, and stays a long time."
  climax:
    who: culprit
    meets: blamed
    at: spot
    text: "{culprit} is to say what {culprit.they} knows of {mishap}"
  endings:
    owned:
      choice: own up
      text: "{culprit} says \"It was me\" in front of everyone. {blamed} is silent for a while, and then goes
        and stands beside {culprit.them}."
      because: "{blamed}'s thanks were harder to bear than the blame"
      reasons:
        - who: culprit
          to: blamed
          feels_at_least: 3
          text: "{culprit} could not let {blamed} of all people carry it"
      changes:
        - {change: tie, who: culprit, other: blamed, kind: friend, feeling: 3}
    lied:
      choice: deny it
      text: "{culprit} swears to having seen nothing. {blamed}, who has worked it out, does not contradict it,
        and does not look away."
      because: each day of silence made the next one easier
      reasons:
        - who: culprit
          to: blamed
          feels_at_most: 0
          text: "{culprit} has never thought that {blamed} was owed anything"
      changes:
        - {change: tie, who: culprit, other: blamed, kind: rival, feeling: -3}
    dropped:
      choice: let it blow over
      text: "It is put down as an accident. {blamed} is cleared, and nobody apologises."
      because: people have to go on living together
  otherwise: dropped

the vigil:
  title: "Sitting Up with {patient}"
  question: "Will {patient} let {nurse} see how bad it is?"
  days: 4
  moods: [earnest, dark]
  roles:
    patient: {}
    nurse: {to: patient, tie: [friend, none, rival]}
  places:
    house: {home_of: patient}
    spot: {}
  words:
    ailment: [a fever that comes back each night, a cough that will not loosen, a wound that is slow to close,
      a shaking in both hands]
  opening:
    - "{patient} has been hiding {ailment}. {nurse} has noticed, and will not be put off."
    - "{patient} had to be helped home from {spot}. It is {ailment}, and it is not new. {nurse} has offered to
      sit up."
  beats:
    - who: nurse
      meets: patient
      at: house
      feeling: -1
      text:
        - "{patient} tells {nurse} to go home. {nurse} moves the chair out of sight and stays."
        - "{nurse} asks how long it has been going on. {patient} halves the true answer."
    - who: patient
      meets: nurse
      at: house
      feeling: 1
      text:
        - "In the worst of the night {patient} calls {nurse} by somebody else's name. {nurse} answers to it."
        - "{patient} wakes before morning and asks whether {nurse} is still there."
  climax:
    who: patient
    meets: nurse
    at: house
    text: "{patient} is over the worst, and is to speak to {nurse}"
  endings:
    trusted:
      choice: let {nurse} in
      text: "{patient} admits to having been frightened, and gives {nurse} a way to get in, for next time."
      because: "{nurse} has seen the worst already, and came back"
      reasons:
        - who: patient
          to: nurse
          feels_at_least: 3
          text: "{patient} slept only when {nurse} was there"
      changes:
        - {change: tie, who: patient, other: nurse, kind: friend, feeling: 4}
    ashamed:
      choice: keep your distance
      text: "{patient} pays {nurse} for the nights, exactly, and asks that they never be mentioned."
      because: "{patient} cannot forgive having been seen like that"
      reasons:
        - who: patient
          sociable: false
          text: "{patient} has never been able to owe anybody"
      changes:
        - {change: tie, who: patient, other: nurse, kind: rival, feeling: -1}
    mended:
      choice: make light of it
      text: "{patient} is up again, thinner, and says that it was nothing. {nurse} lets that stand."
      because: some thanks go without saying
  otherwise: mended

short rations:
  title: Not Enough to Go Round
  question: "How is the last of the {supply} to be shared?"
  days: 3
  moods: [earnest, dark]
  vote: true
  roles:
    one: {}
    two: {to: one, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    supply: [fuel, medicine, clean water, salt, bedding]
  opening:
    - "The {supply} will not last until more comes. {one} wants equal shares, and {two} wants it to go where
      the need is."
    - "{one} has counted the {supply} twice, and there is less than the records say. {two} says that equal
      shares will help nobody."
  beats:
    - who: one
      meets: two
      at: spot
      feeling: -1
      text:
        - "{one} asks who is to judge the need. {two} says that somebody has to, and does not say who."
        - "{two} reads {one} the names of those who will not manage on an equal share."
    - who: two
      text:
        - "{two} is seen giving away {two.their} own share, and asks that it not be repeated."
        - "{two} counts the {supply} again. It is less than yesterday."
  climax:
    who: one
    meets: two
    at: spot
    text: "The votes on the {supply} are to be counted"
  endings:
    equal:
      text: "It is equal shares. {one} measures them out in the open, and takes the last."
      because: nobody trusted anybody else to judge
      backer: one
      choice: equal shares
      changes:
        - {change: place, place: spot, about: "{spot.about} A tally of equal shares is kept here."}
    need:
      text: "It goes by need, and {two} draws up the list. {one} is not on it, and remembers that."
      because: everyone could think of somebody worse off
      backer: two
      choice: shares by need
      changes:
        - {change: tie, who: one, other: two, kind: rival, feeling: -2}
    lots:
      text: They draw lots. Those who win leave some outside the doors of those who lost.
      because: nobody could bear to choose
      weight: 0.5
      choice: drawing lots
  otherwise: lots

the memorial:
  title: A Name on the Wall
  question: "Should {spot} have a memorial to {loss}?"
  days: 4
  moods: [earnest, dark]
  vote: true
  roles:
    one: {}
    two: {}
  places:
    spot: {}
  words:
    loss: [those who never arrived, the first ones here, the ones who were not found, the bad year]
  opening:
    - "{one} wants a memorial at {spot} to {loss}. {two} says that people have worked hard to forget."
    - "Somebody has been leaving a light at {spot} for {loss}. {one} wants to make it lasting, and {two} keeps
      putting it out."
  beats:
    - who: one
      at: spot
      hosts: an evening of remembering
      text:
        - "{one} reads out what is known of {loss}. It does not take long, and nobody leaves."
        - "{one} asks for names, and is given two that are in no record."
    - who: two
      meets: one
      feeling: 1
      text:
        - "{two} tells {one} why {two.they} cannot walk past such a thing every day."
        - "{two} corrects one of {one}'s dates, and so gives away how well {two.they} remembers."
  climax:
    who: one
    meets: two
    at: spot
    text: The votes on the memorial are to be counted
  endings:
    raised:
      text: "The memorial goes up at {spot}. {two} comes when nobody is there."
      because: forgetting had not worked
      backer: one
      choice: a memorial
      changes:
        - {change: place, place: spot, about: "{spot.about} There is a memorial to {loss}."}
    private:
      text: "There is to be no memorial. {two} asks {one} to come and hear the whole of it instead, once."
      because: the living have to pass that way
      backer: two
      choice: leaving it be
      changes:
        - {change: tie, who: one, other: two, feeling: 3}
    a light:
      text: Nothing is built. The light is still left there, and now nobody puts it out.
      because: it was all that anyone had wanted
      weight: 0.5
      choice: only a light
  otherwise: a light

the missing thing:
  title: "What {owner} Kept"
  question: "Who has taken {owner}'s {keepsake}?"
  days: 5
  moods: [earnest, dark]
  roles:
    owner: {}
    taker: {to: owner, tie: [friend, none, rival]}
    witness: {}
  places:
    spot: {}
  words:
    keepsake: [ring, notebook, old key, knife, locket]
  opening:
    - "{owner}'s {keepsake} is gone from its place. It is worth nothing, and it is all that {owner} has from
      before."
    - "Somebody has been in {owner}'s things, and took only the {keepsake}."
  beats:
    - who: owner
      meets: taker
      at: spot
      text:
        - "{taker} asks whether the {keepsake} has turned up. {owner} had not told {taker.them} what it was."
        - "{taker} helps {owner} to look, and is careful to look in the wrong places."
  climax:
    who: owner
    meets: [taker, witness]
    at: spot
    text: "{owner} is to say who took the {keepsake}"
  plan:
    who: owner
    aim: "find who has the {keepsake}"
    wants: [the proof]
    moves:
      - name: go over the place where it was kept
        verb: search
        gives: a trace
        text: "{owner} finds that nothing was forced. Whoever it was knew where to look."
      - name: "ask {witness} who came by"
        verb: ask
        other: witness
        needs: [a trace]
        gives: a sighting
        text: "{witness} saw somebody near the door that evening, and would rather not have."
        fails: "{witness} saw nothing, and says so too quickly."
      - name: keep watch
        verb: search
        at: spot
        needs: [a trace]
        gives: a sighting
        cost: 3
        text: "{owner} waits at {spot} until late, and sees somebody take a small thing out and look at it."
      - name: "ask {taker} about that evening"
        verb: ask
        other: taker
        needs: [a sighting]
        gives: an account
        text: "{taker} gives an account of the evening that has an hour missing."
        fails: "{taker} will not be questioned."
      - name: test the account
        verb: search
        at: spot
        needs: [an account]
        gives: the proof
        text: "{owner} follows {taker}'s account to {spot}, where it stops being true."
      - name: put up a notice
        verb: make
        gives: a notice
        text: "{owner} puts up a notice that promises no questions."
  endings:
    returned:
      text: "{taker} puts the {keepsake} down before being asked. It is the twin of one that {taker} lost,
        with the person who gave it. {owner} asks about that person."
      because: "{taker} had only wanted to hold it for a while"
      success: true
      reasons:
        - who: owner
          to: taker
          feels_at_least: 3
          text: "{owner} would have lent it to {taker}, if asked"
      changes:
        - {change: tie, who: owner, other: taker, kind: friend, feeling: 3}
    named:
      text: "{owner} names {taker} and gets the {keepsake} back. {taker} will not say why, then or ever."
      because: "{owner} needed it to be said aloud"
      success: true
      changes:
        - {change: tie, who: owner, other: taker, kind: rival, feeling: -3}
    gone:
      text: "{owner} has no name to give, and has begun locking the door."
      because: it could have been any of them
  otherwise: gone

the breakdown:
  title: "When the {System} Failed"
  question: "Can {fixer} get the {system} back before it matters?"
  days: 5
  moods: [earnest, dark]
  roles:
    fixer: {}
    elder: {}
    doubter: {to: fixer, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    system: [heating, water supply, lighting, alarm]
  opening:
    - "The {system} has failed at {spot}, and the failure is spreading. {fixer} has said that it can be put
      right."
    - "{fixer} warned for months about the {system}. Now it has gone, and it is {fixer} whom people are
      looking at."
  beats:
    - who: doubter
      meets: fixer
      at: spot
      feeling: -1
      text:
        - "{doubter} asks what happens if {fixer} is wrong. {fixer} tells {doubter.them}."
        - "{doubter} says that {fixer} has not slept for two days and should be stopped."
  climax:
    who: fixer
    meets: doubter
    at: spot
    text: "{fixer} is to try the {system}"
  plan:
    who: fixer
    aim: "mend the {system}"
    wants: [a repair]
    moves:
      - name: trace the fault
        verb: search
        at: spot
        gives: the cause
        text: "{fixer} traces the fault to a place that was mended once before, in a hurry."
      - name: "ask {elder} how it was done last time"
        verb: ask
        other: elder
        needs: [the cause]
        gives: the method
        text: "{elder} remembers how it was done, and what it cost."
        fails: "{elder} says that those who knew are gone."
      - name: work it out alone
        verb: make
        needs: [the cause]
        gives: the method
        cost: 4
        text: "{fixer} works it out on the floor, overnight."
      - name: "get a part from {doubter}"
        verb: borrow
        other: doubter
        needs: [the cause]
        gives: a part
        text: "{doubter} gives up a part that {doubter.they} was keeping against a worse day."
        fails: "{doubter} will not waste the only spare on a guess."
      - name: make the repair
        verb: make
        at: spot
        needs: [the method, a part]
        spends: [a part]
        gives: a repair
        text: "{fixer} makes the repair by touch, at full stretch."
      - name: write a complaint
        verb: make
        gives: a complaint
        text: "{fixer} sets down who was warned, and when."
  endings:
    restored:
      text: "It holds. {doubter}, who kept a hand on the weak place throughout, does not let go until {fixer}
        says so."
      because: in the end they had to trust each other
      success: true
      changes:
        - {change: tie, who: fixer, other: doubter, kind: friend, feeling: 3}
    patched:
      text: "It works, after a fashion. {fixer} writes up what must be done each day to keep it so, and does
        not say for how long."
      because: the fault was older than anyone here
      success: true
      changes:
        - {change: place, place: spot, about: "{spot.about} The {system} is patched, and must be watched."}
    endured:
      text: "{fixer} has to say that it is beyond {fixer.them}. People double up and make do, until one
        morning it comes back by itself."
      because: there was nothing left to mend it with
  otherwise: endured

the go-between:
  title: Two Sides of It
  question: "Can {envoy} bring {one} and {two} to speak?"
  days: 5
  moods: [earnest, dark]
  roles:
    one: {}
    two: {to: one, tie: rival, feels_at_most: 1}
    envoy: {to: one, feels_at_least: 0}
  places:
    spot: {}
  words:
    wound: [a call for help that went unanswered, a promise made for somebody else, a thing said at the worst
      hour, credit taken for the other's work]
  opening:
    - "People have begun taking sides between {one} and {two}. {envoy} thinks that the place is too small for
      it."
    - "{one} and {two} nearly came to blows at {spot}. {envoy} stepped between them, and means to finish the
      job."
  beats:
    - who: one
      meets: two
      at: spot
      text:
        - "{one} and {two} do a job together in perfect silence, and do it well."
        - "{two} starts to say something to {one}, sees who is listening, and lets it go."
  climax:
    who: envoy
    meets: [one, two]
    at: spot
    text: "{envoy} is to leave {one} and {two} alone together"
  plan:
    who: envoy
    aim: "get {one} and {two} into one room"
    wants: [the first promise, the second promise]
    moves:
      - name: "hear {one}'s side"
        verb: ask
        other: one
        gives: one side
        text: "{one} tells {envoy} that it began with {wound}."
        fails: "{one} asks whose side {envoy} is on."
      - name: ask around
        verb: search
        at: spot
        gives: one side
        cost: 3
        text: "{envoy} pieces it together from others. It began with {wound}."
      - name: "hear {two}'s side"
        verb: ask
        other: two
        needs: [one side]
        gives: both sides
        text: "{two} did not know that {one} saw it so, and has to sit down."
      - name: "ask {two} to come"
        verb: persuade
        other: two
        needs: [both sides]
        gives: the first promise
        text: "{two} will come, if nobody else is told."
        fails: "{two} says that it is too late for that."
      - name: "ask {one} to come"
        verb: persuade
        other: one
        needs: [the first promise]
        gives: the second promise
        text: "{one} asks what {two} said, word for word, and agrees."
      - name: write out terms
        verb: make
        gives: terms
        text: "{envoy} writes out terms, and sees that they would not help."
  endings:
    peace:
      text: "{one} and {two} each tell it from the start. It is the same story until the last minute, and they
        agree to leave that minute alone."
      because: both were tired of carrying it
      success: true
      changes:
        - {change: tie, who: one, other: two, kind: friend, feeling: 2}
    worse:
      text: "It all comes out, including what {envoy} repeated in confidence. {two} will not trust {envoy}
        again."
      because: some of it was better not known
      success: true
      changes:
        - {change: tie, who: two, other: envoy, feeling: -2}
    apart:
      text: "Only {envoy} comes. {one} and {two} divide the day between them, so as not to meet."
      because: neither would be first
  otherwise: apart

the weight of it:
  title: "What {holder} Carries"
  question: "Will {holder} tell it?"
  days: 4
  moods: [earnest, dark]
  roles:
    holder: {secret: true}
    friend: {to: holder, feels_at_least: 1}
  places:
    spot: {}
  words:
    sign: [walking about at night, starting at footsteps, giving things away, leaving meals untouched]
  opening:
    - "{holder} has been {sign}. {friend} has asked why, and was not answered."
    - "{holder} has twice asked {friend} for a word, and twice talked of something else."
  beats:
    - who: holder
      meets: friend
      text:
        - "{holder} asks whether {friend} thinks that people can be forgiven for what they leave unsaid."
        - "{friend} says that there is no need to tell it. {holder} looks almost angry."
    - who: holder
      at: spot
      text:
        - "{holder} stands at {spot} when it is empty, and says something aloud, to hear how it sounds."
        - "{holder} watches the others at {spot} as if for the last time."
  climax:
    who: holder
    meets: friend
    at: spot
    text: "{holder} has asked to be heard"
  endings:
    told:
      choice: tell everyone
      text: "{holder} tells it, plainly and without excuses, and waits. Nobody leaves."
      because: keeping it had come to take the whole day
      reasons:
        - who: holder
          sociable: true
          text: "{holder} could not go on being liked for somebody else"
      changes:
        - {change: reveal, who: holder}
    shared:
      choice: tell only {friend}
      text: "{holder} tells {friend} alone. Afterwards {friend} has the same look."
      because: one other was enough
      changes:
        - {change: tie, who: holder, other: friend, feeling: 4}
    kept:
      choice: keep it in
      text: "{holder} says that it was only tiredness, and thanks everyone for coming."
      because: "it is not {holder}'s alone to tell"
  otherwise: kept

the promise:
  title: "What {debtor} Promised"
  question: "Will {debtor} keep an old promise to {holder}?"
  days: 4
  moods: [earnest, dark]
  roles:
    holder: {}
    debtor: {to: holder, tie: [friend, none], feels_at_least: 0}
  places:
    spot: {}
  words:
    favour: ["to speak up, whatever it cost", to ask no questions, to give up a place, to say that they were
      together that night]
  opening:
    - "{debtor} once promised {holder} {favour}. {holder} has come to collect."
    - "{holder} has reminded {debtor} of a promise {favour}. It was made when it seemed that it would never be
      needed."
  beats:
    - who: debtor
      meets: holder
      at: spot
      feeling: -1
      text:
        - "{debtor} offers {holder} anything else instead. {holder} wants nothing else."
        - "{debtor} says that they were different people then. {holder} says that {holder.they} was not."
    - who: debtor
      text:
        - "{debtor} adds up what keeping it would cost, and then what {holder} once paid."
        - "{debtor} gets as far as {holder}'s door, and stands there."
  climax:
    who: debtor
    meets: holder
    at: spot
    text: "{debtor} is to answer {holder}"
  endings:
    kept:
      choice: keep it
      text: "{debtor} keeps it, to the letter, and pays for it. {holder} had not really believed that anyone
        would."
      because: it was a promise
      reasons:
        - who: debtor
          to: holder
          feels_at_least: 3
          text: "{holder} has never asked for anything else"
      changes:
        - {change: tie, who: holder, other: debtor, kind: friend, feeling: 4}
    broken:
      choice: break it
      text: "{debtor} says no. {holder} nods, as at a price, and goes."
      because: "{debtor} has more to lose now"
      changes:
        - {change: tie, who: holder, other: debtor, kind: rival, feeling: -2}
    released:
      text: "{holder} lets {debtor} off before the answer comes, and so neither will know what it was."
      because: "{holder} saw {debtor}'s face"
  otherwise: released

the late hours:
  title: "Where {walker} Goes"
  question: "Will {walker} let {follower} come along?"
  days: 3
  moods: [earnest, dark]
  roles:
    walker: {}
    follower: {to: walker, feels_at_least: 0}
  places:
    spot: {}
  words:
    rite: [count the doors, sit where somebody else used to, listen for a signal, say a list of names]
  opening:
    - "{walker} slips away at the same hour each day, and comes back quieter. {follower} has started to
      notice."
    - "{follower} has seen {walker} alone at {spot}, three days running, in just the same place."
  beats:
    - who: follower
      at: spot
      text:
        - "{follower} follows, and finds that {walker} comes here to {rite}."
        - "{follower} keeps out of sight at {spot}, and watches {walker} {rite}."
    - who: walker
      meets: follower
      feeling: -1
      text:
        - "{walker} mentions that {follower} has a heavy step."
        - "{walker} asks what {follower} saw. {follower} says nothing much, and both know better."
  climax:
    who: walker
    meets: follower
    at: spot
    text: "{walker} is to have it out with {follower}"
  endings:
    joined:
      choice: make room
      text: "{walker} moves over to make room. They do not talk, and it becomes their habit."
      because: it had been lonely work
      reasons:
        - who: walker
          to: follower
          feels_at_least: 3
          text: "{walker} had hoped that it would be {follower}"
      changes:
        - {change: habit, who: follower, other: walker}
    spoiled:
      choice: refuse
      text: "{walker} says that it was the one thing that was {walker.their} own, and never goes there for it
        again."
      because: it could not be done while watched
      changes:
        - {change: tie, who: walker, other: follower, feeling: -2}
    left be:
      choice: ask to be left alone
      text: "{follower} promises to take another way at that hour, and does."
      because: everyone here needs one such thing
  otherwise: left be

the message:
  title: Word from Outside
  question: "Will {bearer} give {hearer} the message?"
  days: 3
  moods: [earnest, dark]
  roles:
    bearer: {}
    hearer: {to: bearer, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    sender: [a brother, an old teacher, somebody once loved, a parent]
    news: [is not coming, has sold everything, asks not to be written to again, has been ill since last year]
  opening:
    - "A message for {hearer} has come to {bearer} by mistake, and {bearer} has read it. It is not good."
    - "{hearer} asks every day whether there is word from {sender}. There is, and {bearer} has it."
  beats:
    - who: hearer
      meets: bearer
      at: spot
      feeling: 1
      text:
        - "{hearer} tells {bearer} all that is planned for when word comes from {sender}."
        - "{hearer} is in better spirits than for months, and {bearer} cannot begin."
    - who: bearer
      text:
        - "{bearer} drafts a kinder message, and gets the signature nearly right."
        - "{bearer} reads it again, in case it can be taken another way."
  climax:
    who: bearer
    meets: hearer
    at: spot
    text: "{bearer} has asked {hearer} to sit down somewhere quiet"
  endings:
    given:
      choice: say it now
      text: "{bearer} says it outright: {sender} {news}. {hearer} asks {bearer} to stay a while, and
        {bearer.they} does."
      because: "{hearer} had a right to it"
      changes:
        - {change: tie, who: bearer, other: hearer, kind: friend, feeling: 3}
    too late:
      choice: put it off
      text: "{hearer} reads that {sender} {news}, and then reads the date, and asks how long {bearer} has had
        it."
      because: "those days were not {bearer}'s to give"
      reasons:
        - who: hearer
          to: bearer
          feels_at_most: 0
          text: "{hearer} thinks that {bearer} enjoyed knowing"
      changes:
        - {change: tie, who: bearer, other: hearer, kind: rival, feeling: -2}
    known:
      text: "{hearer} has known for some time. The asking was only a habit."
      because: no word is also an answer
  otherwise: known

the closed door:
  title: The Way That Was Shut
  question: "Should the sealed {way} at {spot} be opened?"
  days: 4
  moods: [earnest, dark]
  vote: true
  roles:
    one: {}
    two: {to: one, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    way: [door, hatch, stair, passage]
    find: [a table laid for one, forty unopened letters, "a bed, neatly made", a wall of tally marks]
  opening:
    - "There is a sealed {way} at {spot}, and {one} says that the space is needed. {two} says that it was shut
      for a reason."
    - "{one} has found a {way} behind the shelves at {spot}. {two} knew of it, and wants the shelves put
      back."
  beats:
    - who: one
      meets: two
      at: spot
      feeling: -1
      text:
        - "{one} asks what the reason was. {two} was told never to ask, by somebody who was not easily
          frightened."
        - "{one} shows {two} that the plans leave it out. {two} says that the older plans do not."
    - who: two
      at: spot
      text:
        - "{two} checks the seal, and adds to it."
        - "{two} is found listening at the {way}, and says that it was for draughts."
  climax:
    who: one
    meets: two
    at: spot
    text: "The votes on the {way} are to be counted"
  endings:
    opened:
      text: "They open it. Behind it is {find}, and no other way in."
      because: not knowing had become worse
      backer: one
      choice: opening it
      changes:
        - {change: place, place: spot, about: "{spot.about} An unsealed {way} leads to {find}."}
    sealed:
      text: "It stays shut, and is sealed again over the old seal. {one} calls {two} a coward, in public."
      because: those who shut it knew more than anyone does now
      backer: two
      choice: leaving it shut
      changes:
        - {change: tie, who: one, other: two, kind: rival, feeling: -2}
    put off:
      text: The question is put off for a year. People take the other side of the room.
      because: nobody wanted it to be their vote
      weight: 0.4
      choice: waiting
  otherwise: put off

the record book:
  title: The Missing Pages
  question: "What was cut from the records of {town}?"
  days: 5
  moods: [earnest, dark]
  roles:
    reader: {}
    elder: {}
    cutter: {to: reader, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    span: [nine days, one whole month, a single night]
    truth: [a call for help was heard and not answered, the count of people was one short, a warning came in
      time]
  opening:
    - "{reader} has found that the records of {town} skip {span}. The gap was made with care."
    - "Nobody's account of one stretch of the past agrees, and {reader} finds that the records leave out
      {span}."
  beats:
    - who: cutter
      meets: reader
      at: spot
      text:
        - "{cutter} asks, lightly, what good {reader} thinks will come of it."
        - "{cutter} offers {reader} other work, a good deal of it, starting now."
  climax:
    who: reader
    meets: cutter
    at: spot
    text: "{reader} is to say what the records left out"
  plan:
    who: reader
    aim: fill the gap in the records
    wants: [the truth]
    moves:
      - name: study what is left
        verb: search
        gives: the dates
        text: "{reader} fixes the dates. After the gap, the entries are much shorter."
      - name: "ask {elder} about that time"
        verb: ask
        other: elder
        needs: [the dates]
        gives: a lead
        text: "{elder} will say only that a second copy was kept."
        fails: "{elder} does not remember, and asks who else has been asked."
      - name: go through the stores
        verb: search
        at: spot
        needs: [the dates]
        gives: a lead
        cost: 3
        text: "{reader} finds a list that mentions a second copy."
      - name: find the second copy
        verb: search
        at: spot
        needs: [a lead]
        gives: the copy
        text: "{reader} finds the copy at {spot}. The last to take it out was {cutter}."
        fails: "{reader} finds where the copy was kept, and a clean space."
      - name: "put it to {cutter}"
        verb: ask
        other: cutter
        needs: [the copy]
        gives: the truth
        text: "{cutter} looks at the copy for a long time, and explains the part that it does not."
      - name: begin a record of one's own
        verb: make
        gives: a diary
        text: "{reader} starts a private record, and hides it."
  endings:
    restored:
      text: "{reader} reads it out: {truth}. It is written back in, and {cutter}, who took it out, holds the
        place open."
      because: it happened, whether it is written or not
      success: true
      changes:
        - {change: place, place: spot, about: "{spot.about} The mended records are kept here."}
    buried:
      text: "{reader} learns that {truth}, and whom {cutter} was sparing. The gap stays, and now two keep it."
      because: the truth would fall on the wrong person
      success: true
      reasons:
        - who: reader
          to: cutter
          feels_at_least: 3
          text: "{reader} trusts {cutter}'s reasons"
      changes:
        - {change: tie, who: reader, other: cutter, kind: friend, feeling: 3}
    lost:
      text: "{reader} can show only that something is missing. People seem relieved."
      because: those who know have had practice
  otherwise: lost

the rescue:
  title: "{lost} Is Overdue"
  question: "Can {seeker} find out where {lost} was?"
  days: 5
  moods: [earnest, dark]
  roles:
    lost: {}
    seeker: {to: lost, feels_at_least: 0}
    witness: {}
  places:
    spot: {}
  words:
    gap: [a whole night, eleven hours, most of a day]
    where: [a crawlspace with a blanket in it, a ledge that nobody uses, a room that is on no plan]
  opening:
    - "{lost} was missing for {gap}, came back hurt, and will not say from where. {seeker} led the search, and
      wants to know."
    - "Everybody turned out to look for {lost}, who walked in after {gap} and asked what the fuss was.
      {seeker} saw {lost.their} hands."
  beats:
    - who: seeker
      meets: lost
      feeling: -1
      text:
        - "{lost} thanks {seeker} for searching, and asks {seeker.them} to stop now."
        - "{seeker} asks whether it will happen again. {lost} does not say no."
  climax:
    who: seeker
    meets: lost
    at: spot
    text: "{seeker} is to tell {lost} what {seeker.they} has found"
  plan:
    who: seeker
    aim: "retrace {lost}'s steps"
    wants: [the hiding place]
    moves:
      - name: "ask {witness} who saw {lost} last"
        verb: ask
        other: witness
        gives: a direction
        text: "{witness} saw {lost} go past {spot}, walking like somebody who is expected."
        fails: "{witness} has promised {lost} not to say."
      - name: go over the search again
        verb: search
        gives: a direction
        cost: 3
        text: "{seeker} marks off everywhere that was searched, and looks at what is left."
      - name: look for traces
        verb: search
        at: spot
        needs: [a direction]
        gives: a trail
        text: "{seeker} finds a scrape at {spot}, low down, and then another."
      - name: "borrow a light from {witness}"
        verb: borrow
        other: witness
        gives: a light
        text: "{witness} lends a light, and asks when to start worrying."
      - name: follow the trail
        verb: search
        at: spot
        needs: [a trail, a light]
        gives: the hiding place
        text: "{seeker} follows the marks to {where}. It has been used many times."
        fails: "{seeker} follows the marks until the way is too narrow."
      - name: draw up a watch list
        verb: make
        gives: a watch list
        text: "{seeker} draws up a list of who should check on whom."
  endings:
    shared:
      text: "{seeker} has seen {where}, and will tell nobody, if {lost} will say when it gets that bad again.
        {lost} agrees."
      because: "{seeker} has wanted such a place too"
      success: true
      changes:
        - {change: tie, who: lost, other: seeker, feeling: 4}
    exposed:
      text: "{seeker} has {where} closed off, for safety. {lost} now has nowhere to go, and knows whom to
        thank."
      because: "{seeker} could not face another search"
      success: true
      changes:
        - {change: tie, who: lost, other: seeker, feeling: -2}
    unknown:
      text: "{seeker} has found nothing, and has taken to counting heads at night."
      because: "{lost} knows the place better than anyone"
  otherwise: unknown

the teaching:
  title: Before It Is Lost
  question: "Will {teacher} pass on {craft} to {pupil}?"
  days: 4
  moods: [earnest, dark]
  roles:
    teacher: {}
    pupil: {to: teacher, feels_at_least: 0}
  places:
    spot: {}
  words:
    craft: [the old signals, the way to set a bone, the songs from home, the way through the dark parts]
  opening:
    - "{teacher} is the last one here who knows {craft}. {pupil} has asked to learn, and been refused once."
    - "{pupil} has asked what happens to {craft} when {teacher} is gone. {teacher} had been trying not to
      think of it."
  beats:
    - who: teacher
      meets: pupil
      at: spot
      feeling: -1
      text:
        - "{teacher} shows {pupil} once, too fast, and says that that is how {teacher.they} was shown."
        - "{pupil} makes a small mistake, and {teacher} is angrier than it deserves."
    - who: pupil
      meets: teacher
      feeling: 1
      text:
        - "{pupil} asks who taught {teacher}. It is the first time in years that the name has been said."
        - "{teacher} comes on {pupil} practising alone, and stays out of sight until the end."
  climax:
    who: teacher
    meets: pupil
    at: spot
    text: "{teacher} is to say whether the lessons go on"
  endings:
    passed on:
      choice: pass it on
      text: "{teacher} teaches {pupil} the last part, the one that is never written down. They keep the same
        hours now."
      because: it was only ever lent
      changes:
        - {change: habit, who: pupil, other: teacher}
    company:
      choice: keep the company
      text: "{pupil} will never have the knack, and both know it. They keep the hour anyway, and talk."
      because: it was the asking that mattered
      changes:
        - {change: tie, who: teacher, other: pupil, feeling: 4}
    ended:
      choice: let it go
      text: "{teacher} says that some things should be let go, and that this is one."
      because: "it never did {teacher} any good"
  otherwise: ended

thin walls:
  title: Close Quarters
  question: "Can {one} and {two} go on sharing {house}?"
  days: 4
  moods: [earnest, dark]
  roles:
    one: {}
    two: {to: one, lives_with: true}
  places:
    house: {home_of: one}
  words:
    trouble: [talks while asleep, checks the door all night, has stopped speaking at meals, keeps a bag
      packed]
  opening:
    - "{two} {trouble}, and {one}, who shares {house}, can no longer pretend not to know."
    - "Voices were raised at {house} last night. {one} says only that {two} {trouble}."
  beats:
    - who: one
      meets: two
      at: house
      feeling: -1
      text:
        - "{one} asks about it as gently as possible. {two} asks how long {one.they} has been watching."
        - "{one} and {two} are very polite to each other all evening."
    - who: one
      at: house
      text:
        - "{one} has {house} alone for a night, and sleeps worse."
        - "{one} finds something of {two}'s that explains a little, and puts it back exactly."
  climax:
    who: two
    meets: one
    at: house
    text: "{two} is to give {one} an answer"
  endings:
    understood:
      choice: explain
      text: "{two} explains where it comes from. It does not stop, but now {one} gets up too."
      because: it was going to be heard either way
      reasons:
        - who: two
          to: one
          feels_at_least: 3
          text: "{one} is the reason that it is not worse"
      changes:
        - {change: habit, who: one, other: two}
    divided:
      choice: divide the room
      text: They hang a blanket down the middle, and keep to their sides.
      because: there is such a thing as knowing someone too well
      changes:
        - {change: tie, who: one, other: two, feeling: -1}
    unsaid:
      choice: keep it quiet
      text: "{two} promises that it will stop, and learns to do it more quietly."
      because: neither has anywhere else to be
  otherwise: unsaid
