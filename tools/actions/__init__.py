"""The kinds of write, one module each. `kinds.py` finds them; the clerk carries them out."""
