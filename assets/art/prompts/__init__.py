"""The button pictures of `input_core`, drawn with Pillow."""
