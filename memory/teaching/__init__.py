"""The documents and lessons that staff have added."""
