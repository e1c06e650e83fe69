"""Takes a plain game's entries to the match machine. It guesses nothing, and changes no state.

`steps.follow` gives the lawful ways to take an entry. If there is none, `faults.refuse` says why.
"""
