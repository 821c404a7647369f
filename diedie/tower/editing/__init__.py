"""Making a level: edits, their history, the faults that they leave, and the pen that draws them."""
