"""The rules of the code's shape that import-linter cannot see."""

import ast
import re
from collections import defaultdict

from tests.support import ROOT, TESTS


def parsed(folder):
    return {path.relative_to(folder).as_posix(): ast.parse(path.read_bytes()) for path in folder.rglob("*.py")}


SOURCE = parsed(ROOT / "diedie")
CLASSES = [(path, node) for path, tree in SOURCE.items() for node in tree.body if isinstance(node, ast.ClassDef)]


def test_a_screen_inherits_from_screen_or_dialog_and_nothing_deeper():
    bases = {node.name: {ast.unparse(base) for base in node.bases} for _, node in CLASSES}
    screens = {name for name, parents in bases.items() if parents & {"Screen", "Dialog"}} - {"Dialog"}
    assert {"TowerScreen", "BoardScreen", "FormDialog"} <= screens
    assert [name for name, parents in bases.items() if parents & screens] == []


def test_each_class_that_holds_state_says_what_it_is_for():
    with_state = [node for _, node in CLASSES if any(getattr(each, "name", "") == "__init__" for each in node.body)]
    assert [node.name for node in with_state if not ast.get_docstring(node)] == []


def test_no_public_class_or_constant_has_two_meanings():
    homes = defaultdict(set)
    for path, tree in SOURCE.items():
        for node in tree.body:
            targets = node.targets if isinstance(node, ast.Assign) else []
            names = [each.id for target in targets for each in ast.walk(target) if isinstance(each, ast.Name)]
            for name in [node.name] if isinstance(node, ast.ClassDef) else names:
                if re.fullmatch(r"[A-Z]\w+", name):
                    homes[name].add(path)
    # The tower and the board games each have their own of these.
    assert {name for name, paths in homes.items() if len(paths) > 1} == {
        *("Game", "Position", "IllegalMove", "Player", "Record", "FORMAT"),
    }


def test_play_asks_the_ground_what_is_solid_since_the_level_knows_only_the_start():
    readers = readers_of(r"level\.solid_\w+$")
    assert "tower/ground.py" in readers
    assert [path for path in readers if re.match(r"tower/(structure|rules|physics|forecast|puzzles)", path)] == []


def readers_of(pattern):
    attributes = ((path, node) for path, tree in SOURCE.items() for node in ast.walk(tree))
    return {
        path for path, node in attributes if isinstance(node, ast.Attribute) and re.search(pattern, ast.unparse(node))
    }


def test_code_asks_a_levels_supply_goal_and_luck_and_not_the_keys_behind_them():
    readers = readers_of(r"level\.(puzzle|deck|hand|target)$")
    assert "tower/formats/level.py" in readers
    assert [path for path in readers if not re.match("tower/(formats|editing)/|ui/screens/editor/", path)] == []


def test_only_the_table_of_their_looks_names_a_trait():
    assert readers_of(r"\bTrait\.[A-Z]+$") == {"ui/art/traits.py"}


def test_whatever_asks_for_a_second_press_tells_the_pause_menu_by_returning_that():
    askers = [tree for tree in SOURCE.values() if "PressTwiceToConfirm(" in ast.unparse(tree)]
    statements = [ast.unparse(node) for tree in askers for node in ast.walk(tree) if isinstance(node, ast.Expr)]
    assert askers and [each for each in statements if re.match(r"[\w.]+\.ask\(", each)] == []


def test_no_test_module_imports_another():
    imports = (node for tree in parsed(TESTS).values() for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
    assert [node.module for node in imports if re.match(r"tests\..*\btest_", node.module)] == []
