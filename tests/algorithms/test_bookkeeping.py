"""The small types that algorithms keep their books in."""

from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeviz.algorithms.frontier import Frontier, PriorityFrontier
from mazeviz.algorithms.walk import without_loops
from mazeviz.model import events as ev
from mazeviz.model.batch import Batch
from mazeviz.model.orders import ORDERS, shares
from mazeviz.model.rng import Rng

MIXES = ["stack50+queue50", "stack10+random90", "queue10+random90", "stack1+queue1+random1"]


@given(st.lists(st.sampled_from(["push"] * 12 + ["pop"] * 9 + [*ORDERS, *MIXES]), min_size=80))
def test_a_frontier_behaves_as_a_list_across_switches(actions):
    frontier, waiting = Frontier("random", Rng(1, "test")), []
    for number, action in enumerate(actions):
        if action == "push":
            frontier.push(number, number + 1)
            waiting.append(number)
        elif action != "pop":
            frontier.switch(action)
        elif waiting:
            event = frontier.pop()
            allowed = {"stack": waiting[-1:], "queue": waiting[:1], "random": waiting}
            assert any(event.cell in allowed[order] for order in shares(frontier.order))
            assert frontier.popped == (event.cell, event.cell + 1)
            assert event.value == actions[: event.cell].count("push")
            waiting.remove(event.cell)
        else:
            with pytest.raises(IndexError):
                frontier.pop()
        assert len(frontier) == len(waiting) and bool(frontier) == bool(waiting)


def test_equal_priorities_leave_in_order_of_arrival():
    frontier = PriorityFrontier()
    for cell, priority in (9, 2), (8, 1), (7, 2), (6, 1):
        frontier.push(cell, cell, priority)
    assert [frontier.pop().cell for _ in range(4)] == [8, 6, 9, 7]


@pytest.mark.parametrize("shuffle", [Rng.shuffled, Rng.deal])
def test_every_order_is_equally_likely(shuffle):
    rng = Rng(1, "test")
    counts = Counter(tuple(shuffle(rng, [0, 1, 2])) for _ in range(6000))
    assert counts == pytest.approx(dict.fromkeys(permutations(range(3)), 1000), abs=90)


def test_between_includes_both_ends():
    rng = Rng(1, "test")
    assert {rng.between(2, 4) for _ in range(50)} == {2, 3, 4}


def test_streams_and_signs_of_a_seed_differ():
    assert len({Rng(seed, stream).random() for seed in (1, -1) for stream in "ab"}) == 4


def test_loops_are_erased_as_they_close():
    assert without_loops([1, 2, 3, 4, 2, 5, 3, 6, 3]) == [1, 2, 5, 3]


def test_every_kind_of_event_survives_a_batch():
    kinds = [k for k in vars(ev).values() if isinstance(k, type) and ev.Event in k.__bases__]
    events = [kind(*range(7, 7 + len(kind.__slots__))) for kind in kinds]
    batch = Batch.of(events)
    assert [batch.event(index) for index in range(len(batch))] == events
