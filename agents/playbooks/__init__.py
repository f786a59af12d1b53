"""How each request is worked: declarations in `registry.py`, run by `engine.py`."""
