import json

import pytest

from benchmarks.planner import main
from tests.goap.puzzles import act, as_task, problem

EAT = [act("eat", "bread", "fed -bread")]
LUNCH = as_task(problem(EAT, "bread", "fed"))


def test_the_benchmark_answers_every_task_and_plan_and_scores_itself(tmp_path, capsys):
    famine = as_task(problem(EAT, "", "fed"))
    tasks = {"lunch": LUNCH | {"optimal_cost": 1}, "famine": famine | {"optimal_cost": None}}
    plans = [{"task": "lunch", "plan": plan, "valid": True} for plan in (["eat"], ["eat", "eat"], ["fly"])]
    (tmp_path / "in").write_text(json.dumps({"tasks": tasks, "plans": plans}))
    main(tmp_path / "in", tmp_path / "out")
    assert json.loads((tmp_path / "out").read_text()) == {
        "tasks": {
            "lunch": {"outcome": "found", "plan": ["eat"]},
            "famine": {"outcome": "impossible", "plan": []},
        },
        "plans": [True, False, False],
    }
    scores = capsys.readouterr().out.splitlines()[-3:]
    assert scores == ["Cheapest plan: 1 of 1", "Proved impossible: 1 of 1", "Right verdict: 1 of 3"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "Invalid JSON"),
        (json.dumps({"tasks": {"lunch": LUNCH | {"goal": [7]}}}), "uses fact 7"),
        (json.dumps({"tasks": {}, "plans": [{"task": "tea", "plan": []}]}), "'tea'"),
    ],
)
def test_a_broken_file_is_refused_with_its_cause_and_earlier_answers_are_kept(tmp_path, text, cause):
    (tmp_path / "in").write_text(text)
    (tmp_path / "out").write_text("earlier")
    with pytest.raises(SystemExit, match=cause):
        main(tmp_path / "in", tmp_path / "out")
    assert (tmp_path / "out").read_text() == "earlier"
