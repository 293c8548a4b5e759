"""The stops of the tour, by name. Each takes `People` from the title to one screen."""

STOPS = {}


def stop(visit):
    STOPS[visit.__name__] = visit
    return visit
