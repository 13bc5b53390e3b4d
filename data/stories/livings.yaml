# Work, ventures and debts. docs/story-files.md explains the fields.

the apprentice:
  title: "{learner} Tries Another Trade"
  question: "Will {master} take {learner} on?"
  days: 5
  moods: comic
  day: 15
  every: 60
  roles:
    master: {works: true, colleagues_at_most: 1}
    learner: {to: master, works_with: false, owns: false, age_at_least: 18, age_at_most: 60, feels_at_least: 0}
  places:
    shop: {work_of: master}
  words:
    test: [sort a drawer that has not been shut for years, watch for a whole morning and touch nothing,
      find the one thing that has been put back wrong, carry something full across a crowded floor]
  opening:
    - "{learner} has been hanging about {shop}, watching {master} work, and has been given a week's trial to
      stop the breathing."
    - "{learner} has remarked that anybody could be the {master.job}. {master} has said to come on Monday,
      then."
  beats:
    - who: master
      meets: learner
      at: shop
      text:
        - "{master} sets {learner} to {test}. It is how {master} was started, and {master} has waited years to
          do it to someone."
        - "{learner} is told to {test}, and asks when the real work begins. {master} has often wondered."
    - who: learner
      meets: master
      at: shop
      feeling: -1
      text:
        - "{learner} improves something at {shop}. It takes {master} until evening to get it back."
        - "{learner} asks why it is done that way. {master} opens {master.their} mouth, and is short with
          everyone for the rest of the day."
    - who: master
      at: shop
      text:
        - "{master} goes over {learner}'s work after hours, looking for the mistake, and then again with a
          better light."
        - "{master} puts up a second coat hook at {shop}, and says that it is for a second coat."
  climax:
    who: master
    meets: learner
    at: shop
    text: "{master} is to say whether {learner} has the job"
  endings:
    hired:
      choice: take {learner} on
      text: "{master} tells {learner} that it was the worst week's work ever seen at {shop}, and to be on time
        tomorrow."
      weight: 1.4
      because: "{learner} made all the same mistakes that {master} did, in the same order"
      reasons:
        - who: master
          to: learner
          feels_at_least: 3
          text: "{master} has got used to having someone to tut at"
      changes:
        - {change: job, who: learner, other: master}
    hobby:
      choice: keep it a hobby
      text: "{master} and {learner} agree that it would be a pity to spoil things by working together, and
        take to meeting afterwards instead."
      because: the best part of each day was the break
      changes:
        - {change: habit, who: learner, other: master}
    cured:
      text: "{learner} hands back the apron before {master} can speak, and goes about telling people that they
        have no idea what the {master.job} goes through."
      because: it looked easier from the other side
      reasons:
        - {who: learner, works: true, text: "{learner}'s own job has never looked so good"}
  otherwise: cured

retirement:
  title: "{elder} Thinks of Stopping"
  question: "Will {elder} really retire?"
  days: 6
  moods: comic
  day: 45
  every: 100
  roles:
    elder: {works: true, age_at_least: 55}
    heir: {to: elder, owns: false, age_at_least: 18, age_at_most: 54}
  places:
    shop: {work_of: elder}
  words:
    dream: [learn the bassoon, sit down, read the long book, find out what happens in the afternoons,
      write to everybody who was wrong]
  opening:
    - "{elder} has announced a wish to retire and {dream}. {heir} has been told to come and learn where
      everything is."
    - "{elder} made a noise getting out of a chair, and has been thinking. There is talk of handing over to
      {heir}, in order to {dream}."
  beats:
    - who: elder
      meets: heir
      at: shop
      text:
        - "{elder} shows {heir} the system. A good deal of it is knowing where to kick."
        - "{elder} writes down for {heir} all that the {elder.job} needs to know, and is upset that it fits on
          one side."
    - who: elder
      text:
        - "{elder} takes a day off for practice, and is seen passing {shop} eleven times."
        - "{elder} takes a day off for practice, sleeps until noon, and is frightened by how nice it is."
    - who: heir
      at: shop
      hosts: "a leaving party for {elder}"
      text:
        - "{heir} makes a speech about {elder} in the past tense. {elder} corrects two dates and has a second
          slice."
        - "{elder} is presented with a clock, and asks what it is for, now."
  climax:
    who: elder
    meets: heir
    at: shop
    text: "{elder} is to hand over to {heir}, or not"
  endings:
    retired:
      choice: retire
      text: "{elder} gives {heir} the keys, explains the one that sticks, and goes off to {dream}, looking
        back only twice."
      weight: 1.3
      because: "{heir} did it differently, and nothing fell down"
      reasons:
        - {who: elder, age_at_least: 70, text: "{elder} has been tired for longer than {elder.they} let on"}
      changes:
        - {change: job, who: heir, other: elder}
        - {change: job, who: elder}
    both:
      choice: half retire
      text: "{elder} retires at noon and is back by two, to help. {heir} has the job, and {elder} has it as
        well."
      because: "it took only the one afternoon to {dream}"
      changes:
        - {change: job, who: heir, other: elder}
    stays:
      choice: keep the keys
      text: "{elder} holds out the keys, and {heir} pulls, and it becomes clear that this is as far as it
        goes. {elder} keeps the presents."
      because: "{elder} does not know who else to be"
      reasons:
        - {who: elder, owns: true, text: "{elder} cannot leave {shop} to people"}
  otherwise: stays

situation wanted:
  title: "{idler} Looks for Work"
  question: "Can {idler} get {boss} to offer a job?"
  days: 5
  moods: comic
  day: 15
  roles:
    idler: {works: false, age_at_least: 18}
    boss: {works: true, colleagues_at_most: 1}
    referee: {}
  places:
    shop: {work_of: boss}
  words:
    sign: [has put the spoons in order of age, has started timing the kettle, has named all the chairs,
      has read the label on everything]
  opening:
    - "{idler} {sign}, and admits that it may be time to get a job. There might be one at {shop}."
    - "{idler} has had enough of leisure, and {sign}. {boss} has been heard to wish for another pair of
      hands."
  beats:
    - who: idler
      meets: boss
      at: shop
      text:
        - "{idler} happens to be passing {shop}, carrying something heavy with ease."
        - "{idler} tells {boss} that {boss.they} looks worn out, and brings it up again later."
  climax:
    who: boss
    meets: idler
    at: shop
    text: "{boss} is to interview {idler}"
  plan:
    who: idler
    aim: "get an interview with {boss}"
    wants: [an interview]
    moves:
      - name: "ask {boss} what is wanted"
        verb: ask
        other: boss
        gives: the requirements
        text: "{boss} wants somebody young, with forty years' experience, who does not hum."
      - name: "study {shop} from outside"
        verb: search
        at: shop
        gives: the requirements
        cost: 3
        text: "{idler} watches {shop} for a day and concludes that the work is mostly looking for the
          scissors."
      - name: write an application
        verb: make
        needs: [the requirements]
        gives: an application
        text: "{idler} writes out a life story in which the gaps are described as research."
      - name: "ask {referee} for a reference"
        verb: ask
        other: referee
        needs: [an application]
        gives: a reference
        text: "{referee} writes that anyone who gets {idler} to work for them will be fortunate."
        fails: "{referee} reads the application and asks who it is about."
      - name: "hand {boss} the papers"
        verb: give
        other: boss
        needs: [an application, a reference]
        spends: [an application]
        gives: an interview
        text: "{boss} reads {idler}'s papers, stands a cup on them, and names a time."
        fails: "{boss} takes {idler}'s papers gratefully and puts them under the short leg of the table."
      - name: "borrow a smart jacket from {referee}"
        verb: borrow
        other: referee
        gives: a smart jacket
        text: "{idler} borrows {referee}'s smart jacket, and can lower one arm."
  endings:
    hired:
      text: "{boss} asks where {idler} expects to be in five years. {idler} says sitting down. It is the first
        honest answer that {boss} has had, and {idler} starts tomorrow."
      success: true
      weight: 1.6
      because: "{idler} found the scissors during the interview"
      changes:
        - {change: job, who: idler, other: boss}
    declined:
      text: "{boss} offers the job. {idler} asks what time it starts, asks again, and proposes that they just
        see more of each other socially."
      success: true
      because: being wanted was the main thing
      changes:
        - {change: habit, who: idler, other: boss}
    idle:
      text: "There is no interview, only a cup of tea. {idler} goes home worn out by the week, and feels
        entitled to a rest."
      because: the paperwork was a job in itself
  otherwise: idle

the keys:
  title: "The Keys of {shop}"
  question: "Will {owner} hand {shop} over to {bidder}?"
  days: 6
  moods: comic
  day: 45
  every: 150
  roles:
    owner: {owns: true, colleagues_at_most: 1}
    bidder: {to: owner, owns: false, age_at_least: 21, age_at_most: 65}
  places:
    shop: {work_of: owner}
  words:
    idea: [cushions, a loyalty card, a theme, moving everything slightly to the left, music]
  opening:
    - "{owner} said, on a bad day, that anybody who wanted {shop} could have it. {bidder} has turned up with a
      tape measure."
    - "{bidder} has made {owner} an offer for {shop}. {owner} laughed for some time, and then asked to hear
      the figure again."
  beats:
    - who: bidder
      meets: owner
      at: shop
      feeling: -1
      text:
        - "{bidder} walks round {shop} knocking on things, and speaks of {idea}. {owner} follows, apologising
          to the things."
        - "{bidder} asks to see the accounts. {owner} brings a spike and a tin."
    - who: owner
      at: shop
      text:
        - "{owner} stays late at {shop} and finds, behind a shelf, the list of what {owner.they} was going to
          do with it."
        - "{owner} works out what {shop} has paid by the hour, and has a small drink."
    - who: bidder
      meets: owner
      at: shop
      feeling: 1
      text:
        - "{bidder} minds {shop} for one afternoon, and afterwards asks {owner}, humbly, how anyone has
          lunch."
        - "{bidder} tries out {idea} for a day. People like it, and {owner} feels betrayed by every one of
          them."
  climax:
    who: owner
    meets: bidder
    at: shop
    text: "{owner} is to answer {bidder}'s offer for {shop}"
  endings:
    sold:
      choice: hand it over
      text: "{shop} is {bidder}'s. {owner} stays on as staff, and is the first to complain about the
        management."
      weight: 1.2
      because: "{owner} would like to lie awake about something else"
      reasons:
        - {who: owner, age_at_least: 60, text: "{owner} has carried those keys long enough to walk crooked"}
      changes:
        - {change: job, who: bidder, other: owner}
        - {change: place, place: shop, who: bidder}
    partners:
      choice: go into partnership
      text: "{owner} keeps the keys and takes {bidder} on, with a free hand in the matter of {idea} and in
        nothing else."
      because: it was pleasant to have somebody else care about the place
      reasons:
        - who: owner
          to: bidder
          feels_at_least: 3
          text: "{owner} likes {bidder} too well to sell it to {bidder.them}"
      changes:
        - {change: job, who: bidder, other: owner}
    not for sale:
      choice: refuse
      text: "{owner} tears up the offer and, the following week, introduces {idea} as {owner.their} own
        notion."
      because: nothing makes a thing precious like somebody measuring it
  otherwise: not for sale

the walkout:
  title: "{hand} Downs Tools"
  question: "Will {chief} give {hand} {demand}?"
  days: 3
  moods: comic
  roles:
    chief: {owns: true}
    hand: {to: chief, works_with: true, owns: false}
  places:
    shop: {work_of: chief}
  words:
    demand: [a stool, a mug that nobody else uses, a weekly thank-you, a say in where things go,
      a proper title]
  opening:
    - "{hand} is on strike at {shop} until {chief} provides {demand}. The picket line is {hand}."
    - "{hand} has asked {chief} for {demand} for the last time, and has made a placard."
  beats:
    - who: hand
      meets: chief
      at: shop
      feeling: -1
      text:
        - "{hand} pickets {shop}, and calls in through the door that {chief} is doing it wrong."
        - "{hand} has a chant, but it needs two. {chief}, passing, supplies the response from habit."
    - who: chief
      at: shop
      text:
        - "{chief} does both jobs, and discovers a number of things that had seemed to happen by themselves."
        - "{chief} takes a hot drink out to the picket line, and they discuss the management."
  climax:
    who: chief
    meets: hand
    at: shop
    text: "{chief} is to meet the whole of the workforce, {hand}, for talks"
  endings:
    won:
      choice: give in
      text: "{chief} grants {demand}. {hand}, who had a speech ready for defeat, gives it anyway. The terms go
        up on the wall."
      because: "{chief} cannot find anything"
      reasons:
        - {who: chief, to: hand, feels_at_least: 3, text: "{chief} had honestly not known that it mattered"}
      changes:
        - {change: place, place: shop, about: "{shop.about} A notice guarantees {hand} {demand}."}
    joined:
      choice: join the strike
      text: "{chief} hears the case for {demand}, realises that {chief.they} has never had that either, and
        joins the strike. They both take the afternoon off."
      because: the grievance was sound and there was nobody higher up
      changes:
        - {change: habit, who: chief, other: hand}
    lost:
      choice: stand firm
      text: "{hand} goes back to work without {demand}, and does everything exactly as told. {chief} does not
        expect to hold out long."
      because: "{hand} could not stand watching it done badly"
      weight: 0.5
      reasons:
        - {who: chief, to: hand, feels_at_most: 1, text: "{chief} does not give in to placards"}
  otherwise: lost

the venture:
  title: "{founder} Goes into Business"
  question: "Will anybody buy {founder}'s {product}?"
  days: 5
  moods: comic
  roles:
    founder: {}
    backer: {to: founder, tie: [friend, none], feels_at_least: 0}
    customer: {}
  places:
    spot: {}
  words:
    product: [savoury toffee, reversible slippers, bottled gravy, scented string, indoor hats,
      travelling custard]
  opening:
    - "{founder} has seen a gap in the market, and it is {product}. All that is needed is money, materials and
      demand."
    - "{founder} woke at three with the words \"{product}\" and has not been the same since. {backer} is
      thought to have savings."
  beats:
    - who: founder
      at: spot
      text:
        - "{founder} asks passers-by whether they would buy {product}, and puts down \"Pardon?\" as a yes."
        - "{founder} spends the whole day on the name of the firm, and settles on {founder}'s."
  climax:
    who: founder
    meets: [backer, customer]
    at: spot
    text: "{founder} is to launch {product} upon the public"
  plan:
    who: founder
    aim: have stock to sell and a first order
    wants: [stock, a first order]
    moves:
      - name: make a sample
        verb: make
        gives: a sample
        text: "{founder} makes a sample of {product}, and airs the place afterwards."
      - name: "talk {backer} into investing"
        verb: persuade
        other: backer
        needs: [a sample]
        gives: capital
        text: "{backer} examines the sample and invests, on condition that it is taken away."
        fails: "{backer} examines the sample and remembers that the money is all tied up."
      - name: go through every pocket
        verb: search
        needs: [a sample]
        gives: capital
        cost: 4
        text: "{founder} goes through every pocket and cushion at home, and is capitalised."
        fails: "{founder} goes through every pocket at home, and raises a button."
      - name: make the first batch
        verb: make
        needs: [capital]
        spends: [capital]
        gives: stock
        text: "{founder} makes sixty lots of {product}. There is now a path from the bed to the door."
      - name: "get an order from {customer}"
        verb: persuade
        other: customer
        needs: [a sample]
        gives: a first order
        text: "{customer} orders one, in order to be allowed to get past."
        fails: "{customer} asks what it is for. {founder} had not expected anything so technical."
      - name: paint a sign
        verb: make
        gives: a sign
        text: "{founder} paints a sign, starting with letters that are too big."
  endings:
    craze:
      text: "Everything is sold in an hour. It turns out that there is nothing like {product} for stopping a
        draught, and {founder} is not proud."
      success: true
      sequel: the proceeds
      because: the public knows what it wants, if not what it is for
      changes:
        - {change: place, place: spot, about: "{spot.about} {founder}'s {product} can be had here."}
    one sale:
      text: "{customer} buys one. {founder} and {backer} sit among the other fifty-nine and laugh until it
        hurts, and are friends for life or until it is used up."
      success: true
      because: the gap in the market was there for a reason
      changes:
        - {change: tie, who: founder, other: backer, kind: friend, feeling: 4}
    unlaunched:
      text: "The launch consists of {founder} describing {product} with gestures. Several people say that they
        would have bought some, now that it is safe."
      because: the world is not ready
  otherwise: unlaunched

the proceeds:
  title: The Proceeds
  question: "How will {founder} and {backer} split what {product} brought in?"
  days: 3
  moods: comic
  sequel: true
  roles:
    founder: {}
    backer: {to: founder, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    product: [savoury toffee, reversible slippers, bottled gravy]
  opening:
    - "There is a tin with the profits of {product} in it. {founder} remembers saying \"a share\". {backer}
      remembers \"half\"."
    - "Now that there is money in {product}, {backer} has begun saying \"our idea\", and {founder} has begun
      hiding the tin."
  beats:
    - who: backer
      meets: founder
      feeling: -1
      text:
        - "{backer} sends {founder} a bill for encouragement. {founder} sends one back for listening to it."
        - "{founder} and {backer} count the tin in turns, and get a smaller total each time."
    - who: founder
      at: spot
      text:
        - "{founder} finds the napkin on which it was all agreed. The figure is under the gravy."
        - "{founder} eats an expensive lunch alone, and keeps starting to say how good it is."
  climax:
    who: founder
    meets: backer
    at: spot
    text: "{founder} is to open the tin in front of {backer}"
  endings:
    halves:
      choice: go halves
      text: "{founder} counts it into two heaps and pushes the odd coin across. {backer} pushes it back. This
        goes on for the rest of the friendship."
      because: it was more fun when they were going to be ruined
      reasons:
        - {who: founder, to: backer, feels_at_least: 3, text: "{backer} listened when nobody else would"}
      changes:
        - {change: tie, who: founder, other: backer, kind: friend, feeling: 4}
    split:
      choice: pay to the letter
      text: "{founder} pays {backer} to the letter. {backer} goes into {product} independently, directly
        opposite."
      because: there was just enough money to fall out over
      changes:
        - {change: tie, who: founder, other: backer, kind: rival, feeling: -3}
    spent:
      choice: spend it
      text: After expenses, the tin holds the price of two buns. They have the buns.
      because: neither had thought to count the cost of the tin
  otherwise: spent

the inspection:
  title: The Inspector Is Coming
  question: "Will {shop} pass its inspection?"
  days: 5
  moods: comic
  roles:
    keeper: {works: true}
    helper: {}
    hoarder: {}
  places:
    shop: {work_of: keeper}
  words:
    horror: [a cupboard that has to be leaned on, a smell with no address, a stain that has been given a name,
      a lever that nobody has dared to pull]
  opening:
    - "{shop} is to be inspected, for the first time in memory. {keeper} has read the letter twice and is
      thinking about {horror}."
    - "A notice of inspection has reached {keeper}, having been under something since it came. {shop} has five
      days, and {horror}."
  beats:
    - who: keeper
      at: shop
      text:
        - "{keeper} tries to see {shop} as a stranger would, and has to be given a chair."
        - "{keeper} is extremely charming to somebody with a clipboard, who has come about something else."
  climax:
    who: keeper
    meets: helper
    at: shop
    text: "{shop} is to be inspected, with {keeper} standing in front of things"
  plan:
    who: keeper
    aim: "get {shop} fit to be seen"
    wants: [a clean bill, a logbook]
    moves:
      - name: "borrow the regulations from {hoarder}"
        verb: borrow
        other: hoarder
        gives: the regulations
        text: "{hoarder} has a copy of the regulations, and lends it once the bed has been propped on
          something else."
        fails: "{hoarder} has a copy of the regulations, and is in the middle of it and wants to see how it
          ends."
      - name: hunt for the regulations
        verb: search
        at: shop
        gives: the regulations
        cost: 3
        text: "{keeper} finds the regulations at {shop}, blocking an exit."
      - name: "get {helper} to lend a hand"
        verb: persuade
        other: helper
        needs: [the regulations]
        gives: a second pair of hands
        text: "{keeper} reads {helper} the page about penalties, with feeling. {helper} goes to find some
          gloves."
        fails: "{helper} comes to look at {horror}, and remembers an aunt."
      - name: deal with the worst of it
        verb: make
        at: shop
        needs: [a second pair of hands]
        gives: a clean bill
        text: "{keeper} and {helper} tackle {horror}. They agree never to describe it."
        fails: "{keeper} and {helper} tackle {horror}, and now there are two."
      - name: write up the logbook
        verb: make
        needs: [the regulations]
        gives: a logbook
        text: "{keeper} writes up six years of daily checks, in three inks, with a cold in the second year."
      - name: bake something for the inspector
        verb: make
        gives: a cake
        text: "{keeper} bakes a cake that is in no sense a bribe."
  endings:
    passed:
      text: "The inspector ticks every box and calls {shop} \"broadly satisfactory\". {keeper} has it framed."
      success: true
      because: the logbook was the best thing that the inspector had read all year
      changes:
        - {change: place, place: shop, about: "{shop.about} A certificate calls it broadly satisfactory."}
    unvisited:
      text: "The inspector puts a head in, says \"That all looks fine\", and goes. {keeper} and {helper} run
        after, begging to have the corners looked at."
      success: true
      because: the inspector had a connection to catch
      changes:
        - {change: tie, who: keeper, other: helper, feeling: 3}
    warned:
      text: "The inspector finds {horror}, sends for a colleague to come and see, and leaves a warning that
        has to be displayed. It brings in a good many visitors."
      because: there is only so much that one person can stand in front of
      changes:
        - {change: place, place: shop, about: "{shop.about} An official warning mentions {horror}."}
  otherwise: warned

the invention:
  title: "{inventor}'s Machine"
  question: "Will {inventor}'s machine for {purpose} work?"
  days: 5
  moods: comic
  roles:
    inventor: {}
    supplier: {}
    tester: {to: inventor, tie: [friend, none, rival]}
  places:
    spot: {}
  words:
    purpose: [buttering toast, pairing socks, ending conversations, scratching the middle of the back,
      turning over a pillow, finding the end of the tape]
    part: [a spring, an egg whisk, a small wheel, a length of hose]
  opening:
    - "{inventor} has worked out how much of life is lost to {purpose}, and is building a machine."
    - "There have been bangs from {inventor}'s. It is a machine for {purpose}, and there is to be a
      demonstration."
  beats:
    - who: inventor
      meets: tester
      text:
        - "{inventor} explains the principle to {tester}, using {tester}'s lunch."
        - "{inventor} appears with one eyebrow and says that it has been a very useful day."
  climax:
    who: inventor
    meets: tester
    at: spot
    text: "{inventor} is to demonstrate the machine for {purpose}"
  plan:
    who: inventor
    aim: have a machine and someone to try it on
    wants: [a machine, a volunteer]
    moves:
      - name: draw the plans
        verb: make
        gives: the plans
        text: "{inventor} draws the plans. In the middle is a box marked \"here it does it\"."
      - name: "borrow {part} from {supplier}"
        verb: borrow
        other: supplier
        needs: [the plans]
        gives: the vital part
        text: "{supplier} lends {part}, and would like it back the same shape."
        fails: "{supplier} still has what came back last time, and shows it to {inventor} in silence."
      - name: "scavenge for {part}"
        verb: search
        at: spot
        needs: [the plans]
        gives: the vital part
        cost: 3
        text: "{inventor} finds {part} at {spot}, doing nothing that anyone has noticed yet."
        fails: "{inventor} removes {part} from something at {spot}, hears a noise begin, and puts it back."
      - name: build the machine
        verb: make
        needs: [the plans, the vital part]
        spends: [the vital part]
        gives: a machine
        text: "{inventor} builds the machine, and has only five pieces left over."
      - name: "talk {tester} into trying it"
        verb: persuade
        other: tester
        needs: [a machine]
        gives: a volunteer
        text: "{tester} agrees to try the machine, having been told that somebody else was too scared."
        fails: "{tester} asks why the machine has straps."
      - name: write to the patent office
        verb: make
        gives: a patent form
        text: "{inventor} fills in a patent form, and under \"Purpose\" puts \"See machine\"."
  endings:
    works:
      text: "The machine succeeds in {purpose}, in eleven minutes, with two people working it. It is installed
        at {spot} for public use."
      success: true
      because: "{inventor} put one piece in backwards"
      changes:
        - change: place
          place: spot
          about: "{spot.about} {inventor}'s machine for {purpose} stands in a corner."
    runs amok:
      text: "The machine takes {tester} twice round {spot} and removes a sleeve. {inventor} runs alongside,
        asking how it feels. {tester} will be some time forgiving it."
      success: true
      because: nobody had thought about stopping
      changes:
        - {change: tie, who: inventor, other: tester, kind: rival, feeling: -2}
    postponed:
      text: "{inventor} demonstrates what the machine would have done, by hand. It is agreed to be very quick
        and quiet."
      because: genius depends on other people
  otherwise: postponed

the debt:
  title: "{debtor} Pays Up"
  question: "Can {debtor} pay {creditor} by the end of the week?"
  days: 5
  moods: comic
  roles:
    debtor: {}
    creditor: {to: debtor, tie: [friend, none, rival]}
    buyer: {}
  places:
    spot: {}
  words:
    heirloom: [stuffed fish, trombone, cuckoo clock, marble bust, dress sword]
    reason: [a sure thing, a correspondence course, a hat, a round of drinks that got out of hand]
  opening:
    - "{creditor} once lent {debtor} the money for {reason}, and has now named a day."
    - "{creditor} has stopped saying \"No hurry\" to {debtor}. It concerns the money for {reason}."
  beats:
    - who: creditor
      meets: debtor
      at: spot
      feeling: -1
      text:
        - "{creditor} watches {debtor} eat a pastry, and asks what a thing like that costs."
        - "{debtor} has been going everywhere the long way to avoid {creditor}, who has started going the long
          way too."
  climax:
    who: debtor
    meets: creditor
    at: spot
    text: "{debtor} is to settle with {creditor}"
  plan:
    who: debtor
    aim: "raise what {creditor} is owed"
    wants: [the money]
    moves:
      - name: "ask {creditor} for the exact figure"
        verb: ask
        other: creditor
        gives: the figure
        text: "{debtor} asks for the exact figure. {creditor} would have to look it up, and says it."
      - name: turn out the cupboards
        verb: search
        needs: [the figure]
        gives: something to sell
        text: "{debtor} turns out every cupboard, and the only thing of value is a {heirloom}."
      - name: "get {buyer} interested"
        verb: persuade
        other: buyer
        needs: [something to sell]
        gives: a buyer
        text: "{debtor} tells {buyer} that the {heirloom} is not for sale at any price. {buyer} is hooked."
        fails: "{buyer} knows all about the {heirloom}, having given it to {debtor}."
      - name: "sell to {buyer}"
        verb: give
        other: buyer
        needs: [a buyer, something to sell]
        spends: [something to sell]
        gives: the money
        text: "{debtor} hands over the {heirloom}, with instructions for its care, and does not watch it go."
        fails: "{buyer} gets the {heirloom} into a good light, and the sale is off."
      - name: hold a raffle
        verb: make
        at: spot
        needs: [something to sell]
        spends: [something to sell]
        gives: the money
        cost: 5
        text: "{debtor} raffles the {heirloom}. The winner has not come forward."
        fails: "{debtor} raffles the {heirloom}, sells one ticket, to {debtor}, and wins."
      - name: think of an excuse
        verb: make
        gives: an excuse
        text: "{debtor} prepares an excuse with three generations in it."
  endings:
    quits:
      text: "{debtor} pays in full. {creditor} counts it twice, aloud, in front of people, and {debtor} finds
        that being free to dislike {creditor} is worth every coin."
      success: true
      because: once would have been enough
      reasons:
        - {who: creditor, to: debtor, feels_at_most: -1, text: "{creditor} had been hoping for a default"}
      changes:
        - {change: tie, who: debtor, other: creditor, kind: rival, feeling: -2}
    bought back:
      text: "{creditor} takes the money, hears what was sold to get it, and is gone for an hour. That night
        {debtor} finds the {heirloom} outside the door."
      success: true
      because: "{creditor} only wanted to be taken seriously"
      reasons:
        - {who: creditor, to: debtor, feels_at_least: 3, text: "{creditor} knows what it meant to {debtor}"}
      changes:
        - {change: tie, who: debtor, other: creditor, kind: friend, feeling: 4}
    worked off:
      text: "{debtor} has not got it. {creditor} will take it in company instead, at so much an hour, and
        {debtor} is to come along and look pleased."
      because: there was never going to be any money
      changes:
        - {change: habit, who: debtor, other: creditor}
  otherwise: worked off
