# Hamlet: a whole town in one file, and the template for your own.
# Copy it, change it, and run `town check my-town.yaml` until it has nothing to say.
#
# Ids (`bakery`, `buy bread`, `marta`) and facts (`has bread`) are read by members and by the
# model, so keep them short and plain. Their case and spacing don't matter. A list of one item
# needs no brackets. A field that is left out or left empty takes its default. Put quotes around
# text that holds ": " or " #".

name: Hamlet
about: Six people at the far end of a bad road, who know far too much about each other.
language: English  # What the residents speak.
tone: a sharp, funny novel  # What kind of story it is. The model writes in this tone.
mood: comic  # Or earnest, or dark. It picks the story templates that suit.
words: {town: town, house: house, preposition: in}  # A ship has {town: ship, house: cabin, preposition: aboard}.

# How the map is drawn. It changes nothing that happens. `look` is village, city, coast, space,
# desert, snow or gothic. Terrain is a river, lake, sea, forest, hills, field, road or bridge, and
# lies around one point or runs through several, in the same coordinates as the places.
map:
  look: village
  terrain:
    - {kind: road, at: [[-1, 9.6], [3, 9.5], [5, 9.2]], name: The bad road}
    - {kind: hills, at: [1, 1], width: 4}
    - {kind: forest, at: [10, 2], width: 4}
    - {kind: field, at: [9, 9], width: 2}

# ---------------------------------------------------------------------------------------------
# A need is a number from 0 to 100 that every resident has. It drifts by the hour, and each of
# its facts holds from that level up. An action that gives `not hungry` empties the whole need.
needs:
  hunger:
    per_hour: 8
    per_hour_asleep: 3
    start: 35
    facts: {peckish: 20, hungry: 55, starving: 85}
  grime:
    per_hour: 2
    start: 20
    facts: {grubby: 70}

# ---------------------------------------------------------------------------------------------
# Each public place becomes a channel; the homes share one. Residents talk when they are in the
# same place.
places:
  green:
    name: The Green
    about: A pump, a bench and a goose that belongs to nobody.
    emoji: 🌳
    at: [5, 5]  # Where it is on the map. One unit is a minute's walk.
    objects:
      # An object lists its states and starts in the first. `trough is full` is then a fact that
      # the whole town shares, and giving one state ends the others.
      trough: [empty, full]
  bakery:
    name: Marta's Bakery
    about: One oven, one counter, and a slate of who owes what in full view of the queue.
    emoji: 🥖
    at: [3, 6]
    hours: 06:30-15:00  # Left out: always open.
    days: mon-sat  # Or [mon, wed], `weekdays`, `weekends`. Left out: every day.
    owner: marta  # The owner, and whoever lives or works here, can always get in.
    objects:
      oven: [cold, lit]
  forge:
    name: The Forge
    about: The warmest place to stand about in, which the smith regrets.
    emoji: ⚒️
    at: [8, 6]
    hours: 08:00-18:00
    owner: tom
    objects:
      furnace: [cold, roaring]
  inn:
    name: The Last Straw
    about: An inn with four beds, no guests and one stew.
    emoji: 🍺
    at: [6, 3]
    hours: 11:00-00:30  # Hours may run past midnight.
    owner: odile
    objects:
      stew pot: [empty, full]
  bathhouse:
    name: The Bathhouse
    about: A grand name for a shed with a tub in it.
    emoji: 🛁
    at: [3, 3]
    capacity: 1  # Anyone else waits or does something else.
  bakehouse cottage: {name: Bakehouse Cottage, emoji: 🏠, at: [1, 7], home: true}
  cinder cottage: {name: Cinder Cottage, emoji: 🏠, at: [10, 7], home: true}
  inn loft: {name: The Inn Loft, emoji: 🏠, at: [7, 1], home: true}
  old toll house: {name: The Old Toll House, emoji: 🏠, at: [5, 9], home: true}

# ---------------------------------------------------------------------------------------------
# Actions are all that a resident can do. Walking and sleeping are built in.
#
# `needs` and `gives` are facts, and `not` before a fact denies it. A fact is one of:
#   hungry              a need's fact
#   oven is lit         an object's state
#   pip is hungry       another resident's need
#   marta is working    true while Marta is awake at her `work` place
#   has bread           anything else: each resident's own, kept until an action denies it
actions:
  # Eating. The planner takes the cheapest way, counting 1 for each minute of walking.
  buy bread:
    at: bakery  # One place or several. Left out: wherever the resident is.
    needs: [marta is working, not has bread]  # No baker, no bread.
    gives: has bread
    cost: 1  # How much a resident would rather not. The default is 1.
    minutes: 15
    emoji: 🥖
    wordings:  # Each follows the resident's name. Members read these for months: write several.
      - buys a loaf, after squeezing three others
      - asks for a loaf on the slate, without looking at the slate
      - counts out the price of a loaf in the smallest coins there are
  eat bread:
    needs: [has bread, peckish]
    gives: [not hungry, not has bread]
    emoji: 🍞
    wordings:
      - eats the crust first, then the evidence
      - means to save half the loaf for later, and does not
      - tears into a loaf, standing up
  eat stew:
    at: inn
    needs: [odile is working, peckish]
    gives: not hungry
    cost: 2
    minutes: 30
    emoji: 🍲
    wordings:
      - eats the stew and knows better than to ask
      - finds something in the stew that was there last week
      - wipes a bowl of stew clean, out of hunger and not as a compliment
  # Everyone needs one way to eat that never closes. Make it dear, so that they go out if they can.
  eat porridge:
    at: home  # `home` and `work` stand for each resident's own.
    needs: peckish
    gives: not hungry
    cost: 15
    minutes: 20
    emoji: 🥣
    wordings:
      - eats cold porridge out of the pan
      - cuts a slice of yesterday's porridge
      - makes porridge, with no hope and no salt
  feed pip:
    by: [marta, odile]  # Residents or jobs. Left out: anyone.
    target: pip  # It happens wherever Pip is.
    needs: [has bread, pip is peckish]
    gives: [not pip is peckish, not has bread]
    minutes: 10
    emoji: 🤲
    importance: 3  # 1 is routine, 3 or 4 is remembered by bystanders, 6 is the talk of the town.
    wordings:
      - hands Pip a loaf and says it was going stale anyway
      - tells Pip he looks like a rake, and stands over him until the bread is gone
      - leaves a loaf at Pip's elbow and denies all knowledge

  # Washing.
  take a bath:
    at: bathhouse
    gives: not grubby
    minutes: 30
    emoji: 🛁
    wordings:
      - takes a bath, knees up around the ears
      - sings in the tub, in the belief that the shed has thick walls
      - soaks until the water is the dirtier of the two
  wash at the pump:
    at: green
    gives: not grubby
    cost: 8
    minutes: 10
    emoji: 💦
    wordings:
      - washes under the pump, with a short scream
      - washes the parts that show
      - sluices off at the pump while the goose watches

  # The bakery. Asked to bake, the planner chains: fetch flour, light oven, bake bread.
  fetch flour:
    at: bakery
    by: baker
    needs: not has flour
    gives: has flour
    emoji: 🌾
    wordings:
      - drags a sack of flour up from the cellar, one stair at a time
      - weighs the new sack of flour and finds the miller a liar again
      - evicts a mouse from the flour store
  light oven:
    at: bakery
    by: baker
    needs: oven is cold
    gives: oven is lit
    emoji: 🔥
    wordings:
      - lights the oven on the third match
      - lights the oven with a page of unsolicited poetry
      - blows on the embers until the oven gives in
  bake bread:
    at: bakery
    by: baker
    needs: [has flour, oven is lit]
    gives: [not has flour, oven is cold]  # Something must undo each state, or it is set for good.
    minutes: 75
    emoji: 🍞
    wordings:
      - knocks back the dough as if it had said something
      - bakes a dozen loaves and glares at the lopsided one
      - raps on each hot loaf and listens like a doctor
      - bakes a batch that can be smelled from the toll house
  mind the counter:
    at: bakery
    by: baker
    minutes: 45
    emoji: 🧺
    wordings:
      - minds the counter, arms folded
      - moves yesterday's buns to the front
      - wipes the counter around somebody's elbows
  chalk up debts:
    at: bakery
    by: marta  # With one resident in `by`, wordings can say "her".
    minutes: 30
    emoji: 🧮
    wordings:
      - brings the slate up to date in her largest handwriting
      - underlines a name on the slate for the second time
      - adds up what she is owed and has to sit down

  # The forge.
  stoke furnace:
    at: forge
    by: [smith, apprentice]
    needs: furnace is cold
    gives: furnace is roaring
    minutes: 20
    emoji: 🔥
    wordings:
      - leans on the bellows until the furnace roars
      - stokes the furnace, at some cost in eyebrow
      - shovels in more charcoal than the job will pay for
  forge iron:
    at: forge
    by: [smith, apprentice]
    needs: furnace is roaring
    gives: furnace is cold
    minutes: 75
    emoji: ⚒️
    wordings:
      - hammers out a hinge, drowning all conversation
      - makes forty nails, no two alike
      - starts on a horseshoe and settles for a coat hook
  mend pots:
    at: forge
    by: [smith, apprentice]
    minutes: 60
    emoji: 🔧
    wordings:
      - patches the patch on a kettle
      - knocks a suspiciously head-shaped dent out of a pan
      - holds a saucepan up to the light and counts the stars
  sweep up:
    at: work
    by: [smith, apprentice, innkeeper]
    minutes: 30
    emoji: 🧹
    wordings:
      - sweeps the dirt from one corner to a less public one
      - sweeps up and finds a coin, which turns out to be a button
      - sweeps pointedly around everybody's feet

  # The inn.
  cook stew:
    at: inn
    by: innkeeper
    needs: stew pot is empty
    gives: stew pot is full
    minutes: 45
    emoji: 🥕
    wordings:
      - adds a turnip to the stew and changes its name on the board
      - tastes the stew, thinks, and adds beer
      - chops onions and lets people think it is feelings
  serve stew:
    at: inn
    by: innkeeper
    needs: stew pot is full
    gives: stew pot is empty
    minutes: 75
    emoji: 🍲
    wordings:
      - ladles out stew, with the meat going to favourites
      - carries three bowls at once and a thumb in each
      - serves the stew and waits nearby for praise
  pour ale:
    at: inn
    by: innkeeper
    minutes: 60
    emoji: 🍺
    wordings:
      - pours ale, a good third of it froth
      - polishes one glass for as long as the nearest conversation lasts
      - taps a new barrel and tests it thoroughly

  # The green.
  fill trough:
    at: green
    needs: trough is empty
    gives: trough is full
    emoji: 🪣
    wordings:
      - works the pump until the trough is full and one boot is too
      - fills the trough, to a noise like a donkey in grief
      - kicks the pump in the place where it likes to be kicked
  water goats:
    at: green
    by: goatherd
    needs: trough is full
    gives: trough is empty
    minutes: 45
    emoji: 🐐
    wordings:
      - waters the goats in order of seniority
      - hauls a goat out of the trough so that the others can drink
      - counts the goats at the trough and gets one too many
  graze goats:
    at: green
    by: goatherd
    minutes: 75
    emoji: 🐐
    wordings:
      - lets the goats at the grass, and at the notice forbidding it
      - retrieves most of a sock from a goat
      - leans on a stick while the goats do the work
  write verse:
    at: [green, inn, home]  # The place on the agenda if it is listed, or else the nearest.
    by: ambrose
    minutes: 60
    emoji: 🪶
    wordings:
      - hunts for a rhyme for "turnip", aloud
      - puts in a comma, and after reflection takes it out
      - composes with his eyes shut, opening one to see who has noticed
  recite verse:
    at: [green, inn]
    by: ambrose
    minutes: 30
    emoji: 📜
    importance: 3
    wordings:
      - recites his Ode to the Road from between the audience and the way out
      - reads out a new sonnet, then explains it
      - loses his place in canto nine and starts again from canto one

  # Passing the time.
  swap news:
    at: [green, bakery, inn, forge]
    minutes: 30
    emoji: 👂
    wordings:
      - lingers, in case anybody says anything
      - is just leaving, and has been for some time
      - takes up a good position for overhearing
      - offers an opinion on the weather, as bait
  grumble:
    at: [green, bakery, inn, forge]
    minutes: 30
    emoji: 😤
    wordings:
      - has a few things to say about the state of the road
      - predicts a hard winter, on the evidence of one knee
      - remembers when a penny was a penny and the goose was an egg
      - says that somebody should write to the county
      - disagrees with something that was said last week
  watch the road:
    at: green
    minutes: 30
    emoji: 🛤️
    wordings:
      - watches the road, where a cart once came
      - sees dust on the horizon, and follows it until it is a sheep
      - drops a stone in the big pothole and listens
      - sits on the bench at the end that is still a bench
  feed the goose:
    at: green
    minutes: 30
    emoji: 🪿
    wordings:
      - pays the goose its toll
      - throws the goose a crust and backs away slowly
      - tries to make friends with the goose, and learns
  drink ale:
    at: inn
    needs: odile is working
    minutes: 45
    emoji: 🍺
    wordings:
      - makes one pint last like an inheritance
      - orders a half, twice
      - waits for the froth to turn into ale
  play dominoes:
    at: inn
    minutes: 45
    emoji: 🎲
    wordings:
      - plays dominoes with a set that has two double sixes
      - slaps down a domino as if it settled something
      - loses at dominoes and blames the table
  do chores:
    at: home
    minutes: 45
    emoji: 🧦
    wordings:
      - darns a sock that is by now mostly darn
      - moves the bucket to where the roof leaks these days
      - starts tidying and finds an old letter to read instead

# ---------------------------------------------------------------------------------------------
# A goal's id reads after "wants to". It has either `wants` or `do`.
goals:
  eat:
    wants: not hungry  # Facts to bring about. It is planned once.
    when: hungry  # Taken up between plans, with no place in the routine.
    urgent_when: starving  # Breaks off whatever they are doing.
  wash:
    wants: not grubby
    when: grubby
  look after pip:
    by: marta  # Residents or jobs. Left out: anyone.
    wants: not pip is peckish
    when: pip is starving
  run the bakery:
    do: [bake bread, mind the counter, chalk up debts]  # Picked over and over until time is up.
  work the forge:
    do: [forge iron, mend pots, sweep up]
  run the inn:
    do: [serve stew, pour ale, sweep up]
  tend the goats:
    do: [water goats, graze goats, feed the goose]
  be a poet:
    do: [write verse, recite verse]
  get breakfast:
    do: [eat bread, swap news]
  have lunch:
    do: [eat stew, swap news, grumble]
  spend the evening at the inn:
    do: [drink ale, play dominoes, eat stew]
  hear the news:
    do: [swap news, grumble]
  sit on the green:
    do: [feed the goose, watch the road, swap news]
  keep house:
    do: do chores

# ---------------------------------------------------------------------------------------------
# A resident's id is their first name. Every field may be left out.
residents:
  marta:
    name: Marta Kolb
    age: 52
    pronouns: she
    job: baker  # What `by` matches.
    # `about` is what anyone may know. It and `voice` go into every prompt, so keep them short.
    # Describe the voice and give no catchphrase: a small model would say nothing else.
    about: Marta is the baker, who forgets no debt and feeds people while telling them off.
    voice: Blunt and brisk. Gives orders, quotes prices, and hides kindness inside complaints.
    home: bakehouse cottage
    work: bakery
    sleeps: 21:30-05:30
    sociability: 0.7  # From 0 to 1: how readily she starts talking.
    has: has flour  # Her own facts at the start.
    routine:  # Her usual day. The model lays plans of its own over it.
      - {hours: 06:00-11:30, goal: run the bakery, place: bakery, days: mon-sat}
      - {hours: 11:30-12:15, goal: look after pip, days: [mon, wed, fri]}
      - {hours: 12:30-13:30, goal: have lunch, place: inn}
      - {hours: 16:00-17:30, goal: sit on the green, place: green}
      - {hours: 19:00-21:00, goal: spend the evening at the inn, place: inn}
    pastimes: [hear the news, keep house, sit on the green]  # Goals that fill the gaps.
    ties:  # Whom she knows, what they are to her, and her feeling from -5 to 5. Others are strangers.
      # `kind` is kin, friend, rival, sweetheart, spouse or former. Without it, stories take them for kin.
      pip: {about: nephew and lodger, feeling: 4, kind: kin}
      tom: {about: oldest friend, feeling: 4, kind: friend}
      odile: {about: rival for the lunch trade, feeling: -1, kind: rival}
      ambrose: {about: worst debtor, feeling: -2, kind: rival}
    # These become her first memories. Each is recalled alone, so use names and whole sentences.
    biography:
      - Marta took over the bakery at nineteen and has not slept past six since.
      - Marta took in her nephew Pip when his mother went to sea, and talked Tom into apprenticing him.
      - Marta is owed for two hundred and twelve loaves by Ambrose, who offers to pay in sonnets.
      - Marta turned down Tom's proposal thirty years ago because she had dough rising.
      - Marta wants a second oven and has nearly saved enough for it twice.
    news:  # What she starts out wanting to tell.
      - Marta has found that someone is getting into the bakery at night and leaving it tidier.
    secrets:  # Hers to keep or to confide. After that, who knows?
      - Marta has been waiting thirty years for Tom to ask her again.
  tom:
    name: Tom Garrow
    nicknames: Smithy  # Other names that members may call him by.
    age: 55
    pronouns: he
    job: smith
    about: Tom is the smith, a large shy man who can mend anything and discuss almost nothing.
    voice: Slow, plain and literal. Understates everything, and changes the subject to tools when embarrassed.
    home: cinder cottage
    work: forge
    sleeps: 22:30-06:30
    sociability: 0.4
    routine:
      - {hours: 07:00-08:00, goal: get breakfast, place: bakery, days: mon-sat}
      - {hours: 08:00-12:30, goal: work the forge, place: forge, days: mon-sat}
      - {hours: 12:30-13:30, goal: have lunch, place: inn}
      - {hours: 13:30-17:00, goal: work the forge, place: forge, days: weekdays}
      - {hours: 19:00-22:00, goal: spend the evening at the inn, place: inn}
    pastimes: [sit on the green, keep house]
    ties:
      marta: {about: oldest friend, feeling: 5, kind: friend}
      pip: {about: hopeless apprentice, feeling: 2, kind: friend}
      odile: {about: domino partner, feeling: 4, kind: friend}
      ambrose: {about: neighbour who talks, feeling: -1, kind: friend}
    biography:
      - Tom is the fourth Garrow to work the forge and has nobody to leave it to.
      - Tom proposed to Marta thirty years ago, and took her answer as final.
      - Tom quietly reforges most of what Pip makes, so that the boy will not lose heart.
      - Tom has been bitten by the goose eleven times and still believes it can be won over.
      - Tom is making a weathervane in the shape of a loaf and will not say who it is for.
    secrets:
      - Tom makes Marta's oven hinges badly on purpose, so that she has to send for him.
  odile:
    name: Odile Fenn
    age: 44
    pronouns: she
    job: innkeeper
    about: Odile keeps the Last Straw, improves every story she hears, and expects the tourists any day.
    voice: Quick, warm and theatrical. Exaggerates, flatters, and asks questions that are none of her business.
    home: inn loft
    work: inn
    sleeps: 00:30-08:00
    sociability: 0.95
    routine:
      - {hours: 08:30-09:30, goal: get breakfast, place: bakery, days: mon-sat}
      - {hours: 11:00-15:00, goal: run the inn, place: inn}
      - {hours: 15:30-16:30, goal: sit on the green, place: green}
      - {hours: 17:00-23:30, goal: run the inn, place: inn}
    pastimes: [hear the news, sit on the green]
    ties:
      marta: {about: rival for the lunch trade, feeling: 1, kind: rival}
      tom: {about: domino partner, feeling: 4, kind: friend}
      ambrose: {about: best customer, feeling: 2, kind: friend}
      pip: {about: errand boy, feeling: 2, kind: friend}
      yeva: {about: new lodger, feeling: 2, kind: friend}
    biography:
      - Odile won the Last Straw at cards and has come to suspect that the loser cheated.
      - Odile has had three husbands and speaks well of the second.
      - Odile has kept the same stew going for six years.
      - Odile is determined to see Tom and Marta married, if only for the catering.
      - Odile lets half her loft to Yeva and has not yet found out a single thing about her.
    secrets:
      - Odile has had an offer for the inn from a brewery, and has not said no.
  pip:
    name: Pip Kolb
    age: 19
    pronouns: he
    job: apprentice
    about: Pip is Marta's nephew and Tom's apprentice, always hungry and usually bandaged.
    voice: Eager and rambling. Apologises early, blurts out what he meant to keep back.
    home: bakehouse cottage
    work: forge
    sleeps: 23:30-07:00
    sociability: 0.8
    routine:
      - {hours: 07:30-08:30, goal: get breakfast, place: bakery, days: mon-sat}
      - {hours: 08:30-12:00, goal: work the forge, place: forge, days: weekdays}
      - {hours: 12:00-13:00, goal: have lunch, place: inn}
      - {hours: 13:00-16:00, goal: work the forge, place: forge, days: weekdays}
      - {hours: 16:00-17:30, goal: sit on the green, place: green}
      - {hours: 20:00-22:30, goal: spend the evening at the inn, place: inn}
    pastimes: [sit on the green, hear the news]
    ties:
      marta: {about: aunt, feeling: 3, kind: kin}
      tom: {about: master at the forge, feeling: 3, kind: friend}
      odile: {about: source of second helpings, feeling: 4, kind: friend}
      ambrose: {about: old schoolmaster, feeling: 1, kind: friend}
    biography:
      - Pip came to stay with his aunt Marta for a fortnight, eleven years ago.
      - Pip is frightened of the furnace and thinks Tom has not noticed.
      - Pip is amazed at how much better his ironwork looks the next morning.
      - Pip gets one postcard a year from his mother and knows them all by heart.
      - Pip has seen the new goatherd from a distance and has prepared several things to say to her.
    secrets:
      - Pip wants to be a baker, and creeps into Marta's bakery at night to practise.
  ambrose:
    name: Ambrose Tull
    age: 71
    pronouns: he
    job: poet
    about: Ambrose taught the school until it ran out of children, and is now the hamlet's poet, unasked.
    voice: Pompous and long-winded. Corrects grammar, takes offence easily, and turns vague about money.
    home: old toll house
    sleeps: 23:00-07:30
    sociability: 0.85
    routine:
      - {hours: 08:00-09:30, goal: get breakfast, place: bakery, days: mon-sat}
      - {hours: 10:00-12:00, goal: be a poet, place: green}
      - {hours: 12:00-13:30, goal: have lunch, place: inn}
      - {hours: 14:30-15:30, goal: hear the news, place: forge, days: weekdays}
      - {hours: 18:30-22:00, goal: spend the evening at the inn, place: inn}
    pastimes: [be a poet, hear the news, keep house]
    ties:
      marta: {about: creditor with no ear for verse, feeling: -1, kind: rival}
      tom: {about: excellent listener, feeling: 4, kind: friend}
      odile: {about: patron of the arts, feeling: 3, kind: friend}
      pip: {about: last pupil, feeling: 2, kind: friend}
      yeva: {about: owner of the goat that ate canto twelve, feeling: -3, kind: rival}
    biography:
      - Ambrose taught Pip to read and considers the matter unfinished.
      - Ambrose has spent nine years on an Ode to the Road, which is now longer than the road.
      - Ambrose lost the only copy of canto twelve to one of Yeva's goats and wants an apology.
      - Ambrose regards his debt at Marta's bakery as a form of literary prize.
      - Ambrose keeps forty rejection letters, with the grammar corrected.
    news:
      - Ambrose has heard that the county means to close the road for good.
    secrets:
      - Ambrose's pension stopped last year, and he has been selling his books to eat.
  yeva:
    name: Yeva Marsh
    age: 23
    pronouns: she
    job: goatherd
    about: Yeva arrived last month with nine goats and no explanation.
    voice: Dry and guarded. Answers questions with questions, and compares people to goats, unfavourably.
    home: inn loft
    work: green
    sleeps: 22:30-06:00
    sociability: 0.5
    routine:
      - {hours: 07:00-08:00, goal: get breakfast, place: bakery, days: mon-sat}
      - {hours: 08:00-12:00, goal: tend the goats, place: green}
      - {hours: 12:00-13:00, goal: have lunch, place: inn}
      - {hours: 14:00-17:00, goal: tend the goats, place: green}
      - {hours: 19:00-21:00, goal: spend the evening at the inn, place: inn}
    pastimes: [sit on the green, hear the news, keep house]
    ties:
      odile: {about: inquisitive landlady, feeling: 3, kind: friend}
      ambrose: {about: man who shouted at a goat, feeling: -2, kind: rival}
    biography:
      - Yeva walked to the hamlet from the coast and stopped because the goats did.
      - Yeva has named her nine goats after people she is not speaking to.
      - Yeva wants to make a cheese good enough to sell, and has so far made one good enough to prop a door.
      - Yeva read canto twelve of Ambrose's ode before the goat ate it, and sides with the goat.
      - Yeva has never stayed anywhere a whole year and is alarmed to find she likes the hamlet.
    secrets:
      - Yeva's goats were her dowry, and she left with them on the morning of the wedding.

# ---------------------------------------------------------------------------------------------
# Gatherings already planned. Only the host knows at first, and has to invite the others.
gatherings:
  - host: odile
    what: a sixth birthday supper for the stew
    place: inn
    day: 2  # The town is founded on day 1, which can be any day of the week.
    hours: 17:00-19:00

# ---------------------------------------------------------------------------------------------
# Stories of this world's own. They are optional: every town also gets the general templates.
# docs/story-files.md has every field. In short:
#
#   day         the first day on which it may open. `after` waits for another story; `every` repeats it.
#   days        how long it runs. Its `beats` are spread over them, and its `climax` comes last.
#   opening     how it starts. Here and in a beat's `text`, one of several wordings is picked.
#   beats       `who` does something alone, `meets` others, or `hosts` a gathering.
#   plan        what `who` wants, and moves that each give one thing. They find the way themselves.
#   endings     two to four, each with its `changes`. One is drawn by `weight`, doubled by each of its
#               `reasons` that is true. With a plan, `success` marks those that need it to have worked.
#   otherwise   the ending for a veto, or when no other is possible. It may not change a life.
stories:
  canto twelve:
    title: The Goat That Ate Canto Twelve
    question: Will Yeva apologise for her goat?
    days: 2
    opening:
      - Ambrose has served a writ on one of Yeva's goats for eating canto twelve. The goat has eaten the writ.
        He will now settle for an apology.
      - Ambrose has nailed a notice to the pump, demanding that Yeva apologise for canto twelve by tomorrow. It
        is in couplets.
    beats:
      - who: ambrose
        meets: yeva
        at: green
        feeling: -1
        text:
          - Ambrose asks Yeva to point out the guilty goat. Yeva says that it is the one that has been off its
            food.
          - Ambrose puts the value of canto twelve at four hundred pounds. Yeva puts in a bill for the vet.
      - who: yeva
        at: green
        text:
          - Yeva is heard muttering something to the goats that scans, and looks furious.
          - "Yeva practises the word \"sorry\" on the goose, which takes it as weakness."
    climax:
      who: yeva
      meets: ambrose
      at: green
      text: Yeva is to answer for her goat
    endings:
      recited:
        choice: make it up to him
        text: Yeva will not apologise, but shuts her eyes and recites canto twelve, leaving out the bad parts.
          It takes forty seconds. Ambrose says, shakily, that it is the best thing he ever wrote.
        because: she read it only once and has not been able to get rid of it
        changes:
          - {change: tie, who: yeva, other: ambrose, kind: friend, feeling: 2}
      war:
        choice: give no ground
        text: Yeva says that she is very sorry, and that it was a cruel thing to happen to a goat. Ambrose
          begins canto thirteen, in which she appears.
        because: he corrected her grammar just as she was about to mean it
        changes:
          - {change: tie, who: yeva, other: ambrose, kind: rival, feeling: -4}
      cheese:
        choice: pay damages
        text: Yeva pays damages of one cheese. Ambrose accepts, and is using it to keep the manuscript down.
        because: in a sense it is canto twelve
    otherwise: cheese

  the apron:
    title: Who Is Tidying the Bakery?
    question: Will Pip be a smith or a baker?
    days: 5
    day: 3
    opening:
      - Marta has found a loaf in her cold oven that she did not bake. It is better than hers, and she means to
        have somebody's hide.
      - Whoever gets into the bakery at night has now relined the tins. Marta has scattered flour on the floor
        and is waiting.
    beats:
      - who: marta
        meets: pip
        at: bakery
        text:
          - Marta tells Pip what she will do to the intruder. Pip asks whether she thought that the crust was
            all right, though.
          - Marta shows Pip a floury footprint. Pip stands on it to be helpful, and it fits.
      - who: tom
        meets: pip
        at: forge
        feeling: 1
        text:
          - Pip falls asleep at the bellows. Tom looks at the poker that he has made, which is plaited, and says
            nothing for even longer than usual.
          - Tom finds Pip leaving a horseshoe under a damp cloth to rise.
      - who: marta
        meets: tom
        at: inn
        text:
          - Marta and Tom discuss a hinge for an hour, and both understand that they are talking about the boy.
          - Tom tells Marta that some iron does not want to be a gate. Marta says that she is not made of
            aprons.
    climax:
      who: marta
      meets: [pip, tom]
      at: bakery
      text: Marta is to name the intruder
    endings:
      baker:
        choice: take Pip on
        text: Marta says that anyone who breaks in every night can do it at half past five, by the door, and
          throws Pip an apron. It has been let down to his length. Tom shakes his hand, gently, on account of
          the bandage.
        weight: 1.2
        because: she has tasted the loaf, and she is honest about bread
        reasons:
          - who: marta
            to: pip
            feels_at_least: 3
            text: she has never seen him not frightened of his work before
        changes:
          - {change: reveal, who: pip, secret: 1}
          - {change: job, who: pip, other: marta, job: baker's boy}
      smith:
        choice: leave him to the forge
        text: Pip owns up, and then looks at Tom, who has nobody to leave the forge to, and says that it is only
          a hobby. He is to have the oven on Sundays.
        because: he could not do it to Tom
        changes:
          - {change: reveal, who: pip, secret: 1}
          - {change: tie, who: pip, other: tom, kind: friend, feeling: 5}
      mice:
        choice: blame the mice
        text: Marta looks at Pip, who has dough in his ear, and announces that it was mice. She takes to leaving
          the good flour out for them.
        weight: 0.6
        because: he has not asked, and she will not do it for him
    otherwise: mice

  the slate:
    title: Two Hundred and Twelve Loaves
    question: Can Ambrose clear his slate?
    days: 5
    day: 12
    opening:
      - Marta has run out of slate. Ambrose has until the end of the week to pay for two hundred and twelve
        loaves, and not in sonnets.
      - Marta has stopped Ambrose's credit. He says that he was thinking of giving up bread in any case, and has
        taken in his belt.
    beats:
      - who: marta
        meets: ambrose
        at: bakery
        text:
          - Ambrose comes into the bakery only to breathe. Marta notices his cuffs, and is rude to the next
            customer.
          - Marta sees through Ambrose's window that the bookshelves have nothing on them but the marks.
    climax:
      who: ambrose
      meets: marta
      at: bakery
      text: Ambrose is to settle his account
    plan:
      who: ambrose
      aim: earn some money, for once
      wants: [a fee]
      moves:
        - name: ask Odile what people pay for
          verb: ask
          other: odile
          at: inn
          gives: a commission
          text: Odile will pay for a guidebook to the hamlet, for the tourists, so long as it does not rhyme.
          fails: Odile says that people pay for beer, and looks at his other slate.
        - name: ask Tom for work
          verb: ask
          other: tom
          at: forge
          gives: a commission
          cost: 3
          text: Tom needs a history of the Garrows written, he says, after thinking for some time about what he
            could need.
        - name: gather material
          verb: search
          at: green
          needs: [a commission]
          gives: the facts
          text: Ambrose researches the hamlet's past. A cart overturned here once, and there is the goose.
        - name: borrow paper from Pip
          verb: borrow
          other: pip
          needs: [a commission]
          gives: paper
          text: Pip brings a stack of bread bags, and cannot say how he came by them.
          fails: Pip has only his mother's postcards, and Ambrose, to his own surprise, will not take them.
        - name: write it in prose
          verb: make
          needs: [the facts, paper]
          spends: [paper]
          gives: a manuscript
          text: Ambrose writes eleven pages of prose, with the blinds down.
        - name: deliver it at the inn
          verb: give
          other: odile
          at: inn
          needs: [a manuscript]
          spends: [a manuscript]
          gives: a fee
          text: Ambrose hands it in at the inn and is paid in coin. He has to be told which way up they go.
          fails: Odile reads the first page aloud, and it turns out to rhyme after all.
        - name: write Marta a sonnet
          verb: make
          gives: a sonnet
          text: Ambrose writes Marta a sonnet, from habit.
    endings:
      paid:
        text: Ambrose pays for thirty loaves. Marta wipes the whole slate with her sleeve, and says that her arm
          slipped.
        success: true
        because: she never wanted the money so much as to see him try
        changes:
          - {change: tie, who: marta, other: ambrose, kind: friend, feeling: 2}
      told:
        text: Ambrose puts down the coins and says, in words of one syllable, why there are no more. Marta calls
          him an old fool and tells him that supper is at six, daily.
        success: true
        because: prose, once begun, is hard to stop
        changes:
          - {change: reveal, who: ambrose, secret: 1}
          - {change: tie, who: marta, other: ambrose, kind: friend, feeling: 3}
      second slate:
        text: Ambrose comes with nothing, and for once says nothing. Marta looks at him for a while, and goes
          out the back, and returns with a second slate.
        because: somebody has to keep him alive until he pays
    otherwise: second slate

  the weathervane:
    title: Tom Asks Again
    question: Will Tom ask Marta again, after thirty years?
    days: 6
    day: 10
    every: 90
    opening:
      - Tom has finished the weathervane in the shape of a loaf, and can think of nothing more to do to it.
        Odile has ordered a ham.
      - Tom has asked Odile, as a matter of general interest, how long a no lasts. Odile has told everyone but
        Marta.
    beats:
      - who: tom
        meets: marta
        at: bakery
        feeling: 1
        text:
          - Tom comes about the oven hinge, and says that there is something he has been meaning to ask. It is
            whether she has a smaller screwdriver.
          - Tom says that it has been thirty years. Marta stops kneading. Tom says, since that flue was swept.
      - who: odile
        meets: tom
        at: inn
        text:
          - Odile has Tom rehearse on a barrel. He gets on well, and the barrel is thought to be wavering.
          - "Odile writes Tom a speech. He takes out the adjectives and is left with \"Marta\"."
      - who: marta
        at: bakery
        text:
          - Marta sets no dough tonight, for the first time since she was twenty-two, and will not say why.
          - Marta is seen looking at her roof, at about the place where a weathervane would go.
    climax:
      who: marta
      meets: tom
      at: bakery
      text: Tom is to bring Marta the weathervane, in his other shirt
    endings:
      married:
        choice: marry him
        text: Tom asks. Marta says that she only ever meant not just then, you great lump, and that they have
          wasted enough time. They are married by Saturday, and Odile does the catering.
        because: she has had the answer ready for thirty years, and it has kept
        reasons:
          - who: marta
            to: tom
            feels_at_least: 4
            text: there has never been anybody else whose hinges she would put up with
        changes:
          - {change: reveal, who: marta, secret: 1}
          - {change: tie, who: tom, other: marta, kind: spouse, feeling: 5}
          - {change: home, who: tom, other: marta}
      walking out:
        choice: take it slowly
        text: Tom cannot ask, but owns up about the hinges. Marta says that she has been loosening them herself.
          They are to walk out on Sundays, and see how it goes.
        weight: 1.5
        because: neither of them likes to rush
        changes:
          - {change: reveal, who: tom, secret: 1}
          - {change: tie, who: tom, other: marta, kind: sweetheart, feeling: 5}
      north:
        choice: talk about the weather
        text: Tom puts up the weathervane, comes down the ladder, looks at Marta, and says that it is pointing
          north. Marta says that she can see that.
        weight: 0.6
        because: he got to the bottom of the ladder too soon
    otherwise: north

  the brewery:
    title: An Offer for the Last Straw
    question: Will Odile sell the inn?
    days: 6
    day: 28
    opening:
      - A man in a clean coat has been seen measuring the Last Straw. Odile says that he is a tourist.
      - There is a letter from a brewery behind the clock at the inn, and Odile, who reads everybody's letters
        aloud, has not read out this one.
    beats:
      - who: odile
        meets: yeva
        at: inn
        text:
          - Odile shows Yeva how to change a barrel, in case it should ever come up. Yeva asks where she is
            going. Odile has never been on that end of a question.
          - Odile leaves Yeva in charge for an hour. The takings go up, as nobody dares to leave.
      - who: marta
        meets: odile
        at: bakery
        feeling: 1
        text:
          - Marta tells Odile that she would be glad to have the lunch trade to herself, and gives her the wrong
            change, in Odile's favour.
          - Marta has heard that breweries serve stew out of a packet. She mentions it as a point of interest,
            four times.
      - who: odile
        at: inn
        text:
          - Odile makes up the four beds, as she has every day, and sits on one.
          - Odile asks the stew what it thinks. It is six years old, and she has never left it overnight.
    climax:
      who: odile
      meets: [yeva, tom]
      at: inn
      text: Odile is to answer the brewery
    endings:
      sold:
        choice: sell
        text: Odile sells, on condition that Yeva runs the place and the stew is kept on. She goes off up the
          bad road to be a tourist, and see what they are like.
        because: she has waited long enough for the world to come to her
        changes:
          - {change: reveal, who: odile, secret: 1}
          - {change: job, who: yeva, other: odile}
          - {change: leave, who: odile}
      cut cards:
        choice: gamble for it
        text: Odile offers to cut the cards with the brewery's man, the inn against his coat. It is a very good
          coat, and hangs behind the bar.
        weight: 0.8
        because: that is how she came by the place, and she has since learned how it was done
        reasons:
          - who: odile
            to: tom
            feels_at_least: 3
            text: Tom asked who he would play dominoes with, and it was a long speech for him
        changes:
          - {change: reveal, who: odile, secret: 1}
          - change: place
            place: inn
            about: An inn with four beds, no guests, one stew and a brewery man's coat.
      no answer:
        choice: ignore the letter
        text: Odile puts the letter in the stew. It is generally agreed to have thickened it.
        weight: 0.5
        because: the tourists might come the very next day
    otherwise: no answer

  the road:
    title: The County Closes the Road
    question: Can the hamlet prove that anybody uses the road?
    days: 5
    day: 42
    opening:
      - The county is sending a man to count the traffic, and will close the road if there is none. Odile has
        said to leave it to her.
      - It is true about the road. It is to be closed unless twenty travellers use it on the day of the count,
        and the record is two.
    beats:
      - who: ambrose
        meets: odile
        at: green
        text:
          - Ambrose offers to read the county his Ode. Odile says that they will keep that in reserve, as a
            threat.
          - Ambrose points out that if the road closes, his Ode becomes an elegy, and will need to be longer.
    climax:
      who: odile
      meets: [tom, yeva]
      at: green
      text: The county is to count the traffic
    plan:
      who: odile
      aim: get up twenty travellers out of six people
      wants: [a procession]
      moves:
        - name: read the county's rules
          verb: search
          at: inn
          gives: a loophole
          text: "Odile reads the county's rules. They say \"travellers\", and nothing about different ones, or
            about legs."
        - name: borrow Yeva's goats
          verb: borrow
          other: yeva
          at: green
          needs: [a loophole]
          gives: a crowd
          text: Yeva lends the goats, and says that they have been called worse things than travellers.
          fails: Yeva puts it to the goats, and they are against.
        - name: get Pip to go round and round
          verb: persuade
          other: pip
          needs: [a loophole]
          gives: a crowd
          cost: 3
          text: Pip agrees to be fourteen people, if there is a sandwich each.
        - name: borrow hats from Marta
          verb: borrow
          other: marta
          at: bakery
          needs: [a crowd]
          gives: disguises
          text: Marta lends every hat that she has been left in payment since she was nineteen.
          fails: Marta will not have her hats made ridiculous.
        - name: have Tom mend the cart
          verb: ask
          other: tom
          at: forge
          needs: [a crowd, disguises]
          gives: a procession
          text: Tom gets the old cart going, and fits it with a second number for the way back.
        - name: fill in the big pothole
          verb: make
          at: green
          gives: a smooth road
          text: Odile tips a barrow of stones into the big pothole, and does not hear them land.
    endings:
      saved:
        text: The man counts sixty-one travellers, many with the same limp. The road is not only kept but given
          a signpost.
        success: true
        because: he is paid to count and not to wonder
        changes:
          - change: place
            place: green
            about: A pump, a bench, a goose that belongs to nobody, and a signpost for the through traffic.
      bitten:
        text: The man is not fooled for a moment. Then the goose takes his form, and the whole hamlet turns out
          to get it back, and he says that he has not had such a day for years and puts down twenty.
        success: true
        because: even Marta and Odile were seen to pull together
        changes:
          - {change: tie, who: marta, other: odile, kind: friend, feeling: 2}
      lost man:
        text: Nobody comes by all day, including the man from the county. He has broken an axle on the way, and
          the matter is deferred.
        because: the road can look after itself
    otherwise: lost man
