import errno
import os

import pytest

from cltc import limits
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


@pytest.mark.parametrize("limit", ["VISITOR_MODELS", "VISITOR_MODEL_BYTES"])
def test_each_visitor_has_a_quota(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    store.save("one", planted.model())
    with pytest.raises(InputError, match="Delete one"):
        store.save("one", planted.model())
    assert store.save("another", planted.model())
