"""The tower game: rules, physics, odds and computer players. No window, disk, clock or socket."""
