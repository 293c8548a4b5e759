"""The fighters as jointed shadow puppets.

    choreography  which pose a fighter is in        timeline, attacks   poses in time
    aiming        a limb put onto its hit box       rig                 a pose as bones
    trailing      plumes, sleeves and tails         figure              all of that, as strips
    outlines      the part of a piece to draw       puppet              a figure, drawn
    reactions     how a blow is taken

Only `puppet` and `contact_sheet` need OpenGL.
"""
