#!/usr/bin/env python3
"""Makes this example's three .glb files. Usage: make_models.py FOLDER"""
import json
import math
import struct
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

Vector = tuple[float, float, float]
Weights = Callable[[Vector], dict[int, float]]
Pose = dict[str, Vector]  # Degrees of pitch, yaw and roll for each joint. "lift" moves the hips.

PLAIN, PAINTED, METAL, GLOWING = range(4)
MATERIALS = [
    {"name": "plain", "pbrMetallicRoughness": {"metallicFactor": 0}},
    {"name": "paint0", "pbrMetallicRoughness": {"metallicFactor": 0}},
    {"name": "metal", "pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.25}},
    {"name": "glow", "pbrMetallicRoughness": {"metallicFactor": 0}, "emissiveFactor": [1, 0.6, 0.2]},
]


def rotation(pitch: float, yaw: float, roll: float = 0) -> list[float]:
    """A quaternion that rolls about Z, then pitches about X, then yaws about Y."""
    (sx, cx), (sy, cy), (sz, cz) = [
        (math.sin(math.radians(a) / 2), math.cos(math.radians(a) / 2)) for a in (pitch, yaw, roll)]
    return [cy * sx * cz + sy * cx * sz, sy * cx * cz - cy * sx * sz,
            cy * cx * sz - sy * sx * cz, cy * cx * cz + sy * sx * sz]


class Mesh:
    """Triangles, by material. A vertex is a position, a normal, a colour and its weights."""

    def __init__(self) -> None:
        self.vertices: dict[int, dict[tuple[Any, ...], int]] = {}
        self.indices: dict[int, list[int]] = {}

    def lathe(self, at: Vector, profile: Sequence[tuple[float, float]], color: int, material: int = PLAIN,
              sides: int = 12, squash: float = 1, smooth: bool = True, arc: tuple[float, float] = (0, 360),
              weights: Weights = lambda point: {}) -> None:
        """Spins (radius, height) pairs about Y. The outside is on the right of the profile."""
        linear = tuple(round(255 * ((color >> shift & 255) / 255) ** 2.2) for shift in (16, 8, 0))
        vertices = self.vertices.setdefault(material, {})
        for ring in range(len(profile) - 1):
            for side in range(sides):
                for up, along in ((0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0)):
                    radius, height = profile[ring + up]
                    low = profile[max(ring + up - 1, 0) if smooth else ring]
                    high = profile[min(ring + up + 1, len(profile) - 1) if smooth else ring + 1]
                    angle, facing = [math.radians(arc[0] + (arc[1] - arc[0]) * (side + part) / sides)
                                     for part in (along, along if smooth else 0.5)]
                    point = (at[0] + radius * math.sin(angle), at[1] + height,
                             at[2] + squash * radius * math.cos(angle))
                    out = high[1] - low[1]
                    normal = (out * math.sin(facing), low[0] - high[0], out * math.cos(facing) / squash)
                    unit = tuple(round(n / math.hypot(*normal), 5) for n in normal)
                    vertex = (tuple(round(n, 4) for n in point), unit, linear, tuple(weights(point).items()))
                    self.indices.setdefault(material, []).append(vertices.setdefault(vertex, len(vertices)))

    def ball(self, at: Vector, radius: float, tall: float, color: int, rings: int = 6, **more: Any) -> None:
        angles = [math.pi * i / rings for i in range(rings + 1)]
        self.lathe(at, [(radius * math.sin(a), -tall * math.cos(a)) for a in angles], color, **more)

    def post(self, at: Vector, radius: float, height: float, color: int, **more: Any) -> None:
        self.lathe(at, [(0, 0), (radius, 0), (radius, height), (0, height)], color, smooth=False, **more)


class File:
    def __init__(self) -> None:
        self.data = b""
        self.json: dict[str, Any] = {"asset": {"version": "2.0"}, "scene": 0, "materials": MATERIALS}

    def add(self, kind: str, item: dict[str, Any]) -> int:
        self.json.setdefault(kind, []).append(item)
        return len(self.json[kind]) - 1

    def accessor(self, rows: Sequence[Sequence[float]], code: str = "f", **more: Any) -> int:
        packed = b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows)
        view = self.add("bufferViews", {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(packed)})
        self.data += packed + bytes(-len(packed) % 4)
        return self.add("accessors", {
            "bufferView": view, "componentType": {"B": 5121, "H": 5123, "f": 5126}[code], "count": len(rows),
            "type": {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}[len(rows[0])], **more})

    def bounded(self, rows: Sequence[Sequence[float]]) -> int:
        return self.accessor(rows, min=[min(c) for c in zip(*rows)], max=[max(c) for c in zip(*rows)])

    def mesh(self, mesh: Mesh) -> int:
        primitives = []
        for material, vertices in mesh.vertices.items():
            points, normals, colors, weights = zip(*vertices)
            attributes = {"POSITION": self.bounded(points), "NORMAL": self.accessor(normals),
                          "COLOR_0": self.accessor([(*c, 255) for c in colors], "B", normalized=True)}
            if weights[0]:
                padded = [(*pairs, *[(0, 0)] * 3)[:4] for pairs in weights]
                attributes["JOINTS_0"] = self.accessor([[j for j, _ in pairs] for pairs in padded], "B")
                attributes["WEIGHTS_0"] = self.accessor([[w for _, w in pairs] for pairs in padded])
            indices = self.accessor([[i] for i in mesh.indices[material]], "H")
            primitives.append({"attributes": attributes, "indices": indices, "material": material})
        return self.add("meshes", {"primitives": primitives})

    def node(self, name: str, at: Sequence[float] = (0, 0, 0), **more: Any) -> int:
        return self.add("nodes", {"name": name, "translation": [round(n, 4) for n in at], **more})

    def save(self, path: Path) -> None:
        children = {child for node in self.json["nodes"] for child in node.get("children", [])}
        self.add("scenes", {"nodes": [i for i in range(len(self.json["nodes"])) if i not in children]})
        self.add("buffers", {"byteLength": len(self.data)})
        text = json.dumps(self.json, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        path.write_bytes(struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(self.data), len(text), b"JSON")
                         + text + struct.pack("<I4s", len(self.data), b"BIN") + self.data)


# Each joint's parent, and its place in the model.
JOINTS: dict[str, tuple[str, Vector]] = {
    "hips": ("", (0, 0.58, 0)), "spine": ("hips", (0, 0.7, 0)), "head": ("spine", (0, 1.08, 0)),
    "cape": ("spine", (0, 1.04, -0.14))}
for _side, _x in (("l", 1), ("r", -1)):
    JOINTS |= {f"arm.{_side}": ("spine", (0.31 * _x, 1, 0)),
               f"forearm.{_side}": (f"arm.{_side}", (0.31 * _x, 0.79, 0)),
               f"hand.{_side}": (f"forearm.{_side}", (0.31 * _x, 0.58, 0)),
               f"leg.{_side}": ("hips", (0.12 * _x, 0.55, 0)),
               f"shin.{_side}": (f"leg.{_side}", (0.12 * _x, 0.3, 0))}


def follows(upper: str, lower: str = "", height: float = 0, spread: float = 0.16) -> Weights:
    """Weights that pass from one joint to another round a height."""
    def weights(point: Vector) -> dict[int, float]:
        share = min(max((point[1] - height) / spread + 0.5, 0), 1) if lower else 1
        pairs = ((upper, share), (lower, 1 - share))
        return {list(JOINTS).index(name): weight for name, weight in pairs if weight > 0}
    return weights


def squire_mesh() -> Mesh:
    mesh = Mesh()
    body, head = follows("spine", "hips", 0.7, 0.25), follows("head")
    mesh.lathe((0, 0, 0), [(0, 0.46), (0.28, 0.44), (0.23, 0.62), (0.23, 0.74), (0.27, 0.92), (0.2, 1.06), (0, 1.1)],
               0xffffff, PAINTED, squash=0.8, weights=body)
    mesh.post((0, 0.62, 0), 0.245, 0.08, 0x60402c, squash=0.82, weights=body)
    mesh.ball((0, 0.66, 0.2), 0.055, 0.055, 0xffd050, 3, sides=6, material=METAL, weights=body)
    cape = [(0.36, 0.4), (0.32, 0.62), (0.28, 0.85), (0.2, 1.08)]
    for profile in (cape, cape[::-1]):
        mesh.lathe((0, 0, -0.05), profile, 0xffffff, PAINTED, sides=5, squash=0.75, arc=(120, 240),
                   weights=follows("spine", "cape", 0.95, 0.3))
    mesh.ball((0, 1.33, 0), 0.3, 0.28, 0xffc8a0, weights=head)
    mesh.lathe((0, 1.38, 0), [(0, 0), (0.38, 0), (0.33, 0.06), (0.29, 0.18), (0.17, 0.29), (0, 0.33)], 0xc8d4e8,
               METAL, weights=head)
    mesh.lathe((0, 1.1, 0), [(0.31, 0), (0.335, 0.14), (0.33, 0.3)], 0xa8b4cc, METAL, 8, arc=(65, 295), weights=head)
    mesh.ball((0, 1.76, -0.1), 0.07, 0.15, 0xffffff, 4, sides=8, squash=3.4, material=PAINTED, weights=head)
    mesh.ball((0, 1.24, 0.29), 0.05, 0.04, 0xf09880, 3, sides=6, weights=head)
    for side, x in (("l", 1), ("r", -1)):
        arm, leg = follows(f"arm.{side}", f"forearm.{side}", 0.79), follows(f"leg.{side}", f"shin.{side}", 0.3)
        mesh.ball((0.115 * x, 1.31, 0.265), 0.034, 0.055, 0x282038, 3, sides=6, weights=head)
        mesh.ball((0.3 * x, 1, 0), 0.125, 0.11, 0xc8d4e8, 4, sides=8, material=METAL, weights=arm)
        mesh.lathe((0.31 * x, 0, 0), [(0.07, 0.6 + 0.08 * i) for i in range(6)], 0x6c7490, sides=8, weights=arm)
        mesh.ball((0.31 * x, 0.58, 0), 0.095, 0.095, 0x80543c, 4, sides=8, weights=follows(f"hand.{side}"))
        mesh.lathe((0.12 * x, 0, 0), [(0.085, 0.08 + 0.09 * i) for i in range(6)], 0x484c68, sides=8, weights=leg)
        mesh.ball((0.12 * x, 0.085, 0.04), 0.11, 0.09, 0x80543c, 4, sides=8, squash=1.5, weights=leg)
    return mesh


def stride(phase: float, reach: float, lean: float) -> Pose:
    swing = math.sin(2 * math.pi * phase)
    pose: Pose = {"lift": (0, reach / 700 * (math.cos(4 * math.pi * phase) - 0.4), 0),
                  "hips": (lean / 2, -reach / 6 * swing, 0), "spine": (lean / 2, reach / 3 * swing, 0),
                  "head": (-lean, -reach / 6 * swing, 0),
                  "cape": (8 + 3 * lean + reach / 6 * math.sin(4 * math.pi * phase), 0, 0)}
    for side, x in (("l", 1), ("r", -1)):
        knee = 1.5 * reach * max(0.15 + x * math.cos(2 * math.pi * phase), 0)
        pose |= {f"leg.{side}": (-reach * swing * x - lean, 0, 0), f"shin.{side}": (knee, 0, 0),
                 f"arm.{side}": (0.8 * reach * swing * x, 0, 14 * x), f"forearm.{side}": (-25 - 3 * lean, 0, 0)}
    return pose


def idle(phase: float) -> Pose:
    breath = math.sin(2 * math.pi * phase)
    return stride(0, 0, 0) | {"lift": (0, 0.01 * breath - 0.01, 0), "spine": (2 * breath, 0, 0),
                              "head": (-2 * breath, 8 * math.cos(2 * math.pi * phase), 0)}


def chop(phase: float) -> Pose:
    """The arm goes up until 0.4, and is down by 0.6."""
    raised = math.sin(min(phase / 0.4, 1) * math.pi / 2) * min(max((0.6 - phase) / 0.2, 0), 1)
    struck = min(max((phase - 0.4) / 0.2, 0), 1)
    return {"spine": (22 * struck - 10 * raised, 28 * struck - 30 * raised, 0),
            "head": (-14 * struck, 22 * raised - 22 * struck, 0), "cape": (12, 0, 0),
            "arm.r": (-150 * raised - 50 * struck, 0, -14), "forearm.r": (-25 - 20 * raised + 20 * struck, 0, 0),
            "hand.r": (50 * struck, 0, 0), "arm.l": (30 * struck - 30 * raised, 0, 25), "forearm.l": (-50, 0, 0)}


def cheer(phase: float) -> Pose:
    hop = math.sin(math.pi * phase)
    pose: Pose = {"lift": (0, 0.3 * hop - 0.04, 0), "head": (-16 * hop, 0, 0), "cape": (35 * phase * hop, 0, 0)}
    for side, x in (("l", 1), ("r", -1)):
        pose |= {f"arm.{side}": (-15, 0, (95 + 40 * hop) * x), f"forearm.{side}": (0, 0, (50 - 40 * hop) * x),
                 f"leg.{side}": (-25 + 25 * hop, 0, 10 * hop * x), f"shin.{side}": (50 - 40 * hop, 0, 0)}
    return pose


def add_clip(file: File, name: str, seconds: float, pose_at: Callable[[float], Pose]) -> None:
    phases = [i / 20 for i in range(21)]
    times = file.bounded([[seconds * phase] for phase in phases])
    poses = [pose_at(phase) for phase in phases]
    samplers: list[dict[str, Any]] = []
    channels = []
    for joint in poses[0]:
        if joint == "lift":
            target = {"node": 0, "path": "translation"}
            keys = [[0, JOINTS["hips"][1][1] + pose[joint][1], 0] for pose in poses]
        else:
            target = {"node": list(JOINTS).index(joint), "path": "rotation"}
            keys = [rotation(*pose[joint]) for pose in poses]
        channels.append({"sampler": len(samplers), "target": target})
        samplers.append({"input": times, "output": file.accessor(keys)})
    file.add("animations", {"name": name, "samplers": samplers, "channels": channels})


def squire() -> File:
    file = File()
    for name, (parent, at) in JOINTS.items():
        node = file.node(name, [a - b for a, b in zip(at, JOINTS[parent][1])] if parent else at)
        if parent:
            file.json["nodes"][list(JOINTS).index(parent)].setdefault("children", []).append(node)
    binds = [[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1] for _, (x, y, z) in JOINTS.values()]
    skin = file.add("skins", {"joints": list(range(len(JOINTS))), "inverseBindMatrices": file.accessor(binds)})
    file.node("Squire", mesh=file.mesh(squire_mesh()), skin=skin)
    add_clip(file, "Idle", 2.4, idle)
    add_clip(file, "Walk", 0.9, lambda phase: stride(phase, 30, 3))
    add_clip(file, "Run", 0.55, lambda phase: stride(phase, 52, 14))
    add_clip(file, "Chop", 0.5, chop)
    add_clip(file, "Cheer", 0.6, cheer)
    return file


def sword() -> File:
    file, mesh = File(), Mesh()
    mesh.post((0, -0.14, 0), 0.03, 0.26, 0x60402c, sides=6)
    mesh.ball((0, -0.16, 0), 0.05, 0.05, 0xffd050, 3, sides=6, material=METAL)
    mesh.ball((0, 0.13, 0), 0.045, 0.04, 0xffd050, 3, sides=6, squash=4, material=METAL)
    mesh.lathe((0, 0, 0), [(0.025, 0.13), (0.028, 0.8), (0, 0.98)], 0xf0f4ff, METAL, 4, 3.2, smooth=False)
    file.node("Sword", mesh=file.mesh(mesh), rotation=rotation(90, 0))
    return file


def on_circle(radius: float, degrees: float, height: float = 0) -> Vector:
    return (radius * math.sin(math.radians(degrees)), height, radius * math.cos(math.radians(degrees)))


def arena_meshes() -> dict[str, Mesh]:
    meshes = {name: Mesh() for name in ("Ground", "Stands", "Fence", "Pumpkin", "Lantern", "Tree")}
    meshes["Ground"].lathe((0, 0, 0), [(60, -0.02), (0, -0.02)], 0x78a858, sides=8, smooth=False)
    for ring in range(6):
        for stone in range(4 * ring + 4):
            arc = [(stone + ring / 2 + i) * 90 / (ring + 1) for i in (0, 1)]
            meshes["Ground"].lathe((0, 0, 0), [(ring + 1.0, 0), (ring + 0.05, 0)],
                                   (0xe0c898, 0xd4b888, 0xe8d4a8)[(stone * stone + ring) % 3], sides=3,
                                   smooth=False, arc=(arc[0], arc[1] - 3 / (ring + 1)))
    for tier in range(4):
        near, top = 6 + 0.9 * tier, 0.7 + 0.45 * tier
        meshes["Stands"].lathe((0, 0, 0), [(near + 0.9, 0), (near + 0.9, top), (near, top), (near, 0)],
                               (0xb8a8a8, 0xa89898)[tier % 2], sides=20, smooth=False, arc=(80, 280))
    for degrees in (-80, 80):
        meshes["Stands"].post(on_circle(8, degrees), 1.95, 3, 0xb8a8a8, sides=10)
        meshes["Stands"].lathe(on_circle(8, degrees, 3), [(0, 0), (2.3, 0), (0, 2)], 0xd05858, sides=10, smooth=False)
    meshes["Fence"].lathe((0, 0, 0), [(6.3, 0), (6.3, 0.7), (6, 0.7), (6, 0)], 0xb8a8a8, sides=16, smooth=False,
                          arc=(-80, 80))
    for lobe in range(7):
        meshes["Pumpkin"].ball(on_circle(0.17, lobe * 360 / 7, 0.3), 0.24, 0.3, 0xf88828, sides=8)
    meshes["Pumpkin"].post((0, 0.5, 0), 0.05, 0.2, 0x508038, sides=5)
    meshes["Lantern"].post((0, -1.7, 0), 0.05, 1.6, 0x484058, sides=6)
    meshes["Lantern"].ball((0, 0, 0), 0.16, 0.2, 0xffe0a0, 4, sides=8, material=GLOWING)
    meshes["Lantern"].lathe((0, 0.14, 0), [(0, 0), (0.24, 0), (0, 0.2)], 0x484058, sides=6, smooth=False)
    meshes["Tree"].post((0, 0, 0), 0.3, 2.5, 0x805838, sides=6)
    meshes["Tree"].ball((0, 4, 0), 1.9, 2.2, 0xe09040, 4, sides=7, smooth=False)
    return meshes


def arena() -> File:
    file = File()
    meshes = {name: file.mesh(mesh) for name, mesh in arena_meshes().items()}
    for name in ("Ground", "Stands", "Fence"):
        file.node(name, mesh=meshes[name])
    file.node("Hero", (0, 0, 1.5))
    for i in range(8):
        file.node(f"Pumpkin.{i:03}", on_circle(3.2 + 1.2 * (i % 2), 45 * i + 20), mesh=meshes["Pumpkin"])
    for i in range(48):
        tier, degrees = i % 3, 104 + 9.6 * (i // 3) + 4.8 * (i % 3 % 2)
        file.node(f"Fan.{i:03}", on_circle(6.5 + 0.9 * tier, degrees, 0.7 + 0.45 * tier),
                  rotation=rotation(0, degrees + 180), scale=[0.72] * 3, extras={"team": i // 12})
    for i in range(14):
        file.node(f"Tree.{i:03}", on_circle(12 + 2.5 * (i % 2), 75 + 16 * i), mesh=meshes["Tree"],
                  scale=[0.9 + 0.15 * (i * i % 4)] * 3, extras={"solid": False})
    file.json["extensionsUsed"] = ["KHR_lights_punctual"]
    file.json["extensions"] = {"KHR_lights_punctual": {"lights": [
        {"type": "directional", "color": [1, 0.8, 0.56], "intensity": 1600},
        {"type": "point", "color": [1, 0.5, 0.15], "intensity": 2500, "range": 4.5}]}}
    file.node("Sun", rotation=rotation(-36, -50), extensions={"KHR_lights_punctual": {"light": 0}})
    for i, degrees in enumerate((-125, -70, 70, 125, 180)):
        file.node(f"Lantern.{i:03}", on_circle(5.7, degrees, 1.7), mesh=meshes["Lantern"],
                  extensions={"KHR_lights_punctual": {"light": 1}})
    camera = file.add("cameras", {"type": "perspective", "perspective": {"yfov": 0.72, "znear": 0.1, "zfar": 200}})
    file.node("Camera", (0, 4.6, 9.5), rotation=rotation(-21, 0), camera=camera)
    return file


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for make in (squire, sword, arena):
        make().save(Path(sys.argv[1]) / f"{make.__name__}.glb")
