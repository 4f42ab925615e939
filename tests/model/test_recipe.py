"""Whatever is typed gives a value or a one-line refusal."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeviz import BadInput
from mazeviz.model.recipe import Recipe, parse_size, parse_switches
from mazeviz.running.catalogue import CATALOGUE, parse_spec
from tests.model.samples import specs

WORDS = [*CATALOGUE, "stack", "queue", "left", "ne", "cave", *"::,30x×-. \n"]
typed = st.text() | st.lists(st.sampled_from(WORDS), max_size=4).map("".join)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | typed | st.binary(),
    lambda inner: st.lists(inner, max_size=3) | st.tuples(inner, inner),
    max_leaves=4,
)


@pytest.mark.parametrize("text", ["30x20", "30X20", "30×20", "30 x 20", " 30x20\n", "30х20"])
def test_spellings_of_a_size(text):
    assert parse_size(text) == (30, 20)


def test_one_number_is_a_square():
    assert parse_size("30") == Recipe(size=30).size == (30, 30)


@pytest.mark.parametrize("text", ["", "axb", "3x", "x3", "-3", "3.5x2", "3x4x5", "9" * 5000])
def test_what_is_not_a_size(text):
    with pytest.raises(BadInput, match="not a size; write COLSxROWS"):
        parse_size(text)


@pytest.mark.parametrize("spec", specs(CATALOGUE.values()))
def test_every_spec_is_read_in_any_case_and_spelt_back(spec):
    assert str(parse_spec(f" {spec.upper()} ")) == spec


@settings(max_examples=120)
@given(text=typed)
@pytest.mark.parametrize(
    ("parse", "spell"),
    [
        (parse_size, lambda size: "{}x{}".format(*size)),
        (parse_spec, str),
        (parse_switches, lambda switches: ",".join(f"{n}:{order}" for n, order in switches)),
    ],
    ids=["size", "spec", "switches"],
)
def test_any_text_is_understood_or_refused_in_one_line(parse, spell, text):
    try:
        value = parse(text)
    except BadInput as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert parse(spell(value)) == value


@settings(max_examples=300)
@given(name=st.sampled_from(list(Recipe.__dataclass_fields__)), value=anything)
def test_any_value_is_tidied_or_refused_in_one_line(name, value):
    try:
        recipe = Recipe(**{name: value})
    except BadInput as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert {recipe} == {Recipe(**vars(recipe))}


def test_numpy_numbers_are_numbers():
    recipe = Recipe(size=(np.int64(3), np.uint8(2)), seed=np.int32(4), loops=np.float32(0.5))
    assert repr(recipe) == repr(Recipe(size=(3, 2), seed=4, loops=0.5))


def test_switches_are_sorted_and_the_last_at_a_step_wins():
    assert Recipe(switches="9:queue, 2:stack,9:RANDOM").switches == ((2, "stack"), (9, "random"))
