import pytest

from tests.app.driver import Driver, confine, ignore_load


@pytest.fixture
def open_window(tmp_path, monkeypatch):
    """Opens the real window on SDL's dummy display, with all its files in a temporary folder."""
    confine(tmp_path, monkeypatch)
    ignore_load(monkeypatch)
    drivers = []

    def opened(*launch, **options):
        drivers.append(Driver(*launch, **options))
        return drivers[-1]

    yield opened
    for driver in drivers:
        driver.window.close()
