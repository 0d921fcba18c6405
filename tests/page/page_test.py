#!/usr/bin/env python3
"""`--format=html`, as headless Chromium shows it."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from browser import Browser, find_chromium

ROOT = Path(__file__).resolve().parents[2]
BINARY = os.environ["TEXTURE_TIDY"]
HEAT = (ROOT / "examples/heat.cu").read_text()
MIXED = """texture<float> t;
float *choose(float *, float *);
__global__ void own(float *o) { o[threadIdx.x] = tex1Dfetch(t, threadIdx.x); }
__global__ void next(float *o) { o[threadIdx.x] = tex1Dfetch(t, threadIdx.x + 1); }
int main() {
  float *a, *b;
  cudaMalloc(&a, 4096), cudaMalloc(&b, 4096), cudaMemset(a, 0, 4096);
  cudaBindTexture(0, t, a, 4096);
  own<<<1, 256>>>(a);
  next<<<1, 256>>>(a); // COMMENT
  next<<<1, 256>>>(choose(a, b));
}
"""


class Page(unittest.TestCase):
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        if not (program := find_chromium()):
            raise unittest.SkipTest("Chromium is not installed")
        cls.browser = Browser(program)
        cls.addClassCleanup(cls.browser.close)

    def show(
        self, text: str, *options: str, name: str = "a.cu", scheme: str = "light"
    ) -> None:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_text(text)
            command = [BINARY, "--format=html", "--output=a.html", *options, "."]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            self.browser.open(Path(folder, "a.html"), scheme)

    def tearDown(self) -> None:
        self.browser.evaluate("0")
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        self.assertEqual(self.browser.seen("Log.entryAdded"), [])
        requests = self.browser.seen("Network.requestWillBeSent")
        self.assertEqual([each["type"] for each in requests], ["Document"])

    def texts(self, selector: str) -> list[str]:
        elements = f"[...document.querySelectorAll('{selector}')]"
        return list(self.browser.evaluate(f"{elements}.map((e) => e.textContent)"))

    def test_counts_keep_the_impacts_apart(self) -> None:
        self.show(MIXED)
        self.assertEqual(
            dict(zip(self.texts("dt"), self.texts("dd"))),
            {
                "wrong": "1",
                "fragile": "1",
                "clean launches": "0",
                "faulty launches": "2",
                "unchecked launches": "1",
            },
        )
        self.assertEqual(self.texts("summary .tag"), ["wrong", "fragile"])

    def test_steps_stand_under_their_lines(self) -> None:
        self.show(HEAT)
        under = "[...document.querySelectorAll('.line + .remark')]"
        pairs = self.browser.evaluate(
            f"{under}.map((e) => [e.previousSibling.textContent, e.textContent])"
        )
        self.assertIn(
            [
                "18    std::swap(now, next);",
                "3 'now' changes here, and the texture does not follow it",
            ],
            pairs,
        )

    def test_a_story_marks_the_hazard(self) -> None:
        self.show(HEAT)
        self.browser.press("2")
        self.assertEqual(
            self.texts(".story b"),
            [
                "Allocated: 'now', device memory",
                "Written",
                "Bound",
                "Fetched and written by 'diffuse'",
                "The pointer changes",
            ],
        )
        self.assertEqual(
            self.texts(".story > .wrong code"), ["diffuse<<<1, 256>>>(next);"]
        )

    def test_an_unchecked_launch_has_its_cause_and_cure(self) -> None:
        self.show(MIXED)
        self.browser.press("3")
        [cause] = self.texts("details")
        self.assertRegex(cause, "1 launch.*'choose'.*What to do: pass .*next a.cu:11")

    def test_it_works_by_keyboard(self) -> None:
        self.show(MIXED)
        self.browser.press("j", "j", "Enter")
        self.assertEqual(len(self.texts("details[open] .body")), 2)
        self.browser.press("/", *"own", "Escape")
        self.assertEqual(self.texts("summary .tag"), ["fragile"])
        self.browser.press("4")
        self.assertEqual(self.texts("summary .tag"), ["faulty"])
        self.browser.press("1", "/", "Tab", "w")
        self.assertEqual(self.texts("#status"), ["Showing 0 of 0."])

    def test_it_follows_the_colour_scheme(self) -> None:
        def brightness(scheme: str) -> list[int]:
            self.show(HEAT, scheme=scheme)
            style = "getComputedStyle(document.body)"
            return [
                self.browser.evaluate(f"parseInt({style}.{part}.slice(4))")
                for part in ("backgroundColor", "color")
            ]

        page, ink = brightness("light")
        self.assertGreater(page, ink + 128)
        page, ink = brightness("dark")
        self.assertGreater(ink, page + 128)

    def test_users_text_stays_text(self) -> None:
        markup = "</script><!--<img src=x onerror=document.title=1>&amp;"
        name = "<b>'\"</script><img src=y>.cu"
        self.show(MIXED.replace("COMMENT", markup), name=name)
        self.assertIn(markup, "".join(self.texts(".line")))
        for view in "1234":
            self.browser.press(view)
            self.assertIn(name, self.texts("summary .place")[0])
            self.assertEqual(self.texts("img"), [])

    def test_thousands_of_findings_come_in_parts(self) -> None:
        call = "cudaArray_t a; cudaMallocArray(&a, &rgb, 8, 8);"
        self.show(
            "const cudaChannelFormatDesc rgb = {8, 8, 8, 0};\n"
            + "".join(f"void f{n}() {{ {call} }}\n" for n in range(5000))
        )
        self.assertEqual(self.texts("#status"), ["Showing 100 of 5000."])
        self.browser.press(*"j" * 101)
        self.assertEqual(self.texts("#status"), ["Showing 200 of 5000."])
        self.browser.press("/", *"a.cu:4999")
        self.assertEqual(len(self.texts("details")), 1)


if __name__ == "__main__":
    unittest.main()
