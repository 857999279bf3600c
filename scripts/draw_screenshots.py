#!/usr/bin/env python3
"""Draws screenshots of made-up Sudoku apps, for `cargo bench --bench photos -- --data FOLDER`.

    apt-get install fonts-inter fonts-manrope fonts-cantarell fonts-paratype fonts-national-park
    pip install pillow
    ninefold generate -n 200 --seed 1 | scripts/draw_screenshots.py FOLDER

The network that reads cells was trained on none of these fonts.
"""

import argparse
import colorsys
import itertools
import random
import sys
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

# Each family's regular and bold.
FONTS = [
    ("Inter-Regular.otf", "Inter-Bold.otf"),
    ("Inter-Light.otf", "Inter-SemiBold.otf"),
    ("Manrope-Regular.ttf", "Manrope-ExtraBold.ttf"),
    ("Cantarell-Regular.otf", "Cantarell-Bold.otf"),
    ("PTS55F.ttf", "PTS75F.ttf"),
    ("PTF55F.ttf", "PTF75F.ttf"),
    ("NationalPark-Regular.otf", "NationalPark-Heavy.otf"),
]
# A screen's width and height, and the side of the grid on it.
SCREENS = [
    (1170, 2532, 1116),
    (720, 1560, 684),
    (1920, 1080, 540),
    (1366, 768, 432),
    (520, 520, 495),
]

Colour = tuple[int, int, int]


def colour(hue: float, lightness: float, saturation: float) -> Colour:
    red, green, blue = colorsys.hls_to_rgb(hue % 1, lightness, saturation)
    return round(255 * red), round(255 * green), round(255 * blue)


@dataclass
class Theme:
    paper: Colour
    thin: Colour
    thick: Colour
    given: Colour
    entry: Colour
    mark: Colour
    peer: Colour
    selected: Colour
    has_bold_givens: bool


def theme() -> Theme:
    is_dark, hue, accent = random.random() < 0.4, random.random(), random.uniform(0.3, 0.8)

    def shade(low: float, high: float, tone: float = hue, saturation: float = 0.15) -> Colour:
        lightness = random.uniform(low, high)
        return colour(tone, 1.07 - lightness if is_dark else lightness, saturation)

    given, way = shade(0.08, 0.22), random.choice(["colour", "colour", "weight", "grey"])
    entries = {"colour": shade(0.35, 0.5, accent, 0.8), "weight": given, "grey": shade(0.48, 0.55)}
    return Theme(
        paper=shade(0.94, 1),
        thin=shade(0.55, 0.82),
        thick=shade(0.1, 0.55),
        given=given,
        entry=entries[way],
        mark=shade(0.3, 0.5),
        peer=shade(0.88, 0.92, accent, 0.4),
        selected=shade(0.72, 0.84, random.choice([accent, 0.14]), 0.9),
        has_bold_givens=way == "weight" or random.random() < 0.3,
    )


def screenshot(givens: str, fonts: list[Path]) -> tuple[Image.Image, str, str, list[str]]:
    """The picture, its digits, an `e` for each entry, and each cell's marks."""
    look, (width, height, side) = theme(), random.choice(SCREENS)
    picture = Image.new("RGB", (width, height), look.paper)
    draw, cell = ImageDraw.Draw(picture), side // 9
    left, top = (width - side) // 2, (height - side) // 3
    size = cell * random.uniform(0.55, 0.8)
    regular, bold = (ImageFont.truetype(font, size) for font in fonts)
    small = ImageFont.truetype(fonts[0], cell * random.uniform(0.24, 0.3))
    draw.text((left, top - cell), "Medium   Mistakes: 1/3   12:47", look.mark, small)
    draw.text((left, top + side + cell), "1  2  3  4  5  6  7  8  9", look.entry, regular)
    chosen, filled, marked = (
        random.randrange(81),
        random.choice([0, 0.2, 0.5]),
        random.choice([0, 0.4]),
    )
    digits, entries, marks = list(givens), ["."] * 81, [""] * 81
    for index, given in enumerate(givens):
        x, y = left + index % 9 * cell, top + index // 9 * cell
        if index % 9 == chosen % 9 or index // 9 == chosen // 9:
            draw.rectangle(
                (x, y, x + cell, y + cell), look.selected if index == chosen else look.peer
            )
        middle = x + cell / 2, y + cell / 2
        if given != ".":
            draw.text(middle, given, look.given, bold if look.has_bold_givens else regular, "mm")
        elif random.random() < filled:
            digits[index], entries[index] = random.choice("123456789"), "e"
            draw.text(middle, digits[index], look.entry, regular, "mm")
        elif random.random() < marked:
            marks[index] = "".join(sorted(random.sample("123456789", random.randint(1, 5))))
            for mark in marks[index]:
                row, column = divmod(int(mark) - 1, 3)
                at = middle[0] + (column - 1) * cell * 0.3, middle[1] + (row - 1) * cell * 0.3
                draw.text(at, mark, look.mark, small, "mm")
    thin, has_border = max(1, cell // 45), random.random() < 0.8
    for is_thick, line in itertools.product([False, True], range(10)):
        if is_thick == (line % 3 == 0) and (has_border or line % 9):
            ink, pen = (look.thick, 2 * thin + 1) if is_thick else (look.thin, thin)
            draw.line((left + line * cell, top, left + line * cell, top + side), ink, pen)
            draw.line((left, top + line * cell, left + side, top + line * cell), ink, pen)
    return picture, "".join(digits), "".join(entries), marks


def main() -> None:
    parser = argparse.ArgumentParser(description="Draws a screenshot of each line's puzzle.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    random.seed(args.seed)
    files = {file.name: file for file in args.fonts.rglob("*.[ot]tf")}
    args.folder.mkdir(parents=True, exist_ok=True)
    with open(args.folder / "expected.tsv", "w") as table:
        print("file", "kind", "digits", "entries", "marks", sep="\t", file=table)
        for number, line in enumerate(sys.stdin):
            fonts = [files[name] for name in random.choice(FONTS)]
            picture, digits, entries, marks = screenshot(line[:81], fonts)
            name = f"{number}.{random.choice(['png', 'png', 'jpg', 'webp'])}"
            picture.save(args.folder / name, quality=85, compress_level=1, method=0)
            print(name, "screen", digits, entries, ",".join(marks), sep="\t", file=table)


if __name__ == "__main__":
    main()
