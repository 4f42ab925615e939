import os
import sys

import pytest

import mazeviz
from mazeviz.cli import main

COMMANDS = {
    "old.txt": "make --force -o",
    "old.csv": "stats prim --runs 2 --force -o",
    "old.pdf": "worksheet --count 1 --force -o",
    "old.py": "new --force",
}
links = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")


@pytest.mark.parametrize("name", COMMANDS)
def test_force_never_replaces_a_read_only_file(name, tmp_path, capsys):
    (path := tmp_path / name).write_text("old")
    path.chmod(0o444)
    assert main([*COMMANDS[name].split(), str(path)]) == 2
    assert "is read-only" in capsys.readouterr().err
    assert (os.listdir(tmp_path), path.read_text()) == ([name], "old")


@links
def test_nor_does_it_through_a_link(tmp_path):
    (path := tmp_path / "old.txt").write_text("old")
    path.chmod(0o444)
    (link := tmp_path / "link.txt").symlink_to(path)
    with pytest.raises(mazeviz.BadInput, match="is read-only"):
        mazeviz.save(mazeviz.generate(size=2), link, force=True)
    assert path.read_text() == "old"


@links
@pytest.mark.parametrize("name", COMMANDS)
def test_a_loop_of_links_is_named(name, tmp_path, capsys):
    (loop := tmp_path / name).symlink_to(loop)
    for path in loop, loop / name:
        assert main([*COMMANDS[name].split(), str(path)]) == 2
        assert "links lead round in a loop" in capsys.readouterr().err
    assert os.listdir(tmp_path) == [name]


@links
def test_a_link_to_a_file_that_is_not_there_yet_is_followed(tmp_path):
    (link := tmp_path / "link.json").symlink_to(tmp_path / "new.json")
    mazeviz.save(mazeviz.generate(size=2, seed=4), link)
    assert link.is_symlink()
    assert mazeviz.load(tmp_path / "new.json").seed == 4
