"""The kinds of write, one module each. `kinds.py` finds them; the action runner carries them out."""
