"""A generated library, as the simulation runs it and the speller writes it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto


@dataclass(frozen=True)
class Recipe:
    """The choices that make a correct library. CHOICES has their values."""

    stage: str
    second_stage: str
    state: str
    set_up: str
    wrapper: str
    texture: str
    allocator: str
    table: str
    fill: str
    exchange: str
    change: str
    branch: str
    launch: str
    layout: str

    @property
    def keeps_textures(self) -> bool:
        return self.texture in ("object", "reference")

    def __str__(self) -> str:
        unusual = [
            f"{name}={value}"
            for name, value in vars(self).items()
            if value != CHOICES[name][0] and name != "stage"
        ]
        return " ".join([self.stage, *unusual])


STAGES = (
    "filter",
    "chain",
    "ping_pong",
    "single_step",
    "flip",
    "conditional",
    "both_written",
    "pyramid",
    "ring",
    "double_buffer",
    "reload",
    "grow",
    "cache",
    "borrow",
    "scratch",
)

# The plainest value comes first. A repeated value is chosen more often.
CHOICES = {
    "stage": STAGES,
    "second_stage": ("none",) * 2 * len(STAGES) + STAGES,
    "state": ("static", "extern", "context", "class", "class"),
    "set_up": ("init", "constructor", "two_ways", "two_calls", "lazy"),
    "wrapper": ("none", "struct", "class", "unique_ptr", "shared_ptr", "virtual"),
    "texture": ("object",) * 4 + ("reference", "object_a_call", "reference_a_call"),
    "allocator": ("cudaMalloc", "function", "virtual", "pool", "queue"),
    "table": ("array", "new", "vector"),
    "fill": ("memset", "upload", "mirror", "mirror", "kernel"),
    "exchange": ("whole", "fields", "rebind"),
    "change": ("direct", "direct", "callback"),
    "branch": ("no", "no", "yes"),
    "launch": ("direct", "struct", "launcher"),
    "layout": ("one_file", "files", "folders"),
}


@dataclass(frozen=True)
class Plane:
    """A pointer and the handle beside it, or an entry in a table of such pairs."""

    name: str = ""
    index: str = ""
    # While `side` is not 0, it stands for the plane of this name.
    on_other_side: str = ""


NO_PLANE = Plane()
# In a wrapper's method, its object and its argument.
SELF, OTHER = Plane("self"), Plane("other")
# The caller's device buffers, which have no handle.
INPUT, OUTPUT = Plane("input"), Plane("output")


class Do(Enum):
    ALLOCATE = auto()
    ALLOCATE_ON_HOST = auto()
    ALLOCATE_MIRROR = auto()  # A host copy, from which the plane is filled.
    FREE = auto()
    FILL = auto()  # In the way that `name` gives.
    BIND = auto()
    REBIND = auto()
    UNBIND = auto()
    COPY_POINTER = auto()  # From `other`.
    SWAP_POINTERS = auto()
    SWAP_HANDLES = auto()
    SWAP_PLANES = auto()
    LAUNCH = auto()  # Kernel `name` fetches `plane` and writes `other`.
    METHOD = auto()
    CALL = auto()
    CALL_BACK = auto()  # Runs `body` from another function.
    ASSIGN = auto()
    MAKE_TABLE = auto()
    MAKE_LOCAL = auto()
    LOOP = auto()  # Counts `i` from `start` up to `value`.
    IF = auto()
    IF_UNBOUND = auto()
    IF_POINTERS_DIFFER = auto()


@dataclass(frozen=True)
class Step:
    does: Do
    plane: Plane = NO_PLANE
    other: Plane = NO_PLANE
    name: str = ""
    # An integer expression that C++ and Python read alike; mostly a size.
    value: str = ""
    start: int = 0
    body: Steps = ()
    otherwise: Steps = ()
    # The texture is put on the plane's host copy.
    on_mirror: bool = False
    # For a bind or a launch: whose memory it is for, if not that of `plane`.
    meant: Plane | None = None
    # For a launch that makes its own texture: it does so only the first time.
    binds_once: bool = False

    @property
    def memory(self) -> Plane:
        return self.meant or self.plane


Steps = tuple[Step, ...]


@dataclass(frozen=True)
class Library:
    recipe: Recipe
    functions: dict[str, Steps]
    methods: dict[str, Steps]
    # The contract: one of these lists of calls, then any of `uses` in any order
    # and as often as the caller likes, then `shutDown`.
    set_ups: tuple[tuple[str, ...], ...]
    uses: tuple[tuple[str, ...], ...]  # Stage by stage.

    def inline(self, call: Step) -> Steps:
        """The body of a method, with the planes and the size of this call."""
        actual = {SELF: call.plane, OTHER: call.other}

        def substitute(steps: Steps) -> Steps:
            return tuple(
                replace(
                    step,
                    plane=actual.get(step.plane, step.plane),
                    other=actual.get(step.other, step.other),
                    value=step.value and call.value,
                    body=substitute(step.body),
                )
                for step in steps
            )

        return substitute(self.methods[call.name])

    def parameters(self, steps: Steps) -> list[str]:
        """Those of PARAMETERS that the steps use, themselves or in a callee."""
        used: set[str] = set()
        for step in walk(steps):
            used.update(step.value.split(), [step.memory.name, step.other.name])
            if step.does is Do.FILL and step.name in ("upload", "mirror"):
                used.add("host")
            elif step.does is Do.METHOD:
                used.update(self.parameters(self.inline(step)))
            elif step.does is Do.CALL:
                used.update(self.parameters(self.functions[step.name]))
        return [name for name in PARAMETERS if name in used]


PARAMETERS = {
    "host": "const float *",
    "input": "float *",
    "output": "float *",
    "size": "int ",
    "depth": "int ",
    "count": "int ",
    "steps": "int ",
    "mode": "int ",
}


def walk(steps: Steps) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from walk(step.body + step.otherwise)
