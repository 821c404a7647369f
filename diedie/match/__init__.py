"""This package has the rules, records and computer players of Dice Match and Dice Match Bingo.

It uses no window, disk, clock or socket.
"""
