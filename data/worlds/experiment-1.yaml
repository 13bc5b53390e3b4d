# The first experiment of Real Agents (github.com/AkiKurisu/Real-Agents). Ada starts tired and far
# from the player, and wants to idle near them: go home or to the tent, rest, go to player, idle.
#
# Preconditions and costs are the experiment's, with "no energy" as the fact `tired`, and every
# walk adds its distance. So that it repeats for days, Ada tires again, and walking away from a
# bed or from the player ends what being there gave.

name: Experiment 1
about: A field with a house, a tent and a player who stands still.

needs:
  fatigue: {per_hour: 20, start: 100, facts: {tired: 60}}

places:
  house: {name: The House, emoji: 🏠, at: [0, 0], home: true}
  tent: {name: The Tent, emoji: ⛺, at: [8, 2]}
  meadow: {name: The Meadow, emoji: 🌼, at: [12, 6]}
  cabin: {name: The Player's Cabin, emoji: 🏠, at: [14, 7], home: true}

actions:
  go home:
    at: house
    by: ada
    needs: not can rest
    gives: [can rest, not near player, not idling]
    cost: 1
    minutes: 5
    emoji: 🏠
    wordings: [trudges home, lets herself in at the house, gets home and kicks off her boots]
  go to tent:
    at: tent
    by: ada
    needs: not can rest
    gives: [can rest, not near player, not idling]
    cost: 1
    minutes: 5
    emoji: ⛺
    wordings: [crawls into the tent, trips over a guy rope and into the tent, unties the tent flap]
  rest:
    by: ada
    needs: [can rest, tired]
    gives: not tired
    cost: 0
    minutes: 45
    emoji: 😴
    wordings: [rests, lies down for five minutes and takes forty-five, dozes with her boots on]
  go to player:
    target: player
    by: ada
    needs: [not tired, not near player]
    gives: [near player, not can rest]
    cost: 10
    minutes: 5
    emoji: 🚶
    wordings: [walks up to the player, finds the player where she left them, joins the player]
  idle:
    by: ada
    needs: [near player, not tired]
    gives: idling
    cost: 0
    minutes: 60
    emoji: 🧍
    wordings: [idles near the player, shifts from one foot to the other, stands by in case of adventure]
  stand about:
    at: meadow
    by: player
    minutes: 90
    emoji: 🎮
    wordings: [stands perfectly still, looks at the sky and then at the ground, jumps once for no reason]

goals:
  idle near the player: {by: ada, wants: [idling, not tired], when: tired}
  wait in the meadow: {by: player, do: stand about}

residents:
  ada:
    name: Ada
    pronouns: she
    job: companion
    about: Ada keeps the player company whenever she has the energy.
    voice: Plain and willing. Says what she will do next.
    home: house
    pastimes: idle near the player
    ties:
      player: {about: travelling companion, feeling: 3}
    biography:
      - Ada likes to be near the player.
  player:
    name: Player
    about: The player stands in the meadow and watches what Ada does.
    voice: Brief and curious.
    home: cabin
    sociability: 0.2
    pastimes: wait in the meadow
    ties:
      ada: {about: travelling companion, feeling: 3}
