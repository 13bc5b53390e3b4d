# Things that can't be explained, for dark worlds. docs/story-files.md explains the fields.

the knocking:
  title: Three Knocks
  question: "What is knocking at {spot}?"
  days: 5
  moods: dark
  roles:
    listener: {}
    sceptic: {to: listener, tie: [friend, none, rival]}
    elder: {}
  places:
    spot: {}
  words:
    side: [under the floor, inside the wall, "the outside, high up"]
  opening:
    - "Every night something knocks three times at {spot}, from {side}. Last night {listener} knocked back."
    - "{listener} has heard knocking at {spot}, from {side}. {sceptic} says that there is nothing there to
      knock."
  beats:
    - who: sceptic
      meets: listener
      at: spot
      text:
        - "{sceptic} explains the knocking to {listener}. It waits until {sceptic.they} has finished."
        - "{listener} notices that {sceptic} is tapping the table, in threes."
  climax:
    who: listener
    meets: sceptic
    at: spot
    text: "{listener} and {sceptic} are to open it up"
  plan:
    who: listener
    aim: get at the source of the knocking
    wants: [the place, a tool]
    moves:
      - name: note the times
        verb: make
        gives: a pattern
        text: "{listener} notes the times. It comes a minute earlier each night."
      - name: "ask {elder} if it has happened before"
        verb: ask
        other: elder
        needs: [a pattern]
        gives: a warning
        text: "{elder} asks only whether anybody has knocked back."
        fails: "{elder} shuts the door on the question."
      - name: search the old records
        verb: search
        needs: [a pattern]
        gives: a warning
        cost: 3
        text: "{listener} finds the same times, in a list that breaks off."
      - name: sound for the place
        verb: search
        at: spot
        needs: [a warning]
        gives: the place
        text: "{listener} finds one patch that is warmer than the rest."
      - name: "borrow a tool from {sceptic}"
        verb: borrow
        other: sceptic
        gives: a tool
        text: "{sceptic} lends a crowbar, and keeps a second one."
        fails: "{sceptic} says that there is nothing there, and that it must on no account be opened."
      - name: block both ears
        verb: make
        gives: earplugs
        text: "{listener} stops both ears, and hears it just as well."
  endings:
    marks:
      text: There is nothing there. On the far side, at the height of a hand, the surface is worn smooth.
      because: it has been going on far longer than anyone has been listening
      success: true
      changes:
        - {change: place, place: spot, about: "{spot.about} Nobody answers the knocking here."}
    witnessed:
      text: They both see it, briefly. They close the place up, and tell everyone that it was a loose fitting.
      because: nobody else needs to lie awake
      success: true
      changes:
        - {change: tie, who: listener, other: sceptic, kind: friend, feeling: 4}
    moved:
      text: "The knocking at {spot} stops. That night {listener} hears it at home."
      because: it had been answered
  otherwise: moved

the double:
  title: Seen Twice
  question: "Who was it that {witness} took for {subject}?"
  days: 4
  moods: dark
  roles:
    subject: {}
    witness: {to: subject, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    flaw: [did not blink, was wet to the knees, had the parting on the wrong side, smiled a moment late]
  opening:
    - "{witness} talked with {subject} at {spot} for ten minutes last night. {subject} was asleep at the time,
      and can prove it."
    - "{subject} keeps being thanked for things that {subject.they} did not do. {witness} saw who did, and
      says that it {flaw}."
  beats:
    - who: witness
      meets: subject
      at: spot
      feeling: -1
      text:
        - "{witness} asks {subject} something that only {subject} would know, and then remembers having told
          the other one."
        - "{witness} will not sit with {subject} until {subject.they} has stood in the light."
    - who: subject
      text:
        - "{subject} comes home to a bed that is already warm."
        - "{subject} finds the day's first job done, in {subject.their} own way."
  climax:
    who: witness
    meets: subject
    at: spot
    text: "{witness} is to say whether this is the real {subject}"
  endings:
    vouched:
      choice: trust {subject}
      text: "{witness} looks for a long time, and says yes. They agree on a word, and use it at every
        meeting."
      because: "the other one {flaw}"
      reasons:
        - who: witness
          to: subject
          feels_at_least: 3
          text: "{witness} would know {subject} anywhere"
      changes:
        - {change: tie, who: witness, other: subject, kind: friend, feeling: 3}
    doubted:
      choice: don't trust {subject}
      text: "{witness} says \"I liked the other one better\", and will not be alone with {subject} again."
      because: "{witness} can no longer tell"
      changes:
        - {change: tie, who: witness, other: subject, kind: rival, feeling: -3}
    ceased:
      choice: let it be
      text: "It is not seen again. {subject} seems very well, and has a better appetite than before."
      because: there is only one of them now
  otherwise: ceased

the count:
  title: One Too Many
  question: "Should {town} go on counting heads?"
  days: 3
  moods: dark
  vote: true
  roles:
    one: {}
    two: {}
  places:
    spot: {}
  words:
    extra: [cup, coat, set of footprints, voice in the singing]
  opening:
    - "{one} has counted everyone at {spot} three times, and gets one too many. Every face is familiar."
    - "There is always one {extra} more than there are people. {one} wants a roll called, and {two} begs
      {one.them} not to."
  beats:
    - who: one
      at: spot
      hosts: a roll call
      text:
        - "{one} calls the roll. Everyone answers, and then there is a pause, as of somebody waiting to be
          called."
        - "{one} has everyone sign. There is the right number of names, and one more line used."
    - who: two
      meets: one
      text:
        - "{two} points out that it has done no harm so far, and that it does not yet know that they know."
        - "{two} asks {one} how long they have known each other. Neither can remember meeting."
  climax:
    who: one
    meets: two
    at: spot
    text: The votes on the count are to be taken
  endings:
    counted:
      text: The count is to be taken nightly. The motion passes with one vote more than there are voters.
      because: it is better to know
      backer: one
      choice: counting
      changes:
        - {change: place, place: spot, about: "{spot.about} Heads are counted here, and come out wrong."}
    a place laid:
      text: "The counting stops. A spare place is laid at {spot}, and cleared afterwards, used."
      because: it may only want to be included
      backer: two
      choice: not counting
      changes:
        - {change: place, place: spot, about: "{spot.about} A spare place is always laid."}
    right:
      text: The next count comes out right. Nobody can think who is missing.
      because: the number was all that anyone had checked
      weight: 0.4
  otherwise: right

the same dream:
  title: The Same Dream
  question: "Will {one} tell {two} how the dream ends?"
  days: 4
  moods: dark
  roles:
    one: {}
    two: {to: one, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    dream: [a stair that goes down from their own bed, "a long table with everyone at it, facing away", black
      water rising without a sound, a door with their names on the inside]
  opening:
    - "{one} and {two} have found that they have the same dream, of {dream}. {one} is a night ahead."
    - "{two} began to tell a dream of {dream}, and {one} finished the sentence."
  beats:
    - who: two
      meets: one
      at: spot
      text:
        - "{two} asks what happens next. {one} asks {two} to try staying awake."
        - "{one} and {two} each draw it, apart. The drawings join up."
    - who: one
      text:
        - "{one} has not lain down for two nights, and has begun to see it anyway."
        - "{one} wakes standing outside {two}'s door."
  climax:
    who: one
    meets: two
    at: spot
    text: "{one} has reached the end of the dream, and is to meet {two}"
  endings:
    watch:
      choice: tell it
      text: "{one} tells it. From now on they keep the same hours, so that one can wake the other."
      because: in the dream, each was alone
      reasons:
        - who: one
          to: two
          feels_at_least: 3
          text: "{one} will not let {two} get there unwarned"
      changes:
        - {change: habit, who: one, other: two}
    seen:
      choice: keep it back
      text: "{one} will not say. Next morning {two} has seen it too, and what {one} did in it."
      because: "it was only a dream, and it was just like {one}"
      changes:
        - {change: tie, who: one, other: two, kind: rival, feeling: -3}
    passed:
      choice: wait for it to pass
      text: It stops for both on the same night. At breakfast somebody else looks tired.
      because: it has moved on
  otherwise: passed

the offering:
  title: What Is Left Out
  question: "Should the {gift} still be left out at {spot}?"
  days: 4
  moods: dark
  vote: true
  roles:
    keeper: {}
    doubter: {to: keeper, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    gift: [bread, salt, lit lamp, bowl of water]
  opening:
    - "Every night {keeper} leaves the {gift} out at {spot}, as somebody always has. {doubter} calls it waste,
      and wants a vote."
    - "{doubter} took in the {gift} that {keeper} leaves out at {spot}. In the morning every door stood open."
  beats:
    - who: doubter
      meets: keeper
      at: spot
      feeling: -1
      text:
        - "{doubter} asks who it is for. {keeper} says that it is so that they never find out."
        - "{keeper} shows {doubter} the list of those who have done it. There is one gap, and after it the
          names all change."
    - who: doubter
      at: spot
      text:
        - "{doubter} sits up to watch the {gift}, and remembers nothing after two."
        - "{doubter} is seen, very late, putting a little more out."
  climax:
    who: keeper
    meets: doubter
    at: spot
    text: "The votes on the {gift} are to be counted"
  endings:
    kept up:
      text: The custom stays, and the amount is doubled, to make up.
      because: it is a small price, whatever it buys
      backer: keeper
      choice: keeping it up
      changes:
        - {change: place, place: spot, about: "{spot.about} The {gift} is left out here nightly."}
    stopped:
      text: "The custom is ended. Nothing happens, night after night, and {keeper} will not speak to {doubter}
        while they wait."
      because: nobody would admit to believing it
      backer: doubter
      choice: ending it
      changes:
        - {change: tie, who: keeper, other: doubter, kind: rival, feeling: -3}
    in secret:
      text: Nothing is decided. That night it is left out by eleven different people.
      because: nobody wanted to be the one
      weight: 0.4
  otherwise: in secret

the voice:
  title: Somebody Calling
  question: "Will {hearer} answer the voice?"
  days: 4
  moods: dark
  roles:
    hearer: {}
    friend: {to: hearer, feels_at_least: 0}
  places:
    spot: {}
  words:
    voice: [a sister long dead, a lost friend, a child left behind, a first love]
  opening:
    - "{hearer} has been hearing the voice of {voice} at {spot}, from just out of sight. It cannot be, and it
      knows {hearer.their} old pet name."
    - "{friend} came on {hearer} at {spot}, listening to nothing, and smiling. {hearer} says that it is
      {voice}."
  beats:
    - who: hearer
      at: spot
      text:
        - "The voice asks {hearer} to come a little nearer, as it cannot see well."
        - "The voice gets one memory wrong, and {hearer} corrects it. Next time it has it right."
    - who: friend
      meets: hearer
      feeling: 1
      text:
        - "{friend} has heard it too, when {hearer} was not there. It was practising."
        - "{friend} asks {hearer} to think what the real one would have wanted."
  climax:
    who: hearer
    meets: friend
    at: spot
    text: "The voice has asked {hearer} to come, and {friend} is coming too"
  endings:
    held back:
      choice: go to it
      text: "{hearer} takes a step, and {friend} holds on. The voice says something in quite another tone, and
        stops."
      because: "{friend}'s hand was warm"
      reasons:
        - who: hearer
          to: friend
          feels_at_least: 3
          text: "{friend}'s was the voice that {hearer} trusted more"
      changes:
        - {change: tie, who: hearer, other: friend, feeling: 5}
    robbed:
      choice: let {friend} silence it
      text: "{friend} shouts it down, and it does not come again. {hearer} knows what it was, and still cannot
        forgive {friend}."
      because: it was very like
      changes:
        - {change: tie, who: hearer, other: friend, feeling: -2}
    goodbye:
      choice: say goodbye
      text: "{hearer} says goodbye to it, kindly, and walks away. It goes on calling for some nights, and then
        tries other names."
      because: there had been no goodbye the first time
  otherwise: goodbye

the stain:
  title: It Comes Back
  question: "Can {scrubber} get rid of the {growth} at {spot}?"
  days: 5
  moods: dark
  roles:
    scrubber: {}
    helper: {}
    tender: {to: scrubber, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    growth: [stain, grey mould, frost, crack]
  opening:
    - "There is a patch of {growth} at {spot} that is back each morning, a little larger. {scrubber} has
      noticed that it has shoulders."
    - "{scrubber} has cleared the {growth} from {spot} four times. {tender} has asked {scrubber.them} to leave
      it alone."
  beats:
    - who: tender
      meets: scrubber
      at: spot
      text:
        - "{tender} says that it is not hurting anyone, and stands between it and {scrubber}."
        - "{scrubber} sees a little of the same on {tender}'s wrist, before the sleeve comes down."
  climax:
    who: scrubber
    meets: tender
    at: spot
    text: "{scrubber} is to deal with the {growth} for good"
  plan:
    who: scrubber
    aim: "find what will stop the {growth}"
    wants: [a remedy]
    moves:
      - name: take a sample
        verb: search
        at: spot
        gives: a sample
        text: "{scrubber} takes a sample. By evening it is on the side of the jar nearest the bed."
      - name: "show it to {helper}"
        verb: ask
        other: helper
        needs: [a sample]
        gives: a weakness
        text: "{helper} finds that it draws back from salt, and from being looked at."
        fails: "{helper} takes one look and asks for it to be taken outside."
      - name: try things on it
        verb: make
        needs: [a sample]
        gives: a weakness
        cost: 3
        text: "{scrubber} tries eleven things. Salt makes it flinch."
      - name: "get salt from {helper}"
        verb: borrow
        other: helper
        needs: [a weakness]
        gives: salt
        text: "{helper} hands over all the salt but a cupful."
        fails: "{helper} has none. {tender} borrowed it all yesterday."
      - name: mix the remedy
        verb: make
        needs: [salt]
        spends: [salt]
        gives: a remedy
        text: "{scrubber} mixes it, with the door locked."
      - name: hang something over it
        verb: make
        gives: a curtain
        text: "{scrubber} hangs a cloth over it. The cloth moves."
  endings:
    cleared:
      text: "It comes away in one piece. {tender} cries out, and then looks round like somebody waking, and
        asks what day it is."
      because: it had not yet got far in
      success: true
      changes:
        - {change: tie, who: scrubber, other: tender, kind: friend, feeling: 3}
    covered:
      text: "It goes too deep to get out. {scrubber} covers it over, and marks the edge, with the date."
      because: it is not on the surface that it lives
      success: true
      changes:
        - {change: place, place: spot, about: "{spot.about} One wall is covered, and its edge is marked."}
    gone:
      text: In the morning the wall is clean. There are marks on the floor, leading off.
      because: it had finished
  otherwise: gone

the summons:
  title: "{called} Is Sent For"
  question: "Will {called} go where the others went?"
  days: 6
  moods: dark
  day: 40
  every: 90
  roles:
    called: {single: true, owns: false, age_at_least: 18}
    friend: {to: called, feels_at_least: 1}
  places:
    spot: {}
  words:
    sign: [a chalk mark on the door, a small wet stone on the pillow, "a date, scratched inside a cup"]
  opening:
    - "{called} has found {sign}. Those who had it before all left within the week, and none has written."
    - "There was {sign} at {called}'s this morning. People are being very kind, and {friend} is furious with
      them."
  beats:
    - who: friend
      meets: called
      feeling: 1
      text:
        - "{friend} gets rid of it. By night it is back, and {called} seems almost pleased."
        - "{friend} asks where {called} would even go. {called} points, without having to think."
    - who: called
      at: spot
      text:
        - "{called} returns everything that {called.they} has borrowed."
        - "{called} is found at {spot}, facing the way out, with no memory of getting up."
  climax:
    who: called
    meets: friend
    at: spot
    text: "It is {called}'s last night, and {friend} is to sit up"
  endings:
    gone:
      choice: go
      text: "{friend} shuts both eyes for a moment only. {called}'s things are gone, and the door is closed
        from outside, gently."
      because: "{called} had been on the way for days"
      changes:
        - {change: leave, who: called}
    held:
      choice: hold on to {friend}
      text: "{friend} talks all night, of small things, and does not let go. In the morning {called} is
        hungry."
      because: it can only ask
      reasons:
        - who: called
          to: friend
          feels_at_least: 3
          text: "{called} had somebody to stay for"
      changes:
        - {change: tie, who: called, other: friend, feeling: 5}
    passed over:
      text: "Nothing comes. {called} is relieved, and later, to {called.their} own horror, a little hurt."
      because: it may have had the wrong door
      weight: 0.7
  otherwise: passed over
