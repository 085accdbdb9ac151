"""Prints, as JSON, what the Python asks of the catalogue, and any sentence written into it.

`check.mjs` judges both.
"""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).parents[3] / "src" / "ginrummy"
FOR_PROGRAMMERS = (
    *("arena/", "cli/", "engine/", "env/", "training/", "words/", "store/migrations/"),
    *("extras.py", "numba_setup.py", "server/launch.py", "coach/mining.py", "device/packing.py"),
)
"""Only the terminal and the library show what these say."""
OUR_FAULTS = {"AssertionError", "AttributeError", "LookupError", "TypeError", "ValueError"}
LOGGING = {"error", "exception", "info", "warning"}
EXCUSE = "# Not for players:"
PROSE = re.compile(r"(?<![\w$.-])[A-Za-z][a-z’']*,? [a-z]{2,}\b|^[A-Z][a-z]+[.!?]$|\} [a-z]{3,}\b")


def strings(node: ast.AST, excused: set[int]) -> Iterator[tuple[int, str]]:
    """All but docstrings, and what only a programmer would be shown."""
    match node:
        case ast.stmt() | ast.expr() if {node.lineno, node.lineno - 1} & excused:
            return
        case ast.Expr(ast.Constant()) | ast.Assert() | ast.FunctionDef(name="__repr__"):
            return
        case ast.Call(ast.Name(name)) if name in OUR_FAULTS:
            return
        case ast.Call(ast.Attribute(logger, name)) if name in LOGGING:
            if "log" in ast.unparse(logger).lower():
                return
        case ast.Constant(str(text)):
            yield node.lineno, text
        case ast.JoinedStr(parts):
            yield node.lineno, "".join(map(_text, parts))
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.JoinedStr) and isinstance(child, ast.Constant)):
            yield from strings(child, excused)


def _text(part: ast.expr) -> str:
    return str(part.value) if isinstance(part, ast.Constant) else "{}"


def ids(node: ast.expr) -> list[str | None]:
    """One that is worked out ends in `*`, and None is one that cannot be known."""
    match node:
        case ast.Constant(str(id)):
            return [id]
        case ast.IfExp(_, first, second):
            return ids(first) + ids(second)
        case ast.JoinedStr([ast.Constant(str(start)), *_]):
            return [f"{start}*"]
    return [None]


def main() -> None:
    uses, sentences = [], []
    for file in sorted(SOURCE.rglob("*.py")):
        name, text = file.relative_to(SOURCE).as_posix(), file.read_text("utf-8")
        tree, where = ast.parse(text), f"src/ginrummy/{name}"
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "say":
                facts = [each.arg for each in node.keywords]
                given = None if None in facts else facts
                place = f"{where}:{node.lineno}"
                uses += [{"place": place, "id": id, "facts": given} for id in ids(node.args[0])]
        if not name.startswith(FOR_PROGRAMMERS):
            excused = {n for n, line in enumerate(text.splitlines(), 1) if EXCUSE in line}
            found = (each for each in strings(tree, excused) if PROSE.search(each[1]))
            sentences += [{"place": f"{where}:{line}", "text": words} for line, words in found]
    print(json.dumps({"uses": uses, "sentences": sentences}))


if __name__ == "__main__":
    main()
