import errno
import os

import pytest

from cltc.errors import InputError
from cltc.ui.session import store
from tests.analysis.evaluation import planted


def test_a_full_disk_does_not_show_the_servers_folders(monkeypatch, tmp_path):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="disk space") as caught:
        store.save("visitor", planted.model())
    assert str(tmp_path) not in str(caught.value)
