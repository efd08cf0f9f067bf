import errno
import os
import subprocess
import sys
from functools import partial

import pytest

from ewar.errors import InputError
from ewar.files.disk import require_free, save, save_beside


def test_a_different_file_is_kept_unless_overwriting_is_asked_for(tmp_path):
    path = save(tmp_path / "new" / "a.txt", "one")
    assert save(path, "one") == path
    for attempt in (lambda: save(path, "two"), lambda: require_free(path)):
        with pytest.raises(InputError, match="already there"):
            attempt()
    assert path.read_text() == "one"
    assert save(path, "two", overwrite=True).read_text() == "two"


def test_saving_beside_takes_the_first_name_that_is_free_or_the_same(tmp_path):
    saved = [save_beside(tmp_path / "a.jsonl", text).name for text in ("x", "y", "z", "y")]
    assert saved == ["a.jsonl", "a-2.jsonl", "a-3.jsonl", "a-2.jsonl"]


@pytest.mark.parametrize(
    ("failure", "raised"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), InputError),
        (OSError(errno.EROFS, "Read-only file system"), InputError),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(
    tmp_path, monkeypatch, failure, raised
):
    def fail(_):
        raise failure

    path = save(tmp_path / "a.txt", "old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised):
        save(path, "new", overwrite=True)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_overwriting_a_link_changes_the_file_that_it_points_to(tmp_path):
    target, link = save(tmp_path / "target", "old"), tmp_path / "link"
    link.symlink_to(target)
    save(link, "new", overwrite=True)
    assert (link.is_symlink(), target.read_text()) == (True, "new")


def test_a_folder_is_never_replaced(tmp_path):
    with pytest.raises(InputError, match="is a folder"):
        save(tmp_path, "x", overwrite=True)


def test_a_read_only_file_is_never_replaced(tmp_path):
    path = save(tmp_path / "a.txt", "old")
    path.chmod(0o444)
    for attempt in (partial(save, path, "new"), partial(require_free, path)):
        with pytest.raises(InputError, match="the file is read-only"):
            attempt(overwrite=True)
    assert path.read_text() == "old"


def test_the_draft_that_a_kill_leaves_is_cleared_by_the_next_save(tmp_path):
    path = save(tmp_path / "a.txt", "old")
    killed = (
        "import os, sys; from ewar.files.disk import save; "
        "os.fsync = os._exit; save(sys.argv[1], 'lost', overwrite=True)"
    )
    subprocess.run([sys.executable, "-c", killed, path], check=False)
    assert len(list(tmp_path.iterdir())) == 2
    save(path, "new", overwrite=True)
    assert list(tmp_path.iterdir()) == [path]
