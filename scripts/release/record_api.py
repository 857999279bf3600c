"""Writes a Rust program that uses every public item of a release, with its exact types.

A later version that no longer compiles it has broken the API. The input is rustdoc's JSON:

    RUSTC_BOOTSTRAP=1 cargo rustdoc --lib -- -Z unstable-options --output-format json
    python3 scripts/release/record_api.py target/doc/ninefold.json > tests/release/VERSION/api.rs
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = Any

#: Traits that cannot be named, or that are stated to be no stable API.
UNSTABLE = {"Freeze", "StructuralPartialEq", "UnsafeUnpin", "ValueEnum"}
PRELUDE = "Clone Copy Default Send Sync Unpin Eq PartialEq Ord PartialOrd From TryFrom Into AsRef"
PRELUDE += " Iterator IntoIterator Option Result String Vec Fn FnMut"
ELSEWHERE = {
    "BigUint": "BigUint",
    "Deserialize": "serde::de::DeserializeOwned",
    "Serialize": "serde::Serialize",
}


class Api:
    def __init__(self, document: Json) -> None:
        self.index, self.paths = document["index"], document["paths"]
        self.items = sorted(self.exported(document["root"]), key=lambda item: item["name"])
        self.public = {item["id"] for item in self.items}
        self.own_type = ""

    def item(self, number: int) -> Json:
        return self.index[str(number)]

    def exported(self, number: int) -> Iterator[Json]:
        if str(number) not in self.index:
            return
        inner = self.item(number)["inner"]
        if "module" in inner:
            for child in inner["module"]["items"]:
                yield from self.exported(child)
        elif "use" in inner:
            yield from self.exported(inner["use"]["id"])
        else:
            yield self.item(number)

    def path(self, path: Json) -> str:
        known = self.paths[str(path["id"])]
        crate, module, name = known["path"][0], known["path"][1], known["path"][-1]
        if crate == "ninefold" and path["id"] not in self.public:
            raise LookupError(f"{name} is not public")
        if name == "Deserialize":
            return ELSEWHERE[name]
        if crate != "ninefold" and name not in PRELUDE.split():
            name = ELSEWHERE.get(name, f"std::{module}::{name}")
        return name + self.arguments(path["args"])

    def arguments(self, arguments: Json) -> str:
        match arguments:
            case {"parenthesized": {"inputs": inputs, "output": output}}:
                returns = f" -> {self.type(output)}" if output else ""
                return f"({', '.join(map(self.type, inputs))}){returns}"
            case {"angle_bracketed": {"args": listed, "constraints": constraints}}:
                parts = [each.get("lifetime") or self.type(each["type"]) for each in listed]
                for each in constraints:
                    parts.append(
                        f"{each['name']} = {self.type(each['binding']['equality']['type'])}"
                    )
                return f"<{', '.join(parts)}>" if parts else ""
        return ""

    def bounds(self, bounds: Json) -> str:
        named = (each.get("outlives") or self.path(each["trait_bound"]["trait"]) for each in bounds)
        return " + ".join(named)

    def type(self, of: Json) -> str:
        match of:
            case {"generic": "Self"}:
                return self.own_type
            case {"primitive": name} | {"generic": name}:
                return str(name)
            case {"resolved_path": path}:
                return self.path(path)
            case {"borrowed_ref": {"lifetime": lifetime, "is_mutable": is_mutable, "type": to}}:
                return f"&{lifetime + ' ' if lifetime else ''}{'mut ' * is_mutable}{self.type(to)}"
            case {"slice": element}:
                return f"[{self.type(element)}]"
            case {"array": {"type": element, "len": length}}:
                return f"[{self.type(element)}; {length}]"
            case {"tuple": parts}:
                return f"({', '.join(map(self.type, parts))})"
            case {"function_pointer": {"sig": {"inputs": inputs, "output": output}}}:
                listed = {"inputs": [each for _, each in inputs], "output": output}
                return "fn" + self.arguments({"parenthesized": listed})
            case {"impl_trait": bounds}:
                return f"impl {self.bounds(bounds)}"
        raise ValueError(f"a kind of type that this script does not know: {of}")

    def function(self, item: Json, owner: str = "") -> str:
        function = item["inner"]["function"]
        generics = [
            f"{each['name']}: {self.bounds(each['kind']['type']['bounds'])}"
            for each in function["generics"]["params"]
            if not each["kind"]["type"]["is_synthetic"]
        ]
        inputs, output = function["sig"]["inputs"], function["sig"]["output"]
        types = [self.type(of) for _, of in inputs]
        returns = f" -> {self.type(output)}" if output else ""
        if inputs and inputs[0][0] == "self" and re.search("&(?!')", returns):
            generics.insert(0, "'s")
            types[0] = types[0].replace("&", "&'s ", 1)
            returns = re.sub("&(?!')", "&'s ", returns)
        names = "abcdefgh"[: len(types)]
        typed = ", ".join(f"{name}: {of}" for name, of in zip(names, types, strict=True))
        called = f"<{owner}>::" if owner else "ninefold::"
        head = f"{'const ' * function['header']['is_const']}fn {item['name']}"
        head += f"<{', '.join(generics)}>" if generics else ""
        return f"{head}({typed}){returns} {{ {called}{item['name']}({', '.join(names)}) }}"

    def fields(self, numbers: list[int]) -> dict[str, str]:
        fields = map(self.item, numbers)
        return {field["name"]: self.type(field["inner"]["struct_field"]) for field in fields}

    def struct(self, item: Json) -> Iterator[str]:
        kind = item["inner"]["struct"]["kind"].get("plain")
        if not kind or not (fields := self.fields(kind["fields"])):
            return
        values = ", ".join(f"x.{name}" for name in fields)
        types = ", ".join(fields.values())
        yield f"fn fields(x: {self.own_type}) {{ let _: ({types},) = ({values},); }}"
        if not kind["has_stripped_fields"] and "non_exhaustive" not in item["attrs"]:
            copied = ", ".join(f"{name}: x.{name}" for name in fields)
            yield f"fn literal(x: {self.own_type}) {{ {self.own_type} {{ {copied} }}; }}"

    def enum(self, item: Json) -> Iterator[str]:
        arms = []
        for variant in map(self.item, item["inner"]["enum"]["variants"]):
            name, inner = f"{self.own_type}::{variant['name']}", variant["inner"]["variant"]
            if inner["discriminant"]:
                yield f"const _: () = assert!({name} as i64 == {inner['discriminant']['value']});"
            if inner["kind"] == "plain":
                arms.append(f"{name} => {{}}")
                continue
            fields = self.fields(inner["kind"].get("tuple") or inner["kind"]["struct"]["fields"])
            bound = ", ".join(f"{field}: x_{field}" for field in fields)
            typed = " ".join(f"let _: {of} = x_{field};" for field, of in fields.items())
            arms.append(f"{name} {{ {bound} }} => {{ {typed} }}")
        arms += ["_ => {}"] * ("non_exhaustive" in item["attrs"])
        yield f"fn variants(x: {self.own_type}) {{ match x {{ {' '.join(arms)} }} }}"

    def implementations(self, numbers: list[int]) -> Iterator[str]:
        traits: dict[str, list[str]] = {}
        for block in (self.item(number)["inner"]["impl"] for number in numbers):
            members = [self.item(each) for each in block["items"] if str(each) in self.index]
            if block["trait"] is None:
                yield from self.members(members)
                continue
            name = block["trait"]["path"].split("::")[-1]
            if block["blanket_impl"] or block["is_negative"] or name in UNSTABLE:
                continue
            try:
                bound, subject = self.path(block["trait"]), self.type(block["for"])
            except LookupError:
                continue
            for member in members:
                if "assoc_type" in member["inner"]:
                    equal = (
                        f"{member['name']} = {self.type(member['inner']['assoc_type']['type'])}>"
                    )
                    bound = f"{bound[:-1]}, {equal}" if "<" in bound else f"{bound}<{equal}"
            subject = re.sub("&(?!')", "&'static ", subject.replace("<R>", "<std::fs::File>"))
            traits.setdefault(subject, []).append(re.sub("&(?!')", "&'static ", bound))
        clauses = (f"{subject}: {' + '.join(bounds)}" for subject, bounds in traits.items())
        yield f"fn traits() where {', '.join(clauses)} {{}}"

    def members(self, members: list[Json]) -> Iterator[str]:
        for member in members:
            if "function" in member["inner"]:
                yield self.function(member, self.own_type)
            else:
                of, name = self.type(member["inner"]["assoc_const"]["type"]), member["name"]
                yield f"const {name}: {of} = {self.own_type}::{name};"

    def lines(self) -> Iterator[str]:
        for item in self.items:
            [(kind, inner)] = item["inner"].items()
            if kind == "function":
                yield self.function(item)
            elif kind in ("struct", "enum"):
                # The one generic type is a reader.
                self.own_type = item["name"] + "<std::fs::File>" * len(inner["generics"]["params"])
                own = self.struct(item) if kind == "struct" else self.enum(item)
                yield "const _: () = {"
                yield from (f"    {line}" for line in [*own, *self.implementations(inner["impls"])])
                yield "};"
            elif item["name"] == "Report":
                yield from REPORT.splitlines()
            else:
                raise ValueError(f"a kind of item that this script does not know: {item['name']}")


REPORT = """\
#[derive(serde::Serialize)] struct Own;
impl std::fmt::Display for Own { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str("") } }
impl Report for Own { fn outcome(&self) -> Outcome { Outcome::Done } }
fn report(a: impl Report) -> (Outcome, String, String) { (a.outcome(), a.to_json(), a.to_string()) }
"""  # noqa: E501

if __name__ == "__main__":
    print("// Written by scripts/release/record_api.py. It must compile as it is.")
    print("use ninefold::*;")
    print("\n".join(Api(json.loads(Path(sys.argv[1]).read_text())).lines()))
