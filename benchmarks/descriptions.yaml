# What `benchmarks/worlds.py` asks for. `names` must each become a resident, a place or the world's name.
# `hidden` are words that only a secret has, and that must be nowhere else in the world.
- description: >-
    A run-down space station called Halcyon, with a maintenance robot named Bolt, a ship's cat, and Kira Vance,
    a pilot who owes everybody money.
  names: [Halcyon, Bolt, Kira Vance]
- description: >-
    Puerto Niebla es un pueblo de pescadores gallego donde el faro lleva un mes apagado. Carmiña Souto lleva la
    taberna. Su hermano Brais es el farero. Nadie sabe que Brais vendió la lente a un anticuario.
  names: [Puerto Niebla, Carmiña Souto, Brais]
  hidden: [anticuario]
- description: A fog-bound village in a slow horror story, where the church bell rings by itself and nobody mentions it.
- description: A boarding school for young witches in the far north, in the week before exams.
- description: 海辺の小さな温泉町、汐見町。旅館の女将は千代で、看板猫のタマと暮らしている。
  names: [汐見町, 千代, タマ]
- description: a desert caravan stop run by two feuding sisters, amira and zed
  names: [Amira, Zed]
- description: |
    # Saltmarrow

    Saltmarrow is a canal town built on the roofs of an older town that sank. It has been ruled for sixty years
    by the Tide Council, which meets only at low water. Every household keeps a boat in the kitchen. The town
    lives on salt, eels and the things that divers bring up from the drowned streets. By custom, whatever is
    brought up must be shown in public for three days before it can be sold.

    The founder, Queen Isaude, has been dead for two centuries. Her bell still lies somewhere under the east
    canal. This spring the water has begun to fall by a finger a day, and the old chimneys are showing. Half of
    the town wants to move back down. The other half says that the sea is only drawing breath.

    ## Places

    The Drowned Lantern is the only inn. Its cellar is the attic of the old inn. The tables are chained to the
    floor because of the spring tides. Eel pie is served on every day but Thursday, when it is called something
    else.

    The Salt Exchange is where prices are shouted each morning. It has a clock that runs on the tide and is
    right twice a month. Finds from below are laid out there on a long slate table.

    The Divers' Stair goes down ninety steps, of which forty are under water. Each diver has a peg at the top,
    and hangs a coat on it before going down. Nobody touches a coat that has been left overnight.

    ## People

    Orla Finch keeps the Drowned Lantern. She is fifty-eight, twice widowed, and cannot swim. She has never
    once let a guest leave without a second helping. She wants the town to stay where it is.

    Tobias Finch is Orla's son. He is twenty-four and the best diver in Saltmarrow. He can hold his breath for
    five minutes, and does so during arguments. Tobias has secretly found the queen's bell and hidden it under a
    tarpaulin in the old school.

    Magistrate Quill chairs the Tide Council. He is seventy-one, and measures the water himself each dawn with
    a silver ruler. He and Orla have not spoken directly since a dispute about a mooring ring in their youth.
    Nobody knows that Quill has been falsifying the measurements to keep the peace.

    Nessa Marsh buys and sells at the Salt Exchange. She is twenty-seven, came from the mainland three years
    ago, and is still called the new woman. She is engaged to Tobias. She has already bought the deeds to eleven
    drowned houses for next to nothing, and tells everyone so.

    Pim is a heron who stands at the top of the Divers' Stair. The divers pay Pim one fish before each dive. No
    diver who has paid has ever been lost.

    ## This year

    The Feast of Low Water falls in nine days. The council must decide before then whether the old streets may
    be lived in. A surveyor from the mainland is expected, and has been expected since autumn. The eels have
    started to swim the wrong way.
  names: [Saltmarrow, Drowned Lantern, Salt Exchange, Divers' Stair, Orla Finch, Tobias Finch, Quill, Nessa Marsh, Pim]
  hidden: [tarpaulin, falsifying]
