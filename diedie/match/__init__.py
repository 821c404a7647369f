"""Dice Match and Dice Match Bingo: rules, records and computer players. No window, disk, clock or socket."""
