"""Makes correct libraries."""

from __future__ import annotations

import random
from dataclasses import dataclass, field, replace

from model import (
    CHOICES,
    INPUT,
    NO_PLANE,
    OTHER,
    OUTPUT,
    SELF,
    STAGES,
    Do,
    Library,
    Plane,
    Recipe,
    Step,
    Steps,
)

# These planes own no memory, and have no wrapper.
BORROWED = ("cached", "source", "current")


def choose_recipe(seed: int, dice: random.Random) -> Recipe:
    chosen = {name: dice.choice(values) for name, values in CHOICES.items()}
    chosen["stage"] = STAGES[seed % len(STAGES)]
    return feasible(Recipe(**chosen))


def feasible(recipe: Recipe) -> Recipe:
    """The recipe without the choices that contradict others."""
    if recipe.second_stage == recipe.stage:
        recipe = replace(recipe, second_stage="none")
    if recipe.texture == "reference":
        # A reference that stays bound serves one plane of the whole program.
        if {recipe.stage, recipe.second_stage} & {"flip", "pyramid", "ring"}:
            recipe = replace(recipe, texture="reference_a_call")
        else:
            state = "extern" if recipe.state in ("extern", "context") else "static"
            recipe = replace(recipe, wrapper="none", exchange="rebind", state=state)
    if not recipe.keeps_textures:
        recipe = replace(recipe, launch="launcher")
    if recipe.set_up == "constructor" and recipe.state in ("static", "extern"):
        recipe = replace(recipe, set_up="init")
    return recipe


def method(name: str, plane: Plane, size: str = "n", other: Plane = NO_PLANE) -> Step:
    return Step(Do.METHOD, plane, other, name, size)


def assign(variable: str, value: str) -> Step:
    return Step(Do.ASSIGN, name=variable, value=value)


def loop(start: int, end: str, *body: Step) -> Step:
    return Step(Do.LOOP, start=start, value=end, body=body)


def when(condition: str, *body: Step) -> Step:
    return Step(Do.IF, value=condition, body=body)


def wrapper_methods(recipe: Recipe) -> dict[str, Steps]:
    def own(*actions: Do) -> Steps:
        return tuple(Step(does, SELF, value="count") for does in actions)

    allocate = own(Do.ALLOCATE)
    if recipe.fill == "mirror":
        allocate += own(Do.ALLOCATE_MIRROR)
    free, unbind = Step(Do.FREE, SELF), Step(Do.UNBIND, SELF)
    swap = Step(Do.SWAP_POINTERS, SELF, OTHER)
    return {
        "create": allocate + own(Do.BIND),
        "destroy": (unbind, free),
        "fill": (Step(Do.FILL, SELF, name=recipe.fill, value="count"),),
        "reallocate": (free, *allocate, *own(Do.REBIND)),
        "rebind": own(Do.REBIND),
        "swapWith": (swap, Step(Do.SWAP_HANDLES, SELF, OTHER)),
        "swapData": (swap,),
        "freeData": (free,),
        "dropTexture": (unbind,),
    }


@dataclass
class Builder:
    """Each public method adds the stage of its name, and returns its functions."""

    recipe: Recipe
    creation: list[Step] = field(default_factory=list)
    filled: list[Plane] = field(default_factory=list)
    destruction: list[Step] = field(default_factory=list)

    def _plane(self, name: str, filled: bool = False) -> Plane:
        plane = Plane(name)
        self.creation.append(method("create", plane))
        self.destruction.append(method("destroy", plane))
        if filled:
            self.filled.append(plane)
        return plane

    def _table(self, name: str, length: str) -> None:
        each = Plane(name, "i")
        self.creation.append(Step(Do.MAKE_TABLE, Plane(name), value=length))
        self.creation.append(loop(0, length, method("create", each)))
        self.destruction.append(loop(0, length, method("destroy", each)))
        self.filled.append(Plane(name, "0"))

    def _launch(
        self,
        kernel: str,
        source: Plane,
        target: Plane,
        size: str = "n",
        meant: Plane | None = None,
    ) -> Step:
        launch = Step(Do.LAUNCH, source, target, kernel, size, meant=meant)
        if self.recipe.branch == "no":
            return launch
        fast = replace(launch, name=kernel + "Fast")
        return replace(when("mode == 0", launch), otherwise=(fast,))

    def _exchange(self, fetched: Plane, spare: Plane) -> Steps:
        return {
            "whole": (Step(Do.SWAP_PLANES, fetched, spare),),
            "fields": (method("swapWith", fetched, other=spare),),
            "rebind": (
                method("swapData", fetched, other=spare),
                method("rebind", fetched),
            ),
        }[self.recipe.exchange]

    def _change(self, *steps: Step) -> Steps:
        if self.recipe.change == "direct":
            return steps
        return (Step(Do.CALL_BACK, body=steps),)

    def filter(self) -> dict[str, Steps]:
        return {"apply": (self._launch("blur", self._plane("image", True), OUTPUT),)}

    def chain(self) -> dict[str, Steps]:
        raw, rows = self._plane("raw", True), self._plane("rows")
        return {
            "firstPass": (self._launch("alongRows", raw, rows),),
            "bothPasses": (
                Step(Do.CALL, name="firstPass"),
                self._launch("alongColumns", rows, OUTPUT),
            ),
        }

    def ping_pong(self) -> dict[str, Steps]:
        now, then = self._plane("now", True), self._plane("next")
        step = self._launch("relax", now, then)
        return {"solve": (loop(0, "steps", step, *self._exchange(now, then)),)}

    def single_step(self) -> dict[str, Steps]:
        heat, update = self._plane("heat", True), self._plane("update")
        step = self._launch("diffuse", heat, update)
        return {"advance": (step, *self._exchange(heat, update))}

    def flip(self) -> dict[str, Steps]:
        self._table("pages", "2")
        self.creation.append(assign("page", "0"))
        step = self._launch(
            "evolve", Plane("pages", "page"), Plane("pages", "1 - page")
        )
        return {"tick": (step, assign("page", "1 - page"))}

    def conditional(self) -> dict[str, Steps]:
        self._plane("left", True)
        self._plane("right")
        self.creation.append(assign("side", "0"))
        current, chosen = Plane("current"), Plane("left", on_other_side="right")
        self.destruction.append(Step(Do.UNBIND, current))
        rest = Plane("right", on_other_side="left")
        bind = Step(Do.REBIND, current, value="n", meant=chosen)
        step = self._launch("spread", current, rest, meant=chosen)
        return {"iterate": (loop(0, "steps", bind, step, assign("side", "1 - side")),)}

    def both_written(self) -> dict[str, Steps]:
        even, odd = self._plane("even"), self._plane("odd")
        step = self._launch("measure", even, OUTPUT)
        fills = method("fill", even), method("fill", odd)
        return {"cycle": (loop(0, "steps", *fills, step, *self._exchange(even, odd)),)}

    def ring(self) -> dict[str, Steps]:
        at_least_two = when("slots < 2", assign("slots", "2"))
        self.creation += assign("slots", "depth"), at_least_two, assign("head", "0")
        self._table("frames", "slots")
        after = "(head + 1) % slots"
        step = self._launch("blend", Plane("frames", "head"), Plane("frames", after))
        return {"rotate": (step, assign("head", after))}

    def pyramid(self) -> dict[str, Steps]:
        self.creation.append(assign("height", "depth"))
        self._table("levels", "height")
        step = self._launch("reduce", Plane("levels", "i - 1"), Plane("levels", "i"))
        return {"build": (loop(1, "height", step),)}

    def double_buffer(self) -> dict[str, Steps]:
        front, back = self._plane("front", True), self._plane("back")
        return {
            "submit": self._change(method("fill", back), *self._exchange(front, back)),
            "render": (self._launch("shade", front, OUTPUT),),
        }

    def reload(self) -> dict[str, Steps]:
        weights = self._plane("weights", True)
        return {
            "reload": self._change(
                method("reallocate", weights), method("fill", weights)
            ),
            "evaluate": (self._launch("weigh", weights, OUTPUT),),
        }

    def grow(self) -> dict[str, Steps]:
        work = self._plane("work")
        self.creation.append(assign("capacity", "n"))
        enlarge = method("reallocate", work, "count"), assign("capacity", "count")
        return {
            "process": (
                when("count > capacity", *self._change(*enlarge)),
                method("fill", work, "count"),
                self._launch("sharpen", work, OUTPUT, "count"),
            )
        }

    def _adopt(self, plane: Plane) -> Steps:
        self.destruction.append(Step(Do.UNBIND, plane))
        return Step(Do.COPY_POINTER, plane, INPUT), Step(Do.REBIND, plane, value="n")

    def cache(self) -> dict[str, Steps]:
        cached = Plane("cached")
        renew = Step(Do.IF_POINTERS_DIFFER, cached, INPUT, body=self._adopt(cached))
        return {"convert": (renew, self._launch("scale", cached, OUTPUT, meant=INPUT))}

    def borrow(self) -> dict[str, Steps]:
        source = Plane("source")
        self.creation.append(Step(Do.COPY_POINTER, source, INPUT))
        self.creation.append(Step(Do.BIND, source, value="n"))
        return {
            "setSource": self._change(*self._adopt(source)),
            "sample": (self._launch("gather", source, OUTPUT),),
        }

    def scratch(self) -> dict[str, Steps]:
        planes = first, second = Plane("first"), Plane("second")
        return {
            "transform": (
                *(Step(Do.MAKE_LOCAL, plane) for plane in planes),
                *(method("create", plane) for plane in planes),
                method("fill", first),
                self._launch("lift", first, second),
                self._launch("project", second, OUTPUT),
                *(method("destroy", plane) for plane in planes),
            )
        }


def without_textures(steps: Steps) -> Steps:
    """For a library whose launches each make their own texture."""
    return tuple(
        replace(step, body=without_textures(step.body))
        for step in steps
        if step.does not in (Do.BIND, Do.REBIND, Do.UNBIND, Do.SWAP_HANDLES)
        and (step.does, step.name) != (Do.METHOD, "rebind")
    )


def generate(recipe: Recipe) -> Library:
    builder = Builder(recipe, [assign("n", "size")])
    stages: list[dict[str, Steps]] = [
        getattr(builder, name)()
        for name in (recipe.stage, recipe.second_stage)
        if name != "none"
    ]
    uses = {name: body for stage in stages for name, body in stage.items()}
    creation, destruction = tuple(builder.creation), tuple(builder.destruction)
    filling = tuple(method("fill", plane) for plane in builder.filled)

    functions = {"init": creation + filling}
    set_ups: tuple[tuple[str, ...], ...] = (("init",),)
    if recipe.set_up == "two_ways":
        functions["initBlank"] = creation + tuple(
            Step(Do.FILL, plane, name="memset", value="n") for plane in builder.filled
        )
        set_ups += (("initBlank",),)
    elif recipe.set_up == "two_calls" and filling:
        functions = {"init": creation, "load": filling}
        set_ups = (("init", "load"),)
    elif recipe.set_up == "lazy":
        ensure = when("ready == 0", Step(Do.CALL, name="init"), assign("ready", "1"))
        uses = {name: (ensure, *body) for name, body in uses.items()}
        destruction = (when("ready == 1", *destruction, assign("ready", "0")),)
        set_ups = ((),)
    functions = {**functions, **uses, "shutDown": destruction}

    methods = wrapper_methods(recipe)
    if not recipe.keeps_textures:
        functions = {name: without_textures(body) for name, body in functions.items()}
        methods = {name: without_textures(body) for name, body in methods.items()}
    return Library(recipe, functions, methods, set_ups, tuple(map(tuple, stages)))
