"""The editor's side of `texture-tidy --lsp`, for the benchmark and the tests."""

import json
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

Message = dict[str, Any]


def framed(body: bytes) -> bytes:
    return b"Content-Length: %d\r\n\r\n" % len(body) + body


class Client:
    def __init__(
        self, command: Sequence[str | Path], root: Path, more: Message | None = None
    ) -> None:
        """`more` adds to the parameters of `initialize`."""
        self.process = subprocess.Popen(
            [*command, "--lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.requests = 0
        self.version = 0
        edits = {"documentChanges": True, "resourceOperations": ["create"]}
        able = {"workspace": {"workspaceEdit": edits}}
        usual = {"rootUri": root.as_uri(), "capabilities": able}
        self.call("initialize", usual | (more or {}))
        self.notify("initialized", {})

    def send(self, *messages: Message) -> None:
        """In one write, so that the server finds them all waiting."""
        bodies = [json.dumps({"jsonrpc": "2.0", **each}) for each in messages]
        self.write(b"".join(framed(each.encode()) for each in bodies))

    def write(self, data: bytes) -> None:
        assert self.process.stdin
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def receive(self, is_wanted: Callable[[Message], bool]) -> Message:
        """Drops the messages before the wanted one."""
        assert self.process.stdout
        while header := self.process.stdout.readline():
            self.process.stdout.readline()
            size = int(header.split(b":")[1])
            message: Message = json.loads(self.process.stdout.read(size))
            if is_wanted(message):
                return message
        raise OSError("the language server has ended")

    def notify(self, method: str, params: Message) -> None:
        self.send({"method": method, "params": params})

    def call(self, method: str, params: Message) -> Message:
        self.requests += 1
        self.send({"id": self.requests, "method": method, "params": params})
        return self.receive(lambda message: message.get("id") == self.requests)

    def open(self, file: Path, encoding: str = "utf-8") -> None:
        self.version += 1
        text = file.read_bytes().decode(encoding, errors="replace")
        document = {"uri": file.as_uri(), "languageId": "cuda", "text": text}
        self.notify(
            "textDocument/didOpen",
            {"textDocument": {**document, "version": self.version}},
        )

    def edit(self, file: Path, text: str) -> Message:
        """The message that says so, not yet sent."""
        self.version += 1
        return {
            "method": "textDocument/didChange",
            "params": {
                "textDocument": {"uri": file.as_uri(), "version": self.version},
                "contentChanges": [{"text": text}],
            },
        }

    def diagnostics(self, file: Path) -> list[Message]:
        """The next ones that are published for the file."""
        message = self.receive(
            lambda each: each.get("params", {}).get("uri") == file.as_uri()
        )
        return list(message["params"]["diagnostics"])

    def close(self) -> int:
        self.call("shutdown", {})
        self.notify("exit", {})
        self.process.communicate()
        return self.process.returncode
