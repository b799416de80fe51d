#!/usr/bin/env python3
"""Paints the example's images into the folder that is given: python3 make_textures.py assets"""

import math
import random
import struct
import sys
import zlib
from collections.abc import Callable
from pathlib import Path

SIZE = 256
Pixel = tuple[float, ...]  # Three or four channels, from 0 to 1.
Painter = Callable[[float, float], Pixel]  # From u and v, which run from 0 to 1.

CHANCE = random.Random(7)
LATTICE = [[CHANCE.random() for _ in range(64)] for _ in range(64)]


def smoothstep(low: float, high: float, x: float) -> float:
    t = min(max((x - low) / (high - low), 0), 1)
    return t * t * (3 - 2 * t)


def noise(u: float, v: float, cells: int) -> float:
    """Value noise from -0.5 to 0.5, which tiles."""
    x, y = math.floor(u * cells), math.floor(v * cells)
    s, t = smoothstep(0, 1, u * cells - x), smoothstep(0, 1, v * cells - y)
    rows = [LATTICE[(y + i) % cells] for i in (0, 1)]
    top, bottom = (row[x % cells] * (1 - s) + row[(x + 1) % cells] * s for row in rows)
    return top * (1 - t) + bottom * t - 0.5


def save(path: Path, size: int, paint: Painter) -> None:
    rows = [[paint((x + 0.5) / size, (y + 0.5) / size) for x in range(size)] for y in range(size)]
    # Steps of 4 halve the file.
    data = b"".join(
        b"\0" + bytes(min(max(round(c * 64) * 4, 0), 255) for pixel in row for c in pixel)
        for row in rows
    )
    header = struct.pack(">IIBBBBB", size, size, 8, 6 if len(rows[0][0]) == 4 else 2, 0, 0, 0)
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(data, 9), b"IEND"]
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + b"".join(struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    )


def save_masonry(folder: Path, name: str, columns: int, rows: int, color: Pixel) -> None:
    """Courses of worn stones: a colour image, and a normal map from their heights."""

    def stone_at(u: float, v: float) -> tuple[float, float, float]:
        """Its height, how far it is from mortar to stone, and a number for the whole stone."""
        y = (v + 0.014 * noise(u, v, 9)) * rows
        row = math.floor(y) % rows
        x = (u + 0.014 * noise(v, u, 11)) * columns + 0.5 * row + 0.3 * LATTICE[row][9]
        own = LATTICE[row + 20][math.floor(x) % columns]
        across, down = (0.5 - abs(x % 1 - 0.5)) / columns, (0.5 - abs(y % 1 - 0.5)) / rows
        edge = 0.05 - math.hypot(max(0.05 - across, 0), max(0.05 - down, 0))
        inside = smoothstep(0, 0.03, edge + 0.01 * noise(u, v, 24))
        rough = 0.7 * noise(u, v, 7) + 0.3 * noise(u, v, 19) + 0.12 * noise(u, v, 53)
        tilt = (own - 0.5) * (x % 1 - y % 1)
        return inside * (1 + 0.7 * rough + tilt), inside, own

    def paint_color(u: float, v: float) -> Pixel:
        _, inside, own = stone_at(u, v)
        shade = (0.5 + 0.5 * inside) * (0.82 + 0.3 * own + 0.2 * noise(u, v, 5) + 0.12 * noise(u, v, 61))
        warmth = 0.1 * (own * 7 % 1 - 0.5)
        return color[0] * shade * (1 + warmth), color[1] * shade, color[2] * shade * (1 - warmth)

    def paint_normal(u: float, v: float) -> Pixel:
        step = 1 / SIZE
        right = stone_at(u - step, v)[0] - stone_at(u + step, v)[0]
        up = stone_at(u, v + step)[0] - stone_at(u, v - step)[0]  # Green is up.
        length = math.hypot(right, up, 0.22)
        return tuple(0.5 + 0.5 * c / length for c in (right, up, 0.22))

    save(folder / f"{name}.png", SIZE, paint_color)
    save(folder / f"{name}_normals.png", SIZE, paint_normal)


def paint_rune(u: float, v: float) -> Pixel:
    """Two rings with marks between them, round a triangle and a third ring."""
    radius, angle = math.hypot(u - 0.5, v - 0.5), math.atan2(v - 0.5, u - 0.5)
    gaps = [abs(radius - 0.46), abs(radius - 0.36)]
    if radius < 0.36:
        gaps += [abs(radius * math.cos(angle - i * math.tau / 3) - 0.18) for i in range(3)]
        gaps.append(abs(radius - 0.1))
    elif abs(radius - 0.41) < 0.025:
        gaps.append(abs(math.sin(12 * angle)) / 30)
    line, glow = smoothstep(0.011, 0.004, min(gaps)), 0.4 * smoothstep(0.035, 0, min(gaps))
    return 0.55 * line, max(0.95 * line, 0.7 * glow), max(line, glow)


def paint_flame(u: float, v: float) -> Pixel:
    return 1, 1, 1, smoothstep(0.48, 0.05, math.hypot(u - 0.5, v - 0.5) + 0.14 * noise(u, v, 5))


if __name__ == "__main__":
    assets = Path(sys.argv[1])
    save_masonry(assets, "wall", 3, 6, (0.66, 0.62, 0.58))
    save_masonry(assets, "floor", 3, 4, (0.55, 0.56, 0.58))
    save(assets / "rune.png", SIZE, paint_rune)
    save(assets / "flame.png", 32, paint_flame)
