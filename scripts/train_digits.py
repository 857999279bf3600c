#!/usr/bin/env python3
"""Trains the network that reads one cell of a picture, and writes src/photo/digits.bin.

    apt-get install $(scripts/train_digits.py --packages)
    pip install numpy pillow torch
    scripts/train_digits.py --fonts /usr/share --photos ../shared/photos

It learns from cells that it draws, and from the photos that are not held out. The photos are
Baptiste Wicht and Jean Hennebert's, under CC BY 4.0: github.com/wichtounet/sudoku_dataset.
"""

import argparse
import csv
import math
import random
import struct
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps
from torch import Tensor, nn
from torch.nn import functional

# Each Debian package of fonts, and the names of its files. Inter, Manrope, Cantarell, PT and
# National Park are left out, so that there are unseen fonts to test on.
PRINTED = {
    "liberation2": "Liberation*", "dejavu-core": "DejaVu*", "freefont-otf": "Free*",
    "texgyre": "texgyre[abhpst]*", "roboto-unhinted": "Roboto[-C]*", "roboto-slab": "RobotoSlab*",
    "open-sans": "OpenSans*", "lato": "Lato*", "crosextra-carlito": "Carlito*",
    "crosextra-caladea": "Caladea*", "quicksand": "Quicksand*", "comfortaa": "Comfortaa*",
    "cabin": "Cabin*", "karla": "Karla-*", "league-spartan": "LeagueSpartan*", "b612": "B612*",
    "jetbrains-mono": "JetBrainsMono*", "sil-andika": "Andika*", "oldstandard": "OldStandard*",
    "dosis": "Dosis*", "play": "Play-*", "yanone-kaffeesatz": "Yanone*", "sora": "Sora*",
    "clear-sans": "ClearSans*", "go": "Go-*",
}  # fmt: skip
WRITTEN = {
    "comic-neue": "ComicNeue*", "dkg-handwriting": "dkg*", "breip": "[Bb]reip*",
    "bwht": "BecauseWe*",
    "humor-sans": "Humor*", "rufscript": "Rufscript*", "tomsontalks": "TomsonTalks*",
    "smc-chilanka": "Chilanka*", "tlwg-purisa-otf": "Purisa*", "yusei-magic": "YuseiMagic*",
    "ecolier-court": "Ecolier*",
}  # fmt: skip

# Ways to write each digit: strokes apart by `|`, each a curve through points of a 10 by 10 square,
# with x and y as one figure each.
STROKES = {
    1: ["50 59", "14 60|60 59", "32 50|50 59|29 89", "05 43 70|70 65 69", "60 45 49"],
    2: ["12 40 71 74 19|19 58 99", "22 50 82 56 19 07 37 69 98", "11 50 72 46 19|19 89"],
    3: ["11 50 72 44|44 86 69 18", "10 80|80 34|34 75 77 49 18", "21 60 72 34|34 75 68 19"],
    4: ["60 16|16 96|60 69", "20 15|15 85|71 69", "50 24 16 46 86|64 59", "10 14 45 74|70 79"],
    5: ["80 20|20 14|14 54 86 59 18", "30 24|24 64 77 49 18|31 90", "90 41 23 65 77 49 18"],
    6: ["70 32 16 39 78 75 45 17", "60 24 17 49 77 55 27", "81 50 13 17 49 87 64 25"],
    7: ["10 80|80 39", "10 80|80 49|25 85", "12 10|10 80|80 55 49", "11 41 70|70 65 49|35 94"],
    8: ["71 40 12 45 77 49 17 44 71", "40 22 44 72 40|44 17 49 87 44", "60 21 34 67 39 17 54 81"],
    9: ["71 40 12 34 72|70 79", "71 40 12 34 72|70 75 59 18", "81 40 13 44 81|81 66 39"],
}

# The network's classes, as src/photo/network.rs knows them. Two more outputs say whether the digit
# is handwritten, and whether something like a rule is drawn in the cell.
SYMBOLS = ["", *map(str, range(1, 17)), *"ABCDEFG0"]
MARKS, TURNED, CLASSES = len(SYMBOLS), len(SYMBOLS) + 1, len(SYMBOLS) + 2

# A cell is drawn CELL wide in the middle of a CANVAS. The network sees VIEW cells in INPUT pixels.
CANVAS, CELL, VIEW, INPUT = 64, 48, 1.125, 32
EDGE = (CANVAS - CELL) // 2

Point = tuple[float, float]
Sample = tuple[Image.Image, int, bool, bool]
uniform = random.uniform


def chance(probability: float) -> bool:
    return random.random() < probability


def families(root: Path, patterns: dict[str, str]) -> list[list[Path]]:
    files = sorted(root.rglob("*.[ot]tf"))
    found = {name: [f for f in files if f.match(glob)] for name, glob in patterns.items()}
    if missing := [name for name, family in found.items() if not family]:
        raise SystemExit(f"no fonts under {root} for: {', '.join(missing)}")
    return [[f for f in family if "Hairline" not in f.name] for family in found.values()]


@cache
def glyph(font: Path, text: str) -> Image.Image:
    mask = Image.new("L", (64 * len(text) + 64, 128))
    ImageDraw.Draw(mask).text((24, 16), text, 255, ImageFont.truetype(font, 64))
    return mask.crop(mask.getbbox())


def curve(points: list[Point]) -> Iterator[Point]:
    """The Catmull-Rom spline through the points."""
    z = [complex(*point) for point in [points[0], *points, points[-1]]]
    for a, b, c, d in zip(z, z[1:], z[2:], z[3:], strict=False):
        for t in (0, 0.25, 0.5, 0.75, 1):
            p = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
            yield p.real, p.imag


def penned(digit: int) -> Image.Image:
    mask = Image.new("L", (128, 96))
    slant, width, pen = uniform(-0.15, 0.4), uniform(3.8, 7), random.randint(3, 8)
    moved: dict[str, Point] = {}
    for stroke in random.choice(STROKES[digit]).split("|"):
        for name in stroke.split():
            x, y = (int(figure) + random.gauss(0, 0.42) for figure in name)
            moved.setdefault(name, (30 + x * width + (5 - y) * 7 * slant, 16 + y * 7))
        line = list(curve([moved[name] for name in stroke.split()]))
        ImageDraw.Draw(mask).line(line, 255, pen)
    return mask.crop(mask.getbbox())


def stamp(cell: Image.Image, mask: Image.Image, at: Point, height: float, ink: float) -> None:
    """Paints a mask around a point. Lengths are in cells."""
    width = min(height * mask.width / mask.height * uniform(0.85, 1.15), 0.88)
    size = max(1, round(width * CELL)), round(height * CELL)
    x, y = (round(EDGE + at[axis] * CELL - size[axis] / 2) for axis in (0, 1))
    cell.paste(int(ink), (x, y), mask.resize(size, Image.Resampling.BILINEAR))


def pixels(*lengths: float) -> list[float]:
    return [EDGE + length * CELL for length in lengths]


def paper() -> tuple[Image.Image, int]:
    """A cell with its lines and neighbours, perhaps highlighted, and its darkest background."""
    white = random.randint(215, 255)
    cell = Image.new("L", (CANVAS, CANVAS), white)
    draw, shade = ImageDraw.Draw(cell), white
    if chance(0.35):
        for x in (-1, 0, 1):
            for y in (-1, 0, 1):
                tint = random.randint(140, 255) if chance(0.4) else white
                draw.rectangle(pixels(x, y, x + 1, y + 1), tint)
                shade = tint if x == y == 0 else shade
    if chance(0.09):
        inset, radius = uniform(0, 0.1), random.choice([0, 4, 9, 19])
        box = [round(v) for v in pixels(inset, inset, 1 - inset, 1 - inset)]
        if chance(0.6):
            shade = random.randint(120, 225)
            draw.rounded_rectangle(box, radius, shade)
        else:
            draw.rounded_rectangle(box, radius, None, random.randint(0, 170), random.randint(2, 5))
    thin = random.randint(0, 255 if chance(0.1) else 215), random.randint(1, 2)
    thick = random.randint(0, 255 if chance(0.1) else thin[0]), random.randint(2, 6)
    for side in (0, 1):
        for line in (pixels(side, -1, side, 2), pixels(-1, side, 2, side)):
            draw.line(line, *(thick if chance(0.33) else thin))
    return cell, shade


def draw_rule(cell: Image.Image, font: Path, shade: int) -> None:
    """Part of a cage, of a line, or of a sign between two cells."""
    draw, dark, kind = ImageDraw.Draw(cell), random.randint(0, shade - 90), random.random()
    if kind < 0.35:
        near, dash, width = uniform(0.07, 0.14), uniform(0.05, 0.12), random.randint(1, 2)
        for side in random.sample(range(4), random.randint(2, 3)):
            across, along = near if side % 2 else 1 - near, random.choice([-0.2, near])
            while along < 1 - near:
                ends = [along, across, along + dash, across]
                draw.line(pixels(*(ends if side < 2 else ends[::-1])), dark, width)
                along += dash * 1.8
        if chance(0.45):
            draw.rectangle(pixels(0.06, 0.06, 0.36, 0.3), shade)
            stamp(cell, glyph(font, str(random.randint(3, 30))), (0.2, 0.18), 0.18, dark)
    elif kind < 0.78:
        width = random.choice([1, 2, 2, 3, 4, 6, 9, 12, 15])
        ink = random.randint(60 if width < 4 else shade - 100, shade - 35)
        ways = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
        first, second = random.sample(ways, 2)
        second = (-first[0], -first[1]) if chance(0.4) else second
        ends = [first] if chance(0.3) else [first, second]
        for x, y in ends:
            draw.line(pixels(0.5, 0.5, 0.5 + x, 0.5 + y), ink, width)
        r = uniform(0.3, 0.42) if len(ends) == 1 and chance(0.6) else width / CELL / 2
        fill = shade if width < 4 else ink
        draw.ellipse(pixels(0.5 - r, 0.5 - r, 0.5 + r, 0.5 + r), fill, ink, min(width, 3))
    else:
        for x, y in random.sample([(0, 0.5), (1, 0.5), (0.5, 0), (0.5, 1)], random.randint(1, 2)):
            r = uniform(0.09, 0.16)
            box = pixels(x - r, y - r, x + r, y + r)
            if chance(0.6):
                draw.ellipse(box, random.choice([dark, 255]), dark, random.randint(1, 2))
            else:
                draw.ellipse(box, shade if chance(0.5) else None)
                sign = glyph(font, random.choice("XV<>")).rotate(
                    random.choice([0, 90]), expand=True
                )
                stamp(cell, sign, (x, y), 2 * r, dark)


def draw_marks(cell: Image.Image, font: Path, ink: float, crowded: bool) -> None:
    digits = sorted(random.sample(range(1, 10), random.choice([1, 1, 2, 2, 3, 3, 4, 5, 7, 9])))
    height, step, style = uniform(0.14, 0.25), uniform(0.26, 0.33), random.random()
    if crowded:
        for x in random.sample([0.15, 0.85], random.randint(1, 2)):
            stamp(cell, penned(random.randint(1, 9)), (x, 0.17), height, ink)
    elif style < 0.25:
        text = "".join(map(str, digits[:5]))
        stamp(cell, glyph(font, text), (0.5, random.choice([0.5, 0.5, 0.2])), height + 0.02, ink)
    else:
        for digit, corner in zip(digits, [0, 2, 6, 8, 1, 7, 3, 5, 4], strict=False):
            row, column = divmod(digit - 1 if style < 0.8 else corner, 3)
            mask = penned(digit) if style > 0.92 else glyph(font, str(digit))
            stamp(cell, mask, (0.5 + (column - 1) * step, 0.5 + (row - 1) * step), height, ink)


def drawn(printed: list[list[Path]], written: list[list[Path]]) -> Sample:
    cell, shade = paper()
    font = random.choice(random.choice(printed))
    ink = uniform(0, shade - 80) * random.choice([0.3, 1])
    if chance(0.1):
        reverse = ImageOps.mirror(glyph(font, random.choice("23456789aegRS")))
        at = uniform(0.2, 0.8), uniform(0.2, 0.8)
        stamp(cell, reverse, at, uniform(0.3, 0.7), shade - uniform(4, 16))
    if ruled := chance(0.13):
        draw_rule(cell, font, shade)
    kind, hand = random.random(), False
    if kind < (0.5 if ruled else 0.1):
        label = 0
    elif kind < 0.22:
        label = MARKS
        draw_marks(cell, font, ink, crowded=False)
    else:
        label = random.randint(10, MARKS - 1) if chance(0.17) else random.randint(1, 9)
        hand = label < 10 and chance(0.38)
        font = random.choice(random.choice(written)) if hand else font
        mask = penned(label) if hand and chance(0.7) else glyph(font, SYMBOLS[label])
        off = 0.06 if hand else 0.025
        at = random.gauss(0.5, off), random.gauss(0.5, off)
        stamp(cell, mask, at, uniform(0.42, 0.85) if hand else uniform(0.36, 0.76), ink)
        if hand and chance(0.15):
            draw_marks(cell, font, ink, crowded=True)
    return cell.filter(ImageFilter.BoxBlur(0.4)), label, hand, ruled


def is_held_out(digits: str) -> bool:
    """A quarter of the puzzles, which tests/shared/photos.rs reads."""
    return sum(int(digit) for digit in digits if digit != ".") % 4 == 0


def photographed(folder: Path) -> Iterator[Sample]:
    with open(folder / "expected.tsv") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    for row in rows:
        if row["corners"] == "-" or is_held_out(row["digits"]):
            continue
        corners = np.array(row["corners"].split(","), float).reshape(4, 2)
        low, high = 2 * EDGE, 2 * (EDGE + 9 * CELL)
        square = [(low, low), (high, low), (high, high), (low, high)]
        equations = []
        for (x, y), (u, v) in zip(square, corners, strict=True):
            equations += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
        warp = np.linalg.solve(equations, corners.ravel()).tolist()
        photo = Image.open(folder / row["file"]).convert("L")
        size = (high + low,) * 2
        flat = photo.transform(size, Image.Transform.PERSPECTIVE, warp, Image.Resampling.BILINEAR)
        flat = flat.reduce(2)
        # Where the page is curved or a corner is mislabelled, the ink is not in the labelled cells.
        cells = np.array(flat)[EDGE:-EDGE, EDGE:-EDGE].reshape(9, CELL, 9, CELL)
        ink = cells[:, 12:-12, :, 12:-12].std((1, 3)).ravel()
        if np.corrcoef(ink, [digit != "." for digit in row["digits"]])[0, 1] < 0.8:
            print("left out:", row["file"])
            continue
        for index, digit in enumerate(row["digits"].replace(".", "0")):
            x, y = index % 9 * CELL, index // 9 * CELL
            if digit != "0" or chance(0.4):
                yield flat.crop((x, y, x + CANVAS, y + CANVAS)), int(digit), False, False


def stacked(samples: list[Sample]) -> list[Tensor]:
    cells, *labels = zip(*samples, strict=True)
    return [torch.from_numpy(np.stack(cells)), *map(torch.tensor, labels)]


def between(low: float, high: float, count: int) -> Tensor:
    return torch.rand(count, 1, 1) * (high - low) + low


def distorted(cells: Tensor, quarters: Tensor, synthetic: Tensor) -> Tensor:
    """The cells as a camera or a screen might give them, scaled as the reader scales them."""
    n = len(cells)
    angle = quarters * math.pi / 2 + torch.randn(n) * 0.035
    turn = torch.stack([angle.cos(), -angle.sin(), angle.sin(), angle.cos()], 1).view(n, 2, 2)
    linear = (turn + torch.randn(n, 2, 2) * 0.03) * between(0.93, 1.07, n) * VIEW * CELL / CANVAS
    shift = torch.randn(n, 2, 1) * between(0.01, 0.08, n)
    grid = functional.affine_grid(torch.cat([linear, shift], 2), [n, 1, INPUT, INPUT], False)
    x = functional.grid_sample(cells[:, None].float(), grid, "bilinear", "border", False)[:, 0]

    rough = (torch.rand(n, 1, 1) < 0.55).float()
    drawn_rough = rough * synthetic.view(n, 1, 1)
    axis = torch.arange(INPUT).float()
    radius = 0.25 + rough * between(0, 0.8, n) + drawn_rough * between(0, 1, n) ** 2
    distance = (axis[:, None] - axis) ** 2
    down, across = (
        torch.softmax((-distance / (2 * (radius * between(0.75, 1.25, n)) ** 2)).clamp(min=-30), 2)
        for _ in range(2)
    )
    x = x * (1 - drawn_rough * between(0, 0.78, n)) * between(0.75, 1.15, n)
    x = down @ (x + torch.randn_like(x) * rough * between(0, 5, n)) @ across.mT
    ramp = torch.randn(n, 1, 1) * (axis - 16) + torch.randn(n, 1, 1) * (axis[:, None] - 16)
    shadow = torch.sigmoid(ramp * between(0.02, 0.5, n) + torch.randn(n, 1, 1))
    x = x * (1 - shadow * rough * between(0, 0.75, n) ** 3)
    x = x + torch.randn_like(x) * rough * between(0, 1.2, n)
    x = torch.where((torch.rand(n, 1, 1) < 0.35 - 0.27 * rough) & synthetic.view(n, 1, 1), -x, x)
    x = x - x.mean((1, 2), keepdim=True)
    return (x / (x.square().mean((1, 2), keepdim=True).sqrt() + 4))[:, None]


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    inputs = 1
    for outputs, kernel, stride, padding in [
        (16, 5, 2, 2), (32, 3, 2, 1), (48, 3, 1, 1), (64, 3, 2, 1), (128, 4, 1, 0),
    ]:  # fmt: skip
        convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)
        layers += [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    return nn.Sequential(*layers, nn.Conv2d(inputs, CLASSES + 2, 1))


def train(model: nn.Sequential, data: list[Tensor], synthetic: int, steps: int) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, steps, pct_start=0.1)
    mean = torch.zeros(3)
    for step in range(steps):
        picks = torch.randint(synthetic, (128,))
        picks[:18] = torch.randint(synthetic, len(data[0]), (18,))
        cells, labels, hand, ruled = (column[picks] for column in data)
        digit = (labels > 0) & (labels < MARKS)
        quarters = torch.randint(1, 4, (128,)) * (digit & (torch.rand(128) < 0.09))
        # Upside down, the other symbols pass for upright ones.
        quarters *= (quarters != 2) | torch.isin(labels, torch.tensor([2, 3, 4, 5, 7]))
        out = model(distorted(cells, quarters, picks < synthetic)).flatten(1)
        labels = torch.where(quarters > 0, TURNED, labels)
        binary = functional.binary_cross_entropy_with_logits
        losses = torch.stack([
            functional.cross_entropy(out[:, :CLASSES], labels, label_smoothing=0.002),
            binary(out[:, CLASSES], hand.float(), digit.float()),
            binary(out[:, CLASSES + 1], ruled.float()),
        ])  # fmt: skip
        optimiser.zero_grad()
        (losses @ torch.tensor([1, 0.5, 1])).backward()
        optimiser.step()
        schedule.step()
        mean += losses.detach() / 500
        if step % 500 == 499:
            print(f"step {step + 1}, {time.process_time():.0f} s: losses {mean}", flush=True)
            mean.zero_()


def saved(model: nn.Sequential) -> bytes:
    """For each layer: five bytes of shape, a scale and a bias for each output, 8-bit weights."""
    parts = []
    model.eval()
    for layer, after in zip(model, [*list(model)[1:], None], strict=True):
        if isinstance(layer, nn.Conv2d):
            if isinstance(after, nn.BatchNorm2d):
                layer = nn.utils.fuse_conv_bn_eval(layer, after)
            weights = layer.weight.detach().permute(2, 3, 1, 0)
            scales = weights.abs().amax((0, 1, 2)) / 127
            parts += [
                struct.pack("5B", *weights.shape[1:], layer.stride[0], layer.padding[0]),
                scales.numpy().astype("<f4").tobytes(),
                layer.bias.detach().numpy().astype("<f4").tobytes(),
                (weights / scales).round().to(torch.int8).numpy().tobytes(),
            ]
    return b"".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the network that reads a cell.")
    parser.add_argument("--packages", action="store_true", help="list the packages of fonts")
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share"))
    parser.add_argument("--photos", type=Path, default=Path("../shared/photos"))
    parser.add_argument("--cells", type=int, default=120_000)
    parser.add_argument("--steps", type=int, default=8000)
    parser.add_argument("--out", type=Path, default=Path("src/photo/digits.bin"))
    args = parser.parse_args()
    if args.packages:
        print(*(f"fonts-{name}" for name in PRINTED | WRITTEN))
        return
    random.seed(1)
    torch.manual_seed(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    printed, written = families(args.fonts, PRINTED), families(args.fonts, WRITTEN)
    samples = [drawn(printed, written) for _ in range(args.cells)]
    model = network().to(memory_format=torch.channels_last)
    train(model, stacked([*samples, *photographed(args.photos)]), args.cells, args.steps)
    args.out.write_bytes(saved(model))


if __name__ == "__main__":
    main()
