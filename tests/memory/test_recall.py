async def test_a_resident_recalls_what_bears_on_the_question(past):
    goat = await past.hear("Sam", "my goat is called Biscuit", days_ago=30)
    await past.add("I baked bread")
    assert (await past.recall("what is my goat called?"))[0] == goat
    await past.stream.index()
    await past.stream.consolidate(past.now)
    assert await past.stream.find_rumors("goat", 3) == []
    assert await past.stream.recent("ada", limit=3, member="sam") == [goat]
    assert await past.forget(message="m1") == 1
    assert goat not in await past.recall("goat")
