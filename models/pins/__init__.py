"""High Roller's charms, bags and counters are drawn as enamel pins, each from a few shapes."""
