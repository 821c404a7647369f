"""Glass, gems, ice and wind on the table."""
