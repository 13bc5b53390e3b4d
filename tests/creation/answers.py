"""Sound answers for each part of a created world, as raw text for `ScriptedModel`."""

import json

DESCRIPTION = (
    "Halcyon is a space station. The supply ship is late.\n\n"
    "Kira Vance is its pilot. She hates soup. Bolt is a robot, and is building a submarine in secret."
)


def doing(action, name):
    return {
        "action": action,
        "emoji": "🔧",
        "lines": [f"{name} does {action} {how}." for how in ("well", "twice", "slowly", "again")],
    }


def reading(**fields):
    characters = [
        {"what": "pilot", "name": "Kira Vance", "sentences": [3, 4]},
        {"what": "robot", "name": "Bolt", "sentences": [5]},
    ]
    secrets = [{"sentence": 5, "whose": "Bolt", "open_part": "Bolt is a robot"}]
    return json.dumps(
        {
            "language": "english",
            "setting_name": "Halcyon",
            "characters": characters,
            "places": [],
            "secrets": secrets,
        }
        | fields
    )


def roster(*names):
    members = [
        {"personal_name": name, "job": f"job{n}", "place": "Ops", "runs_it": True, "manner": "dry"}
        for n, name in enumerate(names)
    ]
    return json.dumps({"residents": members})


def profile(request, **fields):
    name = request.context["subject"]
    return json.dumps(
        {
            "form": "robot" if name == "Bolt" else "human", "age": 15 if name == "Wren" else 35,
            "pronouns": "they",
            "job": "hand", "about": f"{name} lives here.", "voice": f"Like {name}.", "company": "ordinary",
            "awake": "usual", "memories": [f"{name} came by freighter."], "news": f"{name} saw a comet.",
            "secret": f"{name} forged the diploma.", "work": [doing("check seals", name)],
            "pastimes": [doing("knit", name) | {"where": "Galley"}],
        }
        | fields
    )  # fmt: skip


def bonds(*ties):
    same = {
        "other_is_their": "a",
        "one_is_their": "b",
        "one_feels": 9,
        "other_feels": 2,
        "live_together": True,
    }
    return json.dumps(
        {"ties": [{"one": one, "other": other, "kind": kind, **same} for one, other, kind in ties]}
    )


def pitch(request, who="Kira"):
    beat = {"who": who, "with_whom": "Dov", "where": "Ops", "text": "They talk"}
    effect = {"change": "office", "who": "Kira", "other": "", "kind": "", "detail": "captain"}
    plot = {
        "title": request.context["idea"], "question": "Will she?", "opening": "It begins.", "days": 2,
        "beats": [beat], "settled_by": "decision", "climax": beat, "if_nothing_changes": "Nothing.",
        "endings": [{"label": "Yes", "text": "She does.", "effects": [effect]}],
    }  # fmt: skip
    return json.dumps({"stories": [plot]})


def _thing(request):
    thing = f"space {request.context['kind']}"
    return json.dumps({"thing": thing, "getting": doing("take", "Alex"), "using_up": doing("finish", "Alex")})


_SETTING = {
    "name": "Elsewhere", "about": "Half the lights are off.", "genre": "Wry space comedy.", "mood": "comic",
    "word_for_town": "Station", "word_for_home": "cabin", "preposition": "aboard", "look": "village",
}  # fmt: skip
_PLACES = {"Galley": "eating", "Bar": "meeting", "Ops": "working", "Garden": "outdoors"}
_VENUE = {"about": "It hums.", "emoji": "🍜", "open": "by day", "things_to_do": [doing("loiter", "Alex")]}
ANSWERS = {
    "Reading": reading(),
    "Setting": json.dumps(_SETTING),
    "Layout": json.dumps(
        {
            "places": [{"name": name, "use": use} for name, use in _PLACES.items()],
            "landscape": [{"kind": "river", "name": "The Leak"}],
        }
    ),
    "Roster": roster("Kira", "Bolt", "Dov Okada", "Wren"),
    "Venue": json.dumps(_VENUE),
    "Thing": _thing,
    "Profile": profile,
    "Bonds": bonds(("Kira", "Dov", "spouse"), ("Wren", "Bolt", "friend")),
    "Lines": lambda request: json.dumps(doing("it in orbit", request.context["subject"])),
    "Premises": json.dumps(
        {"premises": ["Kira runs for captain", "Dov wants a holiday", "Is Wren to leave?"]}
    ),
    "Pitch": pitch,
    "Wording": lambda request: json.dumps(
        dict.fromkeys(("title", "question", "opening", "next_day", "if_no"), request.context["idea"])
        | {"if_yes": request.context["if_yes"]}
    ),
}
