from pytest import approx
from sticks import dead_zone


def test_a_resting_stick_gives_zero():
    assert dead_zone(0, 0, lower=0.2) == dead_zone(0.1, -0.1, lower=0.2) == (0, 0)


def test_the_value_rises_evenly_from_the_edge():
    assert dead_zone(0.21, 0, lower=0.2) == approx((0.0125, 0))
    assert dead_zone(0, -0.75, lower=0.5) == approx((0, -0.5))


def test_the_angle_is_kept():
    x, y = dead_zone(0.8, 0.1, lower=0.2)
    assert y / x == approx(0.1 / 0.8)


def test_a_corner_is_no_faster_than_a_side():
    assert dead_zone(0.75, 1, lower=0.2) == approx((0.6, 0.8))
