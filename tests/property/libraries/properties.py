"""What the checker owes a correct library and its faulty twin."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from generator import choose_recipe, feasible, generate
from model import CHOICES, Do, Library, Recipe, walk
from mutation import SLIPS, STALE_SLIPS, mutants
from reports import Report, check
from simulation import Fault, Truth, simulate
from spelling import Files, spell, spell_demo

RULES = {
    Fault.WRITTEN: "texture-write-read",
    Fault.HOST: "texture-host-memory",
    Fault.STALE: "texture-stale-binding",
    Fault.UNFILLED: "texture-unfilled",
    Fault.FREED: "texture-lifetime",
    Fault.UNBOUND: "texture-lifetime",
}


@dataclass
class Subject:
    """A library, with what the simulation and the checker make of it."""

    library: Library
    slip: str  # Empty for a correct one.
    folder: Path

    def __str__(self) -> str:
        return f"{self.slip or 'correct'} in {self.library.recipe}"

    @cached_property
    def truth(self) -> Truth:
        return simulate(self.library)

    @cached_property
    def files(self) -> Files:
        return spell(self.library)

    @cached_property
    def demo(self) -> Files:
        return spell_demo(self.library, self.truth.mildest_caller)

    @cached_property
    def report(self) -> Report:
        return check(self.files, self.folder)

    @property
    def is_found(self) -> bool:
        fitting = {RULES[fault] for _, fault in self.truth.faults}
        return any(finding.rule in fitting for finding in self.report.findings)

    @property
    def is_clean(self) -> bool:
        return not self.report.findings and all(
            self.report.verdicts.get(step.name) == "clean"
            for body in self.library.functions.values()
            for step in walk(body)
            if step.does is Do.LAUNCH
        )


def subjects(recipe: Recipe, slip: str, folder: Path) -> Iterator[Subject]:
    """The correct library, or those in which the slip is evidently a fault."""
    library = generate(recipe)
    if not slip:
        yield Subject(library, "", folder)
        return
    for mutant in mutants(library, slip):
        subject = Subject(mutant, slip, folder)
        if subject.truth.is_evident:
            yield subject


def twins(seed: int, folder: Path) -> tuple[Subject, Subject]:
    dice = random.Random(seed)
    recipe = choose_recipe(seed, dice)
    slips = [*SLIPS, *STALE_SLIPS * 3]
    dice.shuffle(slips)
    faulty = next(
        found
        for slip in dict.fromkeys(slips)
        if (found := list(subjects(recipe, slip, folder)))
    )
    return next(subjects(recipe, "", folder)), dice.choice(faulty)


# Each property returns its objection, or nothing if it holds.


def false_alarm(subject: Subject) -> str:
    if subject.slip or not subject.report.findings:
        return ""
    return f"no caller meets a fault, but the checker says: {subject.report}"


def false_alarm_with_caller(subject: Subject) -> str:
    if subject.slip or subject.report.findings:
        return ""
    report = check(subject.files | subject.demo, subject.folder)
    return f"with the demo, the checker says: {report}" if report.findings else ""


def silent_miss(subject: Subject) -> str:
    faults = subject.truth.faults
    if not faults or subject.is_found:
        return ""
    if any(subject.report.verdicts.get(k, "clean") != "clean" for k, _ in faults):
        return ""
    happens = ", ".join(sorted(f"{kernel} {fault.value}" for kernel, fault in faults))
    return f"{happens}, but the checker says: {subject.report}"


def moved_file(subject: Subject) -> str:
    """Moves the set-up away from the code that uses it, or next to that."""
    paths = {Path(path).name: path for path in subject.files}
    name = "setup.cu" if "setup.cu" in paths else "solver.cu"
    is_apart = name == "setup.cu" and subject.library.recipe.layout == "folders"
    folder = Path(paths["solver.cu"]).parent if is_apart else Path("extras/moved")
    files = dict(subject.files)
    files[str(folder / name)] = files.pop(paths[name])
    before, after = subject.report, check(files, subject.folder)
    if before == after:
        return ""
    return f"the checker says: {before}; but with {name} in {folder}: {after}"


def added_caller(subject: Subject) -> str:
    if not subject.slip or not subject.is_found:
        return ""
    before = subject.report
    after = check(subject.files | subject.demo, subject.folder)
    # One fault may break several rules, of which a caller can show another.
    kept = {(finding.file, finding.line) for finding in after.findings}
    fitting = {RULES[fault] for _, fault in subject.truth.faults}
    if all((f.file, f.line) in kept for f in before.findings if f.rule in fitting):
        return ""
    return f"the checker says: {before}; but with the demo: {after}"


Property = Callable[[Subject], str]
PROPERTIES: tuple[Property, ...] = (
    false_alarm,
    false_alarm_with_caller,
    silent_miss,
    moved_file,
    added_caller,
)


def plainer_recipes(recipe: Recipe) -> Iterator[Recipe]:
    if recipe.second_stage != "none":
        yield replace(recipe, stage=recipe.second_stage, second_stage="none")
    for name, values in CHOICES.items():
        yield replace(recipe, **{name: values[0]})


def reduce(subject: Subject, fails: Property) -> Subject:
    """Takes the plainest value of each choice with which the failure stays."""
    tried = {subject.library.recipe}
    while True:
        for recipe in map(feasible, plainer_recipes(subject.library.recipe)):
            if recipe not in tried:
                tried.add(recipe)
                candidates = subjects(recipe, subject.slip, subject.folder)
                if smaller := next(filter(fails, candidates), None):
                    subject = smaller
                    break
        else:
            return subject
