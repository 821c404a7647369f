"""These are the screens of Dice Match and Dice Match Bingo."""
