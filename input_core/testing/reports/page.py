"""Lanes as one HTML page, which loads nothing."""

from collections.abc import Iterator, Mapping
from html import escape

from input_core.testing.reports.film import film_script
from input_core.testing.reports.lanes import Bar, Lanes

TICKS_BEFORE, TICKS_AFTER = 540, 60  # those shown, around the marked tick
_WIDTH, _WIDEST_TICK, _LETTER_WIDTH = 900, 40, 7  # pixels
_MARGIN = 200  # pixels, for the lanes' names
_MOST_SCRIPT_LINES = 400
_FEW_BARS = 12  # in a lane of states; with no more, each has room made for its label
_STYLE = """
body { font: 14px system-ui, sans-serif; margin: 24px; color: #1d2330; background: #fff }
h1 { font-size: 18px; overflow-wrap: anywhere }
pre { background: #f4f5f8; padding: 12px; overflow: auto; max-height: 24em }
.cause { border-left: 4px solid #c62828; max-height: 9em }
.chart { overflow-x: auto; border: 1px solid #d5d9e2; padding-bottom: 8px }
.lanes { position: relative; width: max-content; padding-right: 100px }
.row { display: flex; height: 22px }
.name { position: sticky; left: 0; z-index: 3; width: 190px; padding-right: 10px; flex: none;
  background: #fff; text-align: right; line-height: 22px; white-space: nowrap; overflow: hidden }
.group { height: 30px }
.group .name { font-weight: bold; text-align: left; text-indent: 8px; line-height: 36px }
.track { position: relative; width: var(--width); border-bottom: 1px solid #eceef3;
  background: linear-gradient(to right, #e2e5ec 1px, transparent 1px) var(--shift) 0 / var(--grid) }
.track > *, .key { font-size: 12px; line-height: 17px; white-space: nowrap; text-indent: 3px }
.track > * { position: absolute; top: 2px; height: 17px; box-sizing: border-box;
  min-width: 3px; overflow: hidden; border-right: 1px solid #fff }
.track > .axis { overflow: visible; border: 0; color: #5b6475 }
.key { display: inline-block; padding-right: 4px }
.held { background: #2f6fc4; color: #fff }
.fired { background: #1f8552; color: #fff }
.ongoing { background: #b5e3c9 }
.state { background: #e6dcf5 }
.event, .canceled { border-left: 3px solid #6a3fb5; color: #4a2790 }
.canceled { border-left-color: #b45309; color: #b45309 }
.mark { position: absolute; top: 0; bottom: 0; z-index: 2; pointer-events: none;
  background: #c6282822; border-left: 1px solid #c62828 }
.cursor { position: absolute; top: 0; bottom: 0; z-index: 2; border-left: 1px solid #1d2330;
  pointer-events: none }
.film { position: sticky; top: 0; z-index: 4; background: #fff; padding-left: 200px }
.film p { display: inline-block; margin: 12px; vertical-align: top }
"""
_KEY = {"held": "held", "ongoing": "under way", "fired": "triggered", "canceled": "canceled"}


def page(
    title: str,
    cause: str,
    groups: Mapping[str, Lanes],
    ticks: range,
    mark: int,
    script: str,
    pictures: Mapping[int, bytes],
) -> str:
    """The page's HTML. Of the `ticks` that ran, it shows those near the tick `mark`."""
    shown = range(max(ticks.start, mark - TICKS_BEFORE), min(ticks.stop, mark + TICKS_AFTER + 1))
    key = " ".join(f'<span class="key {style}">{text}</span>' for style, text in _KEY.items())
    chart, lines = _Chart(shown), script.splitlines()
    layout = {"first": shown[0], "last": shown[-1], "mark": mark, "margin": _MARGIN}
    if len(lines) > _MOST_SCRIPT_LINES:
        lines[_MOST_SCRIPT_LINES:] = ["# The rest is in the file beside this page."]
    return "\n".join(
        [
            f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>',
            f"<style>{_STYLE}</style><h1>{escape(title)}</h1>",
            f'<pre class="cause">{escape(cause)}</pre>',
            f"<p>Ticks {shown[0]} to {shown[-1]}, with tick {mark} in red. {key}",
            " Point at a bar for its ticks.</p>",
            '<div class="film"><img alt="The game"><p></p></div>' if pictures else "",
            *chart.html(groups, mark),
            film_script(pictures, scale=chart.scale, **layout) if pictures else "",
            "<h2>The script</h2><pre>{}</pre></html>".format(escape("\n".join(lines))),
        ]
    )


class _Chart:
    def __init__(self, ticks: range) -> None:
        self._ticks, self._makes_room = ticks, False
        self.scale = min(_WIDEST_TICK, _WIDTH / len(ticks))  # pixels a tick
        self._step = next(step for step in (1, 2, 5, 10, 20, 50) if step * self.scale >= 40)

    def html(self, groups: Mapping[str, Lanes], mark: int) -> Iterator[str]:
        numbered = [tick for tick in self._ticks if tick % self._step == 0]
        yield (
            f'<div class="chart"><div class="lanes" style="--width:{self._x(self._ticks.stop)}px;'
            f'--grid:{self._step * self.scale}px;--shift:{self._x(0)}px">'
            f'<div class="mark" style="left:{_MARGIN + self._x(mark)}px;width:{self.scale}px">'
            '</div><div class="cursor"></div>'
        )
        axis = "".join(f'<div class="axis" style="left:{self._x(t)}px">{t}</div>' for t in numbered)
        first, last = self._ticks[0], self._ticks[-1]
        for group, lanes in groups.items():
            yield _row(group, axis, "row group")
            for name, bars in lanes.items():
                seen = [bar for bar in bars if bar.last >= first and bar.first <= last]
                self._makes_room = len(seen) <= _FEW_BARS
                for place, row in enumerate(self._stacked(seen)):
                    yield _row("" if place else name, "".join(map(self._bar, row)))
        yield "</div></div>"

    def _stacked(self, bars: list[Bar]) -> list[list[Bar]]:
        """A lane's bars, in as many rows as it takes for no label to cover another."""
        rows: list[list[Bar]] = []
        for bar in bars:
            free = (row for row in rows if self._span(row[-1])[1] <= self._span(bar)[0])
            if (row := next(free, None)) is None:
                rows.append(row := [])
            row.append(bar)
        return rows

    def _span(self, bar: Bar) -> tuple[int, int]:
        left = max(0, self._x(bar.first))
        if bar.style in ("event", "canceled"):
            return left, left + 10 + _LETTER_WIDTH * len(bar.label)
        right = self._x(min(bar.last + 1, self._ticks.stop))
        if bar.style == "state" and bar.label and self._makes_room:
            return left, max(right, left + 10 + _LETTER_WIDTH * len(bar.label))
        return left, right

    def _bar(self, bar: Bar) -> str:
        left, right = self._span(bar)
        when = f"ticks {bar.first} to {bar.last}" if bar.last > bar.first else f"tick {bar.first}"
        fits = _LETTER_WIDTH * len(bar.label) <= right - left
        return (
            f'<div class="{bar.style}" style="left:{left}px;width:{right - left}px" '
            f'title="{when} {escape(bar.label)}">{escape(bar.label) if fits else ""}</div>'
        )

    def _x(self, tick: int) -> int:
        return round((tick - self._ticks.start) * self.scale)


def _row(name: str, track: str, style: str = "row") -> str:
    label = f'<div class="name" title="{escape(name)}">{escape(name)}</div>'
    return f'<div class="{style}">{label}<div class="track">{track}</div></div>'
