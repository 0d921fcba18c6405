#!/usr/bin/env python3
"""`texture-tidy --lsp`, with a client of our own and with Neovim."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import unquote

from lsp_client import Client, Message, framed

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
HEADER = """texture<float> tex;
__global__ void copy(float *out) { out[0] = tex1Dfetch(tex, 0); }
"""
USER = """#include "t.cuh"
void run(float *in, float *out) {
  /* note */ cudaBindTexture(0, tex, in, 64);
  copy<<<1, 1>>>(out);
}
"""
MIGRATE = "--checks=-*,texture-legacy-reference"
EVERYWHERE = {"start": {"line": 0, "character": 0}, "end": {"line": 99, "character": 0}}


def edited(text: str, edits: list[Message]) -> str:
    units = text.encode("utf-16-le")
    lines = re.split("(?<=\n)", text)

    def offset(at: Message) -> int:
        before = "".join(lines[: at["line"]]).encode("utf-16-le")
        return len(before) + 2 * int(at["character"])

    for each in reversed(edits):
        start, end = offset(each["range"]["start"]), offset(each["range"]["end"])
        units = units[:start] + each["newText"].encode("utf-16-le") + units[end:]
    return units.decode("utf-16-le")


def apply(edit: Message, encoding: str = "utf-8") -> None:
    """As an editor would that saves at once."""
    by_uri = dict(edit.get("changes", {}))
    for each in edit.get("documentChanges", []):
        if each.get("kind") == "create":
            Path(unquote(each["uri"].removeprefix("file://"))).touch(exist_ok=False)
        else:
            by_uri[each["textDocument"]["uri"]] = each["edits"]
    for uri, edits in by_uri.items():
        file = Path(unquote(uri.removeprefix("file://")))
        text = file.read_bytes().decode(encoding)
        file.write_bytes(edited(text, edits).encode(encoding))


def actions(client: Client, file: Path) -> list[Message]:
    params = {"textDocument": {"uri": file.as_uri()}, "range": EVERYWHERE}
    reply = client.call("textDocument/codeAction", params | {"context": {}})
    return list(reply["result"])


def contents(folder: Path) -> dict[str, bytes]:
    return {each.name: each.read_bytes() for each in folder.iterdir()}


def rules(diagnostics: list[Message]) -> list[str]:
    return [each["code"] for each in diagnostics]


class InFolder(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="my größe ")
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name).resolve()
        self.heat = Path(shutil.copy(HEAT, self.root))

    def start(self, *options: str, root: Path | None = None, **more: object) -> Client:
        client = Client([BINARY, *options], root or self.root, more)
        self.addCleanup(lambda: self.assertEqual(client.close(), 0))
        return client


class Protocol(InFolder):
    def setUp(self) -> None:
        super().setUp()
        self.client = self.start("--stdio")

    def ask_for_fixes(self, number: int) -> Message:
        params = {
            "textDocument": {"uri": self.heat.as_uri()},
            "range": EVERYWHERE,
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
        action, _ = self.client.receive(lambda each: each.get("id") == 101)["result"]
        [change] = action["edit"]["documentChanges"]
        self.assertEqual(change["textDocument"]["version"], self.client.version)
        self.assertEqual(change["edits"][0]["range"]["start"]["line"], 18)

    def test_a_wrong_configuration_is_shown(self) -> None:
        (self.root / ".texture-tidy").write_text("Checks: [")
        self.client.open(self.heat)
        shown = self.client.receive(lambda each: "method" in each)
        self.assertEqual(shown["method"], "window/showMessage")
        self.assertIn(".texture-tidy", shown["params"]["message"])

    def test_each_invalid_message_gets_its_error(self) -> None:
        start = b'{"jsonrpc":"2.0","id":7,'
        for data, code, number in [
            (framed(b"{"), -32700, None),
            (framed(b""), -32700, None),
            (framed(b"[" * 1_000_000), -32700, None),
            (b"Content-Length: many\r\n\r\n{}", -32700, None),
            (b"Content-Length: 99999999999\r\n\r\n", -32700, None),
            (b'Content-Length: 2\r\n\r\n{"too":"long"}', -32700, None),
            (framed(b"[]"), -32600, None),
            (b"content-length:4\r\nContent-Type: x\r\n\r\nnull", -32600, None),
            (framed(b'{"id":7,"method":"shutdown"}'), -32600, 7),
            (framed(b'{"jsonrpc":"2.0","id":[],"method":"shutdown"}'), -32600, None),
            (framed(start + b'"method":1}'), -32600, 7),
            (framed(start + b'"method":"initialize","params":{}}'), -32600, 7),
            (framed(start + b'"method":"\xff"}'), -32601, 7),
            (framed(start + b'"method":"textDocument/hover"}'), -32602, 7),
            (framed(start + b'"method":"textDocument/codeAction"}'), -32602, 7),
            (framed(start + b'"method":"workspace/executeCommand"}'), -32602, 7),
        ]:
            # A stray reply and a bad notification get no answer.
            self.client.send({"id": 7, "result": 1}, {"method": "textDocument/didOpen"})
            self.client.write(data)
            reply = self.client.receive(lambda _: True)
            self.assertEqual(
                (reply["error"]["code"], reply["id"]), (code, number), data[:80]
            )
        self.client.open(self.heat)
        self.assertEqual(len(self.client.diagnostics(self.heat)), 1)

    def test_requests_out_of_turn_are_refused(self) -> None:
        methods = ["shutdown", "initialize", "shutdown", "textDocument/hover"]
        messages: list[Message] = [{"id": 1, "method": each} for each in methods]
        ended = subprocess.run(
            [BINARY, "--lsp"],
            input=b"".join(
                framed(json.dumps({"jsonrpc": "2.0", **each}).encode())
                for each in [*messages, {"method": "exit"}]
            ),
            capture_output=True,
            check=True,
        )
        self.assertEqual(re.findall(rb"-32\d+", ended.stdout), [b"-32002", b"-32600"])

    def test_no_edit_follows_a_change_that_was_lost(self) -> None:
        self.client.open(self.heat)
        change = self.client.edit(self.heat, "")
        change["params"]["contentChanges"] = [{"text": None}]
        self.client.send(change)
        self.assertEqual(actions(self.client, self.heat), [])
        self.client.send(self.client.edit(self.heat, HEAT.read_text()))
        self.assertEqual(len(actions(self.client, self.heat)), 2)

    def test_a_change_of_a_range_counts_utf16(self) -> None:
        self.heat.write_text(KERNEL, "utf-8")
        self.client.open(self.heat)
        change = self.client.edit(self.heat, "in")
        change["params"]["contentChanges"][0]["range"] = {
            "start": {"line": 6, "character": 29},
            "end": {"line": 6, "character": 32},
        }
        self.client.send(change)
        self.assertEqual(
            rules(self.client.diagnostics(self.heat)), ["texture-write-read"]
        )

    def test_it_asks_to_hear_of_closed_files(self) -> None:
        able = {"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}}
        client = self.start(capabilities=able)
        [asked] = client.receive(lambda _: True)["params"]["registrations"]
        self.assertEqual(asked["method"], "workspace/didChangeWatchedFiles")
        main, kernel = self.root / "app/main.cpp", self.root / "app/kernel.cu"
        main.parent.mkdir()
        main.write_text(MAIN)
        kernel.write_text(KERNEL, "utf-8")
        client.open(kernel)
        self.assertEqual(client.diagnostics(kernel), [])
        main.write_text(MAIN.replace("(a, b)", "(a, a)"))
        changes = [{"uri": main.as_uri(), "type": 2}]
        client.notify(asked["method"], {"changes": changes})
        self.assertEqual(rules(client.diagnostics(kernel)), ["texture-write-read"])


class Edits(InFolder):
    """A migration, asked for in an open header, which edits a closed source."""

    def setUp(self) -> None:
        super().setUp()
        self.project = self.root / "project"
        self.project.mkdir()
        self.header, self.user = self.project / "t.cuh", self.project / "run.cu"
        self.header.write_text(HEADER)
        self.user.write_text(USER)

    def open_header(self, **more: object) -> Client:
        client = self.start(MIGRATE, root=self.project, **more)
        client.open(self.header)
        return client

    def as_fix_leaves_it(self) -> dict[str, bytes]:
        copy = shutil.copytree(self.project, self.root / "copy")
        command = [BINARY, MIGRATE, "--fix", "."]
        subprocess.run(command, cwd=copy, capture_output=True, check=True)
        fixed = contents(copy)
        shutil.rmtree(copy)
        self.assertNotEqual(fixed["run.cu"], self.user.read_bytes())
        return fixed

    def assert_migrates(
        self, client: Client, header: Path, encoding: str = "utf-8"
    ) -> None:
        wanted = self.as_fix_leaves_it()
        fix, _ = actions(client, header)
        apply(fix["edit"], encoding)
        self.assertEqual(contents(self.project), wanted)

    def test_a_closed_file_changes_unannounced(self) -> None:
        client = self.open_header()
        self.assertEqual(len(actions(client, self.header)), 2)
        self.user.write_text("// pulled\nint unrelated;\n" + USER)
        self.assert_migrates(client, self.header)

    def test_the_new_file_has_appeared(self) -> None:
        client = self.open_header()
        actions(client, self.header)
        for name, content in self.as_fix_leaves_it().items():
            if not (self.project / name).exists():
                (self.project / name).write_bytes(content)
        self.assert_migrates(client, self.header)

    def test_unknown_columns_wait_until_the_file_is_open(self) -> None:
        self.user.write_text(USER.replace("note", "\u65e5\u672c"), "shift-jis")
        client = self.open_header(
            capabilities={
                "workspace": {"workspaceEdit": {"resourceOperations": ["create"]}},
                "textDocument": {"codeAction": {"disabledSupport": True}},
            }
        )
        fix, _ = actions(client, self.header)
        self.assertNotIn("edit", fix)
        self.assertIn("'run.cu' is not UTF-8", fix["disabled"]["reason"])
        client.open(self.user, "shift-jis")
        self.assert_migrates(client, self.header, "shift-jis")

    def test_other_lines_may_have_any_encoding(self) -> None:
        self.user.write_text("// \u65e5\u672c\n" + USER, "shift-jis", newline="\r\n")
        self.assert_migrates(self.open_header(), self.header, "shift-jis")

    def test_a_byte_order_mark_is_no_column_of_a_closed_file(self) -> None:
        self.user.write_text(USER.replace("note", "\U0001f600"), "utf-16")
        client = self.open_header()
        wanted = self.as_fix_leaves_it()["run.cu"].decode("utf-16")
        [edits] = [
            each["edits"]
            for each in actions(client, self.header)[0]["edit"]["documentChanges"]
            if each.get("textDocument", {}).get("uri") == self.user.as_uri()
        ]
        self.assertEqual(edited(self.user.read_text("utf-16"), edits), wanted)
        self.user.write_text(USER, "utf-16-le")
        [left] = actions(client, self.header)
        self.assertIn("suppress", left["title"])

    def test_the_server_creates_what_the_editor_cannot(self) -> None:
        able = {"applyEdit": True, "workspaceEdit": {"documentChanges": True}}
        client = self.open_header(capabilities={"workspace": able})
        stale, _ = actions(client, self.header)
        self.user.write_text("\n" + USER)
        refused = client.call("workspace/executeCommand", stale["command"])
        self.assertEqual(refused["error"]["code"], -32801)
        wanted = self.as_fix_leaves_it()
        fix, _ = actions(client, self.header)
        self.assertNotIn("edit", fix)
        client.send(
            {"id": 99, "method": "workspace/executeCommand", "params": fix["command"]}
        )
        asked = client.receive(lambda each: each.get("method") == "workspace/applyEdit")
        self.assertNotIn('"create"', json.dumps(asked))
        apply(asked["params"]["edit"])
        self.assertEqual(contents(self.project), wanted)

    def test_a_plain_editor_gets_plain_edits_and_no_half_fix(self) -> None:
        [suppress] = actions(self.open_header(capabilities={}), self.header)
        self.assertEqual(list(suppress["edit"]), ["changes"])
        apply(suppress["edit"])
        self.assertIn("NOLINT", self.header.read_text())

    def test_a_second_folder(self) -> None:
        (self.root / "first").mkdir()
        folders = [
            {"uri": (self.root / each).as_uri()} for each in ("first", "project")
        ]
        self.assert_migrates(self.open_header(workspaceFolders=folders), self.header)

    def test_a_folder_that_is_added(self) -> None:
        (self.root / "first").mkdir()
        client = self.start(MIGRATE, root=self.root / "first")
        client.open(self.header)
        self.assertEqual(client.diagnostics(self.header), [])
        event = {"added": [{"uri": self.project.as_uri()}], "removed": []}
        client.notify("workspace/didChangeWorkspaceFolders", {"event": event})
        self.assert_migrates(client, self.header)

    def test_a_root_behind_a_link(self) -> None:
        (self.root / "link").symlink_to("project")
        client = self.start(MIGRATE, root=self.root / "link")
        client.open(self.header)
        self.assert_migrates(client, self.header)

    def test_a_file_behind_a_link(self) -> None:
        (self.root / "link").symlink_to("project")
        header, user = self.root / "link/t.cuh", self.root / "link/run.cu"
        client = self.start(MIGRATE, root=self.project)
        client.open(header)
        client.open(user)
        changes = actions(client, header)[0]["edit"]["documentChanges"]
        for version, file in enumerate([header, user], start=1):
            self.assertIn(
                {"uri": file.as_uri(), "version": version},
                [each.get("textDocument") for each in changes],
            )
        self.assert_migrates(client, header)


class Suppression(InFolder):
    def test_the_comment_silences_and_keeps_the_code(self) -> None:
        client = self.start()
        client.open(self.heat)
        start = KERNEL[: KERNEL.index("  /* ")]
        # The launch's line before and after, with @ for the launch and $ for its rule.
        for before, after in [
            ("@;", "@; // NOLINT($)"),
            ("@;\r", "@; // NOLINT($)\r"),
            ("@; // why", "@; // why NOLINT($)"),
            ("@; // NOLINT(other): why", "@; // NOLINT(other, $): why"),
            ("@; /* NOLINT() */", "@; /* NOLINT($) */"),
            ("// NOLINTNEXTLINE(a )\n@;", "// NOLINTNEXTLINE(a, $ )\n@;"),
            ('@; (void)"NOLINT(a)";', '@; (void)"NOLINT(a)"; // NOLINT($)'),
            ("@;\\\n(void)0;", "@; /* NOLINT($) */\\\n(void)0;"),
            ("@; // a \\\n// b", "@; /* NOLINT($) */ // a \\\n// b"),
            ("@; /* a\nb */", "@; /* NOLINT($) */ /* a\nb */"),
            ('@; (void)R"(a\nb)";', '@; (void) /* NOLINT($) */R"(a\nb)";'),
            ("#define GO \\\n@\nGO;", "#define GO \\\n@\nGO; // NOLINT($)"),
        ]:
            before, after = (
                start
                + each.replace("@", "shift<<<1, 256>>>(in)").replace(
                    "$", "texture-write-read"
                )
                + "\n}\n"
                for each in (before, after)
            )
            client.send(client.edit(self.heat, before))
            [action] = actions(client, self.heat)
            [change] = action["edit"]["documentChanges"]
            self.assertEqual(edited(before, change["edits"]), after)
            client.send(client.edit(self.heat, after))
            self.assertEqual(client.diagnostics(self.heat), [], after)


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
