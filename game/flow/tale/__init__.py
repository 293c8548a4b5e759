"""The tale: a ladder of fights for one player, told as a shadow play. Begin with `telling.py`."""
