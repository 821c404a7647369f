"""The scripts that make each place: its panorama, its surfaces, its props and its finish."""
