"""Writes a library's steps as C++ statements."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from generator import BORROWED
from model import INPUT, OTHER, OUTPUT, SELF, Library, Plane, Step, Steps

Lines = list[str]

# These are made by their constructor and released by their destructor.
HOLDERS = {
    "unique_ptr": "std::unique_ptr<Plane>",
    "shared_ptr": "std::shared_ptr<Plane>",
    "virtual": "std::unique_ptr<Image>",
}
FIELDS = {
    "Data": ("float *", "texels", "data()"),
    "Texture": ("cudaTextureObject_t ", "handle", "texture()"),
    "Mirror": ("std::vector<float> ", "mirror", "onHost()"),
}


def block(head: str, body: Iterable[str], tail: str = "}") -> Lines:
    return [head + " {", *("  " + line for line in body), tail]


def capital(name: str) -> str:
    return name[0].upper() + name[1:]


@dataclass
class Statements:
    library: Library

    def is_wrapped(self, plane: Plane) -> bool:
        return self.library.recipe.wrapper != "none" and plane.name not in BORROWED

    def holder(self, plane: Plane, suffix: str = "") -> str:
        return plane.name + suffix + (plane.index and f"[{plane.index}]")

    def field(self, plane: Plane, which: str) -> str:
        wrapper = self.library.recipe.wrapper
        _, member, getter = FIELDS[which]
        if plane in (INPUT, OUTPUT):
            return plane.name
        if plane.on_other_side:
            names = plane.on_other_side, plane.name
            return "side ? " + " : ".join(self.field(Plane(n), which) for n in names)
        if not self.is_wrapped(plane):
            return self.holder(plane, which)
        if wrapper == "struct":
            return f"{self.holder(plane)}.{member}"
        if plane == SELF:
            return member
        if plane == OTHER:
            other = "static_cast<Plane &>(other)" if wrapper == "virtual" else "other"
            return f"{other}.{member}"
        return self.holder(plane) + ("->" if wrapper in HOLDERS else ".") + getter

    def variables(self, plane: Plane) -> list[tuple[str, str]]:
        """The type and name of each variable that holds a part of the plane."""
        if self.is_wrapped(plane):
            return [
                (HOLDERS.get(self.library.recipe.wrapper, "Plane") + " ", plane.name)
            ]
        return [(FIELDS[part][0], plane.name + part) for part in self.parts(plane)]

    def parts(self, plane: Plane) -> list[str]:
        recipe = self.library.recipe
        has = {
            "Data": True,
            "Texture": recipe.texture == "object",
            "Mirror": recipe.fill == "mirror" and plane.name not in BORROWED,
        }
        return [part for part in has if has[part]]

    def bound_memory(self, step: Step) -> str:
        if step.on_mirror:
            return self.field(step.plane, "Mirror") + ".data()"
        return self.field(step.memory, "Data")

    def of(self, steps: Steps) -> Lines:
        return [line for step in steps for line in self.spell(step)]

    def spell(self, step: Step) -> Lines:
        spell = getattr(self, "_" + step.does.name.lower())
        lines: Lines = spell(step, self.field(step.plane, "Data"))
        return lines

    def _allocate(self, step: Step, data: str) -> Lines:
        if self.library.recipe.allocator == "cudaMalloc":
            return [f"cudaMalloc(&{data}, {step.value} * sizeof(float));"]
        return [f"{data} = take({step.value});"]

    def _allocate_on_host(self, step: Step, data: str) -> Lines:
        return [f"{data} = (float *)std::malloc({step.value} * sizeof(float));"]

    def _allocate_mirror(self, step: Step, _: str) -> Lines:
        return [f"{self.field(step.plane, 'Mirror')}.resize({step.value});"]

    def _free(self, _: Step, data: str) -> Lines:
        is_direct = self.library.recipe.allocator == "cudaMalloc"
        return [f"cudaFree({data});" if is_direct else f"giveBack({data});"]

    def _fill(self, step: Step, data: str) -> Lines:
        size = f"{step.value} * sizeof(float)"
        mirror = self.field(step.plane, "Mirror") + ".data()"
        return {
            "memset": [f"cudaMemset({data}, 0, {size});"],
            "upload": [f"cudaMemcpy({data}, host, {size}, cudaMemcpyHostToDevice);"],
            "mirror": [
                f"std::memcpy({mirror}, host, {size});",
                f"cudaMemcpy({data}, {mirror}, {size}, cudaMemcpyHostToDevice);",
            ],
            "kernel": [f"fillRamp({data}, {step.value});"],
        }[step.name]

    def _bind(self, step: Step, _: str) -> Lines:
        arguments = f"({self.bound_memory(step)}, {step.value});"
        if self.library.recipe.texture == "reference":
            return [f"bind{capital(step.plane.name)}{arguments}"]
        return [f"{self.field(step.plane, 'Texture')} = viewOf{arguments}"]

    def _rebind(self, step: Step, data: str) -> Lines:
        if self.library.recipe.texture == "reference":
            return self._bind(step, data)
        return self._unbind(step, data)[:2] + self._bind(step, data)

    def _unbind(self, step: Step, _: str) -> Lines:
        if self.library.recipe.texture == "reference":
            return [f"unbind{capital(step.plane.name)}();"]
        handle = self.field(step.plane, "Texture")
        return [
            "cudaDeviceSynchronize();",
            f"if ({handle}) cudaDestroyTextureObject({handle});",
            f"{handle} = 0;",
        ]

    def _copy_pointer(self, step: Step, data: str) -> Lines:
        return [f"{data} = {self.field(step.other, 'Data')};"]

    def _swap_pointers(self, step: Step, data: str) -> Lines:
        return [f"std::swap({data}, {self.field(step.other, 'Data')});"]

    def _swap_handles(self, step: Step, _: str) -> Lines:
        one, two = (self.field(plane, "Texture") for plane in (step.plane, step.other))
        return [f"std::swap({one}, {two});"]

    def _swap_planes(self, step: Step, _: str) -> Lines:
        pairs = zip(self.variables(step.plane), self.variables(step.other))
        return [f"std::swap({one}, {two});" for (_, one), (_, two) in pairs]

    def _launch(self, step: Step, _: str) -> Lines:
        recipe = self.library.recipe
        arguments = [self.field(step.other, "Data"), step.value]
        if not recipe.keeps_textures:
            arguments.insert(0, self.bound_memory(step))
        elif recipe.texture == "object":
            arguments.insert(0, self.field(step.plane, "Texture"))
        listed = ", ".join(arguments)
        if recipe.launch == "launcher":
            return [f"run{capital(step.name)}({listed});"]
        if recipe.launch == "struct":
            listed = f"Job{{{listed}}}"
        return [f"{step.name}<<<({step.value} + 255) / 256, 256>>>({listed});"]

    def _method(self, step: Step, _: str) -> Lines:
        recipe = self.library.recipe
        if not self.is_wrapped(step.plane):
            return self.of(self.library.inline(step))
        holder = self.holder(step.plane)
        names = self.library.parameters(self.library.methods[step.name])
        arguments = [step.value if name == "count" else name for name in names]
        if step.other.name:
            arguments.insert(0, "*" * (recipe.wrapper in HOLDERS) + step.other.name)
        listed = ", ".join(arguments)
        if recipe.wrapper == "struct":
            return [f"{step.name}Plane({', '.join([holder, *arguments])});"]
        if recipe.wrapper == "class":
            return [f"{holder}.{step.name}({listed});"]
        if step.name == "destroy":
            return [f"{holder}.reset();"]
        if step.name != "create":
            return [f"{holder}->{step.name}({listed});"]
        maker = "make_shared" if recipe.wrapper == "shared_ptr" else "make_unique"
        made = f"std::{maker}<Plane>({listed})"
        if step.plane.index and recipe.table == "vector":
            return [f"{step.plane.name}.push_back({made});"]
        return [f"{holder} = {made};"]

    def _call(self, step: Step, _: str) -> Lines:
        arguments = self.library.parameters(self.library.functions[step.name])
        if self.library.recipe.state == "context":
            arguments.insert(0, "solver")
        return [f"{step.name}({', '.join(arguments)});"]

    def _call_back(self, step: Step, _: str) -> Lines:
        return block("whenIdle([&]", self.of(step.body), "});")

    def _assign(self, step: Step, _: str) -> Lines:
        return [f"{step.name} = {step.value};"]

    def _make_table(self, step: Step, _: str) -> Lines:
        recipe = self.library.recipe
        variables = self.variables(step.plane)
        if recipe.table == "array":
            return [f"if ({step.value} > 16) std::abort();"] * (step.value != "2")
        if recipe.table == "new":
            return [f"{name} = new {of}[{step.value}]();" for of, name in variables]
        if recipe.wrapper in HOLDERS:
            return [f"{step.plane.name}.clear();"]
        return [f"{name}.resize({step.value});" for _, name in variables]

    def _make_local(self, step: Step, _: str) -> Lines:
        return [f"{of}{name}{{}};" for of, name in self.variables(step.plane)]

    def _loop(self, step: Step, _: str) -> Lines:
        head = f"for (int i = {step.start}; i < {step.value}; i++)"
        return block(head, self.of(step.body))

    def _if(self, step: Step, _: str) -> Lines:
        lines = block(f"if ({step.value})", self.of(step.body))
        if step.otherwise:
            lines[-1:] = block("} else", self.of(step.otherwise))
        return lines

    def _if_unbound(self, step: Step, _: str) -> Lines:
        return block(f"if (!{self.field(step.plane, 'Texture')})", self.of(step.body))

    def _if_pointers_differ(self, step: Step, data: str) -> Lines:
        head = f"if ({data} != {self.field(step.other, 'Data')})"
        return block(head, self.of(step.body))
