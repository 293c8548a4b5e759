"""How the game uses `input_core`. This index says where each feature is, as `module:name`.

assignment      game.flow.input.seating:Seating
presets         game.flow.screens.controls:Controls, game.storage.assets:pad_presets
inversion       game.flow.input.actions:STICK_OPTIONS
cutscene lock   game.flow.input.player_controller:PlayerController.sync_contexts
disconnect      game.flow.device_events:DeviceEventHandler, game.flow.screens.reconnect:Reconnect
prompts         game.flow.input.seating:Seating.prompt
whose menu      game.flow.app_state:AppState.intents

Commands depend on facing and hitstop, so they are read inside the fight. A player's buttons go
there by game.flow.input.player_controller:PlayerController.record. A fighter's file gives each
command in notation, and game.fight.command_input:CommandInput gives them all to one
input_core.gestures:CommandReader, which has a detector for each:

mash            "mash P"  input_core.gestures.mash:MashDetector
A-B-A           "P,K,P"   input_core.gestures.sequence:SequenceDetector
circle          "360P"    input_core.gestures.rotation:Rotation
throw chord     "P+K"     input_core.gestures.chord:ChordDetector
Use             game.fight.props:choose picks the prop, and game.fight.props:use acts on it
"""
