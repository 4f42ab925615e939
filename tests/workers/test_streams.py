import os
import signal
import subprocess
import sys
import threading
import time
from functools import partial

import pytest

from mazeviz.workers.pool import Pool
from mazeviz.workers.processes import STARTER, WorkerStopped
from mazeviz.workers.stream import LocalStream, WorkerStream
from mazeviz.workers.task import Task
from tests.support import ROOT, is_running, wait_for
from tests.workers import jobs

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
both = pytest.mark.parametrize("kind", [LocalStream, WorkerStream])


def next_item(stream):
    return stream.poll(60)


@both
def test_a_stream_gives_every_item_and_then_stops(kind):
    stream = kind(jobs.squares, 50)
    assert [next_item(stream) for _ in range(50)] == [number**2 for number in range(50)]
    with pytest.raises(StopIteration):
        next_item(stream)


@both
def test_an_error_comes_after_the_items_before_it(kind):
    stream = kind(jobs.failing)
    assert next_item(stream) == "first"
    with pytest.raises(KeyError, match="second"):
        next_item(stream)


def test_items_larger_than_a_pipe_arrive_whole():
    assert list(WorkerStream(jobs.large_items, 20)) == list(jobs.large_items(20))


def test_a_death_is_an_error():
    stream = WorkerStream(jobs.dying)
    assert next_item(stream) == "first"
    with pytest.raises(WorkerStopped):
        next_item(stream)


def test_closing_or_dropping_a_stream_ends_its_process():
    closed, dropped = WorkerStream(jobs.pid_for_ever), WorkerStream(jobs.pid_for_ever)
    first, second = next_item(closed), next_item(dropped)
    assert is_running(first) and is_running(second)
    closed.close()
    closed.join()
    assert not is_running(first)
    del dropped
    wait_for(lambda: not is_running(second))


def test_the_parent_removes_the_temporary_file_of_a_worker_that_it_kills(tmp_path):
    stream = WorkerStream(jobs.writing_stubbornly, tmp_path / "maze.txt")
    next_item(stream)
    assert len(os.listdir(tmp_path)) == 1
    stream.close()
    stream.join()
    assert os.listdir(tmp_path) == []


@pytest.mark.parametrize("heavy", [False, True])
def test_a_task_keeps_its_result(heavy):
    task = Task(os.getpid, heavy=heavy)
    assert (wait_for(task.result) != os.getpid()) == heavy
    assert task.result() == task.result() is not None


def test_a_pool_runs_each_job_once_in_few_processes():
    items, endings, ended = [], [], threading.Event()
    work = (partial(jobs.pid_and_number, number) for number in range(200))
    pool = Pool(work, items.append, lambda error: (endings.append(error), ended.set()))
    pool.start(3)
    assert ended.wait(60)
    pool.join()
    assert sorted(number for _, number in items) == list(range(200))
    assert len({pid for pid, _ in items}) <= 3
    assert endings == [None]


def test_a_script_with_no_main_guard_runs_once(tmp_path):
    (script := tmp_path / "script.py").write_text(
        f"import sys; sys.path.insert(0, {str(ROOT)!r})\n"
        "from mazeviz.workers.stream import WorkerStream\n"
        "print('began', file=sys.stderr)\n"
        "print(*WorkerStream(range, 3))\n"
    )
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=60)
    assert (ran.stdout, ran.stderr) == ("0 1 2\n", "began\n")


def test_only_the_workers_of_a_window_give_way():
    [ours] = jobs.niceness()
    STARTER.open()
    try:
        assert list(WorkerStream(jobs.niceness)) == [min(19, ours + 15)]
    finally:
        STARTER.close()
    assert list(WorkerStream(jobs.niceness)) == [ours]


@posix
def test_time_spent_suspended_is_not_counted():
    stream = WorkerStream(jobs.napping_within_a_limit)
    pid = next_item(stream)
    os.kill(pid, signal.SIGSTOP)
    time.sleep(3.2)  # past the limit, and past all grace
    os.kill(pid, signal.SIGCONT)
    assert list(stream) == [False]


def test_a_worker_starts_from_a_copy_of_the_environment(monkeypatch):
    """The process's own is not safe to read while another thread sets a variable."""
    monkeypatch.setenv("MAZEVIZ_PROBE", "in the copy")
    os.putenv("MAZEVIZ_PROBE", "in the original")
    assert next_item(WorkerStream(jobs.environment, "MAZEVIZ_PROBE")) == "in the copy"
