import json

import pytest

from bot.terminal.commands import COMMANDS
from bot.terminal.feed import Feed
from bot.terminal.keyboard import Prompt
from bot.terminal.rendering import render_post
from bot.terminal.session import Session
from town.commands.admins import story
from town.commands.registry import File
from town.core.posts import Post
from town.world.channels import FEED

EXAMPLES = {
    "resident": "Tom", "place": "the green", "thought": "I should go fishing", "question": "Who are you?",
    "factor": "30", "level": "chatty", "mode": "assisted", "text": "The pump is on fire.", "name": "Wren",
    "description": "A young beekeeper who hums.", "job": "miller", "idea": "the pranks", "story": "s1",
    "about": "Deep and green.", "hours": "08:00-20:00",
    "action": "feed the goose",
}  # fmt: skip


WITHOUT_FILES = [c for c in COMMANDS if File not in [option.kind for option in c.options]]


@pytest.mark.parametrize("command", WITHOUT_FILES, ids=lambda c: c.path)
async def test_every_command_answers(command, session, monkeypatch):
    shown = []
    monkeypatch.setattr(Session, "show", lambda _, outcome: shown.append(outcome))
    examples = EXAMPLES | {"level": "slow"} if command.path == "story pace" else EXAMPLES
    if command.path == "story veto":
        await story.start(session.visitor.town, EXAMPLES["idea"])
    words = [
        f"{o.name}: {examples[o.name]}" for o in command.options if o.required or o.name in ("job", "hours")
    ]
    await session.handle(" ".join([f"/{command.path}", *words]))
    [outcome] = shown
    assert outcome if isinstance(outcome, str) else getattr(outcome, "page", outcome).title


async def test_the_suggested_first_whisper_works_as_shown(session, type_in):
    shown = session.console.file.getvalue().splitlines()
    assert "adopts the thought" in await type_in(
        next(line for line in shown if line.startswith("  /whisper"))
    )


async def test_a_name_reaches_its_owner_from_anywhere_and_a_follow_up_stays_with_them(type_in):
    await type_in("/go last straw")
    assert "Marta (from " in await type_in("I wonder whether Marta has bread left")
    assert "Marta (from " in await type_in("and what do you make of Tom")


async def test_a_private_talk_stays_out_of_public_prompts(type_in, model):
    assert "Marta (in private" in await type_in("/talk Marta the key is under the zinc bucket")
    await type_in("/leave")
    await type_in("Marta, where is the key?")
    assert "zinc" not in model.prompts("Answer")[-1]


async def test_a_models_words_stay_text(type_in, model):
    model.answers["Answer"] = {"says": "Look \x1b]0;title\x07 at [red]this[/red] :smile: \x9b2J now."}
    shown = await type_in("Marta, hello")
    assert "[red]this[/red] :smile:" in shown
    assert not set(shown) & set("\x1b\x07\x9b")


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("/wisper Tom hello", "/whisper"),
        ("/map", "/town map"),
        ("/whisper Tom", "/whisper resident thought"),
        ("/talk Zebedee", "Marta"),
        ("/go the moon", "The Green"),
        ("/town-admin speed nan", "not a number"),
        ("/town-admin mode wild", "supervised"),
        ("/cast import nothing.png", "can't be read"),
    ],
)
async def test_a_slip_is_answered_with_its_cure(type_in, line, cure):
    assert cure in await type_in(line)


async def test_an_export_overwrites_nothing_and_can_be_restored(type_in, town, tmp_path):
    await type_in("/town-admin export saved.gz")
    saved = (tmp_path / "saved.gz").read_bytes()
    await type_in("/cast remove Tom")
    await type_in("yes")
    assert "tom" not in town.state.residents
    assert "another name" in await type_in("/town-admin export saved.gz")
    assert (tmp_path / "saved.gz").read_bytes() == saved
    await type_in("/town-admin restore saved.gz")
    await type_in("yes")
    assert "tom" in town.state.residents


async def test_a_card_is_imported_from_a_path_with_spaces(type_in, town, tmp_path):
    (tmp_path / "my card.json").write_text(json.dumps({"name": "Wren", "description": "A beekeeper."}))
    await type_in('/cast import "my card.json"')
    assert "Wren" in town.rules.short.values()


async def test_an_answer_passes_a_scene_that_is_still_being_read(session, town, tmp_path):
    def post(turn):
        turn.post(FEED, "highlight", "A repeat.")
        for line in ("The first line, which takes a while to read. " * 9, "The second line."):
            turn.post("place:green", "speech", line, resident="tom", paced=True)
        turn.post("place:green", "speech", "Your answer.", resident="marta", member="terminal")

    await town.engine.step(post)
    assert await Feed(town, session.console, tmp_path, paced=True).show_due() is not None
    shown = session.console.file.getvalue()
    assert [text in shown for text in ("A repeat", "first line", "second line", "Your answer")] == [
        0,
        1,
        0,
        1,
    ]
    assert [parcel.post.text for parcel in await town.outbox.waiting()] == ["The second line."]


async def test_a_reply_is_shown_above_the_prompt_as_it_is_written(session, town, model):
    prompt, seen = Prompt(session), []
    session.loading.end()

    def half_written(request):
        request.on_text('{"says": "Good morn')
        seen.extend([prompt.message()[0][1], prompt.toolbar()])
        return {}

    model.answers["Answer"] = half_written
    await session.handle("Marta, hello")
    await town.workers.idle()
    assert seen[0].startswith("Marta: Good morn")
    assert "Marta is answering" in seen[1]
    assert len(prompt.message()) == 1


async def test_a_download_is_shown_with_its_size(session):
    session.loading.report("Downloading a model (3.4 GB)", 25, 100)
    assert "25% Downloading a model (3.4 GB)" in Prompt(session).toolbar()


@pytest.mark.parametrize(
    "line", ["*hands Tom a flower*", "*waves* Tom, any fish?", ":(( Tom, help", "Tom guess what"]
)
async def test_a_resident_who_is_called_takes_over_a_talk(type_in, line):
    await type_in("Marta, hello")
    assert (await type_in(line)).startswith("Tom")


async def test_whatever_is_said_in_company_is_answered_but_an_aside(type_in, model, town, pass_time):
    await pass_time(town, 20)
    await type_in("/go " + town.rules.world.places["bakery"].name)
    await type_in("((brb))")
    assert model.prompts("Answer") == []
    await type_in("*sits down*")
    assert len(model.prompts("Answer")) == 1


def test_an_emote_is_in_italics(town):
    line = render_post(town.rules, Post(1, FEED, "speech", "*yawns* You are late.", resident="marta"))
    assert [line.plain[span.start : span.end] for span in line.spans if span.style == "italic"] == ["*yawns*"]


async def test_a_storys_idea_needs_no_quotes(type_in):
    assert "on Friday at 20:00" in await type_in("/story start shut in: Ambrose, Marta when: friday 20:00")


async def test_a_number_takes_up_an_offer_and_its_deed_is_shown_once(type_in, town, pass_time):
    await pass_time(town, 8)
    await type_in("/go bakery")
    assert "[1] Give" in await type_in("/do buy a loaf of bread")
    assert (await type_in("1")).count("Robin gives") == 1
    assert "you have no bread" in await type_in("/do give bread to tom")
