# The second experiment of Real Agents (github.com/AkiKurisu/Real-Agents), which adds hunger and
# folds the walk into resting. Ada keeps herself and Bo fed, and otherwise idles near him. Bo
# dances when he is rested and fed. The trap is to cook before buying the ingredients.
#
# Preconditions and costs are the experiment's, with "no energy" as the fact `tired`, and every
# walk adds its distance. So that it repeats for days, both needs come back, and going off to
# rest ends `near bo` and `idling`.

name: Experiment 2
about: A field with a house, a tent, one cook and one dancer.

needs:
  fatigue: {per_hour: 12, start: 100, facts: {tired: 60}}
  hunger: {per_hour: 10, start: 60, facts: {hungry: 60}}

places:
  house: {name: The House, emoji: 🏠, at: [0, 0], home: true}
  tent: {name: The Tent, emoji: ⛺, at: [8, 2]}
  meadow: {name: The Meadow, emoji: 🌼, at: [12, 6]}

actions:
  buy ingredients:
    by: ada
    needs: [not tired, not has ingredients]
    gives: has ingredients
    cost: 10
    emoji: 🧺
    wordings: [buys ingredients from a pedlar, haggles over an onion, fills her basket with ingredients]
  cook:
    by: ada
    needs: [not tired, has ingredients, not has food]
    gives: [has food, not has ingredients]
    cost: 5
    minutes: 20
    emoji: 🍳
    wordings: [cooks a meal, fries everything in the basket, stirs a pot over a very small fire]
  eat:
    by: ada
    needs: [has food, hungry]
    gives: [not hungry, not has food]
    cost: 5
    emoji: 🍲
    wordings: [eats, eats her own cooking without complaint, scrapes the pot clean]
  feed:
    target: bo
    by: ada
    needs: [not tired, near bo, has food, bo is hungry]
    gives: [not bo is hungry, not has food]
    cost: 5
    emoji: 🥄
    wordings: [feeds Bo, hands Bo a bowl and watches it empty, gets Bo to stand still for a meal]
  rest at home:
    at: house
    needs: tired
    gives: [not tired, not near bo, not idling]
    cost: 10
    minutes: 45
    emoji: 🏠
    wordings: [rests at home, lies down on a proper bed, naps behind closed shutters]
  rest at tent:
    at: tent
    needs: tired
    gives: [not tired, not near bo, not idling]
    cost: 10
    minutes: 45
    emoji: ⛺
    wordings: [rests in the tent, dozes with both feet outside the tent, naps under canvas]
  go to bo:
    target: bo
    by: ada
    needs: [not tired, not near bo]
    gives: near bo
    cost: 10
    minutes: 5
    emoji: 🚶
    wordings: [walks up to Bo, finds Bo by the sound of it, joins Bo]
  idle:
    by: ada
    needs: [near bo, not tired]
    gives: idling
    cost: 0
    minutes: 60
    emoji: 🧍
    wordings: [idles near Bo, keeps just out of reach of Bo's elbows, taps one foot]
  dance:
    at: meadow
    by: bo
    needs: [not tired, not hungry]
    gives: happy
    cost: 0
    minutes: 45
    emoji: 🕺
    wordings: [dances, flattens a ring of daisies, tries a new step and survives it]

goals:
  have a meal: {by: ada, wants: not hungry, when: hungry}
  feed bo: {by: ada, wants: not bo is hungry, when: bo is hungry}
  idle near bo: {by: ada, wants: [idling, not tired], when: tired}
  get some rest: {by: bo, wants: not tired, when: tired}
  be happy: {by: bo, do: dance}

residents:
  ada:
    name: Ada
    pronouns: she
    job: cook
    about: Ada keeps herself and Bo fed, and otherwise keeps him company.
    voice: Plain and willing. Says what she will do next.
    home: house
    pastimes: idle near bo
    ties:
      bo: {about: travelling companion, feeling: 3}
    biography:
      - Ada does all the cooking for herself and Bo.
  bo:
    name: Bo
    pronouns: he
    job: dancer
    about: Bo dances whenever he is rested and fed, and cannot cook.
    voice: Cheerful and out of breath.
    home: house
    pastimes: be happy
    ties:
      ada: {about: travelling companion, feeling: 3}
    biography:
      - Bo relies on Ada for every meal.
