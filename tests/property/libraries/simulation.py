"""Runs a library on concrete buffers, for the callers that its contract allows.

A fault is something that happens at a launch in one of these runs. Nothing here
knows how the checker reasons.
"""

from __future__ import annotations

import functools
import itertools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from types import CodeType

from model import INPUT, OUTPUT, Do, Library, Plane, Step, Steps


class Fault(Enum):
    WRITTEN = "writes what it fetches"
    HOST = "fetches host memory"
    STALE = "fetches another buffer than its plane's"
    UNFILLED = "fetches what nothing wrote"
    FREED = "fetches freed memory"
    UNBOUND = "fetches with no texture"


# `input` numbers one of the caller's two filled buffers.
ARGUMENTS = {
    "host": (0,),
    "input": (0, 1),
    "output": (0,),
    "size": (256,),
    "depth": (1, 2, 4),
    "count": (256, 512),
    "steps": (1, 3),
    "mode": (0, 1),
}
MOST_CALLS = 3


@dataclass(frozen=True)
class Call:
    function: str
    arguments: dict[str, int]


@dataclass(eq=False)
class Buffer:
    size: int = 0
    on_host: bool = False
    is_freed: bool = False
    is_written: bool = False
    has_good_data: bool = False  # Written, and not from a faulty fetch.


@dataclass
class Pair:
    pointer: Buffer | None = None
    texture: Buffer | None = None  # What the handle was made on.
    mirror: Buffer | None = None


@functools.cache
def compiled(expression: str) -> CodeType:
    return compile(expression, "<library>", "eval")


class Run:
    """One caller's process."""

    def __init__(self, library: Library, inlined: dict[int, Steps]) -> None:
        self.library = library
        self.inlined = inlined
        self.integers = {"ready": 0}
        self.pairs: dict[tuple[str, int], Pair] = defaultdict(Pair)
        self.spare: list[Buffer] = []
        self.inputs = [Buffer(is_written=True, has_good_data=True) for _ in range(2)]
        self.pair(OUTPUT).pointer = Buffer()
        self.faults: set[tuple[str, Fault]] = set()  # With the kernel.
        self.sound_kernels: set[str] = set()

    def call(self, call: Call) -> None:
        self.integers.update(call.arguments)
        self.pair(INPUT).pointer = self.inputs[call.arguments.get("input", 0)]
        self.run(self.library.functions[call.function])

    def evaluate(self, expression: str) -> int:
        return int(eval(compiled(expression), {}, self.integers)) if expression else 0

    def pair(self, plane: Plane) -> Pair:
        if plane.on_other_side and self.integers["side"]:
            plane = Plane(plane.on_other_side)
        return self.pairs[plane.name, self.evaluate(plane.index)]

    def run(self, steps: Steps) -> None:
        for step in steps:
            if step.does is Do.METHOD:
                if id(step) not in self.inlined:
                    self.inlined[id(step)] = self.library.inline(step)
                self.run(self.inlined[id(step)])
            elif step.does is Do.CALL:
                self.run(self.library.functions[step.name])
            elif step.does is Do.CALL_BACK:
                self.run(step.body)
            elif step.does is Do.ASSIGN:
                self.integers[step.name] = self.evaluate(step.value)
            elif step.does is Do.LOOP:
                for index in range(step.start, self.evaluate(step.value)):
                    self.integers["i"] = index
                    self.run(step.body)
            elif step.body:
                self.run(step.body if self.holds(step) else step.otherwise)
            elif step.does is Do.LAUNCH:
                self.launch(step)
            else:
                self.change(step, self.pair(step.plane), self.pair(step.other))

    def holds(self, step: Step) -> bool:
        if step.does is Do.IF_UNBOUND:
            return self.pair(step.plane).texture is None
        if step.does is Do.IF_POINTERS_DIFFER:
            return self.pair(step.plane).pointer is not self.pair(step.other).pointer
        return bool(self.evaluate(step.value))

    def change(self, step: Step, pair: Pair, other: Pair) -> None:
        does = step.does
        if does is Do.ALLOCATE:
            pair.pointer = self.allocate(self.evaluate(step.value))
        elif does is Do.ALLOCATE_ON_HOST:
            pair.pointer = Buffer(on_host=True)
        elif does is Do.ALLOCATE_MIRROR:
            pair.mirror = Buffer(on_host=True, is_written=True)
        elif does is Do.FREE and pair.pointer:
            if self.library.recipe.allocator in ("pool", "queue"):
                self.spare.append(pair.pointer)
            else:
                pair.pointer.is_freed = True
        elif does is Do.FILL and pair.pointer:
            pair.pointer.is_written = pair.pointer.has_good_data = True
        elif does in (Do.BIND, Do.REBIND):
            pair.texture = self.memory_to_bind(step)
        elif does is Do.UNBIND:
            pair.texture = None
        elif does is Do.COPY_POINTER:
            pair.pointer = other.pointer
        elif does is Do.MAKE_LOCAL:
            pair.pointer = pair.texture = pair.mirror = None
        if does in (Do.SWAP_POINTERS, Do.SWAP_PLANES):
            pair.pointer, other.pointer = other.pointer, pair.pointer
        if does in (Do.SWAP_HANDLES, Do.SWAP_PLANES):
            pair.texture, other.texture = other.texture, pair.texture

    def memory_to_bind(self, step: Step) -> Buffer | None:
        pair = self.pair(step.memory)
        return pair.mirror if step.on_mirror else pair.pointer

    def allocate(self, size: int) -> Buffer:
        for buffer in self.spare:
            # A queue's blocks all have the largest size.
            if buffer.size >= size or self.library.recipe.allocator == "queue":
                self.spare.remove(buffer)
                buffer.has_good_data = False
                return buffer
        return Buffer(size)

    def launch(self, step: Step) -> None:
        fetched, target = self.pair(step.plane).texture, self.pair(step.other).pointer
        if not self.library.recipe.keeps_textures:
            own = self.pair(Plane(step.name))
            if not (step.binds_once and own.texture):
                own.texture = self.memory_to_bind(step)
            fetched = own.texture

        if fetched is None:
            faults = {Fault.UNBOUND}
        elif fetched.on_host:
            faults = {Fault.HOST}
        else:
            happens = {
                Fault.WRITTEN: fetched is target,
                Fault.STALE: fetched is not self.pair(step.memory).pointer,
                Fault.FREED: fetched.is_freed,
                Fault.UNFILLED: not fetched.is_written,
            }
            faults = {fault for fault in happens if happens[fault]}
        self.faults.update((step.name, fault) for fault in faults)
        is_sound = fetched is not None and fetched.has_good_data and not faults
        if is_sound:
            self.sound_kernels.add(step.name)
        if target:
            target.is_written, target.has_good_data = True, is_sound


def calls_of(library: Library, function: str) -> list[Call]:
    names = library.parameters(library.functions[function])
    return [
        Call(function, dict(zip(names, values)))
        for values in itertools.product(*(ARGUMENTS[name] for name in names))
    ]


def orders(library: Library, set_up: tuple[str, ...]) -> Iterator[tuple[Call, ...]]:
    """Each way to set up, then three calls of one stage or two of any stages."""
    stages = [
        [call for name in stage for call in calls_of(library, name)]
        for stage in library.uses
    ]
    everything = [call for stage in stages for call in stage]

    def repeat(calls: list[Call], count: int) -> Iterator[tuple[Call, ...]]:
        # Only the first call of a lazy library reads `depth`.
        later = [call for call in calls if call.arguments.get("depth", 1) == 1]
        return itertools.product(calls, *[later] * (count - 1))

    for start in itertools.product(*(calls_of(library, name) for name in set_up)):
        yield from (start + uses for uses in repeat(everything, 1))
        for stage in stages:
            yield from (start + uses for uses in repeat(stage, MOST_CALLS))
        if len(stages) > 1:
            yield from (start + uses for uses in repeat(everything, 2))


@dataclass
class Truth:
    faults: set[tuple[str, Fault]] = field(default_factory=set)
    # False if a stricter contract would avoid every fault, such as "call `reload`
    # first". The sources don't show the contract, so no checker could tell.
    is_evident: bool = False
    # The shortest order with the fewest faults.
    mildest_caller: tuple[Call, ...] = ()


def simulate(library: Library) -> Truth:
    truth = Truth()
    inlined: dict[int, Steps] = {}
    mildest: tuple[int, int] | None = None
    # What a caller can name, it might also fill or bind.
    is_private = library.recipe.state in ("static", "class")
    for set_up in library.set_ups:
        faults: set[tuple[str, Fault]] = set()
        sound_kernels: set[str] = set()
        for order in orders(library, set_up):
            run = Run(library, inlined)
            for call in order:
                run.call(call)
            faults |= run.faults
            sound_kernels |= run.sound_kernels
            harm = len(run.faults), len(order)
            if mildest is None or harm < mildest:
                mildest, truth.mildest_caller = harm, order
        truth.faults |= faults
        truth.is_evident |= any(
            fault in (Fault.WRITTEN, Fault.HOST, Fault.STALE)
            or (kernel not in sound_kernels and (is_private or fault is Fault.FREED))
            for kernel, fault in faults
        )
    return truth
