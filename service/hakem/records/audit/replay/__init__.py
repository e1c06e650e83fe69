"""Takes a plain game's entries to the match machine. It guesses nothing, and changes no state.

A step is what one entry does: it holds the new state, the actions that were taken and any notes.
`steps.follow` gives the lawful ways to take an entry. If there is none, `faults.refuse` says why.
"""
