from pathlib import Path

import pytest

from tests.golden.library_run import digest

DIGESTS = Path(__file__).with_name("library-1.txt").read_text("utf-8").split()  # by seed
SEEDS = [
    pytest.param(seed, marks=[pytest.mark.slow] if seed >= 2 else [])
    for seed in range(len(DIGESTS))
]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_program_for_the_first_release_is_told_the_same(seed):
    assert digest(seed) == DIGESTS[seed]
