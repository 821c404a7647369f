"""This package makes each place's panorama, surfaces, props and finish."""
