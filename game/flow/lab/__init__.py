"""The input lab: experiments on `input_core`, which show what it did and decide nothing."""
