"""Shorthand over the public `duel` fixture, for fight tests that are a few timed lines."""


def send_on(duel, tick, *lines):
    duel.step(tick - 1 - duel.tick)
    duel.send(*lines)


def act_out(duel, *timed_lines, end=None):
    """Plays lines such as "10 p1 do P", up to `end` or to 90 ticks after the last."""
    by_tick = {}
    for tick, line in (each.split(" ", 1) for each in timed_lines):
        by_tick.setdefault(int(tick), []).append(line)
    for tick in sorted(by_tick):
        send_on(duel, tick, *by_tick[tick])
    duel.step(90 if end is None else end - duel.tick)


def traced(duel, who, kind):
    return [(each.tick, each.value) for each in duel.trace if (each.who, each.kind) == (who, kind)]


def names(duel, who, kind):
    return [value for _, value in traced(duel, who, kind)]
