"""Whole alerts on filmed footage: a sentence and a clip go in, and alerts come out."""
