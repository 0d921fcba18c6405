"""Slips that a programmer might make. Only the simulation says which do harm."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from generator import BORROWED, method
from model import OUTPUT, Do, Library, Step, Steps, walk

# Gives what may stand in place of a step.
Slip = Callable[[Library, Step], Iterator[Steps]]


def write_source(_: Library, step: Step) -> Iterator[Steps]:
    if step.does is Do.LAUNCH:
        yield (replace(step, other=step.memory),)


def fetch_target(_: Library, step: Step) -> Iterator[Steps]:
    if step.does is Do.LAUNCH and step.other != OUTPUT and not step.meant:
        yield (replace(step, plane=step.other),)


def copy_for_swap(_: Library, step: Step) -> Iterator[Steps]:
    if step.does is Do.SWAP_POINTERS:
        yield (replace(step, does=Do.COPY_POINTER),)


def swap_pointers_only(_: Library, step: Step) -> Iterator[Steps]:
    if step.does is Do.SWAP_PLANES:
        yield (method("swapData", step.plane, other=step.other),)
    elif step.does is Do.SWAP_HANDLES:
        yield ()


def skip_rebind(_: Library, step: Step) -> Iterator[Steps]:
    if step.does is Do.REBIND or step.name == "rebind":
        yield ()


def bind_once(library: Library, step: Step) -> Iterator[Steps]:
    if step.does is Do.LAUNCH and not library.recipe.keeps_textures:
        yield (replace(step, binds_once=True),)
    elif step.does is Do.REBIND and library.recipe.texture == "object":
        yield (Step(Do.IF_UNBOUND, step.plane, body=(replace(step, does=Do.BIND),)),)
    elif step.does is Do.IF_POINTERS_DIFFER and library.recipe.texture == "object":
        yield (Step(Do.IF_UNBOUND, step.plane, body=step.body),)


def allocate_on_host(_: Library, step: Step) -> Iterator[Steps]:
    if step.does is Do.ALLOCATE:
        yield (replace(step, does=Do.ALLOCATE_ON_HOST),)


def bind_mirror(library: Library, step: Step) -> Iterator[Steps]:
    binds = (Do.BIND, Do.REBIND) if library.recipe.keeps_textures else (Do.LAUNCH,)
    has_mirror = library.recipe.fill == "mirror" and step.plane.name not in BORROWED
    if has_mirror and step.does in binds:
        yield (replace(step, on_mirror=True),)


def skip_fill(_: Library, step: Step) -> Iterator[Steps]:
    if step.does is Do.FILL or step.name == "fill":
        yield ()


def skip_bind(_: Library, step: Step) -> Iterator[Steps]:
    if step.does is Do.BIND:
        yield ()


def free_early(_: Library, step: Step) -> Iterator[Steps]:
    if step.does is Do.METHOD and step.name == "fill":
        yield step, method("freeData", step.plane)


def unbind_early(library: Library, step: Step) -> Iterator[Steps]:
    if step.does is Do.METHOD and step.name == "fill" and library.recipe.keeps_textures:
        yield step, method("dropTexture", step.plane)


SLIPS: dict[str, Slip] = {
    slip.__name__: slip
    for slip in (
        write_source,
        fetch_target,
        copy_for_swap,
        swap_pointers_only,
        skip_rebind,
        bind_once,
        allocate_on_host,
        bind_mirror,
        skip_fill,
        skip_bind,
        free_early,
        unbind_early,
    )
}
# Few libraries offer a chance for these, so they are taken more readily.
STALE_SLIPS = ("swap_pointers_only", "skip_rebind", "bind_once")


def mutants(library: Library, slip: str) -> Iterator[Library]:
    """The library with that slip, in each place where it can be made."""

    def variants(steps: Steps) -> Iterator[Steps]:
        for at, step in enumerate(steps):
            changes = list(SLIPS[slip](library, step))
            changes += [(replace(step, body=new),) for new in variants(step.body)]
            changes += [
                (replace(step, otherwise=new),) for new in variants(step.otherwise)
            ]
            for change in changes:
                yield steps[:at] + change + steps[at + 1 :]

    for name, body in library.functions.items():
        for new in variants(body):
            yield replace(library, functions={**library.functions, name: new})
    steps = [step for body in library.functions.values() for step in walk(body)]
    for name, body in library.methods.items():
        if any(step.does is Do.METHOD and step.name == name for step in steps):
            for new in variants(body):
                yield replace(library, methods={**library.methods, name: new})
