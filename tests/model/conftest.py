import pytest

import cltc
from tests import planted


@pytest.fixture(scope="session")
def model():
    return cltc.train(
        planted.english(), planted.source(), planted.dictionary(), language="und", topics=4
    )
