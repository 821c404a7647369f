"""The screens of Dice Match and Dice Match Bingo."""
