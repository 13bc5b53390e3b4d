# Work, love, homes and the cast, told gravely. docs/story-files.md explains the fields.

the understudy:
  title: Another Pair of Hands
  question: "Will {master} trust {learner} with the work?"
  days: 5
  moods: [earnest, dark]
  day: 10
  every: 45
  roles:
    master: {works: true, colleagues_at_most: 1}
    learner: {to: master, works_with: false, owns: false, age_at_least: 18, feels_at_least: 0}
  places:
    shop: {work_of: master}
  words:
    slip: [a mistake that could have hurt somebody, an hour that is not accounted for, "a fall, with nobody
      there"]
  opening:
    - "After {slip}, {master} has admitted that {shop} needs a second person. {learner} has asked for the
      place."
    - "Only {master} knows how {shop} is run, and there has been {slip}. {learner} is to have a trial."
  beats:
    - who: master
      meets: learner
      at: shop
      feeling: -1
      text:
        - "{master} gives {learner} the rules of {shop}, and will not explain the last one."
        - "{learner} notices something that {master} has missed, and has to decide whether to say so."
    - who: learner
      meets: master
      at: shop
      feeling: 1
      text:
        - "Something goes wrong at {shop}, and {learner} stays put and does as told."
        - "{master} leaves {learner} alone at {shop} for an hour, and spends it just outside."
  climax:
    who: master
    meets: learner
    at: shop
    text: "{master} is to say whether {learner} stays on"
  endings:
    taken on:
      choice: take {learner} on
      text: "{master} tells {learner} the part of the work that is not in the rules. {learner} comes back the
        next day even so."
      because: it cannot all rest on one person
      weight: 1.4
      reasons:
        - who: master
          to: learner
          feels_at_least: 3
          text: "{master} sleeps better for knowing that {learner} is there"
      changes:
        - {change: job, who: learner, other: master}
    spared:
      choice: spare {learner}
      text: "{master} says no, and that it is because {master.they} likes {learner}."
      because: "{master} knows what the work takes out of a person"
      changes:
        - {change: tie, who: master, other: learner, feeling: 3}
    alone:
      text: "{learner} withdraws. {master} goes on alone, a little more slowly."
      because: it was more than it looked from outside
  otherwise: alone

the handover:
  title: "{elder} Lays It Down"
  question: "Will {elder} give up the work to {heir}?"
  days: 6
  moods: [earnest, dark]
  day: 40
  every: 90
  roles:
    elder: {works: true, age_at_least: 50}
    heir: {to: elder, owns: false, age_at_least: 18, age_at_most: 49}
  places:
    shop: {work_of: elder}
  words:
    failing: [eyes, hands, memory, nerves]
  opening:
    - "{elder} can no longer trust {elder.their} {failing}, and {heir} has been quietly putting things right."
    - "{heir} has found out about {elder}'s {failing}, and been asked to keep it quiet until the end of the
      week."
  beats:
    - who: heir
      meets: elder
      at: shop
      feeling: -1
      text:
        - "{heir} corrects {elder}'s work, and is caught doing it."
        - "{elder} asks {heir} who else has noticed. {heir} is slow to answer."
    - who: elder
      at: shop
      text:
        - "{elder} stays behind at {shop} and does the hardest task once more, perfectly, for nobody."
        - "{elder} labels everything at {shop}, in large letters."
  climax:
    who: elder
    meets: heir
    at: shop
    text: "{elder} is to decide about the work"
  endings:
    laid down:
      choice: hand it over
      text: "{elder} hands it all to {heir}, says where the dangers are, and leaves before the day's work
        begins."
      because: better a year early than a day late
      changes:
        - {change: job, who: heir, other: elder}
        - {change: job, who: elder}
    shared:
      choice: share it
      text: "{heir} takes on the work, and {elder} stays to say when it is wrong."
      because: between them they make one good worker
      changes:
        - {change: job, who: heir, other: elder}
    clung to:
      choice: hold on
      text: "{elder} says that there is nothing the matter. {heir} goes on checking."
      because: "{elder} does not know what would be left"
  otherwise: clung to

the warden:
  title: Someone to Answer for It
  question: "Will {one} or {two} be warden?"
  days: 5
  moods: [earnest, dark]
  vote: true
  day: 10
  every: 60
  roles:
    one: {age_at_least: 18}
    two: {to: one, age_at_least: 18, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    rule: [a count of heads each night, locks on the stores, a rule that nobody goes alone, a curfew]
  opening:
    - "When the alarm was raised, nobody knew who was in charge. There is to be a warden. {one} wants {rule},
      and {two} stands against it."
    - "{one} says that {town} needs a warden, and {rule}. {two} is standing so that it will not be {one}."
  beats:
    - who: one
      at: spot
      hosts: an open meeting
      text:
        - "{one} lists what has gone wrong this year. Put together, it is more than anyone had thought."
        - "{one} is asked who will watch the warden, and has no answer ready."
    - who: two
      meets: one
      feeling: -1
      text:
        - "{two} asks what {one} is really afraid of. {one} nearly says."
        - "{one} offers {two} the second place. {two} asks for it in writing, and shows it round."
  climax:
    who: one
    meets: two
    at: spot
    text: The votes for warden are to be counted
  endings:
    first:
      text: "{one} is warden. There is {rule} from tonight, and some people sleep better."
      because: people were frightened
      backer: one
      choice: "{one}"
      changes:
        - {change: office, office: warden, who: one}
    second:
      text: "{two} is warden, and is shown what the last one in charge wrote down. {two} says no more against
        {rule}."
      because: people did not want to be ruled by their fears
      backer: two
      choice: "{two}"
      changes:
        - {change: office, office: warden, who: two}
    nobody:
      text: Too few vote for it to count. Things stay as they are.
      because: to choose a warden was to admit to needing one
      weight: 0.2
  otherwise: nobody

the nearness:
  title: "{suitor} and {beloved}"
  question: "Will {beloved} let {suitor} closer?"
  days: 5
  moods: [earnest, dark]
  day: 15
  every: 30
  roles:
    suitor: {single: true}
    beloved: {single: true, to: suitor, may_court: true, years_apart_at_most: 14, feels_at_least: 0}
  places:
    spot: {}
  words:
    moment: [the night that the lights failed, a long watch together, a narrow escape]
  opening:
    - "Since {moment}, {suitor} looks for {beloved} first in every room."
    - "{suitor} said something to {beloved} during {moment}, thinking that there might not be another chance.
      There has been."
  beats:
    - who: suitor
      meets: beloved
      at: spot
      feeling: 1
      text:
        - "{suitor} and {beloved} talk until the place is empty, about everything else."
        - "{suitor} has mended something of {beloved}'s without being asked, and does not mention it."
    - who: beloved
      text:
        - "{beloved} thinks of the last time, and how that ended, and of how small this place is."
        - "{beloved} hears a step outside, knows whose it is, and waits for a knock that does not come."
  climax:
    who: beloved
    meets: suitor
    at: spot
    text: "{beloved} is to give {suitor} an answer"
  endings:
    together:
      choice: say yes
      text: "{beloved} says that it is a bad time and a bad place for it, and takes {suitor}'s hand."
      because: there may not be a better one
      weight: 1.3
      reasons:
        - who: beloved
          to: suitor
          feels_at_least: 3
          text: "{beloved} had been looking for {suitor} too"
      changes:
        - {change: tie, who: suitor, other: beloved, kind: sweetheart, feeling: 4}
    friends:
      choice: stay friends
      text: "{beloved} says no, and asks {suitor} not to go away because of it. {suitor} does not."
      because: "{beloved} needs a friend more"
      changes:
        - {change: tie, who: suitor, other: beloved, kind: friend, feeling: 3}
    unspoken:
      choice: leave it unsaid
      text: They agree that people say things at such times.
      because: neither could afford to be wrong
  otherwise: unspoken

the vow:
  title: For Good
  question: "Will {one} and {two} marry, or part?"
  days: 5
  moods: [earnest, dark]
  day: 60
  every: 45
  roles:
    one: {}
    two: {to: one, tie: sweetheart}
  places:
    spot: {}
  words:
    doubt: [means to leave one day, has never told the whole of the past, will not speak of next year]
  opening:
    - "{one} has asked {two} to marry. But {two} {doubt}, and both know it."
    - "{two} {doubt}. {one} has lived with that until now, and has asked for an answer either way."
  beats:
    - who: one
      meets: two
      feeling: -1
      text:
        - "{one} asks a plain question, and {two} answers a different one."
        - "{two} asks why things cannot stay as they are. {one} says that they have not been."
    - who: two
      at: spot
      text:
        - "{two} tries to picture the place without {one}, and finds it easy, and is frightened."
        - "{two} goes to where they first spoke, and it is smaller."
  climax:
    who: two
    meets: one
    at: spot
    text: "{two} is to answer {one}"
  endings:
    married:
      choice: marry
      text: "{two} tells {one} the worst of it, and {one} asks again. They are married that evening, before
        whoever is there."
      because: "{one} asked twice"
      reasons:
        - who: two
          to: one
          feels_at_least: 3
          text: "{two} has stopped planning without {one}"
      changes:
        - {change: tie, who: one, other: two, kind: spouse, feeling: 5}
    parted:
      choice: part
      text: "{two} cannot say yes, and will not let {one} wait. They part, and still pass each other every
        day."
      because: it was the only honest thing left
      weight: 0.8
      changes:
        - {change: tie, who: one, other: two, kind: former, feeling: 0}
    waiting:
      choice: ask for time
      text: "{two} asks for more time, and {one} gives it, and begins to count."
      because: either answer would have been an end of something
      weight: 0.6
  otherwise: waiting

the estrangement:
  title: A Cold Place at Table
  question: "Will {one} and {two} stay married?"
  days: 6
  moods: [earnest, dark]
  day: 120
  every: 90
  roles:
    one: {}
    two: {to: one, tie: spouse}
  places:
    spot: {}
  words:
    breach: [a choice made for them both, a lie kept up for years, a night when one of them did not come]
  opening:
    - "{two} has learned the truth about {breach}, and has not said a word to {one} since."
    - "{one} and {two} arrive everywhere separately now. It is to do with {breach}."
  beats:
    - who: one
      meets: two
      feeling: -1
      text:
        - "{one} says that it was done out of love. {two} says that that is what makes it hard."
        - "{two} asks whether there is anything else. {one} takes too long."
    - who: two
      at: spot
      text:
        - "{two} sits at {spot} until it empties, so as not to go home."
        - "{two} saves {one} a place from habit, and lets somebody else take it."
  climax:
    who: two
    meets: one
    at: spot
    text: "{two} is to tell {one} where they stand"
  endings:
    parted:
      choice: part
      text: "{two} is not angry any more, and that is how both know. {one} finds somewhere else to live."
      because: it could be forgiven, but not undone
      changes:
        - {change: tie, who: one, other: two, kind: former, feeling: 0}
        - {change: home, who: one}
    begun again:
      choice: begin again
      text: "{two} sets terms, and the first is that they spend their free hours together until it is easy."
      because: there is more behind them than this
      reasons:
        - who: two
          to: one
          feels_at_least: 3
          text: "{two} would still choose {one}"
      changes:
        - {change: habit, who: one, other: two}
    endured:
      choice: carry on as you are
      text: They go on. It is not mentioned, and it is always there.
      because: neither can imagine the other thing
  otherwise: endured

the shelter:
  title: "A Place for {guest}"
  question: "Will {guest} stay on at {host}'s?"
  days: 5
  moods: [earnest, dark]
  day: 15
  every: 45
  roles:
    host: {}
    guest: {to: host, lives_with: false, single: true, age_at_least: 18, tie: [friend, none, kin], feels_at_least: 0}
  places:
    house: {home_of: host}
  words:
    cause: [the cold, a sound in the wall, the quiet, bad dreams]
  opening:
    - "{guest} came to {host}'s door late at night and asked to sleep on the floor. It is because of {cause}."
    - "{guest} has not slept at home for a week, on account of {cause}. {host} found out, and made up a bed."
  beats:
    - who: guest
      meets: host
      at: house
      feeling: 1
      text:
        - "{guest} sleeps for eleven hours at {house}, and {host} goes about on tiptoe."
        - "{host} asks no questions, and {guest} answers some of them."
    - who: host
      text:
        - "{host} goes to {guest}'s to fetch a few things, and does not care to stay there either."
        - "{host} notices having laid two places, and having slept better."
  climax:
    who: host
    meets: guest
    at: house
    text: "{host} and {guest} are to settle how long it is for"
  endings:
    stays:
      choice: take {guest} in
      text: "{host} fetches the rest of {guest}'s things, and shuts that door behind {host.them}. {guest}
        lives at {house} now."
      because: nobody should have to be there alone
      weight: 1.3
      changes:
        - {change: home, who: guest, other: host}
    visits:
      choice: visit instead
      text: "{guest} goes back, and {host} calls each evening to see the light on."
      because: "{guest} has to know that it can be done"
      changes:
        - {change: tie, who: host, other: guest, feeling: 4}
    goes back:
      choice: let {guest} go
      text: "{guest} says that it is better now, and goes back. The light there stays on all night."
      because: "{guest} will not be a burden"
  otherwise: goes back

the unlisted:
  title: One More Than Expected
  question: "Will {stranger} be let stay {town.in}?"
  days: 5
  moods: [earnest, dark]
  day: 8
  every: 50
  roles:
    stranger: {stranger: new}
    host: {}
    boss: {works: true, colleagues_at_most: 1}
  places:
    spot: {}
    shop: {work_of: boss}
  words:
    token: [a letter from somebody long gone, no belongings at all, a key that fits something here, papers in
      another name]
  opening:
    - "Somebody called {stranger.name} has arrived unannounced, with {token}. {host} has vouched for
      {stranger.them}, for five days."
    - "{host} found a stranger at {spot}, worn out, with {token}. The name given is {stranger.name}."
  opening_changes:
    - {change: arrive, who: stranger}
  beats:
    - who: host
      meets: stranger
      at: spot
      feeling: 1
      text:
        - "{host} shows {stranger} the way about, and notices that {stranger.they} turns before being told
          to."
        - "{host} asks what {stranger} left behind. {stranger} asks for a day or two before answering."
    - who: stranger
      meets: boss
      at: shop
      text:
        - "{stranger} works a day for {boss} without being asked, and knows the work."
        - "{boss} checks {stranger}'s story. Most of it is true."
  climax:
    who: stranger
    meets: [host, boss]
    at: spot
    text: "It is to be settled whether {stranger} stays"
  endings:
    hired:
      choice: tell them the rest
      text: "{stranger} tells them the rest of it. {boss} says that work starts early at {shop}."
      because: everyone here came from something
      changes:
        - {change: job, who: stranger, other: boss}
    gone:
      choice: slip away
      text: "{stranger} is gone before it can be settled. The bed is made, and there is a note for {host}."
      because: "{stranger} had found out what {stranger.they} came to"
      weight: 1.2
      changes:
        - {change: leave, who: stranger}
    stays:
      choice: say nothing, and stay
      text: "Nobody says that {stranger} may stay, and nobody says go. {host} stops counting the days."
      because: "there is nowhere to send {stranger.them} back to"
      weight: 0.6
  otherwise: stays

the way out:
  title: One Place Going
  question: "Will {leaver} leave {town}?"
  days: 6
  moods: [earnest, dark]
  day: 50
  every: 75
  roles:
    leaver: {single: true, owns: false, age_at_least: 18}
    friend: {to: leaver, feels_at_least: 1}
  places:
    spot: {}
  words:
    call: [a parent who is failing, a post that will not be offered twice, a child who has started asking]
  opening:
    - "There is a way out at the end of the week, with room for one. {leaver} has reason to take it: {call}."
    - "{leaver} has been settling small debts. {friend} has learned why. It is to do with {call}."
  beats:
    - who: friend
      meets: leaver
      at: spot
      text:
        - "{friend} helps {leaver} to pack, and does it badly."
        - "{friend} asks whether {leaver} would come back. {leaver} says that people always mean to."
    - who: leaver
      at: spot
      text:
        - "{leaver} shows somebody else how to do the small jobs that nobody knew {leaver.they} did."
        - "{leaver} stands at {spot}, trying to fix it in memory."
  climax:
    who: leaver
    meets: friend
    at: spot
    text: "{leaver} is to go, or give up the place"
  endings:
    goes:
      choice: go
      text: "{leaver} goes. {friend} watches for as long as there is anything to see, and then does {leaver}'s
        small jobs."
      because: there may be no other chance
      weight: 1.3
      changes:
        - {change: leave, who: leaver}
    asked:
      choice: stay for {friend}
      text: "{friend} says \"I can't do this place without you.\" {leaver} puts the bag down."
      because: nobody had said so before
      reasons:
        - who: leaver
          to: friend
          feels_at_least: 3
          text: "{leaver} could not leave {friend} here alone"
      changes:
        - {change: tie, who: leaver, other: friend, feeling: 5}
    stays:
      choice: let the hour pass
      text: "{leaver} lets the hour pass, and does not unpack for a month."
      because: "{leaver} no longer knows how to live anywhere else"
      weight: 0.7
  otherwise: stays

the return:
  title: "{absent} Comes Back"
  question: "Is there still a place for {absent}?"
  days: 5
  moods: [earnest, dark]
  day: 30
  every: 45
  roles:
    absent: {stranger: away}
    friend: {}
  places:
    spot: {}
  words:
    mark: [much thinner, grey at the temples, with a new scar, very quiet]
  opening:
    - "{absent} has come back, {mark}, and has not said for how long."
    - "{friend} looked up at {spot} and {absent} was there, {mark}, as if waiting to be asked in."
  opening_changes:
    - {change: arrive, who: absent}
  beats:
    - who: friend
      meets: absent
      at: spot
      feeling: -1
      text:
        - "{friend} tells {absent} what happened here afterwards, and who had to deal with it."
        - "{absent} reaches for something in its old place, and it has been moved."
    - who: absent
      meets: friend
      feeling: 1
      text:
        - "{absent} tells {friend} a little of what it was like out there."
        - "{friend} brings out the things of {absent}'s that were supposed to have been given away."
  climax:
    who: absent
    meets: friend
    at: spot
    text: "{absent} is to stay or go"
  endings:
    forgiven:
      choice: say sorry
      text: "{absent} says sorry for the way of going. {friend} had a speech ready, and does not use it."
      because: "{friend} had kept the things"
      changes:
        - {change: tie, who: absent, other: friend, feeling: 4}
    gone again:
      choice: go again
      text: "{absent} leaves again, and this time says goodbye."
      because: "the place that {absent} missed is not here any more"
      changes:
        - {change: leave, who: absent}
    stays:
      choice: carry on as before
      text: "{absent} takes up the old routine. In a week it is almost as it was."
      because: it was no better anywhere else
      weight: 1.2
  otherwise: stays
