"""One fighter's moves, as arrows for the way they face now and their player's own glyphs."""

from game.fight.commands import move_list
from game.fight.data import Move
from game.flow.app import App
from game.flow.match import Match
from game.flow.menu import Menu
from game.view import prompts
from game.view.kit import glyphs, widgets
from game.view.kit.canvas import LEFT, RIGHT, Canvas
from game.view.kit.style import FADED, INK, PLAYER_COLOURS, PLAYER_DYES, SMALL, Rect

_AREAS = Rect(46, 78, 578, 470), Rect(656, 78, 578, 470)
_CARDS = tuple(area._replace(bottom=138, height=508) for area in _AREAS)
_NAME_WIDTH, _SHORTCUT_WIDTH, _MARGIN = 128, 116, 26
_PITCH, _TIGHTEST, _SIZE = 44, 32, 22


def draw_move_card(canvas: Canvas, app: App, match: Match, side: int, menu: Menu) -> None:
    """The moves that `menu` has in sight, and what the chosen one is for."""
    fighter, area, column = match.fight.fighters[side], _CARDS[side], menu.column
    widgets.panel(canvas, area, fighter.data.title, PLAYER_DYES[side])
    way, y = "right" if fighter.facing > 0 else "left", area.top - 46
    canvas.text("The easy way", area.left + _MARGIN + _NAME_WIDTH, y, SMALL, FADED, LEFT)
    canvas.text(f"In full, facing {way}", area.right - _MARGIN, y, SMALL, FADED, RIGHT)
    moves = move_list(fighter.data)[menu.first : menu.first + column.visible]
    height = column.pitch * len(moves)
    rows = Rect(area.left, column.top + column.pitch / 2 - height, area.width, height)
    _draw_moves(canvas, app, match, side, moves, rows)
    cursor = Rect.around(area.x, column.y(menu.chosen - menu.first), area.width - 28, column.pitch)
    canvas.outline(cursor, PLAYER_COLOURS[side], 3)
    if unseen := len(menu.rows) - menu.first - len(moves):
        canvas.text(f"and {unseen} more", area.x, rows.bottom - 12, SMALL, FADED)
    if use := menu.rows[menu.chosen].help:
        foot = Rect(area.left + _MARGIN, area.bottom + 10, area.width - 2 * _MARGIN, 76)
        canvas.paragraph(use, foot, SMALL, PLAYER_COLOURS[side])


def draw_specials(canvas: Canvas, app: App, match: Match, side: int) -> None:
    """Small and high up, because the fight goes on behind it."""
    listed = move_list(match.fight.fighters[side].data)
    moves = [move for move in listed if move.kind in ("special", "super", "defence")] or listed
    height = _TIGHTEST * min(len(moves), 6)
    area = _AREAS[side]._replace(bottom=_AREAS[side].top - height - 24, height=height + 24)
    widgets.panel(canvas, area, dye=PLAYER_DYES[side])
    rows = area._replace(bottom=area.bottom + 12, height=height)
    _draw_moves(canvas, app, match, side, moves, rows)


def _draw_moves(
    canvas: Canvas, app: App, match: Match, side: int, moves: list[Move], area: Rect
) -> None:
    facing = match.fight.fighters[side].facing
    seat = side if side in match.sides else next(iter(match.sides), 0)
    room = int(area.height // _TIGHTEST)
    shown = moves if len(moves) <= room else moves[: room - 1]
    pitch = min(_PITCH, area.height / max(1, min(len(moves), room)))
    left, right = area.left + _MARGIN, area.right - _MARGIN
    command_width = right - left - _NAME_WIDTH - _SHORTCUT_WIDTH - 8
    for place, move in enumerate(shown):
        y = area.top - pitch * (place + 0.5)
        if place % 2 == 0:
            canvas.fill(Rect.around(area.x, y, area.width - 28, pitch), FADED, 0.13)
        canvas.text(move.title, left, y, _SIZE + 2, INK, LEFT, _NAME_WIDTH - 8)
        command = prompts.listed(app, seat, match.fight.fighters[side].data, move, facing)
        glyphs.phrase(canvas, command, right, y, _SIZE, INK, RIGHT, command_width)
        shortcut = prompts.shortcut(app, seat, move, facing)
        glyphs.phrase(canvas, shortcut, left + _NAME_WIDTH, y, _SIZE, INK, LEFT, _SHORTCUT_WIDTH)
    if unlisted := len(moves) - len(shown):
        canvas.text(f"and {unlisted} more", area.x, area.bottom + pitch / 2, SMALL, FADED)
