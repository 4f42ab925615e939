"""The state at step n is the same however it is reached, and equals a plain replay."""

import math
import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeviz
from mazeviz.algorithms.generators import GENERATORS
from mazeviz.algorithms.solvers import SOLVERS
from mazeviz.model import events as ev
from mazeviz.model.layers import Layers, Mark
from mazeviz.model.recipe import Recipe
from mazeviz.playback.carvings import Carvings
from mazeviz.playback.plan import comparison
from mazeviz.playback.player import Player
from mazeviz.playback.run import runs_of
from mazeviz.playback.scene import Scene
from mazeviz.recording import frontier_log
from mazeviz.recording.playhead import Playhead
from mazeviz.recording.tape import SMALL_MAZE, SolvingTape
from mazeviz.running.catalogue import checked
from mazeviz.words.narration import counters, narrate
from tests.support import run_of

ORDERS = st.sampled_from(["stack", "queue", "random"])


def recorded(solver=None, **recipe):
    run = run_of(Recipe(**{"size": (9, 7), "seed": 5} | recipe), solver)
    run.fill(math.inf)
    return run


def snapshot(run, step):
    scene = Scene(run, (step, 0))
    words = narrate(scene), counters(scene), scene.entries(4), scene.actor(), scene.span
    return scene.layers.memory.tobytes(), words


@pytest.mark.parametrize(
    ("generator", "solver"),
    [*((name, "backtrack") for name in GENERATORS), *(("mouse", name) for name in SOLVERS)],
)
def test_seeking_equals_playing(generator, solver):
    run = recorded(solver, algorithm=generator, loops=0.1)
    steps = range(0, run.steps + 1, 1 + run.steps // 300)
    played = {step: snapshot(run, step) for step in steps}
    assert all(words[0] for _, words in played.values())
    for step in [*reversed(steps), *random.Random(1).sample(steps, min(len(steps), 40))]:
        assert snapshot(run, step) == played[step]
    maze = mazeviz.generate(generator, size=(9, 7), seed=5, loops=0.1)
    assert np.array_equal(Scene(run, (run.carving_steps, 0)).layers.maze().doors, maze.doors)
    assert run.verdict == maze.verdict
    assert Scene(run, (run.steps, 0)).result == mazeviz.solve(maze, solver)


@given(
    name=st.sampled_from(["mouse", "growing-tree"]),
    first=ORDERS,
    switches=st.lists(st.tuples(st.integers(1, 70), ORDERS), max_size=4),
    seed=st.integers(0, 999),
)
def test_the_strip_is_the_real_frontier_across_switches(name, first, switches, seed):
    recipe = {"size": (9, 7), "seed": seed, "switches": switches}
    run = recorded(algorithm=f"{name}:{first}", **recipe)
    waiting, carved, order, states = [], set(), first, []
    for event in mazeviz.events(f"{name}:{first}", **recipe):
        if isinstance(event, ev.Push):
            waiting.append((event.other, event.cell))
        elif isinstance(event, ev.Pop):
            entry = event.other, event.cell
            assert entry == {"stack": waiting[-1], "queue": waiting[0]}.get(order, entry)
            waiting.remove(entry)
        elif isinstance(event, ev.Carve | ev.Drop):
            carved |= {event.cell, event.other} - {-1}
        if event.step:
            states.append((list(waiting), set(carved)))
            order = dict(switches).get(len(states), order)
    for step in random.Random(seed).sample(range(1, len(states) + 1), 25):
        scene, (entries, cells) = Scene(run, (step, 0)), states[step - 1]
        assert [entry[:2] for entry in scene.entries(500)] == entries
        assert [scene.is_stale(e) for e in scene.entries(500)] == [c in cells for c, _ in entries]
        assert set(np.flatnonzero(scene.layers.floor).tolist()) == cells
        marked = np.flatnonzero(scene.layers.marks == Mark.WAITING).tolist()
        assert set(marked) == {cell for cell, _ in entries} - cells


def test_a_switch_keeps_the_past_and_changes_the_future():
    run = recorded(size=(20, 20))
    switched = run_of(replace(run.plan.recipe, switches=[(150, "queue")]))
    switched.fill(math.inf)
    for step in 1, 80, 150:
        assert snapshot(run, step)[0] == snapshot(switched, step)[0]
    assert not np.array_equal(run.maze.doors, switched.maze.doors)
    player = Player(switched.plan)
    player.record(150)
    player.seek(150)
    assert player.switched("stack") == run.plan.recipe


def test_keyframes_and_the_memory_cap(monkeypatch):
    recipe = checked(Recipe("aldous-broder", size=90, seed=2))
    whole = run_of(recipe)
    monkeypatch.setattr("mazeviz.recording.tape.memory_cap", lambda grid: 2**22)
    capped = run_of(recipe)
    for run in whole, capped:
        run.fill(math.inf)
    assert whole.first_step == 0 < capped.first_step < capped.steps == whole.steps
    assert capped.carving.recording.nbytes <= 2**22 < whole.carving.recording.nbytes
    assert len(whole.carving.recording.keyframes) > 3
    for step in random.Random(3).sample(range(capped.first_step, capped.steps), 12):
        assert snapshot(capped, step) == snapshot(whole, step)


def test_carving_and_solving_share_one_cap(monkeypatch):
    recipe = checked(Recipe("kruskal", size=130, seed=2, ends="farthest"))
    whole = run_of(recipe, "bfs")
    whole.fill(math.inf)
    carving, solving = (tape.recording.nbytes for tape, _ in whole.tapes)
    cap = carving + solving // 2
    monkeypatch.setattr("mazeviz.recording.tape.memory_cap", lambda grid: cap)
    capped = run_of(recipe, "bfs")
    capped.fill(whole.carving_steps)
    assert capped.first_step == 0
    capped.fill(math.inf)
    assert 0 < capped.first_step < capped.carving_steps
    assert sum(tape.recording.nbytes for tape, _ in capped.tapes) <= cap
    for step in capped.first_step, capped.carving_steps, capped.steps:
        assert snapshot(capped, step) == snapshot(whole, step)


@pytest.mark.parametrize("generator", ["wilson", "bsp", "division"])
def test_one_playhead_can_go_to_and_fro_between_tapes(generator):
    run, playhead = recorded("tremaux", algorithm=generator, size=70), Playhead()
    for step in random.Random(4).choices(range(run.steps + 1), k=40):
        moved, fresh = Scene(run, (step, 0), playhead), Scene(run, (step, 0))
        assert np.array_equal(moved.layers.planes, fresh.layers.planes)


def test_keyframes_equal_a_replay_of_every_write():
    for tape, _ in recorded("flood-fill", algorithm="wilson", size=110).tapes:
        recording, replayed, restored = tape.recording, Layers(tape.grid), Layers(tape.grid)
        recording.keyframes[0].restore(replayed.planes)
        keyframes = {keyframe.position: keyframe for keyframe in recording.keyframes[1:]}
        assert keyframes
        for chunk, after in zip(recording.chunks, recording.tallies[1:]):
            replayed.memory[chunk.addresses] = chunk.values
            if keyframe := keyframes.pop(after.position, None):
                keyframe.restore(restored.planes)
                assert np.array_equal(restored.planes, replayed.planes)
        assert not keyframes


def test_a_child_process_records_the_same():
    recipe = checked(Recipe(size=(SMALL_MAZE // 100 + 1, 100), seed=8, switches="900:queue"))
    here, there = (run_of(recipe, "a-star", live) for live in (False, True))
    for run in here, there:
        run.fill(math.inf, wait=True)
    assert here.steps == there.steps
    for step in here.steps, 5000, 12:
        assert snapshot(here, step) == snapshot(there, step)


def test_lockstep_panes_equal_their_solo_runs_and_share_a_first_cell():
    specs = ["mouse:stack", "mouse:queue", "prim", "wilson"]
    runs = runs_of(comparison(specs, Recipe(size=(9, 7), seed=5)), Carvings(live=False))
    for spec, run in zip(specs, runs):
        run.fill(math.inf)
        assert snapshot(run, 40) == snapshot(recorded(algorithm=spec), 40)
    assert len({(run.carving.first, run.maze.start, run.maze.goals) for run in runs}) == 1


@pytest.mark.parametrize("name", [*GENERATORS, *SOLVERS])
def test_the_lit_line_yielded_the_event(name):
    run = recorded(name, loops=0.1) if name in SOLVERS else recorded(algorithm=name, loops=0.1)
    tape, start = run.tapes[-1]
    for position in range(1, min(400, tape.recording.total.position)):
        scene = Scene(run, run.moment_of(tape, position))
        if not isinstance(scene.event, ev.Route):
            listing, lit = scene.source
            line, kind = listing.lines[lit], type(scene.event).__name__
            assert "yield" in line
            assert kind in line or "yield from" in line or "." in line.split("(")[0], (start, line)


def test_an_endless_maze_shows_the_rows_of_a_tall_one():
    tall = mazeviz.generate("eller", size=(8, 60), seed=4).doors.reshape(60, 8)
    run = run_of(Recipe("eller", size=(8, 6), seed=4, endless=True), None)
    run.fill(400)
    scene = Scene(run, (300, 0))
    shown, top = scene.layers.maze().doors.reshape(6, 8), scene.scrolled
    assert top > 20
    assert np.array_equal(shown[1:4], tall[top + 1 : top + 4])
    run.fill(150_000)
    assert run.first_step > 0
    assert run.carving.recording.nbytes < 6 * 2**20


@pytest.mark.parametrize("algorithm", ["mouse:stack", "mouse:queue", "mouse:random"])
def test_the_ends_of_a_frontier_of_many_blocks_equal_a_plain_list(algorithm):
    run, waiting, pushes = recorded(algorithm=algorithm, size=70), {}, 0
    log = run.carving.recording.entries
    for position, event in enumerate(mazeviz.events(algorithm, size=70, seed=5), 1):
        if isinstance(event, ev.Push):
            waiting[pushes] = event.other
            pushes += 1
        elif isinstance(event, ev.Pop):
            del waiting[event.value]
        if position % 97 == 0:
            ends = {entry.arrival: entry.cell for entry in log.ends(pushes, position, 3, False)}
            assert ends == dict([*waiting.items()][:3] + [*waiting.items()][-3:])
    assert pushes > 3 * 1024


@pytest.mark.parametrize("solver", ["a-star", "greedy", "dijkstra"])
def test_the_ends_of_a_priority_frontier_are_those_of_a_full_sort(monkeypatch, solver):
    monkeypatch.setattr(frontier_log, "BLOCK", 4)
    maze = mazeviz.generate(size=24, seed=5, loops=0.8, mud=0.3, ends="corners")
    tape, chance = SolvingTape(maze, solver, 0, live=True, judge=False), random.Random(1)
    while not tape.complete:  # it is asked while it is still being recorded
        tape.fill(tape.steps + 1, math.inf)
        recording = tape.recording
        for _ in range(60):
            position = chance.randint(0, recording.total.position)
            pushes = recording.tally(position).pushes
            everyone = recording.entries.ends(pushes, position, 10**6, False)
            everyone.sort(key=lambda entry: (entry.priority, entry.arrival))
            expected = everyone if len(everyone) <= 4 else everyone[:2] + everyone[-2:]
            assert recording.entries.ends(pushes, position, 2, True) == expected
