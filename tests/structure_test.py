#!/usr/bin/env python3
"""Checks the direction of includes, the names of types, and the tables of limits."""

import posixpath
import re
import unittest
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Each part may include itself, these, and what these may include.
BUILDS_ON = {
    "checker/base": [],
    "checker/ir": ["checker/base"],
    "checker/symbolic": ["checker/base"],
    "checker/source": ["checker/base", "checker/cuda"],
    "checker/ledger": ["checker/source"],
    "checker/cuda": [],
    "checker/program": ["checker/ir"],
    "checker/trace": ["checker/ir", "checker/symbolic"],
    "checker/exec": ["checker/program", "checker/trace"],
    "checker/models": ["checker/exec"],
    "checker/query": ["checker/trace"],
    "rules": ["checker/query"],
    "checker/check": ["checker/ledger", "checker/models", "rules"],
    "checker/frontend/job": ["checker/source"],
    "checker/frontend/lower": ["checker/cuda", "checker/ir"],
    "checker/frontend/parse": ["checker/frontend/job", "checker/frontend/lower"],
    "checker/frontend/repair": ["checker/frontend/parse"],
    "checker/frontend": ["checker/frontend/repair"],
    "checker/report": ["checker/ir"],
    "checker/report/filters": ["checker/report"],
    "checker/report/formats": ["checker/report"],
    "checker/report/runs": ["checker/report/filters"],
    "checker/edit/fix": ["checker/source"],
    "checker/edit/migrate/references": ["checker/source"],
    "checker/edit/migrate/host": ["checker/edit/migrate/references"],
    "checker/edit/migrate/device": ["checker/edit/migrate/host"],
    "checker/edit/migrate": ["checker/edit/migrate/device", "checker/report"],
    "checker/config": ["checker/report/filters"],
    "checker/driver/inputs": ["checker/frontend/job", "checker/report"],
    "checker/driver/scan": ["checker/driver/inputs"],
    "checker/driver/workers": ["checker/driver/inputs"],
    "checker/driver": [
        "checker/driver/scan",
        "checker/driver/workers",
        "checker/edit/migrate",
        "checker/frontend",
        "checker/report/filters",
    ],
    "checker/tool": [
        "checker/config",
        "checker/driver",
        "checker/edit/fix",
        "checker/report/formats",
        "checker/report/runs",
    ],
    "checker/plugin": ["checker/frontend/lower", "checker/report/filters"],
    "runtime-check/include": [],
    "runtime-check/device": [],
    "runtime-check/report": [],
    "runtime-check/ptx": ["runtime-check/device", "runtime-check/report"],
    "runtime-check/model": ["runtime-check/ptx"],
    "runtime-check/inject": ["runtime-check/model"],
    "runtime-check/tool": ["runtime-check/report"],
    "runtime-check/fuzz": ["runtime-check/ptx"],
}
ROOTS = ("checker/", "rules/", "runtime-check/")
# The list of rules, the measure of nearness and CUDA's rules: anything may read them.
SHARED = (
    "rules/Registry.h",
    "rules/Rules.def",
    "checker/source/Nearness.h",
    "checker/base/CudaLimits.h",
    "checker/base/CudaValidity.h",
)
# All that code outside the engine may include of it, and who may.
ENGINE = "checker/check/Check.h"
USE_ENGINE = (
    "checker/config",
    "checker/driver",
    "checker/driver/inputs",
    "checker/driver/workers",
    "checker/plugin",
    "checker/tool",
)
# The printer of fixes uses Clang's YAML format for them.
SEE_CLANG = (
    "checker/frontend/",
    "checker/plugin/",
    "checker/source/",
    "checker/report/formats/FixesPrinter.cpp",
)


def part_of(path: str) -> str:
    """The innermost listed folder that holds the file; empty if there is none."""
    while path and path not in BUILDS_ON:
        path = posixpath.dirname(path)
    return path


def builds_on(part: str, other: str) -> bool:
    return part == other or any(builds_on(each, other) for each in BUILDS_ON[part])


def may_include(source: str, header: str) -> bool:
    if header.startswith("."):
        header = posixpath.normpath(posixpath.join(posixpath.dirname(source), header))
    if re.match(r"clang(-tidy|-c)?/", header):
        return source.startswith(SEE_CLANG)
    if header in SHARED or not header.startswith(ROOTS):
        return True
    if header == ENGINE and part_of(source) in USE_ENGINE:
        return True
    return builds_on(part_of(source), part_of(header))


def wrong_includes(source: str, text: str) -> list[str]:
    headers = re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', text, re.MULTILINE)
    return [f"{source}: {each}" for each in headers if not may_include(source, each)]


def product_sources() -> list[str]:
    return [
        path.relative_to(ROOT).as_posix()
        for folder in ROOTS
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".h", ".cpp", ".def")
        # A test may drive its part through a higher one.
        and "tests" not in path.relative_to(ROOT).parts
    ]


def linked_types(text: str) -> list[str]:
    """Those that it defines in a named namespace of ours."""
    found = []
    scopes: list[str] = []
    for line in text.splitlines():
        if opened := re.match(r"namespace ?([\w:]*) ?\{$", line):
            scopes.append(opened[1])
        elif line.startswith("} // namespace") and scopes:
            scopes.pop()
        elif scopes and all(scopes) and scopes[0].startswith("ttidy"):
            defined = re.findall(r"^(?:struct|class) (\w+)(?: final)? [:{]", line)
            found += ["::".join([*scopes, name]) for name in defined]
    return found


class Types(unittest.TestCase):
    def test_no_two_share_a_name(self) -> None:
        """The linker would give both the same destructor, and say nothing."""
        counts = Counter(
            name
            for each in product_sources()
            for name in linked_types((ROOT / each).read_text("utf-8"))
        )
        self.assertIn("ttidy::analysis::Algebra", counts)
        self.assertEqual([name for name, count in counts.items() if count > 1], [])


class Includes(unittest.TestCase):
    def test_all_lead_downwards(self) -> None:
        sources = product_sources()
        self.assertEqual(set(BUILDS_ON), {part_of(each) for each in sources})
        wrong = [
            include
            for each in sources
            for include in wrong_includes(each, (ROOT / each).read_text("utf-8"))
        ]
        self.assertEqual(wrong, [], "docs/architecture.md shows the direction")

    def test_a_wrong_one_is_found(self) -> None:
        for source, header in [
            ("rules/Leak.cpp", "checker/exec/Machine.h"),
            ("rules/support/Inspection.h", "checker/models/Models.h"),
            ("checker/query/Queries.h", "checker/exec/Memory.h"),
            ("checker/query/Queries.h", "../exec/Memory.h"),
            ("checker/exec/Calls.cpp", "checker/models/Models.h"),
            ("checker/exec/Calls.cpp", "checker/report/Report.h"),
            ("checker/symbolic/Term.h", "checker/ir/IR.h"),
            ("checker/models/Models.h", "rules/Rules.h"),
            ("checker/tool/Main.cpp", "rules/Rules.h"),
            ("checker/tool/Main.cpp", "checker/trace/Trace.h"),
            ("checker/frontend/parse/Parse.cpp", "checker/frontend/repair/Harm.h"),
            ("checker/edit/migrate/Migration.cpp", "checker/frontend/Frontend.h"),
            ("checker/report/Report.h", "checker/report/formats/Formats.h"),
            ("checker/report/Report.h", ENGINE),
            ("runtime-check/model/Tracker.h", "runtime-check/inject/Session.h"),
            ("checker/check/Check.cpp", "clang/AST/Decl.h"),
        ]:
            for written in (f'#include "{header}"', f"#  include <{header}>"):
                self.assertEqual(
                    wrong_includes(source, f"// A file.\n{written}\n"),
                    [f"{source}: {header}"],
                )


class Limits(unittest.TestCase):
    def test_the_manual_has_each_under_its_effect(self) -> None:
        source = (ROOT / "checker/base/Limits.def").read_text("utf-8")
        limits = re.findall(
            r'^LIMIT\((\w+),\s*([\d\']+),\s*(\w+),\s*"(.+)"\)', source, re.MULTILINE
        )
        self.assertEqual(len(limits), source.count("\nLIMIT("))
        wanted = {
            (effect, f"| `{name}` | " + value.replace("'", ",") + f" | {counts} |")
            for name, value, effect, counts in limits
        }
        found = set()
        heading = ""
        for line in (ROOT / "docs/internal-limits.md").read_text("utf-8").splitlines():
            if line.startswith("#"):
                heading = line.lstrip("# ")
            elif re.match(r"\| `\w+` \| [\d,]+ \|", line):
                found.add((heading, line))
        edits = [f"remove under {at}:\n{row}" for at, row in sorted(found - wanted)]
        edits += [f"add under {at}:\n{row}" for at, row in sorted(wanted - found)]
        if edits:
            self.fail("\n".join(["in docs/internal-limits.md,", *edits]))


if __name__ == "__main__":
    unittest.main()
