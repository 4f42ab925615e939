import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeviz.common.errors import BadInput
from mazeviz.model.orders import ORDERS, check_order, dial, mix_in_words, shares


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [
        (" Queue ", "queue"),
        ("queue3+stack7", "stack70+queue30"),
        ("Stack 70 % + Queue 30 %", "stack70+queue30"),
        ("stack0.75+random.25", "stack75+random25"),
        ("stack20+queue40", "stack1+queue2"),
        ("stack70", "stack"),
        ("stack0+queue5", "queue"),
    ],
)
def test_an_order_has_one_spelling(typed, spelt):
    assert check_order(typed) == spelt


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("stack+queue", "gives stack no weight"),
        ("stack70+queue", "gives queue no weight"),
        ("stack0+queue0", "no weight above 0"),
        ("stack-5+queue30", "gives stack a negative weight"),
        ("stack70+qeue30", "unknown frontier 'qeue'; did you mean 'queue'?"),
        ("stack70+stack30", "names stack twice"),
        ("stack70+", "nothing on one side"),
        ("70+30", "no order before the weight 70"),
        ("stack70,queue30", "cannot be read at"),
        ("stack1+queue" + "9" * 5000, "more than 18 digits"),
        (7, "named by text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_mix_is_told_the_cause(typed, cause):
    with pytest.raises(BadInput, match=re.escape(cause)):
        check_order(typed)


PIECES = [*ORDERS, "+", "-", ".", "%", " ", "\n", "0", "7", "30", "9" * 17, "e", "٣", "²"]


@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join) | st.text(max_size=12))
def test_any_text_is_spelt_for_good_or_refused_in_one_line(text):
    try:
        spelt = check_order(text)
    except BadInput as error:
        assert "\n" not in str(error)
    else:
        assert check_order(spelt) == spelt and shares(spelt) == shares(text)


@given(st.dictionaries(st.sampled_from(ORDERS), st.integers(1, 10**6), min_size=1))
def test_shares_follow_the_weights(weights):
    order = check_order("+".join(f"{name}{weight}" for name, weight in weights.items()))
    total = sum(weights.values())
    assert shares(order) == pytest.approx({name: w / total for name, w in weights.items()})


def test_the_dial_runs_from_stack_to_queue():
    assert [dial(0), dial(30), dial(100)] == ["stack", "stack70+queue30", "queue"]


def test_words_never_round_a_share_away():
    assert mix_in_words("stack1+queue2") == "33.3 % stack, 66.7 % queue"
    assert mix_in_words("stack99999+queue1") == "over 99.9 % stack, under 0.1 % queue"
