import json

import pytest

from mazeviz.cli import main
from tests.support import run_command

ART = "+--+--+--+\n|S |~~   |\n+  +  +  +\n|     |G |\n+--+--+--+\n"


@pytest.fixture
def solve(tmp_path, capsys):
    def run(text, *words):
        (path := tmp_path / "maze.txt").write_text(text)
        return main(["solve", str(path), *words]), *capsys.readouterr()

    return run


def test_json_goes_to_stdout_and_the_rule_to_stderr(tmp_path):
    (path := tmp_path / "maze.txt").write_text(ART)
    done = run_command("solve", path, "--json")
    assert (done.returncode, done.stderr) == (0, "Read as line art; the ends are its markers.\n")
    report = json.loads(done.stdout)
    assert (report["outcome"], report["moves"], report["cost"]) == ("solved", 5, 9)
    assert (report["solver"].split(":")[0], report["columns"], report["rows"]) == (
        "backtrack",
        3,
        2,
    )
    assert report["path"] == [[0, 0], [0, 1], [1, 1], [1, 0], [2, 0], [2, 1]]
    assert (report["start"], report["goals"]) == ([0, 0], [[2, 1]])


def test_given_ends(solve):
    status, out, err = solve(ART, "--solver", "bfs", "--start", "1,1", "--goal", "0,0")
    assert (status, err) == (0, "Read as line art; the ends are as given.\n")
    assert out == "3x2 square maze, from 1,1 to 0,0, by bfs\nSolved: a path of 2 moves.\n"


def test_no_path_is_status_1(solve):
    status, out, _ = solve("S#G\n", "--json")
    report = json.loads(out)
    assert (status, report["outcome"], report["moves"]) == (1, "unreachable", None)


def test_invert(solve):
    assert solve("1,0\n1,1\n0,1\n")[0] == 2
    assert solve("1,0\n1,1\n0,1\n", "--invert")[0] == 0


def test_the_seed_fixes_the_solvers_choices(solve):
    field = "S....\n.....\n.....\n....G\n"
    runs = [solve(field, "--json", "--solver", "random-mouse", "--seed", seed) for seed in "112"]
    first, again, other = (json.loads(out)["path"] for _, out, _ in runs)
    assert first == again != other


@pytest.mark.parametrize(
    ("text", "words", "message"),
    [
        ("", [], "empty"),
        (ART, ["--solver", "prim"], "is a generator"),
        (ART, ["--start", "top"], "not a cell"),
        (ART, ["--goal", "3,0"], "no cell 3,0"),
    ],
)
def test_bad_input_is_status_2_and_one_line(solve, text, words, message):
    status, out, err = solve(text, *words)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert message in err


def test_the_wall_option_settles_an_unclear_grid(solve):
    text = "S 0 0\n1 1 1\n0 0 G\n"
    assert [solve(text, *wall)[0] for wall in ([], ["--wall", "1"], ["--wall", "0"])] == [2, 1, 0]


def test_the_json_names_the_ignored_lines(solve):
    report = json.loads(solve("Week 3\n#####\n#S G#\n#####\n", "--json")[1])
    assert report["ignored_lines"] == [{"line": 1, "text": "Week 3"}]


def test_stats_takes_the_wall_option_too(tmp_path):
    (path := tmp_path / "maze.txt").write_text("S 0 0\n1 1 1\n0 0 G\n")
    assert [main(["stats", str(path), *wall]) for wall in ([], ["--wall", "0"])] == [2, 0]
