"""Records what a released command writes, takes and answers, for tests/suite/release.rs.

python3 scripts/release/record_command.py BINARY PUZZLES_WITH_EVERY_RULE tests/release/VERSION
"""

import gzip
import json
import re
import subprocess
import sys
import urllib.request
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import zip_longest
from pathlib import Path
from typing import Any

Json = Any

EASY = "3.1.79.25...6..417....153...9..47..2..43.8.7..8.96.53.7.5.96.4821.5..7.6.4.7.125."
SMALL, OPEN, BROKEN = "1.....2..3.....4", "1.....2..3......", "12..........3..3"
TYPO = ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..9"
WRONG_ENTRY = ".2" + "." * 14

#: Fields whose values no later version may change.
FACTS = "version status exact answer claim se b te_depth valid canon automorphisms rc digits more"

#: A value for each kind of flag that does not list its own.
SAMPLES = {
    "--from": "line",
    "--layout": "samurai",
    "--rules": "diagonal",
    "--regions": "1112132233324444",
    "--entries": OPEN,
    "--marks": OPEN,
    "--part": "1/2",
    "--se": "7..8",
    "--listen": "127.0.0.1",
}

#: Commands whose lines are the same in every version.
LINES = [
    *(f"{job} {SMALL} {OPEN} {BROKEN} 123" for job in ("unique", "count", "convert --to line")),
    f"solve {SMALL} {BROKEN} {EASY}",
    f"solve --all {SMALL} {BROKEN}",
    f"count --limit 5 {'.' * 16}",
    f"rate {EASY} {TYPO}",
    f"canon {EASY}",
    *(f"{job} --csv {EASY} 123" for job in ("unique", "solve", "count", "canon")),
]

#: Commands whose JSON keeps its fields.
OBJECTS = [
    *(f"{job} {EASY}" for job in ("unique", "solve", "count", "rate", "canon", "study", "dedupe")),
    *(
        f"{job} {SMALL}"
        for job in ("explain", "hint", "hint --all", "views", "minimize", "shuffle")
    ),
    *(f"diagnose {puzzle}" for puzzle in (SMALL, OPEN, TYPO)),
    *(f"{job} {SMALL} --entries {WRONG_ENTRY}" for job in ("hint", "diagnose")),
    f"solve --all {OPEN}",
    f"solve --check {EASY}",
    f"count --estimate {OPEN}",
    f"count --part 1/2 {OPEN}",
    f"rate --braids {EASY}",
    f"why r1c2=2 {SMALL}",
    f"hint --level 2 {SMALL}",
    f"shuffle --solutions {SMALL}",
    f"convert --to grid {SMALL}",
    "generate --seed 1 --size 4",
    "techniques singles",
    "techniques x-wing",
    "unique 123",
]

STEPS = {"techniques": "singles", "order": "easiest", "assume_unique": True, "full": True}
ABOUT = {"position": {"entries": "." * 16, "marks": None}, "title": "T", "author": "A"}
ROUTES: list[tuple[str, Json]] = [
    ("catalog", {}),
    ("read", {"input": list(SMALL.encode()), "index": 0, "draw": True, **ABOUT}),
    ("unique", {"input": OPEN, "from": "line", "rules": "diagonal,anti-king", "timeout": 60}),
    ("unique", {"input": OPEN, "regions": "1112132233324444", "level": None}),
    ("solve", {"input": SMALL}),
    ("solve", {"input": OPEN, "all": True, "limit": 2, "offset": 1}),
    ("count", {"input": OPEN, "limit": 2}),
    ("rate", {"input": EASY, "braids": True}),
    ("explain", {"input": SMALL, "draw": True, **STEPS}),
    ("hint", {"input": SMALL, "level": 3, "position": ABOUT["position"], **STEPS}),
    ("hint", {"input": SMALL, "all": True, "draw": True}),
    ("why", {"input": SMALL, "claim": "r1c2=2", "draw": True, **STEPS}),
    ("views", {"input": SMALL}),
    ("diagnose", {"input": OPEN, "draw": True}),
    ("possibilities", {"input": OPEN}),
    ("minimize", {"input": SMALL, "keep_symmetry": True}),
    ("convert", {"input": SMALL, "to": "grid", "with_entries": True, "lossy": True, **ABOUT}),
    *(("print", {"input": SMALL, "to": to, "symbols": "letters"}) for to in ("svg", "png", "pdf")),
    *(("print", {"input": SMALL, "to": to, "steps": True, **STEPS}) for to in ("html", "pdf")),
    ("generate", {"grade": "easy", "size": 4, "rules": "killer", "seed": 1}),
    ("generate", {"size": 4, "layout": "twodoku", "seed": 1}),
    ("lesson", {"technique": "x-wing", "draw": True}),
]

BINARY, EVERY_RULE, FOLDER = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])


def run(*arguments: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([BINARY, *arguments], input=stdin, capture_output=True, text=True)


def save(name: str, rows: Iterable[Json]) -> None:
    texts = (row if isinstance(row, str) else json.dumps(row) for row in rows)
    (FOLDER / name).write_text("".join(text.rstrip("\n") + "\n" for text in texts))


def shape(value: Json) -> Json:
    """The fields and their types. A list has the shape that all of its elements share."""
    if isinstance(value, dict):
        return {name: shape(field) for name, field in value.items()}
    if isinstance(value, list):
        return [reduce(shared, map(shape, value))] if value else []
    return {str: "string", bool: "boolean", int: "number", float: "number"}.get(type(value))


def shared(first: Json, second: Json) -> Json:
    if isinstance(first, dict) and isinstance(second, dict):
        return {name: shared(first[name], second[name]) for name in first if name in second}
    if isinstance(first, list) and isinstance(second, list):
        return [shared(first[0], second[0])] if first and second else first or second
    return first if first == second else None


def answer(report: Json) -> Json:
    facts = {name: report[name] for name in FACTS.split() if name in report}
    return {"shape": shape(report), "facts": facts}


def flags() -> Iterator[str]:
    """Lines of arguments that together hold each flag of each command with each listed value."""
    commands = run("--help").stdout.split("Commands:")[1].split("Options:")[0]
    for command in re.findall(r"^  (?!help)(\w+)", commands, re.MULTILINE):
        entries = re.split(r"\n +(?=(?:-\w, )?--)", run(command, "--help").stdout)[1:]
        choices = []
        for entry in entries:
            found = re.match(r"(?:(-\w), )?(--[\w-]+)( <)?", entry)
            if not found or found[2] == "--help":
                continue
            listed = re.findall(r"^ +- ([\w-]+)", entry, re.MULTILINE)
            for values in re.findall(r"\[possible values: (.*?)\]", entry, re.DOTALL):
                listed += values.replace(",", " ").split()
            values = [f" {value}" for value in listed or [SAMPLES.get(found[2], "4")]]
            values = values if found[3] else [""]
            choices.append([found[2] + value for value in values])
            choices[-1] += [found[1] + values[0]] if found[1] else []
        for row in zip_longest(*choices or [[]]):
            yield " ".join([command, *filter(None, row)])


def variants() -> dict[str, str]:
    """A small puzzle for each rule that can be generated, and for other shapes."""
    kinds = {
        rule: ["--size", "4", "--rules", rule] for rule in post("catalog", {})["generated_rules"]
    }
    kinds["twodoku"] = ["--size", "4", "--layout", "twodoku"]
    made = {}
    for name, options in kinds.items():
        options += ["--seed", "1", "--timeout", "20"]
        text = (
            run("generate", *options).stdout or run("generate", *options[2:], "--size", "6").stdout
        )
        if text:
            made[name] = text
    return made


def reports(small: dict[str, str]) -> Iterator[str]:
    for puzzle in (SMALL, OPEN, BROKEN):
        for job in ("explain", "hint", "hint --all", "why r1c2=2", "why r1c2-2", "diagnose"):
            if (job, puzzle) != ("hint --all", BROKEN):
                yield run(*job.split(), "--json", puzzle).stdout
    for job in ("explain", "hint", "diagnose"):
        yield run(job, "--json", SMALL, "--entries", WRONG_ENTRY).stdout
    yield run("diagnose", "--json", TYPO).stdout
    for text in small.values():
        yield run("explain", "--json", stdin=text).stdout
    for line in run("techniques", "--json").stdout.splitlines():
        yield run("techniques", json.loads(line)["id"], "--json").stdout


def post(route: str, request: Json) -> Json:
    with urllib.request.urlopen(f"{ADDRESS}api/v1/{route}", json.dumps(request).encode()) as reply:
        return json.load(reply)


def record() -> None:
    small = variants()
    sources = [
        EVERY_RULE.read_text(),
        *small.values(),
        "0123456789ABCDEF" + "." * 240,
        "12341..4" + "1234" * 14,
    ]
    texts = [run("convert", "--to", "ninefold", stdin=source).stdout for source in sources]
    game = ["--entries", WRONG_ENTRY, "--marks", "1...1234.23." + "1234" * 13]
    texts.append(run("convert", "--to", "ninefold", SMALL, *game).stdout)
    assert all(texts), texts
    text = "\n".join(texts)
    (FOLDER / "puzzles.txt").write_text(text)
    count = text.count("ninefold 1\n")
    save("puzzles.jsonl", (post("read", {"input": text, "index": index}) for index in range(count)))

    stored = list(reports(small))
    (FOLDER / "reports.jsonl.gz").write_bytes(gzip.compress("".join(stored).encode(), mtime=0))
    verdicts = [json.loads(run("verify", "--json", stdin=report).stdout) for report in stored]
    save(
        "verdicts.jsonl",
        ({name: each[name] for name in ("valid", "complete")} for each in verdicts),
    )

    proved = {"unique": SMALL, "multiple": OPEN, "none": BROKEN}
    proved |= {name: small[name] for name in PROVED_RULES}
    for name, puzzle in proved.items():
        run("unique", "--proof", str(FOLDER / "proofs" / name), stdin=puzzle)

    save("flags.txt", flags())
    ran = ((line, run(*line.split())) for line in LINES)
    save(
        "lines.jsonl", ({"command": c, "status": r.returncode, "stdout": r.stdout} for c, r in ran)
    )
    ran = ((line, run(*line.split(), "--json")) for line in OBJECTS)
    save(
        "objects.jsonl",
        (
            {"command": c, "status": r.returncode, **answer(json.loads(r.stdout.splitlines()[0]))}
            for c, r in ran
        ),
    )
    save("routes.jsonl", ({"route": r, "request": q, **answer(post(r, q))} for r, q in ROUTES))


#: Rules whose proofs are kept.
PROVED_RULES = ["killer", "greater-than", "consecutive", "jigsaw", "sandwich", "arrow", "renban"]

with subprocess.Popen([BINARY, "serve", "--no-open", "--port", "0"], stdout=subprocess.PIPE) as own:
    try:
        assert own.stdout
        ADDRESS = own.stdout.readline().decode().strip()
        record()
    finally:
        own.kill()
