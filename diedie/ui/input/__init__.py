"""This package turns keys and clicks into commands, and finds what the pointer or the keyboard is aimed at."""
