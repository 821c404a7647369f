"""This package has the tower's rules, physics, odds and computer players. It uses no window, disk, clock or socket."""
