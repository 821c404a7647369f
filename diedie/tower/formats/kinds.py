"""This reads a kind of die as people type it, such as `blue` or `rising red`."""

import re

from diedie.entries import one_of, shown
from diedie.errors import BadInput
from diedie.tower.dice import RAINBOW, DieKind, SpecialDie, Trait
from diedie.words import tr

_TRAITS = {str(trait): trait for trait in Trait}


def kind_named(value: object, name: str) -> DieKind:
    """Read a colour with at most one trait. `name` is what an error calls the value."""
    words = re.findall(r"[^\s_-]+", value.lower()) if isinstance(value, str) else []
    if len(words) == 1 and words[0] in _TRAITS:
        raise BadInput(tr('{name} needs a colour after its trait, as in "{trait} yellow"', name=name, trait=words[0]))
    if len(words) < 2:
        return one_of(value, name, RAINBOW)
    if len(words) > 2:
        raise BadInput(
            tr(
                '{name} must be a colour with one trait at most, such as "rising red", not {value}',
                name=name,
                value=shown(value),
            )
        )
    trait, colour = reversed(words) if words[0] in RAINBOW else words
    return kind_of(colour, trait, name)


def kind_of(colour: object, trait: object, name: str) -> DieKind:
    """Read a colour and a trait that are given apart. The trait may be None."""
    plain = one_of(colour, tr("the colour of {name}", name=name), RAINBOW)
    if trait is None:
        return plain
    kind = SpecialDie(plain, _TRAITS[one_of(trait, tr("the trait of {name}", name=name), _TRAITS)])
    if plain not in (rule := kind.trait.rule).colours:
        raise BadInput(
            tr(
                "{name} cannot be {kind}, because {why_not}; {trait} is for {choices}",
                name=name,
                kind=str(kind),
                why_not=rule.why_not,
                trait=str(kind.trait),
                choices=", ".join(rule.colours),
            )
        )
    return kind
