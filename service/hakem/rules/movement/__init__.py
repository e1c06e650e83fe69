"""The rules of movement that a variant's record can choose from. None of them knows a game.

`turn.steps` applies the rules about one step, and `whole_play` those about a whole play.
"""
