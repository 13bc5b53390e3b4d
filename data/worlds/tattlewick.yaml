# Tattlewick, the default town. hamlet.yaml explains every field and is the easier one to copy.
# The residents' `secrets`, at the end of each entry, spoil the plot.

name: Tattlewick
about: >-
  A candle-making river town whose only bridge has just reopened after twenty-two years, so that half
  of it has yet to meet the other half.
tone: a sharp, funny novel
mood: comic

map:
  look: village
  terrain:
    - {kind: river, at: [[0, 6.5], [7, 6.6], [14, 6.7]], width: 0.8}
    - {kind: bridge, at: [7.1, 6.6]}

needs:
  hunger:
    per_hour: 8
    per_hour_asleep: 3
    start: 35
    facts: {peckish: 20, hungry: 55, starving: 85}
  # Slow, so that each resident's outburst comes at most every five days or so.
  temper:
    per_hour: 1
    start: 25
    facts: {fed up: 80}

places:
  # The upper bank.
  square:
    name: Market Square
    about: Cobbles, one stall, and a statue of the founder that has lately lost its head.
    emoji: ⛲
    at: [7, 5]
    objects:
      stall: [bare, stocked]
  bakery:
    name: Bassani's Bakery
    about: Five small tables, placed so that nothing can be said privately at any of them.
    emoji: 🥐
    at: [5, 4.5]
    hours: 06:30-16:00
    owner: nunzia
    objects:
      oven: [cold, lit]
  post office:
    name: The Post Office
    about: Stamps, string and tinned goods. The news arrives here some hours before it is delivered.
    emoji: 📮
    at: [9, 4.5]
    hours: 08:30-17:30
    days: mon-sat
    owner: winifred
    objects:
      mailbag: [jumbled, sorted]
  town hall:
    name: The Town Hall
    about: The clerk's office, the constable's desk, one unused cell and a piano.
    emoji: 🏛️
    at: [7, 3]
    hours: 09:00-22:00
    objects:
      piano: [flat, tuned]
      in-tray: [full, empty]
  library:
    name: The Library
    about: Nine thousand books and, behind a screen in Local History, the doctor's surgery.
    emoji: 📚
    at: [4, 2.5]
    hours: 09:00-18:00
    days: mon-sat
    objects:
      trolley: [empty, loaded]
  chapel:
    name: St Osyth's
    about: A chapel with eleven buckets under its roof, and the best-kept graveyard in the county.
    emoji: ⛪
    at: [10.5, 2.5]
    objects:
      spare grave: [filled, dug]
  # The nether bank.
  quay:
    name: The Quay
    about: A ferry, a chip van and a fine view of the bridge.
    emoji: ⚓
    at: [7, 8]
    objects:
      ferry: [swamped, afloat]
      fryer: [cold, hot]
      eel trap: [empty, baited]
  pub:
    name: The Second Opinion
    about: The pub, where people go after the doctor.
    emoji: 🍺
    at: [5, 9]
    hours: 11:00-01:30
    owner: concetta
    objects:
      barrel: [dry, tapped]
  works:
    name: Crake's Candle Works
    about: Built for three hundred hands and run by five. Every floor is slippery.
    emoji: 🕯️
    at: [9.5, 9.5]
    hours: 08:00-18:00
    days: weekdays
    owner: augusta
    objects:
      wax: [set, melted]
  allotments:
    name: The Allotments
    about: Twelve plots, nine padlocks and no forgiveness.
    emoji: 🥬
    at: [11.5, 8]
    hours: 06:00-21:00
    objects:
      water butt: [empty, full]

  crake house: {name: Crake House, emoji: 🏰, at: [7, 0.5], home: true}
  laurels: {name: The Laurels, emoji: 🏡, at: [4.5, 0.5], home: true}
  vicarage: {name: The Vicarage, emoji: 🏡, at: [12.5, 1.5], home: true}
  lych cottage: {name: Lych Cottage, emoji: 🏠, at: [13, 4], home: true}
  oven yard: {name: Oven Yard, emoji: 🏠, at: [2.5, 4.8], home: true}
  penny cottage: {name: Penny Cottage, emoji: 🏠, at: [11, 5.5], home: true}
  houseboat: {name: The Houseboat, emoji: 🛶, at: [2.5, 7.7], home: true}
  cask lane: {name: Cask Lane, emoji: 🏠, at: [3, 10.3], home: true}
  ferry house: {name: Ferry House, emoji: 🏠, at: [7.2, 10.6], home: true}
  mon repos: {name: Mon Repos, emoji: 🏠, at: [5.3, 12.3], home: true}
  dippers row: {name: Dippers Row, emoji: 🏠, at: [9.5, 12.3], home: true}

actions:
  # ----- Eating
  buy bun:
    at: bakery
    needs: [nunzia is working, not has bun]
    gives: has bun
    minutes: 10
    emoji: 🥐
    wordings:
      - points at one bun and is given another
      - queues for a bun and learns more than was wanted about somebody's leg
      - buys a bun, having come in only to look
      - asks if the buns are fresh, and the shop goes quiet
      - pays for a bun in coins warm from the pocket
  eat bun:
    needs: [has bun, peckish]
    gives: [not hungry, not has bun]
    emoji: 🥐
    wordings:
      - unrolls a bun and eats it by the yard
      - eats a bun and wears the sugar for some time
      - searches a bun for its currant
      - eats a bun in three bites, looking over one shoulder
      - saves the middle of the bun for last, and drops it
  eat pie:
    at: pub
    needs: [concetta is working, peckish]
    gives: not hungry
    cost: 2
    minutes: 30
    emoji: 🥧
    wordings:
      - lifts the lid of the pie, looks, and puts it back before eating
      - has the eel pie, the other choice being no pie
      - mops up the gravy with a finger, when nobody seems to be looking
      - bends a fork on the crust and perseveres
      - burns a tongue on the edge of a pie that is frozen in the middle
  eat chips:
    at: quay
    needs: [vesna is working, peckish]
    gives: not hungry
    cost: 2
    minutes: 25
    emoji: 🍟
    wordings:
      - eats chips on the harbour wall and loses the best one to a gull
      - eats chips, then reads the wrapper
      - takes enough vinegar to bring tears to bystanders
      - orders small chips and regrets the modesty
      - digs for the crisp bits in the corner of the bag
  eat toast:
    at: home
    needs: peckish
    gives: not hungry
    cost: 18
    minutes: 20
    emoji: 🍞
    wordings:
      - scrapes the black off some toast and calls it a meal
      - eats toast over the sink
      - opens a tin with no label and has it on toast
      - finishes something that somebody else was saving

  # ----- Health and temper
  swim:
    at: quay
    gives: has a cold
    minutes: 30
    emoji: 🏊
    importance: 2
    wordings:
      - enters the river an inch at a time, with commentary
      - swims to the bridge and back, and comes out a new colour
      - calls out that it is lovely once you are in, through chattering teeth
  see the doctor:
    at: library
    needs: [has a cold, zofia is working]
    gives: not has a cold
    minutes: 20
    emoji: 🤧
    wordings:
      - says "aah" in Local History and is shushed
      - is given a pill the size of a walnut
      - brings the doctor a cold and has both ears looked in
  sweat it out:
    at: home
    needs: has a cold
    gives: not has a cold
    cost: 20
    minutes: 45
    emoji: 🤒
    wordings:
      - sits with both feet in mustard and water
      - disappears under a towel with a basin
      - treats a cold with honey, lemon and rum, then leaves out the honey and lemon
  throw stones:
    at: quay
    needs: fed up
    gives: not fed up
    cost: 15
    minutes: 20
    emoji: 🪨
    importance: 2
    wordings:
      - throws stones into the river, giving each a name first
      - waits for a barge to pass, and shouts something under cover of the engine
      - kicks a bollard and limps off, much improved
  read out the will:
    at: square
    by: augusta
    needs: fed up
    gives: not fed up
    minutes: 20
    emoji: 📜
    importance: 6
    wordings:
      - announces from the foot of the statue that she is leaving everything to the gulls
      - tears up her will in the square and has the pieces collected for reuse
      - reads out a list of the newly disinherited, some of whom she has never met
  call a strike:
    at: square
    by: bernadette
    needs: fed up
    gives: not fed up
    minutes: 20
    emoji: 📣
    importance: 5
    wordings:
      - climbs on a crate and declares a twenty-minute general strike
      - pickets the headless statue, calling it a fair likeness of management
      - reads out the works' wages through a megaphone, pausing for laughter
  curse the bridge:
    at: quay
    by: ignatius
    needs: fed up
    gives: not fed up
    minutes: 20
    emoji: 🤬
    importance: 5
    wordings:
      - curses the bridge arch by arch, for twenty minutes, without repeating himself
      - rams the bridge with the ferry at two miles an hour
      - sets about the bridge with an oar until the oar loses
  shout across the river:
    at: quay
    by: [nunzia, concetta]
    needs: fed up
    gives: not fed up
    minutes: 15
    emoji: 🗯️
    importance: 5
    wordings:
      - tells the whole river what a certain sister did with their mother's recipe book
      - throws a plate from the family dinner service off the quay, leaving nine
      - informs the gulls, at a volume meant for a sister, that some people have no shame
  arrest somebody:
    at: square
    by: constable
    needs: fed up
    gives: not fed up
    minutes: 20
    emoji: 🚨
    importance: 5
    wordings:
      - ropes off the whole square and is then unable to leave it
      - arrests a passing brush salesman and releases him with a purchase
      - blows the whistle and announces that the thief has until teatime

  # ----- The bakery
  fetch flour:
    at: bakery
    by: [baker, counter hand]
    needs: not has flour
    gives: has flour
    emoji: 🌾
    wordings:
      - waltzes a sack of flour in from the yard
      - drops a sack of flour and emerges as a ghost
      - moves the cat off the flour
  light oven:
    at: bakery
    by: [baker, counter hand]
    needs: oven is cold
    gives: oven is lit
    emoji: 🔥
    wordings:
      - lights the oven at arm's length
      - lights the oven with a final demand
      - threatens the oven until it catches
  bake buns:
    at: bakery
    by: baker
    needs: [has flour, oven is lit]
    gives: [not has flour, oven is cold]
    minutes: 75
    emoji: 🥐
    wordings:
      - throws the dough at the table as though it had a face
      - bakes four dozen buns and disowns two
      - deals out currants, one to a bun
      - tastes a hot bun, and mutters that something is still missing
  ice cakes:
    at: bakery
    by: [baker, counter hand]
    minutes: 45
    emoji: 🎂
    wordings:
      - runs out of cake at CONGRATULATI
      - scrapes a name off an uncollected wedding cake
      - hides a crack under a sugar rose, then another under a second
  mind the counter:
    at: work
    by: [baker, counter hand, postmistress]
    minutes: 60
    emoji: 🛎️
    wordings:
      - serves the queue in order of merit
      - lets the bell be rung twice before looking up
      - gives change slowly, so as to hear the end of a story
      - bites a coin, for the look of the thing

  # ----- The pub
  tap barrel:
    at: pub
    by: [publican, barman]
    needs: barrel is dry
    gives: barrel is tapped
    emoji: 🛢️
    wordings:
      - taps a barrel and takes the first pint in the face
      - goes down to the cellar, from which come a thud and a word
      - rolls in a fresh barrel over somebody's foot
  pull pints:
    at: pub
    by: [publican, barman]
    needs: barrel is tapped
    gives: barrel is dry
    minutes: 75
    emoji: 🍺
    wordings:
      - pulls pints, and gives people what they usually have whatever they ask for
      - tops up a short pint by exactly the amount complained of
      - serves three people while ignoring a fourth, on principle
      - draws a pint, holds it to the light and removes something
  bake pies:
    at: pub
    by: publican
    minutes: 60
    emoji: 🥧
    wordings:
      - persuades an eel into a pie
      - crimps pies with the cellar key
      - consults half a recipe book and guesses the ending
  wipe tables:
    at: work
    by: [publican, barman, counter hand]
    minutes: 30
    emoji: 🧽
    wordings:
      - wipes whichever table is nearest the best conversation
      - moves the wet about with a cloth
      - folds a card under the short leg of a table, and makes it the long leg
  play the accordion:
    at: [pub, quay]
    by: otis
    minutes: 30
    emoji: 🪗
    importance: 3
    wordings:
      - performs his new song, which is the old one slower
      - plays the accordion until someone pays him, and understands why they did
      - sings eleven verses about a lighthouse keeper

  # ----- The works
  melt wax:
    at: works
    by: candle dipper
    needs: wax is set
    gives: wax is melted
    minutes: 30
    emoji: ♨️
    wordings:
      - lights the vat and stands where the scorch marks aren't
      - stirs the wax with the oar kept for the purpose
      - feeds last year's unsold candles back into the vat
  cut wicks:
    at: works
    by: candle dipper
    needs: not has wicks
    gives: has wicks
    minutes: 30
    emoji: ✂️
    wordings:
      - cuts wicks against a notch made by somebody's grandmother
      - cuts two hundred wicks, all slightly short
      - goes into the wick store and has to be untangled
  dip candles:
    at: works
    by: candle dipper
    needs: [has wicks, wax is melted]
    gives: [not has wicks, wax is set]
    minutes: 90
    emoji: 🕯️
    wordings:
      - dips a rack of candles, and a cuff
      - dips candles for a cathedral that has not ordered any since the war
      - turns out a gross of the Economy Taper, which leans
  pack crates:
    at: works
    by: [candle dipper, manager, bookkeeper]
    minutes: 60
    emoji: 📦
    wordings:
      - packs candles and stacks the crate on last month's
      - stencils URGENT on a crate, to encourage it
      - nails down a crate and begins looking for the other glove
  list grievances:
    at: works
    by: bernadette
    minutes: 30
    emoji: ✊
    importance: 2
    wordings:
      - pins up grievance four hundred and six, concerning the noticeboard
      - times her tea break with a stopwatch, to be sure of getting all of it
      - calls a mass meeting of the workforce and addresses both of them
  do the books:
    at: work
    by: [bookkeeper, works owner, chip fryer]
    minutes: 60
    emoji: 🧮
    wordings:
      - adds up a column from the bottom, in case that helps
      - writes a figure in pencil and covers it with a hand
      - closes one account book and takes a smaller one from under it
  shuffle papers:
    at: work
    by: [manager, bookkeeper, town clerk]
    minutes: 45
    emoji: 🗂️
    wordings:
      - moves a letter from Pending to Awaiting
      - sharpens every pencil to the same length
      - carries a folder briskly from room to room
      - drafts a firm reply, then takes out the firm parts
  have an idea:
    at: works
    by: manager
    minutes: 45
    emoji: 💡
    wordings:
      - gets as far as the owner's door with an idea, and takes it away again
      - sketches a candle with a wick at both ends
      - practises saying "I must insist" to the hatstand
  inspect the works:
    at: works
    by: works owner
    minutes: 45
    emoji: 🧐
    importance: 2
    wordings:
      - tours the works, rapping things and people with a stick
      - snaps a candle in half and listens to it
      - goes round turning off lights, including the one in use
  dictate letters:
    at: [works, home]
    by: works owner
    minutes: 45
    emoji: ✉️
    wordings:
      - dictates a letter to the electricity board, beginning "Vandals"
      - dictates a reply to a customer, who will not be one for long
      - dictates a letter of condolence that settles an old score
  walk the rounds:
    at: [works, quay]
    by: night watchman
    minutes: 60
    emoji: 🔦
    wordings:
      - tries every door, then doubles back to catch them out
      - challenges a coat on a hook
      - stretches a hair across a gate and notes the time
  test candles:
    at: works
    by: night watchman
    minutes: 60
    emoji: 🕯️
    wordings:
      - lights a ring of candles and sits in the middle, for quality control
      - boils an egg over six altar candles
      - hears a noise, and lights another candle at it
  write up theories:
    by: night watchman
    minutes: 45
    emoji: 🧵
    wordings:
      - joins two newspaper cuttings with red wool and sits back, shaken
      - starts notebook sixty-two, in a code since forgotten
      - counts the swans again and gets the same suspicious number
  watch the river:
    at: quay
    minutes: 30
    emoji: 🌊
    wordings:
      - watches a hat go by on the river
      - leans on the rail and looks at the other bank, without approval
      - drops a stick off the bridge and crosses over to see it lose
      - stares at the water like someone with a past

  # ----- The post office
  sort mail:
    at: post office
    by: [postmistress, postman]
    needs: mailbag is jumbled
    gives: mailbag is sorted
    minutes: 45
    emoji: 📬
    wordings:
      - sorts the mail into upper bank, nether bank and interesting
      - shakes a parcel marked FRAGILE until it stops rattling
      - sorts the postcards, at reading speed
  deliver mail:
    at: [square, quay]
    by: postman
    needs: mailbag is sorted
    gives: mailbag is jumbled
    minutes: 60
    emoji: 🚲
    wordings:
      - delivers the post, apologising for the bills
      - wheels the bicycle past the library twice before going on
      - hands out letters, several of them still damp at the flap
  weigh parcels:
    at: post office
    by: [postmistress, postman]
    minutes: 30
    emoji: ⚖️
    wordings:
      - weighs a parcel and guesses its contents aloud
      - reties a parcel better than it came, having had to undo it
      - weighs a parcel with the help of one thumb
  boil the kettle:
    at: post office
    by: winifred
    minutes: 30
    emoji: 🫖
    importance: 2
    wordings:
      - takes the kettle and the second post into the back room
      - boils the kettle for the sixth time today and makes no tea
      - comes out of the back room with steamed-up spectacles and a look of pity
  buy stamps:
    at: post office
    needs: winifred is working
    minutes: 30
    emoji: 📮
    wordings:
      - buys one stamp and is asked who it is for
      - waits in the queue behind a pension and a long story
      - posts a letter, then looks into the slot as if to ask for it back
      - reads the cards in the window, especially the one about the ferret

  # ----- The library and the surgery
  gather books:
    at: library
    by: librarian
    needs: trolley is empty
    gives: trolley is loaded
    minutes: 30
    emoji: 📚
    wordings:
      - collects books from the tables, one of them still being read
      - removes a rasher of bacon from a returned biography
      - retrieves a stethoscope from Poetry
  shelve books:
    at: library
    by: librarian
    needs: trolley is loaded
    gives: trolley is empty
    minutes: 60
    emoji: 📚
    wordings:
      - shelves books with a sound like slapped wrists
      - moves a local memoir to Fiction
      - steers the trolley through the doctor's queue without slowing
  chase fines:
    at: library
    by: librarian
    minutes: 45
    emoji: 🤫
    wordings:
      - writes to a dead man's heirs about an atlas
      - works out a fine with compound interest, for pleasure
      - stamps OVERDUE on a card, and again for emphasis
  type in private:
    at: [library, home]
    by: philippa
    minutes: 45
    emoji: ⌨️
    wordings:
      - types very fast, rather flushed, and says it is the catalogue
      - looks up another word for "heaving"
      - studies a passer-by's forearms and makes a note
  see patients:
    at: library
    by: doctor
    minutes: 75
    emoji: 🩺
    wordings:
      - runs a hand down a patient's shin and says "steady"
      - gives a diagnosis behind the screen, audible as far as Travel
      - looks at a patient's teeth and guesses the age exactly
      - prescribes a long walk and less bran
  mix medicine:
    at: library
    by: doctor
    minutes: 45
    emoji: 💊
    wordings:
      - works out a dose, then divides it by eight
      - mixes a tonic that takes the label off its own bottle
      - hides a pill in a piece of cheese, from habit
  look things up:
    at: library
    by: [doctor, engineer, night watchman, vicar]
    minutes: 45
    emoji: 🔎
    wordings:
      - reads one large book inside another
      - looks something up, says "oh no", and shuts the book
      - follows an index to a page that has been cut out
  read a novel:
    at: [library, home]
    minutes: 45
    emoji: 📖
    wordings:
      - reads The Bargeman's Bride, which falls open by itself
      - reads the last page first, to see if it is worth getting fond of anyone
      - reads the new Desiree Lamont and finds one character oddly familiar
      - falls asleep on page four of an improving book

  # ----- The town hall
  stamp forms:
    at: town hall
    by: town clerk
    needs: in-tray is full
    gives: in-tray is empty
    minutes: 60
    emoji: 🖋️
    wordings:
      - refuses an application for having been filled in with the wrong blue
      - stamps a form RECEIVED, then stamps the stamp APPROVED
      - empties the in-tray by referring everything to a committee of one
  draft bylaws:
    at: town hall
    by: town clerk
    gives: in-tray is full
    minutes: 60
    emoji: 📜
    wordings:
      - drafts a bylaw against loitering on the bridge with intent to cross
      - devises a form for requesting forms
      - amends the definition of "goose"
  write reports:
    at: town hall
    by: [constable, engineer]
    gives: in-tray is full
    minutes: 45
    emoji: 📝
    wordings:
      - writes "nothing to report" and runs to a second page
      - submits the same request as yesterday, in larger writing
      - types a report on a machine with no letter e
  walk the beat:
    at: [square, quay]
    by: constable
    minutes: 60
    emoji: 👮
    wordings:
      - proceeds in a northerly direction
      - cautions a dog
      - tries a door, hoping, and finds it locked
      - moves along a man who was already moving along
  hunt for clues:
    at: square
    by: constable
    minutes: 45
    emoji: 🔍
    importance: 2
    wordings:
      - dusts the statue's neck for prints again
      - puts up a fresh poster of the missing head, full face and profile
      - finds a smear of wax on the plinth and brushes it off to look for clues
  tune piano:
    at: town hall
    by: choirmistress
    needs: piano is flat
    gives: piano is tuned
    minutes: 30
    emoji: 🎹
    wordings:
      - strikes one note until the building is empty
      - tunes the piano and removes a sandwich from it
      - tunes the piano down to meet the altos
  drill the choir:
    at: town hall
    by: choirmistress
    needs: piano is tuned
    gives: piano is flat
    minutes: 60
    emoji: 🎼
    wordings:
      - conducts with a knitting needle, at eye height
      - invites one of the tenors to try mouthing it
      - pounds out the alto line as a warning
  arrange flowers:
    at: [chapel, town hall]
    by: choirmistress
    minutes: 45
    emoji: 💐
    wordings:
      - moves somebody else's flowers behind a pillar
      - wires a lily into a more respectful attitude
      - weeds the carnations out of a donated bouquet
  sing:
    at: [town hall, chapel]
    gives: not fed up
    cost: 15
    minutes: 45
    emoji: 🎶
    wordings:
      - comes in a bar early, with conviction
      - sings the tune, having been given the harmony
      - finds the note shortly after the others have left it
      - sings the words that were sung at school, which are not these

  # ----- The chapel and the allotments
  write sermon:
    at: [chapel, home]
    by: vicar
    needs: not has sermon
    gives: has sermon
    minutes: 60
    emoji: ✍️
    wordings:
      - writes "Life is rather like a bridge" and looks at it for an hour
      - works out some odds on the back of a sermon
      - crosses out the part of the sermon that might be taken personally, leaving the title
  preach:
    at: chapel
    by: vicar
    needs: has sermon
    gives: not has sermon
    minutes: 45
    emoji: ⛪
    importance: 2
    wordings:
      - preaches warmly to the back pew, the others being empty
      - preaches on the casting of lots, with unexpected feeling
      - preaches from under an umbrella
  empty buckets:
    at: chapel
    by: [vicar, sexton]
    minutes: 30
    emoji: 🪣
    wordings:
      - empties the buckets into the font
      - moves a bucket six inches and is dripped on
      - arranges the buckets so that the drips make a chord
  dig grave:
    at: chapel
    by: sexton
    needs: spare grave is filled
    gives: spare grave is dug
    minutes: 90
    emoji: ⚰️
    wordings:
      - digs a grave on spec, whistling
      - digs a grave and lies in it to check the view
      - digs a grave, glances at a passer-by, and adds four inches
  fill grave:
    at: chapel
    by: sexton
    needs: spare grave is dug
    gives: spare grave is filled
    minutes: 60
    emoji: 🪦
    wordings:
      - fills in the spare grave, everyone having pulled through
      - lifts a hedgehog out of the spare grave and fills it in
      - fills in a grave unused, and calls it a wicked waste
  visit graves:
    at: chapel
    minutes: 30
    emoji: 🪦
    wordings:
      - brings a headstone up to date on the news
      - does the subtraction on each headstone, and does not care for the results
      - moves some flowers from a popular grave to a deserving one
  fill water butt:
    at: allotments
    needs: water butt is empty
    gives: water butt is full
    minutes: 20
    emoji: 🪣
    wordings:
      - fills the water butt from a neighbour's
      - carries water from the river, arriving with about half
      - looks down the hose to see why it has stopped, and finds out
  water leeks:
    at: allotments
    needs: water butt is full
    gives: water butt is empty
    minutes: 45
    emoji: 🥬
    wordings:
      - waters the leeks one at a time, with a word for each
      - measures a leek, then measures the one over the fence
      - gives the leeks something from an unmarked bottle
  pull weeds:
    at: allotments
    gives: not fed up
    cost: 15
    minutes: 60
    emoji: 🌱
    wordings:
      - pulls up a row of weeds, and then finds the seed packet
      - follows one bindweed root across three plots
      - leans on a hoe in a manner that suggests recent work
  hunt slugs:
    at: allotments
    by: gardener
    minutes: 45
    emoji: 🐌
    wordings:
      - lobs slugs onto the next plot, with a good wrist action
      - sets out beer for the slugs and resents the expense
      - leaves one dead slug on a stick, as a message

  # ----- The quay
  bail ferry:
    at: quay
    by: [ferryman, eel catcher]
    needs: ferry is swamped
    gives: ferry is afloat
    minutes: 30
    emoji: 🪣
    wordings:
      - bails the ferry with a saucepan
      - returns some of the river to the river
      - plugs a leak in the ferry with the timetable
  row ferry:
    at: quay
    by: ferryman
    needs: ferry is afloat
    gives: ferry is swamped
    minutes: 60
    emoji: 🚣
    wordings:
      - rows the empty ferry across, exactly on time
      - refuses the day's only passenger on account of the hat
      - rows under the bridge with both eyes shut
      - calls "last boarding" to a gull
  mend nets:
    at: quay
    by: [ferryman, eel catcher]
    minutes: 60
    emoji: 🪢
    wordings:
      - mends a net, and a trouser leg into it
      - spreads a net where it will most inconvenience the bridge traffic
      - ties a knot that has no name and will never come undone
  bait trap:
    at: quay
    by: eel catcher
    needs: eel trap is empty
    gives: eel trap is baited
    minutes: 30
    emoji: 🪱
    wordings:
      - baits the eel trap with yesterday's pie
      - sets a trap directly under the NO FISHING sign
      - baits the trap, and the quay clears downwind
  haul eels:
    at: quay
    by: eel catcher
    needs: eel trap is baited
    gives: eel trap is empty
    minutes: 60
    emoji: 🎣
    wordings:
      - hauls up nine eels and gets seven of them as far as the bucket
      - catches the same large eel as always, and they exchange a look
      - chases the catch along the quay
  break a bylaw:
    at: square
    by: eamon
    minutes: 30
    emoji: 😇
    importance: 3
    wordings:
      - rides a bicycle on the pavement, slowly, past the constable's window
      - drops a toffee paper and waits beside it with his wrists out
      - loiters, having combed his hair for it
  heat fryer:
    at: quay
    by: chip fryer
    needs: fryer is cold
    gives: fryer is hot
    minutes: 20
    emoji: 🔥
    wordings:
      - lights the fryer, and the gulls take their places
      - tests the fat with a bare knuckle
      - puts up the van's shutter with one blow
  peel potatoes:
    at: quay
    by: chip fryer
    needs: not has potatoes
    gives: has potatoes
    minutes: 30
    emoji: 🥔
    wordings:
      - peels potatoes while keeping eye contact with a debtor
      - takes the peel off in one piece, thin enough to read through
      - puts out a potato's eyes, thoughtfully
  fry chips:
    at: quay
    by: chip fryer
    needs: [has potatoes, fryer is hot]
    gives: [not has potatoes, fryer is cold]
    minutes: 90
    emoji: 🍟
    wordings:
      - fries chips, and takes one back from a generous portion
      - wraps somebody's chips in a reminder of what they owe
      - shakes the basket and fells a gull with the salt, in one movement
  survey bridge:
    at: quay
    by: engineer
    minutes: 75
    emoji: 📐
    wordings:
      - taps the bridge with a small hammer and is annoyed by how sound it is
      - hangs under the second arch, eating an apple
      - measures the one crack in the bridge, which turns out to be a hair
      - jumps up and down in the middle of the bridge, professionally
  draw plans:
    at: [quay, town hall, library]
    by: engineer
    minutes: 45
    emoji: 📏
    wordings:
      - draws the bridge from its good side
      - checks a sum for the third time and gets the same impossible answer
      - looks everywhere for a pencil, with one behind each ear

  # ----- The square
  stock stall:
    at: square
    by: market trader
    needs: stall is bare
    gives: stall is stocked
    minutes: 30
    emoji: 🧳
    wordings:
      - lays out the stall on a cloth that can be gathered up quickly
      - unpacks a box of antiques, still warm
      - marks everything up, so as to mark it down
  sell junk:
    at: square
    by: market trader
    needs: stall is stocked
    gives: stall is bare
    minutes: 75
    emoji: 🏷️
    wordings:
      - sells genuine pieces of the old bridge, in full view of the old bridge
      - sells the founder's own pipe, for the third time this month
      - demonstrates an unbreakable comb, and then the two smaller combs
      - offers a left boot at half the price of a pair
  dodge creditors:
    at: square
    by: market trader
    minutes: 30
    emoji: 🫣
    importance: 2
    wordings:
      - takes a sudden interest in the underside of the stall
      - puts up a sign saying BACK IN SPRING and stands behind it
      - tries on a wig from stock until someone has gone by
  hold court:
    at: [square, bakery, pub]
    by: queenie
    minutes: 45
    emoji: 🪶
    importance: 2
    wordings:
      - shows the company where she was sawn in half
      - tells the one about the bishop and the trapdoor, with gestures
      - produces a stranger's watch from her turban and asks what he will give for it
      - names a dead celebrity and holds her hands a certain distance apart
  tell fortunes:
    at: [square, bakery, pub]
    by: queenie
    minutes: 45
    emoji: 🔮
    wordings:
      - reads a palm and says she would rather not go into it
      - foresees a tall dark stranger, and asks to be introduced
      - reads the tea leaves, and sends them back for better ones
  air the beds:
    at: home
    by: landlady
    minutes: 45
    emoji: 🛏️
    wordings:
      - airs the lodgers' beds, and their drawers
      - adds a nineteenth house rule to the card in the hall
      - shoos a retired dove out of the linen cupboard
  browse stall:
    at: square
    needs: rollo is working
    minutes: 30
    emoji: 🛍️
    wordings:
      - picks something up from the stall and is congratulated on the purchase
      - recognises a teapot on the stall
      - haggles over a lamp and comes away with a trombone
  sit on the bench:
    at: square
    minutes: 30
    emoji: 🪑
    wordings:
      - sits on the bench given in memory of a man who hated the square
      - watches people from the other bank, to see how they walk
      - shares the bench with a pigeon, on the pigeon's terms
      - looks at the statue and thinks it is an improvement
      - sits down for a moment and is still there

  # ----- Passing the time
  gossip:
    at: [square, bakery, pub, post office, quay, allotments, chapel]
    minutes: 30
    emoji: 👂
    wordings:
      - does up a shoelace for as long as it takes to hear the rest
      - is not one to repeat things, and looks about for someone to not repeat them to
      - says goodbye and stays where the talk is
      - leans a little to the left, where the conversation is better
      - wears the face of someone who could say a great deal
  grumble:
    at: [square, bakery, pub, post office, quay, allotments, chapel]
    minutes: 30
    emoji: 😤
    wordings:
      - remembers when all this was slightly different
      - blames the weather on the bridge
      - mentions a knee to anyone who slows down
      - observes that people from the other bank do not know how to queue
      - says that somebody ought to do something, and feels better
  read the paper:
    at: [square, bakery, pub, post office, library]
    minutes: 30
    emoji: 📰
    wordings:
      - turns straight to the deaths, and is disappointed
      - does the crossword in ink, adding squares where needed
      - reads out bits of the paper to people who have their own
      - tries a horoscope, dislikes it and has the next one
      - holds up a newspaper and watches over the top
  read notices:
    at: [square, post office, chapel]
    minutes: 30
    emoji: 📌
    wordings:
      - reads a notice forbidding the posting of notices
      - corrects the spelling on the noticeboard, wrongly
      - studies a card offering a wedding dress, worn twice
      - signs a petition and then reads it
      - finds the Lost and the Found describing the same tortoise
  cross the bridge:
    at: quay
    minutes: 30
    emoji: 🌉
    wordings:
      - walks over the bridge and back, just because one can
      - tests the bridge with one foot before committing the other
      - stops in the middle of the bridge to see which bank looks worse
      - nods to someone from the other bank, and worries that it was too much
      - finds some old initials on the parapet and stands in front of them
  feed gulls:
    at: [quay, square]
    minutes: 30
    emoji: 🐦
    wordings:
      - offers one gull a crust and is introduced to the family
      - feeds the gulls, not by choice
      - tries to get a crumb to the gull with one leg, which then puts down the other
      - is outstared by a gull
      - is told that it is lucky, and looks for something to wipe it off with
  drink tea:
    at: bakery
    minutes: 30
    emoji: ☕
    wordings:
      - takes the table by the window and one pot of tea, for the duration
      - loses half a biscuit in the tea and goes in after it
      - stirs the tea long after the sugar has surrendered
      - asks for more hot water, that being free
      - reads a neighbour's newspaper until the neighbour turns the page
  drink beer:
    at: pub
    minutes: 45
    emoji: 🍺
    wordings:
      - stays for just the one, again
      - studies the ceiling as the next round approaches
      - says the beer is off, and has another to be sure
      - moves on from the weather to the meaning of life in a pint and a half
      - raises a glass to absent friends, and to their staying so
  play darts:
    at: pub
    minutes: 45
    emoji: 🎯
    wordings:
      - throws a dart, and the regulars lift their drinks without looking
      - scores a treble twenty and tries to look as if it had been the plan
      - takes longer over the subtraction than the game
      - hits the stuffed pike again
  play cards:
    at: pub
    minutes: 60
    emoji: 🃏
    wordings:
      - plays cards for matchsticks, at a rate of exchange agreed in whispers
      - picks up a hand of cards and hums, fatally
      - deals from a pack in which everyone knows the queen of clubs by her stain
      - loses a hand and explains how it was really won
  potter about:
    at: home
    minutes: 45
    emoji: 🧦
    wordings:
      - goes upstairs for something and comes down with something else
      - wins an argument from years ago, aloud
      - mends a drawer so that it no longer opens
      - pairs socks, and makes two marriages of convenience
      - stands at the window with the light off

goals:
  eat: {wants: not hungry, when: hungry, urgent_when: starving}
  get well: {wants: not has a cold, when: has a cold}
  let off steam: {wants: not fed up, when: fed up}

  run the bakery: {do: [bake buns, ice cakes, mind the counter]}
  serve at the bakery: {do: [mind the counter, ice cakes, wipe tables], by: counter hand}
  run the pub: {do: [pull pints, bake pies, wipe tables], by: publican}
  tend the bar: {do: [pull pints, wipe tables, play the accordion], by: barman}
  make candles: {do: [dip candles, pack crates, list grievances], by: candle dipper}
  look busy: {do: [shuffle papers, pack crates, have an idea], by: manager}
  keep the books: {do: [do the books, shuffle papers, pack crates], by: bookkeeper}
  rule the works: {do: [inspect the works, dictate letters, do the books], by: works owner}
  keep watch: {do: [walk the rounds, write up theories, test candles], by: night watchman}
  run the post office: {do: [mind the counter, weigh parcels, boil the kettle], by: postmistress}
  do the post round: {do: [deliver mail, weigh parcels, gossip], by: postman}
  run the library: {do: [shelve books, chase fines, type in private]}
  hold surgery: {do: [see patients, mix medicine, look things up], by: doctor}
  do the paperwork: {do: [stamp forms, draft bylaws, shuffle papers], by: town clerk}
  keep the peace: {do: [walk the beat, hunt for clues, write reports], by: constable}
  lead the choir: {do: [drill the choir, arrange flowers, sing], by: choirmistress}
  do the flowers: {do: [arrange flowers, visit graves], by: choirmistress}
  serve the parish: {do: [preach, empty buckets, visit graves], by: vicar}
  tend the graveyard: {do: [dig grave, fill grave, empty buckets], by: sexton}
  grow leeks: {do: [water leeks, pull weeds, hunt slugs]}
  run the ferry: {do: [row ferry, mend nets, watch the river], by: ferryman}
  catch eels: {do: [haul eels, mend nets, watch the river], by: eel catcher}
  run the chip van: {do: [fry chips, do the books, watch the river], by: chip fryer}
  study the bridge: {do: [survey bridge, draw plans, write reports], by: engineer}
  work the stall: {do: [sell junk, dodge creditors, gossip], by: market trader}
  keep the lodging house: {do: [air the beds, potter about, read a novel], by: landlady}
  find an audience: {do: [hold court, tell fortunes, gossip], by: queenie}
  get arrested: {do: [break a bylaw, sit on the bench], by: eamon}
  make music: {do: [play the accordion, watch the river], by: otis}
  write in private: {do: type in private}
  do research: {do: [look things up, read a novel]}

  eat at the bakery: {do: [eat bun, drink tea, gossip, read the paper]}
  eat at the pub: {do: [eat pie, drink beer, grumble, read the paper]}
  get chips: {do: [eat chips, watch the river, feed gulls, gossip]}
  go for a drink: {do: [drink beer, play darts, eat pie, gossip]}
  play cards: {do: [play cards, drink beer]}
  sit in the square: {do: [sit on the bench, browse stall, read notices, feed gulls, gossip]}
  run errands: {do: [buy stamps, read notices, grumble]}
  hear the news: {do: [gossip, grumble, read the paper]}
  sing in the choir: {do: sing}
  go to chapel: {do: [sing, visit graves, gossip]}
  walk by the river: {do: [watch the river, cross the bridge, feed gulls]}
  brave the river: {do: [swim, watch the river]}
  read: {do: read a novel}
  stay at home: {do: [potter about, read a novel]}

residents:
  # ----- The candle works
  augusta:
    name: Augusta Crake
    nicknames: Mrs Crake
    age: 82
    pronouns: she
    job: works owner
    about: Augusta owns the candle works, regards electricity as a fad, and changes her will the way others change library books.
    voice: Imperious and exact. Short verdicts, no thanks, no apologies. Gets people's names wrong on purpose.
    home: crake house
    work: works
    sleeps: 22:00-06:30
    sociability: 0.55
    routine:
      - {hours: 08:00-09:00, goal: eat at the bakery, place: bakery}
      - {hours: 09:30-12:30, goal: rule the works, place: works, days: weekdays}
      - {hours: 10:00-11:30, goal: go to chapel, place: chapel, days: sun}
      - {hours: 10:00-12:00, goal: sit in the square, place: square, days: sat}
      - {hours: 13:00-14:00, goal: eat at the bakery, place: bakery}
      - {hours: 14:30-16:00, goal: sit in the square, place: square}
      - {hours: 18:30-20:30, goal: play cards, place: pub}
    pastimes: [sit in the square, run errands, stay at home]
    ties:
      lionel: {about: disappointing son, feeling: 1, kind: kin}
      bernadette: {about: agitator on the payroll, feeling: -3, kind: rival}
      yolanda: {about: bookkeeper, feeling: 2, kind: friend}
      zofia: {about: only doctor who never fusses, feeling: 3, kind: friend}
      queenie: {about: best enemy of sixty years, feeling: 4, kind: friend}
      ursula: {about: persistent caller, feeling: -2, kind: friend}
    biography:
      - Augusta has run the candle works since her husband Edmund died, and for thirty years before he noticed.
      - Augusta has made forty-one wills, and her son Lionel has appeared in nineteen of them.
      - Augusta knows that Queenie was Edmund's mistress, and has always been grateful for the free evenings.
      - Augusta has sacked Bernadette six times and privately thinks her the only person fit to run the works.
      - Augusta takes the beheading of the statue of Josiah Crake, the founder, as a personal threat.
      - Augusta intends to see the works reach its two hundredth year, which is three years off.
    news:
      - Augusta is offering fifty pounds and a lifetime's candles for the name of whoever beheaded the statue.
    secrets:
      - Augusta has mortgaged the candle works to Vesna from the chip van, and has missed two payments.
      - Augusta has sold all the furniture at Crake House that cannot be seen from the road.
  lionel:
    name: Lionel Crake
    age: 53
    pronouns: he
    job: manager
    about: Lionel manages the candle works for his mother, who has promised to let him decide something soon.
    voice: Well-bred dithering. Starts sentences, withdraws them, and agrees with whoever spoke last.
    home: crake house
    work: works
    sleeps: 23:30-07:00
    sociability: 0.55
    routine:
      - {hours: 07:30-08:15, goal: eat at the bakery, place: bakery}
      - {hours: 08:30-12:30, goal: look busy, place: works, days: weekdays}
      - {hours: 09:30-12:00, goal: grow leeks, place: allotments, days: weekends}
      - {hours: 12:30-13:30, goal: eat at the pub, place: pub}
      - {hours: 13:30-16:30, goal: look busy, place: works, days: weekdays}
      - {hours: 19:00-20:30, goal: sing in the choir, place: town hall, days: [tue, thu]}
      - {hours: 20:30-22:30, goal: get chips, place: quay}
    pastimes: [walk by the river, grow leeks, go for a drink]
    ties:
      augusta: {about: mother and employer, feeling: 1, kind: kin}
      bernadette: {about: opposite number in pay talks, feeling: 5, kind: rival}
      jethro: {about: allotment neighbour, feeling: 4, kind: friend}
      kasimir: {about: unnervingly observant watchman, feeling: -1, kind: friend}
    biography:
      - Lionel has been acting manager of the candle works for twenty-six years.
      - Lionel once proposed a scented candle, and Augusta still brings it up.
      - Lionel has lost every pay negotiation to Bernadette and looks forward to the next.
      - Lionel has given up driving the works van, and says that it is for the exercise.
      - Lionel keeps an allotment for the sake of the shed, which locks from the inside.
      - Lionel has resolved to stand up to his mother before he is fifty-five.
    secrets:
      - Lionel reversed the works van into the founder's statue and knocked its head off.
      - Lionel has been Bernadette's lover for three years and carries a ring he dares not show her.
  bernadette:
    name: Bernadette Mulvey
    nicknames: Bernie
    age: 49
    pronouns: she
    job: candle dipper
    about: Bernadette dips candles, leads the works' union, and has never let a remark pass in her life.
    voice: Loud, funny and combative. Turns small talk into a speech and demands to know whose side you are on.
    home: dippers row
    work: works
    sleeps: 23:00-06:15
    sociability: 0.95
    routine:
      - {hours: 07:00-08:00, goal: eat at the bakery, place: bakery}
      - {hours: 08:15-12:00, goal: make candles, place: works, days: weekdays}
      - {hours: 09:30-12:00, goal: sit in the square, place: square, days: weekends}
      - {hours: 12:00-13:15, goal: eat at the pub, place: pub}
      - {hours: 13:15-15:30, goal: make candles, place: works, days: weekdays}
      - {hours: 15:45-17:00, goal: sit in the square, place: square}
      - {hours: 18:30-20:30, goal: go for a drink, place: pub}
      - {hours: 20:45-22:00, goal: get chips, place: quay}
    pastimes: [hear the news, sit in the square, go for a drink]
    ties:
      augusta: {about: class enemy, feeling: -3, kind: rival}
      lionel: {about: management, feeling: 4, kind: rival}
      dervla: {about: daughter and future barrister, feeling: 3, kind: kin}
      yolanda: {about: lodger and friend, feeling: 4, kind: friend}
      horace: {about: obstacle at the town hall, feeling: -4, kind: rival}
    biography:
      - Bernadette started at the candle works at fifteen and called her first strike that afternoon.
      - Bernadette wants to be mayor because the post has stood empty for years while Horace does as he likes.
      - Bernadette means to open the town's files to the public and get the doctor a proper surgery.
      - Bernadette missed her father's last hour because the bridge was shut and the ferry had stopped for lunch.
      - Bernadette has saved for twelve years to send her daughter Dervla to law school.
      - Bernadette has been sacked six times by Augusta and has never missed a shift.
    news:
      - Bernadette Mulvey is running for mayor of Tattlewick.
    secrets:
      - Bernadette has been sleeping with Lionel Crake, the boss's son, for three years, and is ashamed of how happy it makes her.
  yolanda:
    name: Yolanda Pugh
    age: 35
    pronouns: she
    job: bookkeeper
    about: Yolanda keeps the books at the candle works and is often found to have been in the room all along.
    voice: Shy and very brief. Hedges, trails off, then says one devastatingly accurate thing.
    home: dippers row
    work: works
    sleeps: 22:45-06:45
    sociability: 0.35
    routine:
      - {hours: 07:30-08:30, goal: eat at the bakery, place: bakery}
      - {hours: 08:45-12:30, goal: keep the books, place: works, days: weekdays}
      - {hours: 10:00-12:00, goal: read, place: library, days: sat}
      - {hours: 10:00-11:30, goal: go to chapel, place: chapel, days: sun}
      - {hours: 12:45-13:45, goal: eat at the bakery, place: bakery}
      - {hours: 14:00-16:00, goal: keep the books, place: works, days: weekdays}
      - {hours: 16:15-17:00, goal: run errands, place: post office, days: mon-sat}
      - {hours: 19:00-20:30, goal: sing in the choir, place: town hall, days: [tue, thu]}
      - {hours: 19:00-20:30, goal: get chips, place: quay, days: [mon, wed, fri, sat, sun]}
    pastimes: [read, walk by the river, sit in the square]
    ties:
      augusta: {about: employer, feeling: -1, kind: friend}
      bernadette: {about: landlady and champion, feeling: 4, kind: friend}
      dervla: {about: landlady's daughter, feeling: 2, kind: friend}
      sunil: {about: friend since infant school, feeling: 5, kind: friend}
      vesna: {about: fellow admirer of a tidy ledger, feeling: 2, kind: friend}
    biography:
      - Yolanda has worked for Augusta for eleven years and is still called Miranda.
      - Yolanda can tell what anyone earns from their shoes, and wishes she could stop.
      - Yolanda has shared her sandwiches with Sunil since they were five.
      - Yolanda has a magnificent singing voice, which she has so far kept from the choir.
      - Yolanda has rehearsed asking for a rise so often that she feels greedy.
    secrets:
      - Yolanda writes the love letters that Sunil sends to Philippa, and means every word of them about Sunil.
      - Yolanda has worked out that the candle works will run out of money within the year.
  kasimir:
    name: Kasimir Dudek
    nicknames: Kaz
    age: 60
    pronouns: he
    job: night watchman
    about: Kasimir guards the candle works by night and has sixty-one notebooks on what is really going on.
    voice: Low, urgent and courteous. Asks who benefits, links unrelated things, and treats agreement as suspicious.
    home: houseboat
    work: works
    sleeps: 05:00-12:30
    sociability: 0.75
    routine:
      - {hours: 13:00-14:15, goal: eat at the bakery, place: bakery}
      - {hours: 14:30-16:30, goal: do research, place: library, days: mon-sat}
      - {hours: 14:30-16:30, goal: sit in the square, place: square, days: sun}
      - {hours: 18:00-19:30, goal: get chips, place: quay}
      - {hours: 20:00-23:00, goal: go for a drink, place: pub}
      - {hours: 23:30-04:30, goal: keep watch, place: works}
    pastimes: [hear the news, do research, walk by the river]
    ties:
      vesna: {about: wife, feeling: 5, kind: spouse}
      lionel: {about: manager with something on his mind, feeling: 1, kind: friend}
      thandi: {about: only person who takes notes when he talks, feeling: 4, kind: friend}
    biography:
      - Kasimir believes that the swans are counted by someone, that the tides are adjusted, and that the bridge was never unsafe.
      - Kasimir has asked Horace for the bridge survey every month for twenty-two years.
      - Kasimir married Vesna after investigating her for two years and finding nothing.
      - Kasimir worries that his wife Vesna earns so little from chips, and leaves coins in her coat.
      - Kasimir has noticed a dent in the works van, and blames the swans.
    news:
      - Kasimir saw a lantern moving in the graveyard on the night the statue lost its head.
    secrets:
      - Kasimir is afraid of the dark, and burns a dozen of the works' best candles every night.

  # ----- The town hall
  horace:
    name: Horace Plimsoll
    age: 64
    pronouns: he
    job: town clerk
    about: Horace has been town clerk for thirty-five years and thinks of the town as a filing problem.
    voice: Pompous officialese in the passive voice. Cites bylaws, admits nothing, and grows longer-winded when frightened.
    home: laurels
    work: town hall
    sleeps: 22:45-06:45
    sociability: 0.6
    routine:
      - {hours: 08:00-08:50, goal: eat at the bakery, place: bakery}
      - {hours: 09:00-12:30, goal: do the paperwork, place: town hall, days: weekdays}
      - {hours: 10:00-12:00, goal: sit in the square, place: square, days: sat}
      - {hours: 10:00-11:30, goal: go to chapel, place: chapel, days: sun}
      - {hours: 12:45-13:45, goal: eat at the pub, place: pub}
      - {hours: 14:00-16:00, goal: do the paperwork, place: town hall, days: weekdays}
      - {hours: 16:15-17:00, goal: run errands, place: post office, days: mon-sat}
      - {hours: 19:00-20:30, goal: sing in the choir, place: town hall, days: [tue, thu]}
      - {hours: 19:00-21:00, goal: go for a drink, place: pub, days: [mon, wed, fri, sat]}
    pastimes: [sit in the square, grow leeks, stay at home]
    ties:
      ursula: {about: lady wife, feeling: 4, kind: spouse}
      bernadette: {about: vexatious correspondent, feeling: -4, kind: rival}
      ignatius: {about: holder of the ferry licence, feeling: -3, kind: rival}
      thandi: {about: inquisitive person from the county, feeling: -2, kind: rival}
      gwen: {about: promising subordinate, feeling: 2, kind: friend}
    biography:
      - Horace closed the bridge twenty-two years ago and received a medal for public safety.
      - Horace has written three hundred and six bylaws and can recite any of them, given an opening.
      - Horace has told Thandi that the old bridge survey is being rebound, is out on loan, and was eaten by mice.
      - Horace retires next year and would like something named after him, though not the bridge.
      - Horace warms Ursula's side of the bed each night and moves over when he hears her on the stairs.
    news:
      - Horace is proposing a toll of twopence to cross the bridge, and threepence to come back.
    secrets:
      - Horace closed the bridge by mistake, on a survey meant for Tattlewick Parva, and found out within a week.
      - Horace has paid Ignatius ten pounds a month for twenty-two years to keep quiet about the bridge.
  ursula:
    name: Ursula Plimsoll
    age: 61
    pronouns: she
    job: choirmistress
    about: Ursula conducts the choir, chairs whatever is going, and can be heard lowering her opinion of people.
    voice: Over-refined and sweetly poisonous. Compliments that wound, misused French, and dockside language when startled.
    home: laurels
    work: town hall
    sleeps: 23:00-07:15
    sociability: 0.85
    routine:
      - {hours: 08:30-09:45, goal: eat at the bakery, place: bakery}
      - {hours: 10:00-12:00, goal: do the flowers, place: chapel}
      - {hours: 12:30-13:30, goal: eat at the bakery, place: bakery}
      - {hours: 14:00-15:00, goal: run errands, place: post office, days: mon-sat}
      - {hours: 15:00-16:30, goal: sit in the square, place: square}
      - {hours: 18:30-20:30, goal: lead the choir, place: town hall, days: [tue, thu]}
      - {hours: 19:00-20:30, goal: play cards, place: pub, days: [mon, wed, fri, sat]}
    pastimes: [hear the news, lead the choir, read]
    ties:
      horace: {about: husband and life's work, feeling: 3, kind: spouse}
      augusta: {about: dear friend who is never at home, feeling: 3, kind: friend}
      ignatius: {about: some sort of boatman, feeling: -2, kind: rival, related: yes}
      winifred: {about: confidante, feeling: 4, kind: friend}
      femi: {about: vicar in need of guidance, feeling: -1, kind: rival}
    biography:
      - Ursula lets it be understood that her people were something in shipping.
      - Ursula has left her card at Crake House every week for nine years and has yet to get past the hall.
      - Ursula opposed reopening the bridge, on the ground that it would let people across.
      - Ursula's choir has come last at the county festival five times, and she needs one real voice.
      - Ursula raised nine hundred pounds for the chapel roof and keeps asking Femi when the builders start.
    secrets:
      - Ursula was born Ursie Sprat, is the ferryman Ignatius's sister, and can skin an eel in four seconds.
  gwen:
    name: Gwen Prosser
    nicknames: Constable
    age: 27
    pronouns: she
    job: constable
    about: Gwen is the town's only constable, and after five years has at last been given a crime.
    voice: Earnest and clipped, like a witness statement. Takes jokes literally and asks people where they were.
    home: penny cottage
    work: town hall
    sleeps: 23:00-06:30
    sociability: 0.75
    routine:
      - {hours: 07:15-08:15, goal: eat at the bakery, place: bakery}
      - {hours: 08:30-12:30, goal: keep the peace, place: square, days: mon-sat}
      - {hours: 09:00-10:00, goal: brave the river, place: quay, days: sun}
      - {hours: 12:30-13:30, goal: eat at the pub, place: pub}
      - {hours: 14:00-16:45, goal: keep the peace, place: quay, days: weekdays}
      - {hours: 19:00-20:00, goal: get chips, place: quay}
      - {hours: 20:30-22:30, goal: keep the peace, place: quay, days: [fri, sat]}
    pastimes: [read, sit in the square, go for a drink]
    ties:
      winifred: {about: aunt and best informant, feeling: 4, kind: kin}
      horace: {about: model public servant, feeling: 3, kind: friend}
      eamon: {about: one-man crime wave, feeling: 1, kind: friend}
      sunil: {about: fellow lodger who looks guilty, feeling: 1, kind: friend}
    biography:
      - Gwen came top of her year at police college and was posted home by a clerical error.
      - Gwen believes that finding the statue's head will get her a transfer to the city.
      - Gwen has booked Eamon thirty-four times and cannot understand why he never runs.
      - Gwen marvels at how much her aunt Winifred picks up just by being a good listener.
      - Gwen airs the town's one cell every morning and has put a geranium in it.
    news:
      - Gwen has found tyre marks by the headless statue and wants to hear from anyone who can drive.
    secrets:
      - Gwen has paid the last nine of Eamon's fines herself and has not asked herself why.
  thandi:
    name: Thandi Moyo
    age: 34
    pronouns: she
    job: engineer
    about: Thandi is the county engineer who reopened the bridge, and cannot work out why she has not gone home.
    voice: Direct, amused and precise. Wants figures, says when something makes no sense, and has no tact to spare.
    home: mon repos
    work: quay
    sleeps: 23:45-07:15
    sociability: 0.7
    routine:
      - {hours: 08:00-09:00, goal: eat at the bakery, place: bakery}
      - {hours: 09:15-12:30, goal: study the bridge, place: quay, days: weekdays}
      - {hours: 10:00-11:00, goal: brave the river, place: quay, days: sat}
      - {hours: 12:30-13:30, goal: eat at the pub, place: pub}
      - {hours: 14:00-16:30, goal: do research, place: library, days: weekdays}
      - {hours: 14:00-16:00, goal: sit in the square, place: square, days: weekends}
      - {hours: 19:30-22:30, goal: go for a drink, place: pub}
    pastimes: [walk by the river, hear the news, get chips]
    ties:
      horace: {about: clerk who keeps losing one file, feeling: -2, kind: rival}
      queenie: {about: landlady, feeling: 4, kind: friend}
      rollo: {about: lodger who borrows her milk, feeling: -1, kind: friend}
      kasimir: {about: crank with excellent records, feeling: 2, kind: friend}
    biography:
      - Thandi came to repair the bridge and found that all it needed was the barrier taking down.
      - Thandi will not sign off the job until she has seen the survey that closed the bridge.
      - Thandi is disturbed that one of Kasimir's theories fits her measurements.
      - Thandi has built eleven bridges and never before stayed to see who used one.
      - Thandi was sold a piece of the bridge by Rollo, and has been unable to find where it came from.
    news:
      - Thandi has tested every stone of the bridge and can find no sign that anything was ever wrong with it.
    secrets:
      - Thandi is spinning the job out because she has a fiance in the city and does not miss him.

  # ----- The Bassanis
  nunzia:
    name: Nunzia Bassani
    age: 56
    pronouns: she
    job: baker
    about: Nunzia runs the bakery, wears black for no one in particular, and has not spoken to her sister in twenty-two years.
    voice: Operatic gloom. Expects the worst, calls saints to witness, and tells people they look ill.
    home: oven yard
    work: bakery
    sleeps: 21:15-05:00
    sociability: 0.7
    routine:
      - {hours: 05:30-14:15, goal: run the bakery, place: bakery}
      - {hours: 14:45-16:00, goal: sit in the square, place: square}
      - {hours: 16:00-17:00, goal: run errands, place: post office, days: [mon, wed, fri]}
      - {hours: 19:00-20:30, goal: sing in the choir, place: town hall, days: [tue, thu]}
      - {hours: 18:30-19:45, goal: get chips, place: quay, days: [mon, wed, fri, sat, sun]}
    pastimes: [go to chapel, hear the news, stay at home]
    ties:
      concetta: {about: former sister, feeling: -4, kind: kin}
      rollo: {about: former fiance, feeling: -3, kind: former}
      dervla: {about: counter hand with good cold hands, feeling: 4, kind: friend}
      philippa: {about: lodger who types all night, feeling: 2, kind: friend}
    biography:
      - Nunzia learned that Rollo was also engaged to her sister Concetta when both went for the same dress fitting.
      - Nunzia and Concetta tore their mother's recipe book in two, and Nunzia has only the beginnings of the recipes.
      - Nunzia was about to go over and forgive Concetta on the day the bridge closed, and took it as a sign.
      - Nunzia has kept the top tier of her wedding cake, and intends Rollo to eat it.
      - Nunzia wants to leave the bakery to Dervla and has shown it by criticising her more.
      - Nunzia has never met her nephew Otis, and has heard that he is thin.
    secrets:
      - Nunzia has sent Concetta's son Otis five pounds every month of his life, unsigned.
  concetta:
    name: Concetta Bassani
    nicknames: Connie
    age: 53
    pronouns: she
    job: publican
    about: Concetta keeps the Second Opinion, has barred most of the town at some time, and says she is an only child.
    voice: Salty, fast and unshockable. Teases everyone, gives unwanted advice on love, and shuts down questions about herself.
    home: cask lane
    work: pub
    sleeps: 01:00-08:45
    sociability: 0.9
    routine:
      - {hours: 09:30-10:45, goal: sit in the square, place: square}
      - {hours: 11:00-15:00, goal: run the pub, place: pub}
      - {hours: 15:15-16:15, goal: walk by the river, place: quay}
      - {hours: 16:30-00:00, goal: run the pub, place: pub}
    pastimes: [run errands, walk by the river, stay at home]
    ties:
      nunzia: {about: woman at the bakery, feeling: -4, kind: kin}
      rollo: {about: customer who pays double, feeling: -2, kind: former}
      otis: {about: son, feeling: 3, kind: kin}
      vesna: {about: best friend, feeling: 5, kind: friend}
    biography:
      - Concetta crossed the bridge with one suitcase after the quarrel with her sister Nunzia, and it closed behind her.
      - Concetta has only the endings of her mother's recipes, which explains the pies.
      - Concetta lets Rollo drink in her pub so that she can see how badly he is ageing.
      - Concetta has told her son Otis that his father was a lighthouse keeper, lost at sea on his day off.
      - Concetta will speak to Nunzia as soon as Nunzia apologises, and has her reply ready.
    secrets:
      - Concetta's son Otis is Rollo's child, and neither of them knows it.
      - Concetta has one of Nunzia's buns smuggled to her every week and eats it in the cellar, crying.
  otis:
    name: Otis Bassani
    age: 21
    pronouns: he
    job: barman
    about: Otis works behind his mother's bar and writes long songs for the accordion, in spite of requests.
    voice: Dreamy and overconfident. Talks about his art, hears insults as praise, and could sell anything.
    home: cask lane
    work: pub
    sleeps: 03:00-11:00
    sociability: 0.8
    routine:
      - {hours: 12:00-13:30, goal: sit in the square, place: square}
      - {hours: 14:30-16:30, goal: make music, place: quay}
      - {hours: 18:00-01:00, goal: tend the bar, place: pub, days: tue-sun}
      - {hours: 19:00-22:00, goal: make music, place: quay, days: mon}
      - {hours: 01:00-02:00, goal: get chips, place: quay}
    pastimes: [make music, hear the news, stay at home]
    ties:
      concetta: {about: mother, feeling: 3, kind: kin}
      dervla: {about: drummer in his band, feeling: 5, kind: friend}
      eamon: {about: best friend, feeling: 4, kind: friend}
    biography:
      - Otis has written thirty songs about his father, a lighthouse keeper he never knew.
      - Otis gets five pounds by post every month and believes that it comes from a fan.
      - Otis formed a band called Low Tide with Dervla, who drums to drown him out.
      - Otis has been forbidden since birth to enter the bakery, and has never been told why.
      - Otis once sold a brewery salesman his own umbrella, and wonders where he gets it from.
    news:
      - Otis has written to the lighthouse service about his father, and they have never heard of him.
    secrets:
      - Otis plans to run away to the city with Dervla and has not yet mentioned it to her.
  dervla:
    name: Dervla Mulvey
    age: 20
    pronouns: she
    job: counter hand
    about: Dervla serves at the bakery while she waits to hear from law school, as her mother tells everyone.
    voice: Deadpan and sarcastic, in as few words as possible. Becomes accidentally enthusiastic about pastry.
    home: dippers row
    work: bakery
    sleeps: 23:15-06:15
    sociability: 0.55
    routine:
      - {hours: 07:00-14:30, goal: serve at the bakery, place: bakery, days: mon-sat}
      - {hours: 11:00-13:00, goal: sit in the square, place: square, days: sun}
      - {hours: 15:00-16:30, goal: walk by the river, place: quay}
      - {hours: 19:00-20:00, goal: get chips, place: quay}
      - {hours: 20:15-22:30, goal: go for a drink, place: pub}
    pastimes: [read, walk by the river, sit in the square]
    ties:
      bernadette: {about: mother, feeling: 2, kind: kin}
      yolanda: {about: lodger who notices things, feeling: 3, kind: friend}
      nunzia: {about: boss, feeling: 4, kind: friend}
      otis: {about: bandmate, feeling: 4, kind: friend}
      philippa: {about: librarian who lends her the banned shelf, feeling: 2, kind: friend}
    biography:
      - Dervla won her first argument with her mother Bernadette at six and has been meant for the law ever since.
      - Dervla is the only young person in Tattlewick who does not want to leave, and finds it embarrassing.
      - Dervla has seen both halves of the Bassani recipe book and thinks she could put them together.
      - Dervla drums in Otis's band because somebody has to bring the songs to an end.
      - Dervla has noticed that her mother comes home from pay talks humming.
    secrets:
      - Dervla was offered a place at law school months ago, and lit the bakery oven with the letter.
      - Dervla smuggles one of Nunzia's buns across the bridge to Concetta every week.

  # ----- Mon Repos
  queenie:
    name: Queenie Lazarus
    age: 83
    pronouns: she
    job: landlady
    about: Queenie was sawn in half twice nightly for thirty years, and now takes in lodgers and liberties.
    voice: Bawdy, grand and affectionate. Drops names, flirts with everyone, and says what others were avoiding.
    home: mon repos
    sleeps: 00:00-07:30
    sociability: 1
    routine:
      - {hours: 08:00-09:45, goal: eat at the bakery, place: bakery}
      - {hours: 10:00-12:00, goal: find an audience, place: square}
      - {hours: 12:15-13:45, goal: eat at the pub, place: pub}
      - {hours: 14:00-15:00, goal: keep the lodging house, place: mon repos}
      - {hours: 15:15-16:30, goal: walk by the river, place: quay}
      - {hours: 19:00-22:30, goal: find an audience, place: pub}
    pastimes: [find an audience, hear the news, play cards]
    ties:
      augusta: {about: best enemy of sixty years, feeling: 4, kind: friend}
      ignatius: {about: gentleman caller, feeling: 3, kind: friend}
      rollo: {about: lodger in arrears, feeling: 2, kind: friend}
      thandi: {about: favourite lodger, feeling: 4, kind: friend}
    biography:
      - Queenie toured four continents with the Great Lazarus, who vanished for good in Lisbon with the takings.
      - Queenie was the mistress of Augusta's husband Edmund, and she and Augusta still compare notes.
      - Queenie is the only passenger Ignatius has never refused, and she has turned him down eleven times.
      - Queenie can still pick any pocket and get out of any trunk, given longer.
      - Queenie is determined to get the two banks mixing, and the Bassani sisters into one room.
      - Queenie lets Rollo off his rent because she misses being lied to by a professional.
    secrets:
      - Queenie is losing her sight, and gets by on stagecraft and knowing everyone's footsteps.
  rollo:
    name: Rollo Dunnock
    age: 59
    pronouns: he
    job: market trader
    about: Rollo sells almost genuine goods in the square, and is back after twenty-two years away for his health.
    voice: Silky patter. Flatters, calls everyone his oldest friend, and ends up offering to sell or borrow something.
    home: mon repos
    work: square
    sleeps: 00:30-08:00
    sociability: 0.95
    routine:
      - {hours: 09:00-13:00, goal: work the stall, place: square}
      - {hours: 13:00-14:00, goal: eat at the pub, place: pub}
      - {hours: 14:15-16:45, goal: work the stall, place: square, days: mon-sat}
      - {hours: 20:00-23:45, goal: play cards, place: pub}
    pastimes: [hear the news, go for a drink, walk by the river]
    ties:
      nunzia: {about: former fiancee, feeling: 3, kind: former}
      concetta: {about: other former fiancee, feeling: 3, kind: former}
      queenie: {about: patient landlady, feeling: 4, kind: friend}
      vesna: {about: principal creditor, feeling: -3, kind: rival}
      thandi: {about: fellow lodger and valued customer, feeling: 1, kind: friend}
    biography:
      - Rollo proposed to both Bassani sisters in one week, meaning to sort it out later.
      - Rollo left Tattlewick under a tarpaulin and has since been a colonel, a dentist and a Canadian.
      - Rollo owes Vesna four hundred pounds and has offered her shares in the debt.
      - Rollo has taken a liking to the young barman at the pub, who has a familiar sort of chin.
      - Rollo would like to do one decent thing before he dies, if it can be done at a profit.
    news:
      - Rollo says that a film company is coming to Tattlewick, and he can get anyone a part for five pounds.
    secrets:
      - Rollo is having three copies of the statue's head made, so as to claim the reward three times.
      - Rollo only ever loved one of the Bassani sisters, and it was Nunzia.

  # ----- The post office and the library
  winifred:
    name: Winifred Tapp
    nicknames: Winnie
    age: 67
    pronouns: she
    job: postmistress
    about: Winifred runs the post office and often condoles with people shortly before they get the news.
    voice: Cosy, breathless and insinuating. Deplores gossip while supplying it, and fishes with sympathetic questions.
    home: penny cottage
    work: post office
    sleeps: 22:15-06:15
    sociability: 1
    routine:
      - {hours: 07:15-08:15, goal: eat at the bakery, place: bakery}
      - {hours: 08:30-12:30, goal: run the post office, place: post office, days: mon-sat}
      - {hours: 10:00-11:30, goal: go to chapel, place: chapel, days: sun}
      - {hours: 12:30-13:30, goal: eat at the bakery, place: bakery}
      - {hours: 13:45-17:00, goal: run the post office, place: post office, days: mon-sat}
      - {hours: 19:00-20:30, goal: sing in the choir, place: town hall, days: [tue, thu]}
      - {hours: 19:00-21:00, goal: hear the news, place: pub, days: [mon, wed, fri, sat, sun]}
    pastimes: [hear the news, sit in the square, read]
    ties:
      gwen: {about: niece in the police, feeling: 3, kind: kin}
      sunil: {about: postman and lodger, feeling: 3, kind: friend}
      maud: {about: oldest friend, feeling: 4, kind: friend}
      ursula: {about: friend with lovely stationery, feeling: 4, kind: friend}
    biography:
      - Winifred has handled every letter in Tattlewick for forty years and has never been sent one.
      - Winifred knows the nether bank only by its handwriting and is longing to put faces to it.
      - Winifred gets through three kettles a year and blames the hard water.
      - Winifred has read all of Desiree Lamont's romances and is sure that the author is local.
      - Winifred brought up her niece Gwen to be honest, and sometimes feels she overdid it.
    news:
      - Winifred has noticed that the librarian gets a thick violet envelope every week, with no sender.
    secrets:
      - Winifred steams open the town's letters, and now and then leaves out a page that would only upset people.
      - Winifred knows that Dervla got into law school and has told nobody, which is making her ill.
  sunil:
    name: Sunil Mistry
    age: 35
    pronouns: he
    job: postman
    about: Sunil is the postman, liked by every dog in town and unable to leave a doorstep without being given something.
    voice: Gentle, flustered and over-polite. Cannot say no, and takes refuge in facts about birds.
    home: penny cottage
    work: post office
    sleeps: 22:15-05:45
    sociability: 0.55
    routine:
      - {hours: 06:45-07:45, goal: eat at the bakery, place: bakery}
      - {hours: 08:00-12:30, goal: do the post round, place: square, days: mon-sat}
      - {hours: 08:30-11:00, goal: walk by the river, place: quay, days: sun}
      - {hours: 12:45-13:45, goal: eat at the bakery, place: bakery}
      - {hours: 14:00-15:30, goal: do the post round, place: quay, days: weekdays}
      - {hours: 15:45-17:00, goal: read, place: library, days: mon-sat}
      - {hours: 19:00-20:30, goal: get chips, place: quay}
    pastimes: [walk by the river, read, sit in the square]
    ties:
      winifred: {about: employer and landlady, feeling: 2, kind: friend}
      gwen: {about: fellow lodger, feeling: 1, kind: friend}
      philippa: {about: librarian, feeling: 3, kind: friend}
      yolanda: {about: friend since infant school, feeling: 5, kind: friend}
    biography:
      - Sunil has borrowed the same book on wading birds from Philippa sixty times.
      - Sunil tells Yolanda everything, and thinks that whoever marries her will be very lucky.
      - Sunil is feeding four cats, watering nine gardens and storing a harmonium, because he was asked.
      - Sunil once saw a spoonbill from the quay, and nobody else was looking.
      - Sunil cannot think why the envelopes are always damp when he gets them.
    secrets:
      - Sunil sends Philippa unsigned love letters in violet envelopes, and gets Yolanda to write them.
  philippa:
    name: Philippa Stroud
    nicknames: Miss Stroud
    age: 39
    pronouns: she
    job: librarian
    about: Philippa is the librarian, and disapproves of noise, folded corners, romantic fiction and the doctor.
    voice: Icy, correct and withering. Full sentences, no slang, and now and then a startlingly lush adjective.
    home: oven yard
    work: library
    sleeps: 01:00-07:45
    sociability: 0.4
    routine:
      - {hours: 08:10-08:55, goal: eat at the bakery, place: bakery}
      - {hours: 09:00-12:45, goal: run the library, place: library, days: mon-sat}
      - {hours: 10:00-11:30, goal: go to chapel, place: chapel, days: sun}
      - {hours: 12:45-13:45, goal: eat at the bakery, place: bakery}
      - {hours: 13:45-17:00, goal: run the library, place: library, days: weekdays}
      - {hours: 19:30-21:30, goal: eat at the pub, place: pub}
      - {hours: 22:00-00:45, goal: write in private, place: oven yard}
    pastimes: [write in private, walk by the river, sit in the square]
    ties:
      zofia: {about: squatter in Local History, feeling: -3, kind: rival}
      nunzia: {about: landlady, feeling: 4, kind: friend}
      dervla: {about: only serious reader, feeling: 3, kind: friend}
      sunil: {about: postman who reads very slowly, feeling: 1, kind: friend}
    biography:
      - Philippa lent the doctor a corner of the library for one week, four years ago.
      - Philippa gets an unsigned love letter every week and has fallen for the semicolons.
      - Philippa suspects that her love letters come from the new vicar, whom she has not dared to meet.
      - Philippa has twice written to the county asking for Desiree Lamont's novels to be withdrawn, and sales doubled.
      - Philippa hears every diagnosis in town through the screen and considers it an imposition.
    secrets:
      - Philippa is Desiree Lamont, author of fourteen torrid romances, and takes all her characters from the town.
      - Philippa has never been kissed, and gets it all from reference works.
  zofia:
    name: Zofia Wrona
    nicknames: [Doctor Wrona, Doc]
    age: 58
    pronouns: she
    job: doctor
    about: Zofia is the doctor, has no bedside manner whatever, and has the healthiest patients in the county.
    voice: Brutally frank and bored. Diagnoses people mid-conversation and soothes them as one would a horse.
    home: vicarage
    work: library
    sleeps: 00:30-07:30
    sociability: 0.55
    routine:
      - {hours: 08:15-09:00, goal: eat at the bakery, place: bakery}
      - {hours: 09:00-12:30, goal: hold surgery, place: library, days: mon-sat}
      - {hours: 10:00-12:00, goal: grow leeks, place: allotments, days: sun}
      - {hours: 12:45-13:45, goal: eat at the pub, place: pub}
      - {hours: 14:00-16:30, goal: hold surgery, place: library, days: weekdays}
      - {hours: 20:00-23:30, goal: play cards, place: pub}
    pastimes: [walk by the river, get chips, sit in the square]
    ties:
      philippa: {about: noisy librarian, feeling: -1, kind: rival}
      femi: {about: landlord and card partner, feeling: 3, kind: friend}
      augusta: {about: indestructible patient, feeling: 2, kind: friend}
      maud: {about: friend who does not chatter, feeling: 4, kind: friend}
    biography:
      - Zofia stopped in Tattlewick nine years ago to ask the way, and set a leg while she was there.
      - Zofia moved her surgery into the library when her own ceiling came down, and likes the quiet.
      - Zofia won the best bedroom at the vicarage from Femi with a pair of fours.
      - Zofia has been asked three times by the county for a copy of her certificate, and has a cough each time.
      - Zofia thinks that most of the town's ailments are loneliness or pie.
    secrets:
      - Zofia is a vet, and has never quite found the moment to say so.
      - Zofia has kept all she won from Femi in a tin, and will give it back when he stops playing.

  # ----- St Osyth's
  femi:
    name: Femi Oyelaran
    nicknames: Vicar
    age: 42
    pronouns: he
    job: vicar
    about: Femi is the new vicar, an incurable optimist with a congregation in single figures and a roof in several pieces.
    voice: Hearty, quick and kind. Sees the bright side of anything, and slips into racing odds when moved.
    home: vicarage
    work: chapel
    sleeps: 00:00-07:00
    sociability: 0.9
    routine:
      - {hours: 07:30-08:30, goal: brave the river, place: quay, days: wed}
      - {hours: 08:45-09:30, goal: eat at the bakery, place: bakery}
      - {hours: 09:45-12:15, goal: serve the parish, place: chapel}
      - {hours: 12:30-13:30, goal: eat at the pub, place: pub}
      - {hours: 14:30-16:30, goal: sit in the square, place: square}
      - {hours: 19:00-20:30, goal: sing in the choir, place: town hall, days: [tue, thu]}
      - {hours: 20:45-23:15, goal: play cards, place: pub}
    pastimes: [hear the news, serve the parish, walk by the river]
    ties:
      zofia: {about: lodger with remarkable luck, feeling: 3, kind: friend}
      jethro: {about: sexton and confessor, feeling: 4, kind: friend}
      ursula: {about: pillar of the roof fund, feeling: -1, kind: rival}
    biography:
      - Femi was a bookmaker's clerk until he had a religious experience at a dog track.
      - Femi was sent to Tattlewick by a bishop who wanted him a long way from a racecourse.
      - Femi sleeps in the vicarage box room and says that he prefers it.
      - Femi has promised himself a full chapel just once, by fair means if possible.
      - Femi has not yet joined the library, because the librarian blushes and hides when he passes.
    secrets:
      - Femi lost the chapel's whole roof fund to Zofia at cards, and is playing on to win it back.
  jethro:
    name: Jethro Oddy
    age: 72
    pronouns: he
    job: sexton
    about: Jethro digs the graves, is the happiest man in town, and knows everybody's height.
    voice: Slow, rustic and sunny. Chats about death as others do about holidays, and asks hopefully after coughs.
    home: lych cottage
    work: chapel
    sleeps: 22:00-06:00
    sociability: 0.8
    routine:
      - {hours: 07:00-08:00, goal: eat at the bakery, place: bakery}
      - {hours: 08:15-12:00, goal: tend the graveyard, place: chapel}
      - {hours: 12:15-13:30, goal: eat at the pub, place: pub}
      - {hours: 14:00-16:30, goal: grow leeks, place: allotments}
      - {hours: 18:30-21:00, goal: go for a drink, place: pub}
    pastimes: [grow leeks, sit in the square, hear the news]
    ties:
      maud: {about: ex-wife and housemate, feeling: 3, kind: former}
      femi: {about: seventh vicar so far, feeling: 4, kind: friend}
      lionel: {about: allotment neighbour, feeling: 3, kind: friend}
    biography:
      - Jethro has buried six vicars and nine hundred others, and has had no complaints.
      - Jethro was divorced by Maud twelve years ago for beating her at the leek show.
      - Jethro shares Lych Cottage with Maud along a chalk line, and has the stairs but not the kettle.
      - Jethro has had very little trade since Zofia became the doctor, and tries not to hold it against her.
      - Jethro has picked out a double plot with a view, in case Maud comes round.
      - Jethro will not say what he feeds his leeks, and people have stopped eating them.
    secrets:
      - Jethro buried the statue's head in the graveyard as a favour to Lionel, with a short service.
      - Jethro has let Maud win the leek show every year since the divorce.
  maud:
    name: Maud Oddy
    age: 70
    pronouns: she
    job: gardener
    about: Maud grows champion leeks, chairs the allotments, and has not been pleased to see anyone for years.
    voice: Rude and terse. Contradicts on reflex, never says hello, and is tender only about vegetables.
    home: lych cottage
    work: allotments
    sleeps: 21:30-05:30
    sociability: 0.4
    routine:
      - {hours: 06:45-07:45, goal: eat at the bakery, place: bakery}
      - {hours: 08:00-11:30, goal: grow leeks, place: allotments}
      - {hours: 11:45-12:30, goal: run errands, place: post office, days: mon-sat}
      - {hours: 12:30-13:30, goal: eat at the bakery, place: bakery}
      - {hours: 14:00-16:30, goal: grow leeks, place: allotments, days: [mon, tue, wed, thu, fri, sun]}
      - {hours: 14:00-16:30, goal: sit in the square, place: square, days: sat}
      - {hours: 18:30-20:30, goal: play cards, place: pub}
    pastimes: [grow leeks, sit in the square, stay at home]
    ties:
      jethro: {about: ex-husband on the other side of the chalk, feeling: -1, kind: former}
      winifred: {about: oldest friend, feeling: 4, kind: friend}
      zofia: {about: only sensible person in town, feeling: 4, kind: friend}
    biography:
      - Maud has won the leek show eleven years running and has begun to find it suspicious.
      - Maud redraws the chalk line through Lych Cottage every morning, and Jethro's half has been getting bigger.
      - Maud cooks too much every night by accident and leaves it on the line.
      - Maud sits up with a garden fork for the week before the leek show.
      - Maud heard Jethro go out with his spade one night when nobody had died, and wants to know who she is.
    news:
      - Maud says that someone has been using Lionel Crake's allotment shed at night, and there are two mugs in it.
    secrets:
      - Maud never posted the divorce papers, so she and Jethro are still married.

  # ----- The quay
  ignatius:
    name: Ignatius Sprat
    nicknames: Iggy
    age: 74
    pronouns: he
    job: ferryman
    about: Ignatius ran the only way across the river for twenty-two years and took only people he liked, which kept it quiet.
    voice: Growling and inventively insulting. Prophesies drownings, and will not say the word bridge.
    home: ferry house
    work: quay
    sleeps: 22:30-06:00
    sociability: 0.45
    routine:
      - {hours: 07:00-12:00, goal: run the ferry, place: quay}
      - {hours: 12:00-13:30, goal: eat at the pub, place: pub}
      - {hours: 13:30-16:45, goal: run the ferry, place: quay, days: mon-sat}
      - {hours: 18:30-21:45, goal: go for a drink, place: pub}
    pastimes: [run the ferry, get chips, stay at home]
    ties:
      eamon: {about: grandson and heir to the ferry, feeling: 3, kind: kin}
      queenie: {about: only passenger worth rowing, feeling: 5, kind: friend}
      horace: {about: old business acquaintance, feeling: -2, kind: rival}
      ursula: {about: lady who crosses the road to avoid him, feeling: -2, kind: rival, related: yes}
    biography:
      - Ignatius has had four passengers since the bridge reopened, and turned away three.
      - Ignatius has sworn never to set foot on the bridge and has forbidden his grandson Eamon to.
      - Ignatius proposes to Queenie once a year, in midstream, where she cannot leave.
      - Ignatius had a little sister once, and says that she was lost to the upper bank.
      - Ignatius has not stopped the ferry for lunch with an easy mind since the day Bernadette's father died.
    secrets:
      - Ignatius keeps the survey that proves Horace closed the wrong bridge, in a biscuit tin under the ferry seat.
      - Ignatius cannot swim.
  eamon:
    name: Eamon Sprat
    age: 26
    pronouns: he
    job: eel catcher
    about: Eamon catches eels, means no harm to anyone, and has the longest criminal record in Tattlewick.
    voice: Cheerful, slow on the uptake and hopelessly honest. Asks everyone for advice and explains things by way of eels.
    home: ferry house
    work: quay
    sleeps: 23:30-06:00
    sociability: 0.8
    routine:
      - {hours: 06:30-10:30, goal: catch eels, place: quay, days: mon-sat}
      - {hours: 10:45-12:15, goal: get arrested, place: square}
      - {hours: 12:30-13:30, goal: eat at the pub, place: pub}
      - {hours: 14:00-16:00, goal: catch eels, place: quay, days: weekdays}
      - {hours: 19:00-20:00, goal: get chips, place: quay}
      - {hours: 20:15-23:00, goal: go for a drink, place: pub}
    pastimes: [get arrested, walk by the river, hear the news]
    ties:
      ignatius: {about: grandfather, feeling: 3, kind: kin}
      gwen: {about: arresting officer, feeling: 5, kind: friend}
      otis: {about: best friend, feeling: 4, kind: friend}
    biography:
      - Eamon first met Gwen when she booked him for an unlit bicycle, and has been unable to think of another way.
      - Eamon keeps all thirty-four of Gwen's tickets in an album.
      - Eamon is thinking of confessing to the statue, since it would mean a long interview.
      - Eamon is to inherit the ferry from his grandfather Ignatius, and is sick in boats.
      - Eamon has seen the choirmistress from a distance and thinks that she has the family nose.
    news:
      - Eamon has seen an eel under the bridge as long as a pew.
    secrets:
      - Eamon crosses the bridge every day, and wets his boots afterwards so that Ignatius will think he rowed.
  vesna:
    name: Vesna Dudek
    age: 55
    pronouns: she
    job: chip fryer
    about: Vesna runs the chip van on the quay until the small hours, and obliges people with little loans.
    voice: Calm, soft and faintly menacing. Few words, exact sums, and bleak proverbs of her own invention.
    home: houseboat
    work: quay
    sleeps: 03:30-11:30
    sociability: 0.6
    routine:
      - {hours: 12:15-13:45, goal: eat at the pub, place: pub}
      - {hours: 14:15-15:00, goal: run errands, place: post office, days: mon-sat}
      - {hours: 15:00-16:30, goal: sit in the square, place: square}
      - {hours: 18:00-02:30, goal: run the chip van, place: quay}
    pastimes: [walk by the river, hear the news, stay at home]
    ties:
      kasimir: {about: husband, feeling: 3, kind: spouse}
      concetta: {about: best friend, feeling: 5, kind: friend}
      rollo: {about: bad investment, feeling: -3, kind: rival}
      yolanda: {about: only other person who can add, feeling: 3, kind: friend}
    biography:
      - Vesna came to Tattlewick at twenty with a frying basket, and was turned away from the candle works by Augusta.
      - Vesna has never had to ask twice for a repayment, until Rollo.
      - Vesna keeps every coin that her husband Kasimir slips into her coat, in a jar, unspent.
      - Vesna has offered Yolanda double her wages to come and work for her, and will not say at what.
      - Vesna would like, once, to be asked to tea at Crake House by the front door.
    secrets:
      - Vesna holds the mortgage on the candle works and could take it from Augusta tomorrow.
      - Vesna owns a third of Tattlewick, and is the only real conspiracy that her husband Kasimir has never suspected.

gatherings:
  - host: queenie
    what: a fourth annual eightieth birthday party
    place: pub
    day: 2
    hours: 17:00-19:00

# Stories of its own. One with `every` comes round again for as long as it has an ending left to reach.
stories:
  the great eel:
    title: The Eel as Long as a Pew
    question: Is there really a monster under the bridge?
    days: 2
    opening:
      - Eamon has sworn to land the eel as long as a pew by tomorrow. Kasimir says that it is not an eel, and
        Jethro has offered to measure it.
      - Something under the bridge has taken Eamon's trap, his rope and his lunch. He is going after it, and
        Kasimir is coming to take notes.
    beats:
      - who: kasimir
        meets: eamon
        at: quay
        feeling: 1
        text:
          - Kasimir explains to Eamon who the eel is working for. Eamon asks whether that affects the bait.
          - Kasimir shows Eamon nineteen sightings of the eel in his notebooks, all on days when the swans were
            elsewhere.
      - who: eamon
        meets: jethro
        at: quay
        text:
          - Jethro looks at the wake for a moment and says eleven foot two, and that he could do it in elm.
          - Eamon baits a hook with one of the pub's pies. Something takes it, and a minute later puts it back.
    climax:
      who: eamon
      meets: [kasimir, jethro]
      at: quay
      text: Eamon is to haul in whatever is on his line
    endings:
      landed:
        choice: land it
        text: After an hour's fight Eamon lands eleven feet of the old bridge barrier. Behind it, something much
          longer turns over and goes away. Only Kasimir sees, and he is at peace.
        because: the river keeps what it likes
        changes:
          - {change: tie, who: eamon, other: kasimir, kind: friend, feeling: 3}
      let go:
        choice: let it go
        text: It comes up, and it is as long as a pew, and it looks at Eamon. He cuts the line. Jethro paints
          its length along the quay wall, for doubters.
        because: it had the look of somebody's grandfather
        changes:
          - change: place
            place: quay
            about: A ferry, a chip van, a fine view of the bridge, and a painted line as long as the eel.
      boot:
        text: It is an eel as long as a hassock. Eamon says that it was further away before.
        weight: 0.6
        because: water magnifies, and so does Eamon
    otherwise: boot

  the race for mayor:
    title: The Race for Mayor
    question: Who will be mayor of Tattlewick?
    days: 7
    day: 2
    vote: true
    opening:
      - Horace has been unable to find a bylaw against it, so there is to be an election for mayor. Bernadette
        is standing. So, to prevent her, is Horace, and so, for a small fee, is Rollo.
      - Bernadette has handed in her nomination for mayor, with a witness, so that it cannot be eaten by mice.
        Horace is standing against her, and Rollo is standing wherever there is a crowd.
    beats:
      - who: bernadette
        at: square
        hosts: an election rally
        text:
          - Bernadette promises to open the town's files, and the doctor a surgery. She is heckled once, and the
            heckler is now delivering her leaflets.
          - Bernadette speaks for an hour without a microphone, and is heard on both banks. Lionel claps, and
            turns it into a cough.
      - who: horace
        meets: bernadette
        at: town hall
        feeling: -1
        text:
          - Horace informs Bernadette that her posters are a quarter of an inch too wide. She asks him to put
            that in writing, and has it made into a poster.
          - Horace publishes his manifesto, which is the bylaws. Bernadette asks what he is for. He says that he
            will need notice of that question.
      - who: rollo
        meets: queenie
        at: square
        text:
          - Rollo promises the upper bank that the bridge will be closed, and the nether bank that it will be
            widened. Queenie says that it takes her back.
          - Rollo kisses a baby and sells its mother a pram. Queenie returns the baby's rattle from his pocket.
      - who: ursula
        at: chapel
        hosts: a tea for the right sort of voter
        text:
          - Ursula gives a tea for Horace's supporters. The choir sings his name in four parts, none of them the
            same.
          - Ursula tells the tea that Horace has never had an idea in his life, and can be relied on not to
            start.
      - who: bernadette
        meets: [horace, rollo]
        at: pub
        text:
          - At the debate Bernadette answers every question, Horace refers them to a committee, and Rollo sells
            the seats.
          - The debate is won by Bernadette on points, by Horace on points of order, and by Rollo in the raffle.
    climax:
      who: horace
      meets: [bernadette, rollo]
      at: town hall
      text: The votes for mayor are to be counted
    endings:
      bernadette:
        text: Bernadette Mulvey is mayor. Horace reads out the result as if it were a bereavement, and hands
          over the chain, which he has been using on the sink.
        backer: bernadette
        weight: 1.1
        choice: Bernadette Mulvey
        because: people would like to see what is in the files
        changes:
          - {change: office, office: mayor, who: bernadette}
      horace:
        text: Horace Plimsoll is mayor as well as clerk, and writes himself a letter of congratulation, which he
          files. Bernadette has called a strike of the electorate.
        backer: horace
        choice: Horace Plimsoll
        because: Tattlewick has had one change already this year, and is still getting over it
        changes:
          - {change: office, office: mayor, who: horace}
      rollo:
        text: Rollo Dunnock is mayor, to his own alarm. He has had the chain valued, and then, for reasons that
          he cannot explain, has not sold it.
        backer: rollo
        weight: 0.8
        choice: Rollo Dunnock
        because: it is restful to know for certain that one is being lied to
        changes:
          - {change: office, office: mayor, who: rollo}
      void:
        text: Horace finds that the ballot box is not of the approved pattern, and declares the whole thing to
          have been a rehearsal.
        weight: 0.1
        because: he wrote the pattern
    otherwise: void

  the next election:
    title: Tattlewick Votes Again
    question: "Can {challenger} unseat Mayor {mayor}?"
    days: 7
    day: 100
    after: the race for mayor
    every: 100
    vote: true
    roles:
      mayor: {office: mayor}
      challenger: {to: mayor, age_at_least: 25, sociable: true, tie: [none, rival, friend]}
    words:
      issue: [the gulls, the toll, the state of the piano, the smell from the works, the height of the leeks]
      record: [one bench, a working party on buckets, a new rope for the ferry,
        "a sign pointing to the bridge, beside the bridge"]
    opening:
      - "The mayor's term is up, under a bylaw that Horace had been saving. {mayor} is standing again, and
        {challenger} is standing over {issue}."
      - "{challenger} has said once too often that somebody should do something about {issue}, and has been
        nominated. Mayor {mayor} will fight."
    beats:
      - who: mayor
        at: square
        hosts: a rally for the mayor
        text:
          - "{mayor} stands on a record of achievement, which is {record}."
          - "{mayor} unveils {record}, for the third time."
      - who: challenger
        meets: mayor
        at: pub
        feeling: -1
        text:
          - "{challenger} asks what the mayor has done about {issue}. {mayor} is glad to have been asked that,
            and talks about {record}."
          - "{challenger} and {mayor} each buy the whole pub a drink. The pub declares itself still undecided."
      - who: challenger
        at: post office
        text:
          - "{challenger} mentions a few policies at the post office in strict confidence, which saves on
            leaflets."
          - "{challenger} canvasses the queue at the post office, which cannot get away without losing its
            place."
    climax:
      who: mayor
      meets: challenger
      at: town hall
      text: The votes for mayor are to be counted
    endings:
      returned:
        text: "{mayor} is mayor again, and takes it as a mandate for more of {record}."
        backer: mayor
        choice: "{mayor.name}"
        because: the chain has been altered to fit
      unseated:
        text: "{challenger} is mayor, and by noon has had three complaints about {issue}, one of them from
          {mayor}."
        backer: challenger
        choice: "{challenger.name}"
        because: it was felt to be somebody else's turn to be blamed
        changes:
          - {change: office, office: mayor, who: challenger}
    otherwise: returned

  the statue:
    title: The Founder's Head
    question: Can Gwen find out who beheaded the statue?
    days: 6
    after: the race for mayor
    every: 90
    opening:
      - With the election over, Gwen has been given a week to find the founder's head. She has sharpened both
        pencils.
      - Augusta has told the town hall that she wants a head by the end of the week, and is not particular
        whose. Gwen is on the case.
    beats:
      - who: rollo
        meets: augusta
        at: square
        text:
          - Rollo brings Augusta the founder's head, and claims the reward. She puts it with the other two that
            he has brought.
          - Rollo offers Augusta a head of the founder. She observes that Josiah Crake did not have MADE IN
            STOKE behind his ear.
      - who: eamon
        meets: gwen
        at: town hall
        feeling: 1
        text:
          - Eamon confesses to the statue. Gwen asks how he did it, and he says that he was hoping that they
            could go over that together.
          - Eamon comes in to confess, with a flask and sandwiches for two. Gwen breaks his story in four
            minutes, and they finish the sandwiches.
    climax:
      who: gwen
      meets: [lionel, jethro]
      at: square
      text: Gwen is to close the case of the founder's head
    plan:
      who: gwen
      aim: find the head and the vehicle
      wants: [the head, the vehicle]
      moves:
        - name: measure the tyre marks
          verb: search
          at: square
          gives: a tyre print
          text: Gwen takes a cast of the tyre marks. Whoever it was drove backwards, and apologetically.
        - name: ask Kasimir what he saw
          verb: ask
          other: kasimir
          gives: a lantern in the graveyard
          text: Gwen sits through three hours on swans, and comes away with a lantern in the graveyard at ten
            past one.
          fails: Kasimir will tell Gwen everything, as soon as she can prove that she is not Gwen's replacement.
        - name: ask Maud who was out that night
          verb: ask
          other: maud
          at: allotments
          gives: a lantern in the graveyard
          cost: 3
          text: Maud says that she takes no interest in Jethro's movements, and that he left for the graveyard
            at 12.52 with the good spade.
        - name: look over the works van
          verb: search
          at: works
          needs: [a tyre print]
          gives: the vehicle
          text: Gwen finds a dent in the works van, under a poster. It has a nose.
          fails: Gwen calls to see the works van. It has been sent away to be washed, for the first time.
        - name: count the graves
          verb: search
          at: chapel
          needs: [a lantern in the graveyard]
          gives: a grave too many
          text: Gwen counts the graves against the register. There is one over, and it is two feet long.
        - name: borrow Jethro's spade
          verb: borrow
          other: jethro
          at: chapel
          needs: [a grave too many]
          gives: the head
          text: Jethro cannot watch it done badly, and digs it up for her. It is beautifully laid out.
          fails: Jethro says that he would need an order from the bishop, and offers her a leek.
        - name: take a statement from Eamon
          verb: ask
          other: eamon
          gives: a confession
          text: Gwen takes another statement from Eamon. It has a poem in it.
    endings:
      confessed:
        text: "Before Gwen can speak, Lionel says \"It was me, Mother,\" quite loudly. Augusta says that it is
          the first mark he has ever made on the town. The head goes back on, looking slightly to the left."
        success: true
        because: he could not let Jethro take the blame
        changes:
          - {change: reveal, who: lionel, secret: 1}
          - change: place
            place: square
            about: Cobbles, one stall, and a statue of the founder whose head is on again, not quite straight.
      arrested:
        text: Gwen arrests Lionel, and the cell is used at last. He says that it is the best night's sleep he
          has had in years, and asks about the geranium. The head is kept as evidence, and the statue is given a
          leek.
        success: true
        because: the dent fitted the founder like a hat
        changes:
          - {change: reveal, who: lionel, secret: 1}
          - {change: reveal, who: jethro, secret: 1}
          - change: place
            place: square
            about: Cobbles, one stall, and a headless statue of the founder. The head can be seen by
              appointment.
      unsolved:
        text: Gwen reports that inquiries are continuing. Lionel, who had brought a small suitcase, carries it
          home again.
        because: everybody has been so very helpful
    otherwise: unsolved

  the survey:
    title: What Was Wrong with the Bridge
    question: Can Thandi get hold of the survey that closed the bridge?
    days: 6
    day: 16
    every: 90
    opening:
      - The county wants Thandi's report by the end of the week. She has told Horace that she will have the old
        survey if she has to take the town hall down to find it.
      - Horace now says that the bridge survey was lost in a flood. Thandi has checked the river levels for
        twenty-two years, and has put on her hard hat.
    beats:
      - who: horace
        meets: ignatius
        at: quay
        feeling: -1
        text:
          - Horace takes the ferry, for the first time, and is rowed to the middle and back. Neither man is seen
            to move his lips.
          - Horace brings Ignatius an envelope, a week early and rather thicker. Ignatius weighs it and looks at
            the bridge.
    climax:
      who: thandi
      meets: [horace, ignatius]
      at: town hall
      text: Thandi is to present her report on the bridge
    plan:
      who: thandi
      aim: see the survey that closed the bridge
      wants: [the survey]
      moves:
        - name: go through Kasimir's notebooks
          verb: borrow
          other: kasimir
          gives: a monthly payment
          text: In notebook nine, between two swans, Thandi finds that Horace has visited the quay on the first
            of every month.
          fails: Kasimir lends Thandi the notebooks, but they are in a code that he has changed for safety and
            forgotten.
        - name: ask Winifred about the post
          verb: ask
          other: winifred
          at: post office
          gives: a monthly payment
          cost: 3
          text: Winifred could not possibly say who buys a ten-pound postal order every month for the ferry. She
            nods at the town hall while not saying it.
        - name: search the town's files
          verb: search
          at: town hall
          needs: [a monthly payment]
          gives: an empty folder
          text: Thandi finds the folder. It holds a ring of damp, the size of a biscuit tin.
        - name: get Queenie to charm Ignatius
          verb: persuade
          other: queenie
          needs: [an empty folder]
          gives: a seat on the ferry
          text: Queenie asks Ignatius to take her lodger out on the water, and lets him hold her glove.
          fails: Queenie says that she never uses her powers on Ignatius before his birthday.
        - name: look under the ferry seat
          verb: search
          at: quay
          needs: [a seat on the ferry]
          gives: the survey
          text: Thandi admires a heron until Ignatius looks round. Under the seat is a tin, and under the
            biscuits is a document.
          fails: Thandi gets a hand under the ferry seat, and it is where he keeps the bait.
        - name: test the bridge again
          verb: search
          at: quay
          gives: more measurements
          text: Thandi tests the bridge again. It is, if anything, stronger.
    endings:
      exposed:
        text: "Thandi reads out the survey's title, and stops at the word \"Parva\". Bernadette walks out
          without a word, which nobody has seen before. Horace takes off his medal and puts it in the out-tray."
        success: true
        because: twenty-two years is too long for a misprint
        changes:
          - {change: reveal, who: horace, secret: 1}
          - {change: tie, who: bernadette, other: horace, kind: rival, feeling: -5}
          - {change: tie, who: thandi, other: kasimir, kind: friend, feeling: 5}
      owned up:
        text: Thandi gives Horace the survey and five minutes. He reads it out himself, and apologises, without
          a subsection. Somebody asks whether anyone has told Tattlewick Parva.
        success: true
        because: he has been waiting to be found out since the first week, and is very tired
        changes:
          - {change: reveal, who: horace, secret: 1}
          - {change: reveal, who: horace, secret: 2}
          - {change: tie, who: thandi, other: horace, kind: friend, feeling: 1}
      extension:
        text: Thandi reports that further study is needed, and takes her room for another quarter. She does not
          seem as sorry as she might.
        because: the river is very good at keeping things
    otherwise: extension

  the pay talks:
    title: Two Mugs in the Shed
    question: Will Lionel and Bernadette come out of the shed?
    days: 6
    day: 18
    every: 90
    opening:
      - Maud has posted a notice that whoever is using Lionel's shed at night has left a hairgrip and a copy of
        the union rules. She will name names at the end of the week.
      - This year's pay talks at the works have gone to a ninth evening. Augusta has announced that she will
        attend the next one herself.
    beats:
      - who: bernadette
        meets: lionel
        at: works
        text:
          - Bernadette calls Lionel a lackey of capital before the whole works, and straightens his tie.
          - Lionel opens the pay talks by offering four per cent and his whole heart, and asks for the second
            part to be struck from the minutes.
      - who: dervla
        meets: bernadette
        text:
          - Dervla asks her mother why there is compost on her good coat. Bernadette says that the struggle
            takes many forms.
          - Dervla says that she would not mind, if there were anybody. Bernadette says that there is not, and
            that he is very misunderstood.
      - who: lionel
        meets: jethro
        at: allotments
        text:
          - Lionel shows Jethro a ring that has worn a hole in three jackets. Jethro says that he has buried a
            lot of men with one of those in the pocket.
          - Lionel practises standing up to his mother on a row of leeks, and has to apologise to them.
    climax:
      who: lionel
      meets: [bernadette, augusta]
      at: works
      text: The pay talks are to conclude, with Augusta in the chair
    endings:
      engaged:
        choice: propose
        text: Under Any Other Business, Lionel goes down on one knee, and the floor being what it is, arrives at
          Bernadette's feet from some distance. She accepts, subject to a ballot. Augusta sacks them both and
          asks about the date.
        because: he is fifty-three, and had promised himself
        reasons:
          - who: lionel
            to: bernadette
            feels_at_least: 4
            text: he would rather be disinherited than go back in that shed
        changes:
          - {change: reveal, who: lionel, secret: 2}
          - {change: tie, who: lionel, other: bernadette, kind: spouse, feeling: 5}
          - {change: home, who: lionel, other: bernadette}
      declared:
        choice: let it slip
        text: Augusta calls Lionel a wet wick, and Bernadette is on her feet saying that nobody talks to her man
          like that. There is a silence. Yolanda minutes it.
        weight: 1.5
        because: she has never let a remark pass in her life
        changes:
          - {change: reveal, who: lionel, secret: 2}
          - {change: tie, who: lionel, other: bernadette, kind: sweetheart, feeling: 5}
      adjourned:
        choice: keep to the agenda
        text: The talks settle at three per cent. Lionel and Bernadette shake hands for slightly too long, and
          Maud is given a new padlock to say no more.
        weight: 0.5
        because: each thought that the other would be ashamed
    otherwise: adjourned

  the roof fund:
    title: Nine Hundred Pounds
    question: Can Femi produce the roof fund before the builders come?
    days: 5
    day: 24
    every: 90
    opening:
      - Ursula has got tired of asking and has booked the builders herself. They will want the nine hundred
        pounds at the end of the week. Femi says that that is marvellous.
      - A twelfth bucket has been needed at St Osyth's, and Ursula has called for the roof fund to be brought
        out and looked at. Femi has been preaching a good deal on lilies.
    beats:
      - who: ursula
        meets: femi
        at: chapel
        feeling: -1
        text:
          - Ursula asks Femi which bank the fund is in. He says that it is in very safe hands, and that he sees
            it most evenings.
          - Ursula has had a giant cheque made for the presentation. Femi asks whether it could be post-dated.
    climax:
      who: femi
      meets: [ursula, zofia]
      at: chapel
      text: Femi is to hand over the roof fund
    plan:
      who: femi
      aim: get nine hundred pounds without a bet
      wants: [the roof fund]
      moves:
        - name: confess to Jethro
          verb: ask
          other: jethro
          at: chapel
          gives: good advice
          text: Femi tells Jethro everything, from inside the spare grave. Jethro says that when you are in one,
            the thing is to stop digging.
        - name: burn the cards
          verb: make
          needs: [good advice]
          gives: a clean week
          text: Femi puts his cards in the vestry stove, one at a time. It would have been a very good hand.
          fails: Femi cuts the cards to decide whether to burn them, and it is best of three, and then it is
            morning.
        - name: give Queenie the cards to keep
          verb: give
          other: queenie
          needs: [good advice]
          gives: a clean week
          cost: 2
          text: Femi hands Queenie his cards. She takes the other pack out of his sock.
        - name: turn down a game with Zofia
          verb: persuade
          other: zofia
          needs: [a clean week]
          gives: Zofia's respect
          text: "Zofia deals, and Femi says no thank you. She looks at his tongue and his eyes, and says
            \"Hm.\""
          fails: Zofia deals, and Femi says that he will just hold them.
        - name: ask Zofia for help
          verb: ask
          other: zofia
          at: library
          needs: [Zofia's respect]
          gives: the roof fund
          text: Femi asks Zofia for a loan. She takes down a tin marked WORMING, and it is all there, in the
            order in which he lost it.
        - name: ask Rollo for a tip
          verb: ask
          other: rollo
          at: square
          gives: a sure thing
          text: Rollo knows of a dog that cannot lose. Femi writes its name on his hand and keeps the hand in
            his pocket.
    endings:
      sermon:
        text: Femi hands over the money, and then gets into the pulpit and says where it has been. Word goes
          round while he is speaking, and by the end the chapel is full, just once.
        success: true
        because: it was the only sermon that he had ever had to give
        changes:
          - {change: reveal, who: femi, secret: 1}
          - change: place
            place: chapel
            about: A chapel with a sound roof, eleven spare buckets, and the best-kept graveyard in the county.
      counted:
        text: Ursula counts it, and asks why the notes smell of horse liniment and one has a score on it. It all
          comes out. The roof is mended, and Ursula now holds the collection plate with both hands.
        success: true
        because: Ursula has never in her life just said thank you
        changes:
          - {change: reveal, who: femi, secret: 1}
          - {change: tie, who: ursula, other: femi, kind: rival, feeling: -3}
          - change: place
            place: chapel
            about: A chapel with a new roof, a padlocked collection box, and the best-kept graveyard in the
              county.
      rained off:
        text: "The builders send word that they cannot come until spring, on account of the rain. Femi, who had
          got as far as \"Dear friends\", believes in God more than ever."
        because: builders move in a mysterious way
    otherwise: rained off

  the violet letters:
    title: The Violet Letters
    question: Who will get the credit for Philippa's love letters?
    days: 6
    day: 27
    opening:
      - "Philippa has put a card in the library window: \"The author of certain letters will present himself on
        the date below, or be fined.\" Sunil has ridden into the river."
      - This week's violet letter has had an answer, the first ever. Philippa wishes to meet. Sunil has gone to
        Yolanda to ask what he would say.
    beats:
      - who: philippa
        meets: femi
        at: library
        text:
          - Philippa corners the vicar and murmurs a line from the ninth letter. Femi says that it sounds like a
            good each-way name for a greyhound.
          - Philippa asks Femi his view of the semicolon. He says that he had an uncle who had to have one. She
            crosses him off.
      - who: sunil
        meets: yolanda
        at: quay
        feeling: 1
        text:
          - Sunil asks Yolanda how she thinks of it all, such as the part about the bicycle clips. Philippa does
            not wear bicycle clips. Yolanda says that it is a figure of speech.
          - Yolanda coaches Sunil in what to say, looking straight at him. He says that it is wonderful how she
            makes it sound real.
      - who: sunil
        at: post office
        text:
          - Sunil rereads the copies, to revise. They are all about somebody who is kind to dogs and once saw a
            spoonbill. He gets as far as frowning.
          - Winifred tells Sunil, out of nowhere, that some people cannot read a letter even when they have been
            carrying it for a year.
    climax:
      who: sunil
      meets: [philippa, yolanda]
      at: library
      text: The author of the violet letters is to come forward
    endings:
      yolanda:
        choice: look behind you
        text: "Sunil begins to recite the last letter to Philippa, and hears it, and turns slowly round. Yolanda
          has been in the room all along. Philippa says \"Oh, that is much better,\" and takes out a notebook."
        weight: 1.6
        because: nobody else was looking when he saw the spoonbill, and she believed him
        reasons:
          - {who: sunil, to: yolanda, feels_at_least: 4, text: the first person he wanted to tell was Yolanda}
        changes:
          - {change: reveal, who: yolanda, secret: 1}
          - {change: tie, who: sunil, other: yolanda, kind: sweetheart, feeling: 5}
      philippa:
        choice: own up to Philippa
        text: Sunil says that he sent them but cannot do semicolons. Philippa says that she cannot do any of the
          things in her own books either. They go to look at wading birds, and Yolanda takes the long way home.
        because: sixty renewals is a kind of prose
        changes:
          - {change: reveal, who: sunil, secret: 1}
          - {change: reveal, who: philippa, secret: 1}
          - {change: tie, who: sunil, other: philippa, kind: sweetheart, feeling: 4}
      colleagues:
        choice: leave it to the two of them
        text: Philippa asks one question about a subordinate clause, and Yolanda answers it. Sunil is sent out
          for buns. By closing time Desiree Lamont has a collaborator.
        because: it was the writing that Philippa loved, and here was the writer
        changes:
          - {change: reveal, who: sunil, secret: 1}
          - {change: tie, who: philippa, other: yolanda, kind: friend, feeling: 5}
      renewed:
        choice: lose your nerve
        text: Sunil walks up to the desk, and renews the book on wading birds.
        weight: 0.4
        because: there was a sign that said SILENCE
    otherwise: renewed

  the certificate:
    title: The Doctor's Certificate
    question: What will Zofia show the man from the county?
    days: 4
    day: 33
    opening:
      - The county has written a fourth time for Zofia's certificate, and is now sending someone to look at it.
        Zofia has a cough.
      - An inspector is coming to see the doctor's qualifications. Zofia has been seen taking a frame off the
        wall and folding the picture of a cow out of sight.
    beats:
      - who: zofia
        meets: augusta
        at: library
        text:
          - Zofia tells Augusta that she has a good wet nose and years in her. Augusta says that whatever the
            county wants, it cannot have her.
          - Zofia gives Augusta her tablet, and strokes her throat until it goes down. Augusta remarks that no
            other doctor takes the trouble.
      - who: philippa
        meets: zofia
        at: library
        feeling: 1
        text:
          - "Philippa has heard every diagnosis for four years, and has looked up \"the staggers\". She
            reshelves a volume called Diseases of Sheep, and says that it was never borrowed."
          - Philippa remarks through the screen that if the surgery went, she would only have to put Local
            History back.
      - who: maud
        meets: zofia
        at: allotments
        text:
          - Zofia asks Maud what she would say if her doctor were not quite a doctor. Maud says that her hip has
            never been better, and to pass the twine.
          - Zofia and Maud sit for an hour without a word. It is the fullest discussion that Zofia has had of
            the matter.
    climax:
      who: zofia
      meets: [philippa, augusta]
      at: library
      text: Zofia is to produce her certificate
    endings:
      owned up:
        choice: own up
        text: "Zofia says \"I am a vet.\" Augusta says that they have all known since the business with the
          cone. The town registers itself as livestock, and the inspector can find no rule against it."
        because: she has never lied to a patient, and they had never asked before
        changes:
          - {change: reveal, who: zofia, secret: 1}
          - change: place
            place: library
            about: Nine thousand books and, behind a screen in Local History, a surgery for animals of all
              kinds.
      covered:
        choice: let Philippa handle it
        text: Philippa tells the inspector that the certificate is a library item, is on loan, and has a waiting
          list of nine years. Zofia looks at his bad shoulder on the way out.
        because: nobody evicts Philippa's squatter but Philippa
        changes:
          - {change: tie, who: philippa, other: zofia, kind: friend, feeling: 3}
      cough:
        choice: treat his cough
        text: The inspector arrives with a cough of his own. Zofia cures it with something meant for a pony, and
          he goes away too happy to remember what he came for.
        weight: 0.6
        because: she is, whatever else, very good
    otherwise: cough

  the thirty-fifth ticket:
    title: The Thirty-Fifth Ticket
    question: Will Gwen work out why Eamon never runs?
    days: 5
    day: 37
    opening:
      - Horace has found a bylaw under which a thirty-fifth offence means banishment from the parish. Eamon has
        thirty-four, and no other way of seeing Gwen.
      - One more ticket and Eamon goes before the county bench. He has promised Gwen to go straight, and neither
        of them looks well on it.
    beats:
      - who: gwen
        at: square
        text:
          - Gwen walks her beat through a town entirely without crime, and checks the same bicycle twice.
          - Gwen finds a dropped chip paper, and her heart leaps, but it is only Horace's.
      - who: eamon
        meets: otis
        at: pub
        text:
          - Otis suggests that Eamon could just go up and talk to her. Eamon asks what the charge would be.
          - Eamon shows Otis the album. Otis points out that from ticket twenty on she has been dotting the i
            with a little circle.
      - who: winifred
        meets: gwen
        at: post office
        text:
          - Winifred asks Gwen what she would call it if a suspect paid another suspect's fines nine times. Gwen
            says a motive, and then goes red.
          - Gwen lays out the Eamon file for her aunt, with string. All the offences are on her beat, in her
            hours, and in a clean shirt.
    climax:
      who: gwen
      meets: eamon
      at: square
      text: Eamon is to ride an unlit bicycle through the square, and has given notice
    endings:
      caught:
        choice: ask him out
        text: Gwen stops him, gets out her book, writes for some time, and tears it off. It says Friday, seven
          o'clock, and that failure to appear is an offence.
        weight: 1.5
        because: she came top of her year, and got there in the end
        reasons:
          - {who: gwen, to: eamon, feels_at_least: 3, text: the week without him was the longest of her career}
        changes:
          - {change: reveal, who: gwen, secret: 1}
          - {change: tie, who: gwen, other: eamon, kind: sweetheart, feeling: 5}
      deputy:
        choice: swear him in
        text: Gwen says that anyone who knows the bylaws so well had better enforce them, and swears him in. He
          will see her all day, and need never get in a boat again.
        because: it was that or lose him to the county
        changes:
          - {change: job, who: eamon, other: gwen, job: special constable}
      lamp:
        choice: buy him a lamp
        text: Gwen stops him, and fits a lamp to the bicycle, bought with her own money. They both look at it.
          It is a very good lamp.
        weight: 0.5
        because: neither of them knows any other procedure
    otherwise: lamp

  the lighthouse keeper:
    title: Otis's Father
    question: Can Otis find out who his father was?
    days: 6
    day: 42
    every: 90
    opening:
      - Otis has now heard from every lighthouse in the country, and has begun to think that there is something
        that his mother has not told him.
      - Otis cannot finish his thirty-first song about his father without a name to rhyme. He has started asking
        questions, and Concetta has started dropping glasses.
    beats:
      - who: rollo
        meets: otis
        at: pub
        feeling: 1
        text:
          - Rollo shows Otis how to sell a man his own hat. Otis improves on it. They rub their chins, with the
            same hand.
          - Rollo tells Otis that any man would be proud of such a son, and wonders why Concetta has barred him.
    climax:
      who: otis
      meets: [concetta, rollo]
      at: pub
      text: Otis is to sing a new song, with the name in it
    plan:
      who: otis
      aim: learn his father's name
      wants: [the name]
      moves:
        - name: search the pub's cellar
          verb: search
          at: pub
          gives: half a photograph
          text: Behind the barrels Otis finds some bun papers and half a photograph. It is his mother, with an
            arm round her, in a loud cuff.
        - name: ask Winifred about old letters
          verb: ask
          other: winifred
          at: post office
          needs: [half a photograph]
          gives: a date
          text: Winifred never looks at the post, but there were eleven letters that spring, returned unopened,
            to a Colonel.
          fails: Winifred opens her mouth, and for the first time in forty years thinks better of it.
        - name: look in the parish register
          verb: search
          at: chapel
          needs: [half a photograph]
          gives: a date
          cost: 3
          text: The register has two weddings booked for the same Saturday, twenty-two years ago, both scratched
            out with some force.
        - name: go into the bakery
          verb: ask
          other: nunzia
          at: bakery
          needs: [a date]
          gives: the other half
          text: Otis enters the bakery, for the first time. Nunzia says that he is thin, makes him eat four
            buns, and fetches an envelope from under the wedding cake.
          fails: Otis gets as far as the bakery door, and twenty-one years of upbringing turn him round.
        - name: show Queenie the photograph
          verb: ask
          other: queenie
          needs: [half a photograph, the other half]
          gives: the name
          text: Queenie does not even look at the photograph. She says that she has known since she first heard
            him walk.
        - name: write to the coastguard
          verb: make
          gives: another letter
          text: Otis writes to the coastguard, in case it was a lightship.
    endings:
      father:
        text: "The rhyme is \"hillock\", nearly. Rollo looks at the exit, which is clear, and stays where he is.
          It is the one decent thing, and there is no profit in it at all."
        success: true
        weight: 1.4
        because: he had already been wishing that it were so
        changes:
          - {change: reveal, who: concetta, secret: 1}
          - {change: tie, who: otis, other: rollo, kind: kin, feeling: 4}
      lighthouse:
        text: Otis sings it, and Rollo says that there must be some mistake and that he is a Canadian. Otis says
          that he preferred the lighthouse keeper. His mother says that so did she, and holds on to him.
        success: true
        because: Rollo has had no practice at being found
        changes:
          - {change: reveal, who: concetta, secret: 1}
          - {change: tie, who: otis, other: rollo, kind: kin, feeling: -2}
          - {change: tie, who: otis, other: concetta, feeling: 5}
      hummed:
        text: Otis hums that line. It is eleven minutes long, and two people leave the bar to cry in the yard,
          separately.
        because: those who know are not ready
    otherwise: hummed

  law school:
    title: Dervla's Letter
    question: Will Dervla go to law school?
    days: 6
    day: 47
    opening:
      - Bernadette has waited long enough, and has written to the law school to ask what they mean by it. Dervla
        has dropped a tray.
      - The law school has written again, by registered post, to ask whether Miss Mulvey is coming or not.
        Winifred has taken to her bed.
    beats:
      - who: bernadette
        meets: dervla
        text:
          - Bernadette has bought Dervla a wig, second-hand, to grow into. Dervla says that it is lovely, and
            goes to stand in the yard.
          - "Bernadette shows Dervla the savings book: twelve years, and not a week missed. Dervla had been
            about to say something."
      - who: nunzia
        meets: dervla
        at: bakery
        feeling: 1
        text:
          - Nunzia tells Dervla that her plaits are a disgrace and that she will never be ready to take over by
            Easter. Dervla had not known that she was to.
          - Nunzia says that the law is a fine career for somebody with warm hands.
      - who: otis
        meets: dervla
        at: quay
        text:
          - Otis mentions that he has two tickets to the city and has been meaning to bring it up since March.
          - Dervla tells Otis that she likes it here. He asks whether she has seen anyone about it.
    climax:
      who: dervla
      meets: [bernadette, nunzia]
      at: bakery
      text: Dervla is to put her case to her mother
    endings:
      baker:
        choice: stay and bake
        text: Dervla speaks for twenty minutes on a worker's right to choose her labour, citing her mother
          throughout. Bernadette, beaten, says through her tears that she would have made a wonderful barrister.
          The savings go on a second oven.
        weight: 1.4
        because: she has never lost an argument with her mother
        reasons:
          - who: dervla
            to: nunzia
            feels_at_least: 3
            text: she has found the one place where she likes being criticised
        changes:
          - {change: reveal, who: dervla, secret: 1}
          - {change: job, who: dervla, other: nunzia}
      goes:
        choice: go
        text: Dervla owns up about the letter, and Bernadette says only that it is her life. It is so unlike her
          that Dervla packs. She takes a bag of buns and a return ticket.
        because: she had been ready for anything but being let off
        changes:
          - {change: reveal, who: dervla, secret: 1}
          - {change: leave, who: dervla}
      deferred:
        choice: put it off a year
        text: Dervla gets the place put off for a year, in a letter so well argued that the law school is keener
          than ever.
        weight: 0.4
        because: an adjournment is a kind of win
    otherwise: deferred

  the mortgage:
    title: Tea at Crake House
    question: Will Vesna take the candle works?
    days: 6
    day: 57
    opening:
      - Augusta has been seen at the chip van after dark, without chips. Yolanda has ruled off the works' ledger
        in red, and says that there are six days.
      - A third payment has been missed on something, to somebody, and a man has been to count the vats. Augusta
        says that he is an admirer.
    beats:
      - who: yolanda
        meets: augusta
        at: works
        text:
          - "Yolanda tells Augusta the figures. Augusta says, \"Thank you, Yolanda.\" It is the first time that
            she has got the name right, and it frightens them both."
          - Yolanda suggests selling something from Crake House. Augusta says that it would be noticed from the
            road.
      - who: kasimir
        meets: vesna
        at: quay
        text:
          - Kasimir tells Vesna that a secret power is behind the works, and that he is very close to it. She
            moves the vinegar and says that she is sure he is.
          - Kasimir, fearing for his job, slips a whole pound into Vesna's coat. She has to go and see to the
            fryer.
      - who: queenie
        meets: augusta
        at: square
        text:
          - Queenie tells Augusta that there is a way out of any trunk, but that you do have to bend.
          - Augusta asks Queenie how one asks a person to tea. Queenie says that it is like sacking them, but
            with cake.
    climax:
      who: vesna
      meets: [augusta, bernadette]
      at: works
      text: Augusta is to meet her creditor
    endings:
      foreclosed:
        choice: foreclose
        text: Vesna puts a frying basket on Augusta's desk, and says that she once came about a job. The works
          is hers. Augusta is kept on to frighten the suppliers, and Kasimir has had to start a new notebook.
        because: she was sent round to the back door thirty-five years ago
        changes:
          - {change: reveal, who: vesna, secret: 1}
          - {change: place, place: works, who: vesna, name: "Dudek's Candle Works"}
      tea:
        choice: make peace over tea
        text: Augusta asks Vesna to Crake House, by the front door. They have tea on two packing cases, out of
          the last cup, in turns. Vesna says that the payments can wait for the two hundredth year.
        because: it was all that she had ever wanted for the money
        reasons:
          - {who: vesna, to: augusta, feels_at_least: 1, text: she has come to like the old terror}
        changes:
          - {change: reveal, who: vesna, secret: 1}
          - {change: reveal, who: augusta, secret: 2}
          - {change: tie, who: vesna, other: augusta, kind: friend, feeling: 3}
      union:
        choice: name a new manager
        text: Vesna will hold off if the works is run by somebody competent. Augusta says that there is only one
          such person, sacks Bernadette a seventh time, and gives her the keys.
        because: each of them had thought so for years
        changes:
          - {change: reveal, who: vesna, secret: 1}
          - {change: job, who: bernadette, other: augusta, job: head of the works}
          - {change: place, place: works, who: bernadette}
      a month:
        choice: give her a month
        text: Augusta pays one instalment, in teaspoons. Vesna counts them and says that she will call again.
        weight: 0.3
        because: it is pleasanter to be able to than to do it
    otherwise: a month

  the recipe book:
    title: Both Halves
    question: Can Queenie get the Bassani sisters into one room?
    days: 6
    day: 63
    every: 90
    opening:
      - Queenie has announced her farewell performance, in which she will take two sisters and put them back
        together.
      - Queenie says that she is not going to die with the Bassanis still not speaking, and that she would like
        to get on. She has sent for her trunk.
    beats:
      - who: nunzia
        meets: concetta
        at: square
        feeling: -1
        text:
          - Nunzia and Concetta meet on the way to the bridge. Each tells a nearby gull what she thinks of the
            other's coat.
          - Concetta says loudly that some people have aged. Nunzia says loudly that some people's pies have no
            beginning.
    climax:
      who: queenie
      meets: [nunzia, concetta]
      at: town hall
      text: Queenie is to perform the Reunited Lady
    plan:
      who: queenie
      aim: bring the sisters to their mother's cake
      wants: [the cake, an audience]
      moves:
        - name: get the beginnings from Dervla
          verb: ask
          other: dervla
          at: bakery
          gives: the beginnings
          text: "Dervla has the first half of the almond cake by heart, up to the words \"and then, most
            important,\"."
          fails: Dervla cannot get near the book. Nunzia has taken to sitting on it.
        - name: pick Nunzia's pocket
          verb: borrow
          other: nunzia
          at: bakery
          gives: the beginnings
          cost: 3
          text: Queenie stumbles against Nunzia, a frail old woman, and comes away with half a recipe book and a
            watch.
        - name: get the endings from Vesna
          verb: ask
          other: vesna
          at: quay
          gives: the endings
          text: "Vesna borrows the back half from Concetta. It begins \"never do that.\""
          fails: Vesna does not lend what belongs to her best friend, at any rate of interest.
        - name: bake the almond cake
          verb: make
          needs: [the beginnings, the endings]
          gives: the cake
          text: Queenie has the two halves read to her, and bakes the first whole Bassani cake in twenty-two
            years.
        - name: use Rollo as bait
          verb: persuade
          other: rollo
          at: square
          needs: [the cake]
          gives: an audience
          text: Rollo agrees to be sawn in half. Both sisters book the front row.
          fails: Rollo has seen the saw, and has been called away to Canada.
        - name: oil the trunk
          verb: make
          gives: a trunk
          text: Queenie oils the old trunk, gets in to check, and is out by teatime.
    endings:
      sisters:
        text: The lid comes off the cake, and the smell reaches the front row. Nunzia says that it needs more
          lemon. Concetta says that Mamma always said so. It is some time before anyone remembers to let Rollo
          out.
        success: true
        weight: 1.5
        because: neither can remember what she saw in him
        changes:
          - {change: reveal, who: concetta, secret: 2}
          - {change: tie, who: nunzia, other: concetta, feeling: 4}
          - change: place
            place: pub
            about: The pub, where people go after the doctor. The pies now have a beginning.
      shouting:
        text: The sisters taste the cake and start shouting, directly at each other, for three hours. They are
          to continue on Sunday, over lunch. Queenie takes a bow.
        success: true
        because: twenty-two years of things had to be said first
        changes:
          - {change: reveal, who: concetta, secret: 2}
          - {change: tie, who: nunzia, other: concetta, feeling: 1}
      vanished:
        text: One sister comes to the first house and the other to the second. Queenie does the trick with the
          doves instead, using gulls.
        because: timing is everything
    otherwise: vanished

  the leek show:
    title: The Leek Show
    question: Will Jethro let Maud win again?
    days: 5
    day: 70
    opening:
      - The leek show is five days off. Maud has told Jethro that if he loses on purpose this year she will
        never speak to him again, and that this time he will notice.
      - Maud has found a leek the size of a drainpipe on Jethro's compost heap, with last year's date on it. She
        wants a fair fight.
    beats:
      - who: maud
        at: allotments
        text:
          - Maud sits up with her leeks and a fork, and at midnight finds a flask of cocoa just on her side of
            the path.
          - Maud measures Jethro's best leek by moonlight, and is so angry that she waters it.
      - who: jethro
        meets: femi
        at: chapel
        text:
          - Jethro asks the vicar whether it is a sin to win. Femi says that he has no experience.
          - Jethro tells Femi that he lost a wife by beating her and may now lose her by not. Femi says that it
            sounds like a case for a dead heat.
      - who: winifred
        meets: maud
        at: post office
        text:
          - Winifred mentions that in forty years she has never seen a long brown envelope go to the divorce
            court. Maud buys a stamp, with dignity.
          - Maud asks Winifred how long a form stays valid, if it has been behind a clock.
    climax:
      who: maud
      meets: jethro
      at: allotments
      text: The leeks are to be judged
    endings:
      married:
        choice: make him try
        text: Jethro wins by four inches. Maud says that that is more like it, and that she never posted the
          papers. That night she goes over the chalk line with a wet mop, and he is allowed the kettle.
        weight: 1.3
        because: she only ever wanted to be beaten by somebody who was trying
        changes:
          - {change: reveal, who: maud, secret: 1}
          - {change: tie, who: maud, other: jethro, kind: spouse, feeling: 4}
      fair:
        choice: win fairly
        text: Jethro shows his best, and Maud beats it, honestly, by a whisker. She is so pleased that she asks
          him to supper, on purpose.
        because: eleven years of suspicion have made her a very great grower
        changes:
          - {change: reveal, who: jethro, secret: 2}
          - {change: tie, who: maud, other: jethro, kind: friend, feeling: 3}
      slugs:
        choice: throw the contest
        text: On the morning, each is found to have put slugs on their own leeks. The cup goes to Lionel, who
          had not known that he was growing any.
        weight: 0.5
        because: they are as bad as each other
    otherwise: slugs

  the family nose:
    title: Something in Shipping
    question: Will Ursula own her brother?
    days: 4
    day: 78
    opening:
      - "Ignatius has fallen in the river, in three feet of water, and been pulled out by the choirmistress, who
        was heard to shout \"Iggy, you daft pudding\". She says that it was a warm-up exercise."
      - Ignatius is in bed with a chill, and somebody has left jellied eels at Ferry House, skinned by a master.
        Eamon has been thinking about noses.
    beats:
      - who: eamon
        meets: ursula
        at: square
        text:
          - Eamon hands Ursula an eel to hold for a moment. She gives it back skinned, and they both stare at
            it.
          - Eamon stands beside Ursula at a shop window, sideways. She moves on rather quickly.
      - who: ursula
        meets: horace
        text:
          - Ursula asks Horace whether he could have loved somebody from the nether bank. He says that he has
            had charge of the register of births for thirty-five years, my dear, and passes the toast.
          - Ursula tells Horace that her people's ships may have been on the small side.
    climax:
      who: ursula
      meets: [ignatius, eamon]
      at: quay
      text: The choir is to sing on the quay, with Ignatius in earshot
    endings:
      sister:
        choice: own him in public
        text: "Ursula stops the choir, says \"That is my brother, and he wants a scarf on,\" and gives them the
          note again. It is the first time that they have ever been in tune."
        weight: 1.4
        because: he looked so small, wet
        changes:
          - {change: reveal, who: ursula, secret: 1}
          - {change: tie, who: ursula, other: ignatius, kind: kin, feeling: 3}
      back door:
        choice: see him in private
        text: Ursula conducts with her back to him. But she is at Ferry House on Thursday, after dark, with her
          shoes off, and on every Thursday after.
        because: she can manage a brother or an audience, but not both
        changes:
          - {change: tie, who: ursula, other: ignatius, feeling: 3}
      boatman:
        choice: cut him dead
        text: Ursula tips the boatman sixpence. Ignatius bites it, and says that she always was tight.
        weight: 0.6
        because: forty years of vowels are a great deal to give up
    otherwise: boatman

  midstream:
    title: The Twelfth Proposal
    question: Will Queenie have Ignatius this year?
    days: 4
    day: 85
    opening:
      - Ignatius has varnished the ferry and his boots. It is the time of year when he asks Queenie.
      - Queenie has been invited for her annual row, and has for once not had her refusal ready a week ahead.
    beats:
      - who: queenie
        meets: thandi
        text:
          - Queenie greets Thandi warmly, and it is the hatstand. She says that she was rehearsing.
          - Queenie asks Thandi to read her the paper, because she likes the accent.
      - who: ignatius
        meets: eamon
        at: quay
        text:
          - Ignatius has been putting white paint along the edge of every step from Mon Repos to the quay. He
            tells Eamon that it is for the gulls.
          - Ignatius tells Eamon that he has a new argument this year, and that it is to say nothing and row.
    climax:
      who: queenie
      meets: ignatius
      at: quay
      text: Ignatius is to row Queenie to the middle of the river
    endings:
      yes:
        choice: say yes
        text: Queenie says that she ought to tell him that she can hardly see. Ignatius says that he knows, and
          that it can only help his chances. She says yes, and he drops an oar.
        weight: 1.3
        because: she would know his step anywhere, and has found that she listens for it
        changes:
          - {change: reveal, who: queenie, secret: 1}
          - {change: tie, who: queenie, other: ignatius, kind: sweetheart, feeling: 5}
      bridge:
        choice: set him a test
        text: Queenie says that she will think about it if he walks her home over the bridge. He does, with his
          eyes shut, so that neither of them can see, and they are cheered from both banks.
        because: he swore never to, and she wanted to know what she was worth
        changes:
          - {change: tie, who: queenie, other: ignatius, kind: friend, feeling: 5}
          - change: place
            place: quay
            about: A ferry, a chip van and a fine view of the bridge, which even the ferryman has now crossed.
      no:
        choice: say no
        text: Queenie says no. Ignatius says same time next year, then, and they have the sandwiches.
        weight: 0.7
        because: it is the best day of her year, and she does not want to lose it
    otherwise: no
