"""Writes the types that cross the bridge as TypeScript: one module for each Python package, and `Calls`."""

from __future__ import annotations

import enum
import importlib
import inspect
import json
import pkgutil
import sys
import types
import typing
from collections import abc, defaultdict
from typing import Any, get_args, get_origin

from pygames.search.job import Job

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", types.NoneType: "null", None: "null"}
UNIONS = (typing.Union, types.UnionType)
NOT_IN_PAGE = ("cli", "rl", "__main__")


def generate(root: str = "pygames") -> dict[str, str]:
    """The text of each TypeScript module, by its name."""
    modules = _modules(root)
    packages: dict[str, _Module] = defaultdict(_Module)
    for module in modules:
        for name, value in vars(module).items():
            if (
                typing.is_typeddict(value)
                and value.__module__ == module.__name__
                and value.__name__ == name.lstrip("_")
            ):
                packages[_package(value)].interface(value)
    for module in modules:
        for name, value in vars(module).items():
            if get_origin(value) in (typing.Literal, *UNIONS) and not name.startswith("_"):
                packages[module.__name__.split(".")[1]].alias(name, value)
    packages["calls"].calls([module for module in modules if module.__name__.split(".")[2:] == ["calls"]])
    return {name: package.text(name) for name, package in packages.items() if package.declarations}


class _Module:
    """A TypeScript module in the making."""

    def __init__(self) -> None:
        self.declarations: dict[str, str] = {}
        self.imports: set[str] = set()

    def interface(self, shape: Any) -> None:
        if shape.__name__ in self.declarations:
            raise TypeError(f"The package {_package(shape)} has two TypedDicts named {shape.__name__}.")
        fields = []
        for key, hint in _hints(shape).items():
            # With postponed annotations, `__required_keys__` does not see Required and NotRequired.
            mark = get_origin(hint)
            required = mark is typing.Required or (mark is not typing.NotRequired and key in shape.__required_keys__)
            fields.append(f"  {json.dumps(key)}{'' if required else '?'}: {self._type(hint, f'{shape}.{key}')};\n")
        self.declarations[shape.__name__] = f"export type {shape.__name__} = {{\n{''.join(fields)}}};\n"

    def alias(self, name: str, hint: Any) -> None:
        try:
            self.declarations.setdefault(name, f"export type {name} = {self._type(hint, name)};\n")
        except TypeError:
            return  # a union of things that are not JSON, which stays in Python

    def calls(self, modules: list[types.ModuleType]) -> None:
        lines = []
        for module in modules:
            for name in module.__all__:
                call, function = f"{module.__name__.split('.')[1]}.{name}", getattr(module, name)
                hints = _hints(function)
                args = "; ".join(
                    f"{key}{'' if arg.default is arg.empty else '?'}: {self._type(hints[key], f'{call}({key})')}"
                    for key, arg in inspect.signature(function).parameters.items()
                )
                shape = f"{{ {args} }}" if args else "Record<string, never>"
                lines.append(f'  "{call}": {{ args: {shape}; result: {self._type(hints["return"], call)} }};\n')
        self.declarations["Calls"] = f"export interface Calls {{\n{''.join(lines)}}}\n"

    def text(self, name: str) -> str:
        body = "\n".join(self.declarations.values())
        imports = [other for other in sorted(self.imports - {name}) if f"${other}." in body]
        lines = "".join(f'import type * as ${other} from "./{other}";\n' for other in imports)
        return f"{lines}\n{body.replace(f'${name}.', '')}"

    def _type(self, hint: Any, where: str) -> str:
        origin, args = get_origin(hint) or hint, get_args(hint)
        if hint in (object, Any) or isinstance(hint, typing.TypeVar | typing.ForwardRef):
            return "unknown"
        if hint in PLAIN:
            return PLAIN[hint]
        if typing.is_typeddict(origin):
            self.imports.add(_package(origin))
            return f"${_package(origin)}.{origin.__name__}"
        if isinstance(hint, typing.NewType):
            return self._type(hint.__supertype__, where)
        if isinstance(hint, enum.EnumType) and {str, int} & set(hint.__mro__):
            return " | ".join(map(json.dumps, hint.__members__.values()))
        if origin is typing.Literal:
            return " | ".join(json.dumps(value) for value in args)
        if origin in (typing.Required, typing.NotRequired, typing.Annotated, Job):
            return self._type(args[0], where)
        if origin in UNIONS:
            return " | ".join(dict.fromkeys(self._type(arg, where) for arg in args))
        if origin is tuple and args and args[-1] is not ...:
            return f"[{', '.join(self._type(arg, where) for arg in args)}]"
        if origin in (list, tuple, abc.Sequence) and args:
            return f"Array<{self._type(args[0], where)}>"
        if origin in (dict, abc.Mapping) and args:
            return f"{{ [key: string]: {self._type(args[1], where)} }}"
        raise TypeError(f"{where}: {hint} cannot cross the bridge as JSON.")


def _modules(root: str) -> list[types.ModuleType]:
    found = pkgutil.walk_packages(importlib.import_module(root).__path__, f"{root}.")
    return [importlib.import_module(each.name) for each in found if each.name.split(".")[1] not in NOT_IN_PAGE]


def _package(shape: type) -> str:
    return shape.__module__.split(".")[1]


def _hints(owner: Any) -> dict[str, Any]:
    """The annotations, with names that are imported only for the type checker looked up among the TypedDicts."""
    elsewhere: dict[str, Any] = {}
    while True:
        try:
            return typing.get_type_hints(owner, vars(sys.modules[owner.__module__]) | elsewhere, include_extras=True)
        except NameError as error:
            root = owner.__module__.split(".")[0]
            homes = sorted(_modules(root), key=lambda module: module.__name__.split(".")[1] != _package(owner))
            found = [getattr(module, error.name) for module in homes if error.name and hasattr(module, error.name)]
            if not error.name or not found or error.name in elsewhere:
                raise
            elsewhere[error.name] = found[0]
