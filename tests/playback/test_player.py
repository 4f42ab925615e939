import math

import pytest

import mazeviz
from mazeviz.model.recipe import Recipe
from mazeviz.playback.carvings import Carvings
from mazeviz.playback.plan import TWO_MICE, comparison, single
from mazeviz.playback.player import Player
from mazeviz.playback.view import View
from mazeviz.words.narration import narrate

RECIPE = Recipe(size=(12, 9), seed=3)
STEPS = [event for event in mazeviz.events(size=(12, 9), seed=3) if event.step]
DEAD_ENDS = [n for n, event in enumerate(STEPS, 1) if isinstance(event, mazeviz.DeadEnd)]


@pytest.fixture
def player():
    made = Player(single(RECIPE, "bfs"))
    made.advance(0, math.inf)
    return made


@pytest.mark.parametrize("rate", [4, 32, 256])
@pytest.mark.parametrize(("speed", "steps"), [(0.5, 2), (16, 64)])
def test_speed_does_not_depend_on_the_frame_rate(player, rate, speed, steps):
    player.speed = speed
    player.play()
    for _ in range(4 * rate):
        player.advance(1 / rate, 1)
    assert player.step == steps


def test_it_plays_to_the_end_and_back(player):
    player.speed = math.inf
    player.play()
    player.advance(0.01, 1)
    assert player.finished
    assert player.scenes()[0].result.outcome == "solved"
    player.play(-1)
    player.advance(0.01, 1)
    assert (player.step, player.direction) == (0, 0)


def test_it_visits_each_dead_end_both_ways(player):
    for step in DEAD_ENDS:
        player.to_dead_end(1)
        assert player.moment == (step, 0)
    player.seek(player.landmark("carved") + 1)
    for step in reversed(DEAD_ENDS):
        player.to_dead_end(-1)
        assert player.moment == (step, 0)


def test_stepping_by_events_meets_every_event_and_goes_on_into_solving(player):
    events = list(mazeviz.events(size=(12, 9), seed=3))
    for event in events:
        player.event_by(1)
        assert player.scenes()[0].event == event
    player.event_by(1)
    assert player.scenes()[0].solving
    for event in events[:-9:-1]:
        player.event_by(-1)
        assert player.scenes()[0].event == event


def test_the_mice_first_differ_just_after_the_first_dead_end():
    for specs, step in (TWO_MICE, DEAD_ENDS[0] + 1), (["prim", "prim"], None):
        player = Player(comparison(specs, RECIPE))
        player.advance(0, math.inf)
        assert player.first_difference() == step


def test_narration_names_the_entry_that_came_back():
    player = Player(single(Recipe("mouse:queue", size=(16, 10), seed=4), None))
    player.advance(0, math.inf)
    player.seek(22)
    assert narrate(player.scenes()[0]) == "Dead end. The queue hands back its oldest entry, 2,5."


def test_players_that_share_a_carving_keep_their_own_places():
    carvings = Carvings(live=False)
    early, late = (Player(single(RECIPE, None), carvings) for _ in range(2))
    late.advance(0, math.inf)
    early.seek(5)
    layers = early.scenes()[0].layers
    late.seek(90)
    assert late.scenes()[0].tape is early.scenes()[0].tape
    assert layers.floor.sum() == 5


def test_a_shared_carving_goes_on_until_its_last_player_is_closed():
    carvings = Carvings(live=False)
    gone, staying = (Player(single(RECIPE, None), carvings) for _ in range(2))
    gone.close()
    staying.advance(0, math.inf)
    assert staying.last == len(STEPS)


def test_a_view_begins_and_stops_at_landmarks():
    player = Player(single(RECIPE, "bfs"))
    player.begin(View(step="dead-end", stop="end", speed=math.inf, paused=True))
    player.advance(0, math.inf)
    assert player.landmark("carved") < player.step < player.stop
