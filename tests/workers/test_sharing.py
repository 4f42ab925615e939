import pytest

from mazeviz.workers import sharing
from mazeviz.workers.processes import WorkerStopped
from mazeviz.workers.sharing import SharedStream
from tests.support import is_running, wait_for
from tests.workers import jobs


@pytest.fixture
def one_spare_core(monkeypatch):
    monkeypatch.setattr(sharing, "spare_cores", lambda: 1)


@pytest.mark.parametrize(("cores", "workers"), [(1, 1), (2, 2), (8, 3)])
def test_no_more_workers_start_than_cores_are_spare(monkeypatch, cores, workers):
    monkeypatch.setattr(sharing, "spare_cores", lambda: cores)
    streams = []
    for _ in range(3):
        streams.append(SharedStream(jobs.pid_for_ever))
        assert streams[-1].poll() is None
    assert len({stream.poll(60) for stream in streams}) == workers


def test_each_stream_gets_its_own_items_and_its_own_end(one_spare_core):
    long, failing, short = (
        SharedStream(jobs.squares, 30),
        SharedStream(jobs.failing),
        SharedStream(jobs.squares, 2),
    )
    assert [long.poll(60) for _ in range(30)] == [number**2 for number in range(30)]
    assert [short.poll(60), failing.poll(60), short.poll(60)] == [0, "first", 1]
    with pytest.raises(KeyError, match="second"):
        failing.poll(60)
    for stream in (short, long):
        with pytest.raises(StopIteration):
            stream.poll(60)


def test_the_worker_stops_with_the_last_of_its_streams(one_spare_core):
    first, second = SharedStream(jobs.pid_for_ever), SharedStream(jobs.pid_for_ever)
    pid = first.poll(60)
    first.close()
    assert [second.poll(60) for _ in range(50)] == [pid] * 50
    second.close()
    wait_for(lambda: not is_running(pid))


def test_every_stream_hears_that_its_worker_died(one_spare_core):
    streams = SharedStream(jobs.dying), SharedStream(jobs.pid_for_ever)
    for stream in streams:
        assert stream.poll(60)
        with pytest.raises(WorkerStopped):
            stream.poll(60)
