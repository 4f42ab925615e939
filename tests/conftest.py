import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


@pytest.fixture
def shared():
    """The folder of outside samples, which is not part of the project."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "mazes").is_dir():
        pytest.skip("the shared samples are not here")
    return folder
