"""Reads YAML that a person typed, refusing what YAML would silently take for something else."""

import re
from collections.abc import Hashable, Iterable
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from config.base import SetupError
from config.decoding import read_text


class StrictLoader(yaml.CSafeLoader):  # the pure-Python parser rejects `[Do you ship abroad?, ...]`
    """Refuses a repeated key, which YAML would let silently replace a limit set above it."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"`{key.value}` is set twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        """Leaves as text, for the schema to read, what YAML would misread: `050` as 40, `1:30` as 90, `no` as false."""
        if isinstance(node, yaml.ScalarNode) and not node.style and re.fullmatch(r"“[^“”]*”|‘[^‘’]*’", node.value):
            return node.value[1:-1]  # quoted in a word processor
        if node.tag.endswith((":int", ":float", ":bool")):
            if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", node.value):
                problem = f"`{node.value}` may be thousands or a fraction; leave the dot out, or quote the fraction"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)
            if not re.fullmatch(r"-?(?:0|[1-9]\d*)(?:\.\d+)?|true|false", node.value, re.IGNORECASE):
                return node.value
        return super().construct_object(node, deep)


def read_yaml(path: Path, loader: type[StrictLoader] = StrictLoader) -> object:
    try:
        text = read_text(path).replace("\xa0", " ")  # as pasted from a web page
        _refuse_cut_values(text)
        return yaml.load(text, loader) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise SetupError(
            f"{path}, line {line}: {error.problem}. "
            "Here and on the line above, indent evenly with spaces, and quote a value that holds `: ` or `#`."
        ) from None
    except (OSError, UnicodeError, yaml.YAMLError) as error:
        raise SetupError(f"{path}: cannot be read ({error}).") from None


def _refuse_cut_values(text: str) -> None:
    """A `#` starts a comment in `Unit #4` and `color: #1f5f4f`, and a comma ends the value in `{sat: 9-12, 1-3}`."""
    lines = dict(enumerate(text.split("\n")))
    tokens: Iterable[Any] = yaml.scan(text, StrictLoader)  # the stubs do not know that each has a place
    brackets = []
    for token, following in pairwise(tokens):
        if token.id in ("{", "["):
            brackets.append(token.id)
        elif token.id in ("}", "]"):
            del brackets[-1:]
        if token.id in ("{", ",") and brackets[-1:] == ["{"] and following.id == "<scalar>":
            problem = "the comma here would cut the text short, so put the text in quotes"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=token.end_mark)
        if token.id in (":", "-") or getattr(token, "plain", False):
            rest = lines.get(token.end_mark.line, "")[token.end_mark.column :]
            if re.match(r" #(?:[A-Z]*-?\d|[0-9a-fA-F]{6}\b)", rest):
                problem = "the `#` here would cut the value short"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=token.end_mark)
