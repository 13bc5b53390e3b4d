# What a world gets when its file gives only places and residents. It has to suit any setting and any
# resident, so it names no tool, weather or animal, and says neither "he" nor "she".
# In `at`, `public` stands for every public place. What no resident ends up using is left out.

needs:
  # It stands still in sleep. Bedtime comes before a meal, so one who is kept out late would starve all night.
  hunger: {per_hour: 9, start: 35, facts: {peckish: 20, hungry: 55, starving: 85}}

# An action or goal of the file's own takes the place of one here that has the same id.
actions:
  have a meal:
    at: public
    needs: peckish
    gives: not hungry
    cost: 2
    minutes: 30
    emoji: 🍲
    wordings:
      - sits down to eat, in the usual spot
      - eats slowly, listening to the talk nearby
      - has the same as yesterday, and finishes it
      - saves the best bite for last, and guards it
      - eats as if called away at any moment
      - goes back for a little more
  eat at home:
    at: home
    needs: peckish
    gives: not hungry
    cost: 9
    minutes: 20
    emoji: 🥣
    wordings:
      - makes a meal of what is left over
      - eats alone, standing up
      - finds something at the back of the shelf, and risks it
      - eats something plain, thinking of something better
  swap news:
    at: public
    minutes: 30
    emoji: 👂
    wordings:
      - lingers, in case anybody says anything
      - settles where the talk carries best
      - is just leaving, and has been for some time
      - waits to see who turns up
      - listens to one conversation while seeming to follow another
      - looks up each time that someone comes by
  tidy up:
    at: home
    minutes: 40
    emoji: 🧺
    wordings:
      - starts tidying, and finds something long given up for lost
      - moves everything a little to the left
      - clears one corner at the expense of another
      - puts things back where they were before the last tidying
  take a rest:
    at: home
    minutes: 40
    emoji: 🛋️
    wordings:
      - rests, with the door shut
      - lies still and goes over the day
      - dozes off for a moment, and would deny it
      - listens to the neighbours coming and going
  get on with work:
    at: work
    minutes: 70
    emoji: 🛠️
    wordings:
      - gets on with the day's work
      - takes on the task that has been put off all week
      - does a thing over, properly this time
      - works steadily, and loses track of the hour
      - finishes one job and uncovers two more
      - tries a quicker way, and goes back to the old one
  put things in order:
    at: work
    minutes: 40
    emoji: 📋
    wordings:
      - checks that everything is where it should be, and most of it is
      - counts what is running low
      - puts right what somebody else left undone
      - gets things ready for tomorrow
      - goes over the morning's work, and finds the slip
  deal with a snag:
    at: work
    minutes: 30
    emoji: 🔧
    importance: 2
    wordings:
      - stops everything to deal with a snag
      - traces a small problem to a larger one
      - makes do with the wrong thing for the job
      - stares at a difficulty until it gives way
  run errands:
    at: public
    minutes: 45
    emoji: 👣
    wordings:
      - comes by for one thing, and is reminded of another
      - sees to a small matter that would not wait
      - looks for someone who was here a minute ago
      - returns something that was borrowed long ago
      - makes the usual round, in the usual order
  watch the comings and goings:
    at: public
    minutes: 35
    emoji: 👀
    wordings:
      - watches who comes and who goes
      - notices something that was not there yesterday
      - keeps an eye on things from a quiet corner
      - sees two people avoid each other, and wonders
  take a walk:
    at: public
    minutes: 30
    emoji: 🚶
    wordings:
      - takes the long way round
      - paces up and down, working something out
      - wanders through with no errand at all
      - stops halfway, and turns back for no clear reason
  play a game:
    at: public
    minutes: 45
    emoji: 🎲
    wordings:
      - sets out a game, and looks about for an opponent
      - plays both sides of a game, and still loses
      - tries a move that has never worked yet
      - explains a rule that nobody else has heard of
  make something:
    at: [home, public]
    minutes: 50
    emoji: 🧵
    wordings:
      - works on something small, and covers it when anyone looks
      - takes apart yesterday's progress
      - holds a half-made thing at arm's length
      - makes something out of scraps, to be given away
  practise a tune:
    at: [home, public]
    minutes: 30
    emoji: 🎵
    wordings:
      - goes over the same few notes until they come right
      - hums a tune from somewhere else
      - taps out a rhythm on whatever is nearest
      - gets to the hard part of a tune, and starts again
  keep a diary:
    at: [home, public]
    minutes: 30
    emoji: 📓
    wordings:
      - sets down the day's events, with some improvements
      - makes a note of something that was said
      - reads over an old entry, and winces
      - begins a letter, and gets as far as the name
  # For pets.
  prowl:
    at: public
    minutes: 35
    emoji: 🐾
    wordings:
      - inspects every corner, in order
      - follows a smell to where it stops
      - stares at something that nobody else can see
      - turns up underfoot
  curl up:
    at: [home, public]
    minutes: 50
    emoji: 💤
    wordings:
      - takes the best spot, and keeps it
      - naps with one eye open
      - turns round twice and settles
      - stretches, at length
  get fed:
    needs: peckish
    gives: not hungry
    cost: 0
    minutes: 10
    emoji: 🐾
    wordings:
      - stares at the nearest person until food appears
      - eats something that was meant for somebody else
      - is fed, and claims otherwise
  # For robots and ghosts, in place of eating.
  recover:
    needs: peckish
    gives: not hungry
    cost: 0
    minutes: 20
    emoji: 🔋
    wordings:
      - goes quite still for a while, and comes back brighter
      - pauses to gather strength
      - withdraws for a few minutes, and returns restored

# What members can pocket and give away. These are left out if the file has two such things of its own.
things:
  get a snack:
    at: public
    needs: not has snack
    gives: has snack
    minutes: 10
    emoji: 🥨
    wordings:
      - picks up a snack for later
      - takes a long time choosing a snack
      - comes by a snack, and tucks it out of sight
  eat a snack:
    needs: [has snack, peckish]
    gives: [not has snack, not hungry]
    cost: 2
    minutes: 10
    emoji: 🥨
    wordings:
      - remembers the snack, and that is the end of it
      - means to save half the snack, and does not
      - eats a snack where nobody will ask for a piece
  get a drink:
    at: public
    needs: not has drink
    gives: has drink
    minutes: 10
    emoji: ☕
    wordings:
      - fetches something to drink
      - gets a drink, filled a little too full
      - gets the usual, without having to think
  finish a drink:
    needs: has drink
    gives: not has drink
    minutes: 25
    emoji: ☕
    wordings:
      - makes a drink last
      - sips, and thinks
      - forgets a drink, finds it again and finishes it
  look for a keepsake:
    needs: not has keepsake
    gives: has keepsake
    minutes: 15
    emoji: ✨
    wordings:
      - spots something small and bright, and keeps it
      - picks up an odd little thing that nobody claims
      - searches the corners, and comes up with a keepsake
  put a keepsake away:
    needs: has keepsake
    gives: not has keepsake
    minutes: 10
    emoji: 🎁
    wordings:
      - puts a keepsake somewhere safe, and at once forgets where
      - leaves a keepsake where the right person will find it
      - turns a keepsake over a few times, and adds it to the others

goals:
  eat: {wants: not hungry, when: hungry, urgent_when: starving}
  share a meal: {do: [have a meal, swap news]}
  stay at home: {do: [tidy up, take a rest]}
  get some work done: {do: [get on with work, put things in order, deal with a snag]}
  make the rounds: {do: [run errands, watch the comings and goings, take a walk]}
  play games: {do: play a game}
  make things: {do: make something}
  make music: {do: practise a tune}
  write things down: {do: keep a diary}
  stretch the legs: {do: [take a walk, watch the comings and goings]}
  roam: {do: [prowl, curl up]}

# One of these goes to each resident who has no pastime of their own.
hobbies: [play games, make things, stretch the legs, make music, write things down]

# Something to do at a place that has nothing. {place} is its name.
visit:
  minutes: 35
  emoji: 📍
  wordings:
    - looks in at {place}, and stays longer than intended
    - takes up the usual spot at {place}
    - looks round {place} to see what has changed
    - finds a part of {place} that is easy to miss
    - has {place} almost figured out
    - passes a quiet while at {place}

# With that go these, so that there is enough for an evening there.
idling: [watch the comings and goings, play a game]

# For a world that lists no public place.
commons: {name: The Commons, about: Where everyone ends up sooner or later., emoji: ⛲, at: [7, 7]}

# The shapes of a day. Meals and evenings overlap between them, as residents talk only when they meet.
# Residents take the first three in turn. One who has `sleeps` takes the one that gets up nearest that time.
rhythms:
  usual:
    sleeps: 23:00-07:00
    day:
      - {hours: 07:45-08:30, spent: eating}
      - {hours: 08:30-12:30, spent: working, days: mon-sat}
      - {hours: 10:00-12:00, spent: visiting, days: sun}
      - {hours: 12:30-13:30, spent: eating}
      - {hours: 13:30-16:30, spent: working, days: weekdays}
      - {hours: 17:00-18:30, spent: visiting}
      - {hours: 19:00-21:30, spent: in company}
  early:
    sleeps: 21:45-05:45
    day:
      - {hours: 06:30-11:00, spent: working, days: mon-sat}
      - {hours: 11:00-12:00, spent: visiting}
      - {hours: 12:15-13:15, spent: eating}
      - {hours: 14:00-15:30, spent: on a hobby}
      - {hours: 16:00-17:30, spent: visiting, days: [tue, thu, sat, sun]}
      - {hours: 18:30-20:30, spent: in company}
  late:
    sleeps: 00:45-08:45
    day:
      - {hours: 09:45-11:30, spent: visiting}
      - {hours: 12:45-13:45, spent: eating}
      - {hours: 13:45-19:00, spent: working, days: tue-sat}
      - {hours: 15:00-17:00, spent: on a hobby, days: [sun, mon]}
      - {hours: 19:45-22:30, spent: in company}
      - {hours: 22:30-23:45, spent: on a hobby}
  night:
    sleeps: 08:45-16:15
    day:
      - {hours: 17:00-18:30, spent: visiting}
      - {hours: 19:00-22:00, spent: in company}
      - {hours: 22:30-04:00, spent: working, days: mon-sat}
      - {hours: 04:30-06:00, spent: on a hobby}
      - {hours: 07:30-08:20, spent: eating}
