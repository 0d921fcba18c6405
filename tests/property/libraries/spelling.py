"""Writes a library as CUDA sources and headers."""

from __future__ import annotations

import re
from collections import defaultdict

import support_code
from model import INPUT, OTHER, OUTPUT, PARAMETERS, SELF, Do, Library, Plane, Step, walk
from simulation import Call
from statements import FIELDS, HOLDERS, Lines, Statements, block, capital

Files = dict[str, str]

FOLDERS = {
    "memory": "src/util",
    "plane": "src/core",
    "kernels": "src/gpu",
    "setup": "src/api",
    "solver": "src/solver",
}


def with_includes(lines: Lines, first: str) -> str:
    text = "\n".join(lines) + "\n"
    needed = {name for word, name in support_code.HEADERS.items() if word in text}
    includes = [f"#include <{name}>\n" for name in sorted(needed)]
    return "".join([first, *includes, "\n", text])


class Speller:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.recipe = library.recipe
        self.statements = Statements(library)
        self.steps = [s for body in library.functions.values() for s in walk(body)]
        self.header: Lines = []
        self.parts: dict[str, Lines] = defaultdict(list)

    def files(self) -> Files:
        self.add_support()
        if self.recipe.wrapper != "none":
            self.add_wrapper()
        self.add_kernels()
        self.add_functions()
        sources: dict[str, Lines] = defaultdict(list)
        for part, lines in self.parts.items():
            path = {
                "one_file": "src/solver.cu",
                "files": f"src/{part}.cu",
                "folders": f"{FOLDERS[part]}/{part}.cu",
            }[self.recipe.layout]
            sources[path] += lines
        top = "#pragma once\n#include <cuda_runtime.h>\n"
        return {"include/solver.h": with_includes(self.header, top)} | {
            path: with_includes(lines, '#include "solver.h"\n')
            for path, lines in sources.items()
        }

    def define(self, part: str, head: str, body: Lines) -> None:
        self.header.append(head + ";")
        self.parts[part] += block(head, body)

    def add_support(self) -> None:
        def add(code: str, *heads: str) -> None:
            self.parts["memory"] += code.splitlines()
            self.header += [head + ";" for head in heads]

        if self.recipe.texture.startswith("object"):
            add(support_code.VIEW, "cudaTextureObject_t viewOf(const float *, int)")
        if self.recipe.fill == "kernel":
            add(support_code.RAMP, "void fillRamp(float *, int)")
        if any(step.does is Do.CALL_BACK for step in self.steps):
            add(support_code.WHEN_IDLE, "void whenIdle(const std::function<void()> &)")
        if code := support_code.ALLOCATORS.get(self.recipe.allocator):
            add(code, "float *take(int)", "void giveBack(float *)")

    def add_wrapper(self) -> None:
        wrapper = self.recipe.wrapper
        parts = [FIELDS[part] for part in self.statements.parts(SELF)]
        fields = [f"{of}{name}{{}};" for of, name, _ in parts]
        if wrapper == "struct":
            self.header += block("struct Plane", fields, "};")
        # The methods in front of which `virtual` or `override` may stand.
        heads = {
            f"{of}{'&' * (name == 'mirror')}{getter}": f" {{ return {name}; }}"
            for of, name, getter in parts
        }
        special: Lines = []
        called = {step.name for step in self.steps if step.does is Do.METHOD}
        for name, steps in self.library.methods.items():
            if name not in called:
                continue
            body = self.statements.of(steps)
            parameters = [PARAMETERS[p] + p for p in self.library.parameters(steps)]
            if any(step.other == OTHER for step in steps):
                other = "Image &other" if wrapper == "virtual" else "Plane &other"
                parameters.insert(0, other)
            listed = ", ".join(parameters)
            if wrapper == "struct":
                listed = ", ".join(["Plane &self", *parameters])
                self.define("plane", f"void {name}Plane({listed})", body)
            elif wrapper in HOLDERS and name in ("create", "destroy"):
                head = f"Plane({listed})" if name == "create" else "~Plane()"
                special.append(head + ";")
                self.parts["plane"] += block(f"Plane::{head}", body)
            else:
                heads[f"void {name}({listed})"] = ";"
                self.parts["plane"] += block(f"void Plane::{name}({listed})", body)
        if wrapper == "struct":
            return
        title, mark = "class Plane", ""
        if wrapper == "virtual":
            title, mark = "class Plane : public Image", " override"
            pure = ["virtual ~Image() {}", *(f"virtual {head} = 0;" for head in heads)]
            self.header += block("struct Image", pure, "};")
        public = special + [head + mark + rest for head, rest in heads.items()]
        self.header += class_text(title, public, fields)

    def add_kernels(self) -> None:
        recipe = self.recipe
        part = "kernels" if recipe.launch == "launcher" else "solver"
        if recipe.texture == "reference":
            for name in self.planes():
                self.parts[part].append(f"static texture<float> {name}Reference;")
                bind = (
                    f"cudaBindTexture(0, {name}Reference, in, count * sizeof(float));"
                )
                head = f"void bind{capital(name)}(const float *in, int count)"
                self.define(part, head, [bind])
                unbind = f"cudaUnbindTexture({name}Reference);"
                self.define(part, f"void unbind{capital(name)}()", [unbind])
        parameters = ["float *out", "int count"]
        if recipe.texture.startswith("object"):
            parameters.insert(0, "cudaTextureObject_t view")
        if recipe.launch == "struct":
            self.parts[part] += block("struct Job", [p + ";" for p in parameters], "};")
        for step in self.steps:
            if step.does is Do.LAUNCH:
                self.add_kernel(part, step, ", ".join(parameters))

    def add_kernel(self, part: str, launch: Step, parameters: str) -> None:
        recipe = self.recipe
        job = "job." if recipe.launch == "struct" else ""
        owner = launch.plane.name if recipe.keeps_textures else launch.name
        reference = owner + "Reference"
        uses_object = recipe.texture.startswith("object")
        fetch = (
            f"tex1Dfetch<float>({job}view" if uses_object else f"tex1Dfetch({reference}"
        )
        if recipe.texture == "reference_a_call":
            self.parts[part].append(f"static texture<float> {reference};")
        self.parts[part] += block(
            f"__global__ void {launch.name}({'Job job' if job else parameters})",
            [
                "int i = blockIdx.x * blockDim.x + threadIdx.x;",
                f"if (i < {job}count)",
                f"  {job}out[i] = {fetch}, i) + {fetch}, i > 0 ? i - 1 : 0);",
            ],
        )
        if recipe.launch != "launcher":
            return
        arguments = "view, " * uses_object + "out, count"
        body = [f"{launch.name}<<<(count + 255) / 256, 256>>>({arguments});"]
        if not recipe.keeps_textures:
            parameters = "const float *in, float *out, int count"
            bind = f"cudaBindTexture(0, {reference}, in, count * sizeof(float));"
            release = [f"cudaUnbindTexture({reference});"]
            if uses_object:
                bind = "cudaTextureObject_t view = viewOf(in, count);"
                release = [
                    "cudaDeviceSynchronize();",
                    "cudaDestroyTextureObject(view);",
                ]
            if not launch.binds_once:
                body = [bind, *body, *release]
            elif uses_object:
                body = ["static " + bind, *body]
            else:
                once = block("if (!isBound)", [bind, "isBound = true;"])
                body = ["static bool isBound = false;", *once, *body]
        self.define(part, f"void run{capital(launch.name)}({parameters})", body)

    def planes(self) -> list[str]:
        named = {plane.name for s in self.steps for plane in (s.plane, s.other)}
        return sorted(named - {"", INPUT.name, OUTPUT.name})

    def state(self) -> dict[str, str]:
        """The declaration of each variable that outlives a call."""
        declared = {s.name: f"int {s.name}" for s in self.steps if s.does is Do.ASSIGN}
        made = {(step.does, step.plane.name) for step in self.steps}
        for plane in self.planes():
            if (Do.MAKE_LOCAL, plane) in made:
                continue
            for of, name in self.statements.variables(Plane(plane)):
                tables = {
                    "array": f"{of}{name}[16]",
                    "new": f"{of}*{name}",
                    "vector": f"std::vector<{of.strip()}> {name}",
                }
                is_table = (Do.MAKE_TABLE, plane) in made
                declared[name] = tables[self.recipe.table] if is_table else of + name
        return declared

    def add_functions(self) -> None:
        kind, state = self.recipe.state, self.state()
        members = [declaration + "{};" for declaration in state.values()]
        set_up = "solver" if kind == "static" else "setup"
        if kind == "static":
            self.parts["solver"] += [f"static {each};" for each in state.values()]
        elif kind == "extern":
            self.header += [f"extern {each};" for each in state.values()]
            self.parts[set_up] += [each + ";" for each in state.values()]
        elif kind == "context":
            self.header += block("struct Solver", members, "};")
            if self.recipe.set_up != "constructor":
                self.define(set_up, "Solver *newSolver()", ["return new Solver;"])

        public: Lines = []
        uses = {name for stage in self.library.uses for name in stage}
        for name, steps in self.library.functions.items():
            part = "solver" if name in uses else set_up
            body = self.statements.of(steps)
            parameters = [PARAMETERS[p] + p for p in self.library.parameters(steps)]
            listed = ", ".join(parameters)
            constructs = self.recipe.set_up == "constructor" and name == "init"
            if kind == "class":
                result, head = "void ", f"{name}({listed})"
                if self.recipe.set_up == "constructor" and name not in uses:
                    result, head = (
                        "",
                        f"Solver({listed})" if constructs else "~Solver()",
                    )
                is_private = self.recipe.set_up == "lazy" and name == "init"
                (members if is_private else public).append(f"{result}{head};")
                self.parts[part] += block(f"{result}Solver::{head}", body)
            elif kind == "context":
                member = rf"(?<![.>])\b({'|'.join(state)})\b"
                body = [re.sub(member, r"solver->\1", line) for line in body]
                head = f"void {name}({', '.join(['Solver *solver', *parameters])})"
                if constructs:
                    head = f"Solver *newSolver({listed})"
                    body = ["Solver *solver = new Solver;", *body, "return solver;"]
                self.define(
                    part, head, body + ["delete solver;"] * (name == "shutDown")
                )
            else:
                self.define(part, f"void {name}({listed})", body)
        if kind == "class":
            self.header += class_text("class Solver", public, members)


def class_text(title: str, public: Lines, private: Lines) -> Lines:
    return [
        *block(title, private, "public:"),
        *("  " + line for line in public),
        "};",
    ]


def spell(library: Library) -> Files:
    return Speller(library).files()


def spell_demo(library: Library, order: tuple[Call, ...]) -> Files:
    """A `main` that makes these calls, in a file of its own."""
    kind, constructs = library.recipe.state, library.recipe.set_up == "constructor"
    body = support_code.DEMO_BUFFERS.splitlines()
    start = {"class": "Solver solver{};", "context": "Solver *solver = newSolver{};"}
    if kind in start and not constructs:
        body.append(start[kind].format("()" * (kind == "context")))
    for call in (*order, Call("shutDown", {})):
        pointers = {"host": "host", "input": "inputs[{}]", "output": "output"}
        arguments = [pointers.get(k, "{}").format(v) for k, v in call.arguments.items()]
        listed = f"({', '.join(arguments)})"
        if constructs and call.function == "init":
            body.append(start[kind].format(listed))
        elif kind == "context":
            body.append(f"{call.function}({', '.join(['solver', *arguments])});")
        elif kind != "class":
            body.append(f"{call.function}{listed};")
        elif not (constructs and call.function == "shutDown"):
            body.append(f"solver.{call.function}{listed};")
    main = block("int main()", [*body, "return cudaDeviceSynchronize();"])
    return {"demo/main.cu": with_includes(main, '#include "solver.h"\n')}
