#!/usr/bin/env python3
"""Generated libraries: the checker must agree with a simulation of their callers."""

from __future__ import annotations

import os
import tempfile
import unittest
from collections import Counter
from dataclasses import replace
from pathlib import Path

from generator import feasible
from model import CHOICES, Recipe
from properties import (
    PROPERTIES,
    Property,
    Subject,
    false_alarm,
    reduce,
    silent_miss,
    subjects,
    twins,
)
from reports import Finding, Report, listing
from simulation import Fault

DEFAULT_SEEDS = 60
FIRST_SEED = int(os.environ.get("TEXTURE_TIDY_FIRST_SEED", "0"))
SEEDS = int(os.environ.get("TEXTURE_TIDY_SEEDS", DEFAULT_SEEDS))
MOST_PRINTED = 3
KNOWN_FAILURES = Path(__file__).with_name("known-failures.txt")


def describe(subject: Subject, fails: Property) -> str:
    small = reduce(subject, fails)
    demo = small.demo if "caller" in fails.__name__ else {}
    return f"Reduced to {small}: {fails(small)}\n{listing(small.files | demo)}"


class Checker(unittest.TestCase):
    def test_agrees_with_the_simulation(self) -> None:
        seeds = range(FIRST_SEED, FIRST_SEED + SEEDS)
        known = {
            line
            for line in KNOWN_FAILURES.read_text().splitlines()
            if line[:1].isdigit() and int(line.split()[0]) in seeds
        }
        failures: dict[str, tuple[Subject, Property]] = {}
        counts: Counter[str] = Counter()
        with tempfile.TemporaryDirectory() as scratch:
            for seed in seeds:
                correct, faulty = twins(seed, Path(scratch) / "library")
                self.assertFalse(correct.truth.faults, f"seed {seed} has no twin")
                for subject in correct, faulty:
                    for fails in PROPERTIES:
                        if fails(subject):
                            row = f"{seed} {fails.__name__}: {subject}"
                            failures[row] = subject, fails
                counts.update(found=faulty.is_found, clean=correct.is_clean)
            new = [row for row in failures if row not in known]
            for row in new[:MOST_PRINTED]:
                print(f"Seed {row}\n{describe(*failures[row])}")

        for row in filter(known.__contains__, failures):
            print("Known failure: seed", row)
        print(f"Found {counts['found']} of {SEEDS} faulty libraries.")
        print(f"Checked {counts['clean']} of {SEEDS} correct ones, every launch clean.")
        problems = [f"fails: {row}" for row in new] + [
            f"passes now, so take it out of {KNOWN_FAILURES.name}: {row}"
            for row in sorted(known - failures.keys())
        ]
        if problems:
            self.fail("\n" + "\n".join(problems))
        # To call every launch unchecked would satisfy the properties.
        if SEEDS >= DEFAULT_SEEDS:
            self.assertGreater(counts["found"], SEEDS * 0.7)
            self.assertGreater(counts["clean"], SEEDS * 0.6)


def sample(slip: str, **choices: str) -> list[Subject]:
    plainest = Recipe(**{name: values[0] for name, values in CHOICES.items()})
    return list(subjects(feasible(replace(plainest, **choices)), slip, Path()))


class Oracle(unittest.TestCase):
    """The oracle must be right, and able to object. None of this runs the checker."""

    def test_each_slip_has_its_effect(self) -> None:
        for slip, stage, faults in (
            ("", "ping_pong", set()),
            ("write_source", "filter", {Fault.WRITTEN}),
            ("write_source", "pyramid", {Fault.WRITTEN, Fault.UNFILLED}),
            ("swap_pointers_only", "ping_pong", {Fault.STALE, Fault.WRITTEN}),
            ("swap_pointers_only", "double_buffer", {Fault.STALE}),
            ("skip_rebind", "grow", {Fault.STALE, Fault.FREED, Fault.UNFILLED}),
            ("bind_once", "cache", {Fault.STALE}),
            ("allocate_on_host", "filter", {Fault.HOST}),
            ("skip_fill", "filter", {Fault.UNFILLED}),
            ("skip_bind", "filter", {Fault.UNBOUND}),
            ("free_early", "filter", {Fault.FREED}),
        ):
            with self.subTest(slip=slip, stage=stage):
                truth = sample(slip, stage=stage)[0].truth
                self.assertEqual({fault for _, fault in truth.faults}, faults)

    def test_a_slip_without_effect_is_no_fault(self) -> None:
        # The launch always gets the same buffer.
        self.assertFalse(sample("bind_once", texture="object_a_call"))

    def test_what_a_caller_could_make_up_for_is_no_fault(self) -> None:
        self.assertFalse(sample("skip_fill", state="extern"))
        # `reload` fills too, so only a slip in both places counts.
        (subject,) = sample("skip_fill", stage="reload")
        self.assertFalse(subject.library.methods["fill"])

    def test_objects_to_a_wrong_report(self) -> None:
        (correct,), (faulty,) = sample(""), sample("write_source")
        alarm = frozenset([Finding("solver.cu", 1, "texture-write-read")])
        for findings, verdict, objections in (
            (alarm, "finding", (True, False)),
            (frozenset(), "unchecked", (False, False)),
            (frozenset(), "clean", (False, True)),
        ):
            correct.report = faulty.report = Report(findings, {"blur": verdict})
            given = bool(false_alarm(correct)), bool(silent_miss(faulty))
            self.assertEqual(given, objections, verdict)


if __name__ == "__main__":
    unittest.main()
