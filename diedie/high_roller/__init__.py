"""High Roller is a run of towers for points, with a bag of dice to build and charms to combine."""
