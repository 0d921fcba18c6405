#!/usr/bin/env python3
"""`texture-tidy --lsp`, with a client of our own and with Neovim."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from lsp_client import Client, Message

HERE = Path(__file__).resolve().parent
HEAT = HERE.parent.parent / "examples/heat.cu"
BINARY = os.environ["TEXTURE_TIDY"]

KERNEL = """texture<float> source;
__global__ void shift(float *out) {
  out[threadIdx.x] = tex1Dfetch(source, threadIdx.x + 1);
}
void run(float *in, float *out) {
  cudaBindTexture(0, source, in, 4096);
  /* \U0001f600 */ shift<<<1, 256>>>(out);
}
"""
MAIN = """#include <cuda_runtime.h>
void run(float *, float *);
int main() {
  float *a, *b;
  cudaMalloc(&a, 4096), cudaMalloc(&b, 4096), cudaMemset(a, 0, 4096);
  run(a, b);
}
"""


def rules(diagnostics: list[Message]) -> list[str]:
    return [each["code"] for each in diagnostics]


class InFolder(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="my größe ")
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name).resolve()
        self.heat = Path(shutil.copy(HEAT, self.root))


class Protocol(InFolder):
    def setUp(self) -> None:
        super().setUp()
        self.client = Client([BINARY], self.root)
        self.addCleanup(lambda: self.assertEqual(self.client.close(), 0))

    def ask_for_fixes(self, number: int) -> Message:
        whole = {
            "start": {"line": 0, "character": 0},
            "end": {"line": 99, "character": 0},
        }
        params = {
            "textDocument": {"uri": self.heat.as_uri()},
            "range": whole,
            "context": {"diagnostics": []},
        }
        return {"id": number, "method": "textDocument/codeAction", "params": params}

    def test_an_unsaved_edit_shows_in_another_file(self) -> None:
        main, kernel = self.root / "app/main.cpp", self.root / "app/gpu/kernel.cu"
        kernel.parent.mkdir(parents=True)
        main.write_text(MAIN)
        kernel.write_text(KERNEL, "utf-8")
        self.client.open(main)
        self.assertEqual(self.client.diagnostics(main), [])
        self.client.send(self.client.edit(main, MAIN.replace("(a, b)", "(a, a)")))
        [found] = self.client.diagnostics(kernel)
        self.assertEqual(found["code"], "texture-write-read")
        self.assertEqual(found["range"]["start"], {"line": 6, "character": 11})
        notes = {each["location"]["uri"] for each in found["relatedInformation"]}
        self.assertEqual(notes, {main.as_uri(), kernel.as_uri()})
        self.client.send(self.client.edit(main, MAIN))
        self.assertEqual(self.client.diagnostics(kernel), [])

    def test_it_outlives_a_crash_of_the_parser(self) -> None:
        self.client.open(self.heat)
        self.client.diagnostics(self.heat)
        self.client.send(self.client.edit(self.heat, "#pragma clang __debug crash\n"))
        [found] = self.client.diagnostics(self.heat)
        self.assertIn("the parser crashed", found["message"])
        self.client.send(self.client.edit(self.heat, HEAT.read_text()))
        self.assertEqual(
            rules(self.client.diagnostics(self.heat)), ["texture-stale-binding"]
        )

    def test_only_the_latest_edit_is_answered(self) -> None:
        self.client.open(self.heat)
        self.client.diagnostics(self.heat)
        faulty = HEAT.read_text()
        self.client.send(
            self.client.edit(self.heat, faulty), self.client.edit(self.heat, "")
        )
        self.assertEqual(self.client.diagnostics(self.heat), [])

    def test_a_request_waits_for_the_check_unless_it_is_cancelled(self) -> None:
        self.client.open(self.heat)
        self.client.send(
            self.client.edit(self.heat, "\n" + HEAT.read_text()),
            self.ask_for_fixes(100),
            self.ask_for_fixes(101),
            {"method": "$/cancelRequest", "params": {"id": 100}},
        )
        cancelled = self.client.receive(lambda each: each.get("id") == 100)
        self.assertEqual(cancelled["error"]["code"], -32800)
        [action] = self.client.receive(lambda each: each.get("id") == 101)["result"]
        [change] = action["edit"]["documentChanges"]
        self.assertEqual(change["textDocument"]["version"], self.client.version)
        self.assertEqual(change["edits"][0]["range"]["start"]["line"], 18)

    def test_a_wrong_configuration_is_shown(self) -> None:
        (self.root / ".texture-tidy").write_text("Checks: [")
        self.client.open(self.heat)
        shown = self.client.receive(lambda each: "method" in each)
        self.assertEqual(shown["method"], "window/showMessage")
        self.assertIn(".texture-tidy", shown["params"]["message"])


@unittest.skipUnless(shutil.which("nvim"), "Neovim is not installed")
class Neovim(InFolder):
    def test_it_shows_explains_and_fixes_a_finding(self) -> None:
        session = subprocess.run(
            [
                "nvim",
                "--clean",
                "--headless",
                "-n",
                "heat.cu",
                "-S",
                HERE / "session.lua",
            ],
            cwd=self.root,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=200,
            check=False,
        )
        self.assertEqual(
            session.stdout.splitlines(),
            [
                "17:5 texture-stale-binding",
                "# texture-stale-binding",
                "    cudaBindTexture(0, heat, now, 1024);",
                "no findings",
            ],
            session.stderr,
        )
        self.assertEqual(self.heat.read_bytes(), HEAT.read_bytes())


if __name__ == "__main__":
    unittest.main()
