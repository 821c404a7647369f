"""This package makes levels. It has the edits, their history, the faults that they leave, and the pen."""
