"""This reads a kind of die as people type it, such as `blue` or `rising red`."""

import re

from diedie.entries import one_of, shown
from diedie.errors import BadInput
from diedie.tower.dice import RAINBOW, DieKind, SpecialDie, Trait

_TRAITS = {str(trait): trait for trait in Trait}


def kind_named(value: object, name: str) -> DieKind:
    """Read a colour with at most one trait. `name` is what an error calls the value."""
    words = re.findall(r"[^\s_-]+", value.lower()) if isinstance(value, str) else []
    if len(words) == 1 and words[0] in _TRAITS:
        raise BadInput(f'{name} needs a colour after its trait, as in "{words[0]} yellow"')
    if len(words) < 2:
        return one_of(value, name, RAINBOW)
    if len(words) > 2:
        raise BadInput(f'{name} must be a colour with one trait at most, such as "rising red", not {shown(value)}')
    trait, colour = reversed(words) if words[0] in RAINBOW else words
    return kind_of(colour, trait, name)


def kind_of(colour: object, trait: object, name: str) -> DieKind:
    """Read a colour and a trait that are given apart. The trait may be None."""
    plain = one_of(colour, f"the colour of {name}", RAINBOW)
    if trait is None:
        return plain
    kind = SpecialDie(plain, _TRAITS[one_of(trait, f"the trait of {name}", _TRAITS)])
    if plain not in (rule := kind.trait.rule).colours:
        raise BadInput(
            f"{name} cannot be {kind}, because {rule.why_not}; {kind.trait} is for {', '.join(rule.colours)}"
        )
    return kind
