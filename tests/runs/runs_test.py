#!/usr/bin/env python3
"""`--runs`: one project through the checker and the sanitizer.

`Recorded` reads the reports in recorded/. `OnGpu` makes them anew, and copies
them to TEXTURE_TIDY_RECORD if that is set.
"""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
BINARY = os.environ["TEXTURE_TIDY"]
MODES = ("usual", "rare", "aliased")
STRICT = "--warnings-as-errors=*"


class Recorded(unittest.TestCase):
    reports = HERE / "recorded"

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name, "a checkout")
        shutil.copytree(HERE / "project", self.root)
        for mode in MODES:
            shutil.copy(self.reports / f"{mode}.json", self.root)
        self.source = self.root / "src/app.cu"

    def check(self, *words: str) -> "subprocess.CompletedProcess[str]":
        return subprocess.run(
            [BINARY, "--source-root=.", "src", *words],
            cwd=self.root,
            capture_output=True,
            text=True,
            check=False,
        )

    def report(self, *modes: str) -> Any:
        runs = [f"--runs={mode}.json" for mode in modes]
        return json.loads(self.check("--format=json", *runs).stdout)

    def answers(self, report: Any) -> dict[str, tuple[str, str]]:
        lines = self.source.read_text().splitlines()
        return {
            lines[each["line"] - 1].split("// ")[1]: (each["verdict"], each["runs"])
            for each in report["launches"]
        }

    def edit_report(self, **changes: Any) -> None:
        path = self.root / "usual.json"
        path.write_text(json.dumps({**json.loads(path.read_text()), **changes}))

    def refusal(self) -> str:
        result = self.check("--runs=usual.json")
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        return result.stderr

    def test_each_launch_gets_its_answer(self) -> None:
        report = self.report("usual")
        self.assertEqual(
            self.answers(report),
            {
                "faulty": ("finding", "finding"),
                "clean": ("clean", "clean"),
                "unchecked": ("unchecked", "clean"),
                "rare": ("unchecked", "never"),
            },
        )
        self.assertEqual(
            [(f["rule"], f["line"], f["confirmed"]) for f in report["findings"]],
            [("texture-write-read", 27, True), ("analysis-incomplete", 33, False)],
        )
        summary = self.check("--runs=usual.json").stderr
        self.assertIn("1 clean, 1 clean in these runs, 1 faulty, 1 unchecked", summary)
        self.assertIn("never ran (add a test for each):\n  src/app.cu:33:", summary)

    def test_a_strict_gate_passes_once_each_open_launch_has_run(self) -> None:
        self.check("--write-baseline=b.json", "--checks=-analysis-incomplete")
        gate = (STRICT, "--baseline=b.json", "--runs=usual.json")
        self.assertEqual(self.check(*gate).returncode, 1)
        self.assertEqual(self.check(*gate, "--runs=rare.json").returncode, 0)

    def test_a_finding_that_only_a_run_has_is_shown(self) -> None:
        report = self.report("usual", "aliased", "aliased")
        self.assertEqual(self.answers(report)["unchecked"], ("finding", "finding"))
        faults = [f for f in report["findings"] if f["rule"] == "texture-write-read"]
        self.assertEqual([f["line"] for f in faults], [27, 30])
        self.assertEqual(
            (faults[1]["impact"], faults[1]["function"]), ("wrong", "main")
        )

    def test_a_launch_that_the_run_left_unchecked_stays_open(self) -> None:
        sites = json.loads((self.root / "usual.json").read_text())["sites"]
        for site in sites:
            site["launches"]["unchecked"] = 1
        self.edit_report(sites=sites)
        answers = self.answers(self.report("usual", "rare"))
        self.assertEqual(answers["unchecked"], ("unchecked", "unchecked"))

    def test_other_sources_are_refused(self) -> None:
        self.source.write_text(self.source.read_text().replace("<3>", "<0>"))
        self.assertIn("made from another text of 'src/app.cu'", self.refusal())

    def test_sources_that_the_run_is_unsure_of_are_refused(self) -> None:
        self.edit_report(sources=[{"file": "src/app.cu", "reason": "unreadable"}])
        self.assertIn("'src/app.cu' was built (unreadable)", self.refusal())

    def test_another_project_is_refused(self) -> None:
        self.edit_report(sources=[{"file": "/other/main.cu", "sha256": "0"}])
        self.assertIn("names no file of this project", self.refusal())

    def test_a_run_with_fewer_rules_is_refused(self) -> None:
        self.edit_report(checks=["texture-write-read"])
        self.assertIn("made without 'texture-in-place'", self.refusal())

    def test_other_files_are_refused(self) -> None:
        for text, reason in [
            ("", "it is empty"),
            ("{", "it is not JSON"),
            ('{"sites": 1}', "not made by 'texture-sanitizer --format=json'"),
        ]:
            (self.root / "usual.json").write_text(text)
            self.assertIn(reason, self.refusal())


class OnGpu(Recorded):
    @classmethod
    def setUpClass(cls) -> None:
        sanitizer = os.environ.get("TEXTURE_SANITIZER")
        gpus = shutil.which("nvidia-smi") and subprocess.getoutput("nvidia-smi -L")
        if not sanitizer or not gpus or not gpus.startswith("GPU"):
            raise unittest.SkipTest("it needs a GPU and the sanitizer")
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.reports = Path(folder.name, "project")
        shutil.copytree(HERE / "project", cls.reports)
        nvcc = os.environ.get("NVCC", "nvcc")
        build = [nvcc, "-g", "-lineinfo", "src/app.cu", "lib/choose.cu", "-o", "app"]
        subprocess.run(build, cwd=cls.reports, check=True)
        for mode in MODES:
            run = [sanitizer, "--format=json", f"--log-file={mode}.json", "./app", mode]
            subprocess.run(run, cwd=cls.reports, check=True)
            if into := os.environ.get("TEXTURE_TIDY_RECORD"):
                text = (cls.reports / f"{mode}.json").read_text()
                Path(into, f"{mode}.json").write_text(text.replace(folder.name, "/ci"))


if __name__ == "__main__":
    unittest.main()
