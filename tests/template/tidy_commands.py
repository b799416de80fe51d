"""Copies a build's compile commands for clang-tidy, which analyses a file once for each command.

The core, the shelf and the tools are compiled for a dozen games. A file keeps its first command, and
a later one only if that turns on lines of the file, through #if, that no earlier one did.
Most of clang-tidy's time would go to the bodies of cglm's inline functions, whose findings it then
drops, so the commands get a copy of those headers that has only prototypes. For the same reason
only the test of queries reads the compiler's vector intrinsics.
Usage: tidy_commands.py BUILD_FOLDER NEW_FOLDER
"""
import json
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

NAME = "compile_commands.json"


def live_lines(command: dict[str, str]) -> set[int]:
    """The numbers of the file's lines that the preprocessor leaves in."""
    words = shlex.split(command["command"])
    words[words.index("-o") + 1] = "-"
    words[words.index("-c")] = "-E"
    output = subprocess.run(words, cwd=command["directory"], check=True, capture_output=True).stdout
    lines: set[int] = set()
    number, is_own = 0, False
    name = b"/" + Path(command["file"]).name.encode()
    for line in output.splitlines():
        if marker := re.match(rb'# (\d+) "(.*)"', line):
            number, is_own = int(marker[1]), marker[2].endswith(name)
            continue
        if is_own and line.strip():
            lines.add(number)
        number += 1
    return lines


def copy_prototypes(cglm: Path, copy: Path) -> None:
    for header in cglm.rglob("*.h"):
        text = "" if "simd" in header.parts else header.read_text(encoding="utf-8")
        target = copy / header.relative_to(cglm.parent)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(re.sub(r"(?ms)^CGLM_INLINE\s([^{;]*)\{.*?^\}", r"\1;", text), encoding="utf-8")


def commands_by_file(build: Path) -> dict[str, list[dict[str, str]]]:
    """A unity file's command becomes one for each file that it includes."""
    commands: dict[str, list[dict[str, str]]] = {}
    for entry in json.loads((build / NAME).read_text(encoding="utf-8")):
        # Without the precompiled core.h, which has cglm's bodies and would hide a missing #include.
        command = re.sub(r" -Xclang -include(-pch)? -Xclang (\"[^\"]*\"|\S+)", "", entry["command"])
        source = Path(entry["file"])
        files = [entry["file"]]
        if source.parent.name == "Unity":
            files = re.findall(r'#include "(.*)"', source.read_text(encoding="utf-8"))
        for file in files:
            own = f"{command.rpartition(' -c ')[0]} -c {shlex.quote(file)}"
            commands.setdefault(file, []).append({"directory": entry["directory"], "file": file, "command": own})
    return commands


def needed(file: str, commands: list[dict[str, str]]) -> list[dict[str, str]]:
    if len(commands) == 1 or not re.search(r"^#if", Path(file).read_text(encoding="utf-8"), re.MULTILINE):
        return commands[:1]
    covered: set[int] = set()
    kept = []
    with ThreadPoolExecutor() as pool:
        for command, lines in zip(commands, pool.map(live_lines, commands)):
            if not lines <= covered:
                covered |= lines
                kept.append(command)
    return kept


def main(build: Path, copy: Path) -> None:
    copy_prototypes(build / "cglm" / "cglm", copy)
    flag = shlex.quote(f"-isystem{copy.resolve()}")
    kept: list[dict[str, str]] = []
    for file, commands in commands_by_file(build).items():
        flags = flag if file.endswith("/test_query.c") else f"{flag} -DMATCH_PLAIN"
        for command in needed(file, commands):
            kept.append({**command, "command": command["command"].replace(" ", f" {flags} ", 1)})
    (copy / NAME).write_text(json.dumps(kept), encoding="utf-8")


main(Path(sys.argv[1]), Path(sys.argv[2]))
