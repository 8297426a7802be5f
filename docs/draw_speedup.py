"""Prints speedup.svg, the README's chart, from the first table of performance.md that names the peers."""

import math
import re
from html import escape
from pathlib import Path

LABELS_WIDTH, PANEL_WIDTH, ROW_HEIGHT, TOP = 290, 290, 17, 58


def read_rows():
    """Each workload's cells, by the heading of their column."""
    text = (Path(__file__).parent / "performance.md").read_text(encoding="utf-8")
    table = re.search(r"^\| Workload \|.*Peer.*\n(?:\|.*\n)+", text, re.MULTILINE)[0]
    headings, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines())
    return [dict(zip(headings, row, strict=True)) for row in rows]


def ratio(row, theirs, ours):
    """None if the cell is blank. A peer's cell ends with its name."""
    times = [re.search(r"[\d,.]+", row[column]) for column in (theirs, ours)]
    return times[0] and float(times[0][0].replace(",", "")) / float(times[1][0].replace(",", ""))


def text(x, y, words, attributes=""):
    return f'<text x="{x:.0f}" y="{y:.0f}"{attributes}>{escape(words)}</text>'


def draw_panel(left, titles, ratios, decades, colour):
    """Bars on a logarithmic axis that starts at 1."""
    decade = (PANEL_WIDTH - 50) / decades
    bottom = TOP + ROW_HEIGHT * len(ratios)
    yield text(left, 20, titles[0], ' font-weight="bold" font-size="13"')
    yield text(left, 36, titles[1], ' fill="#57606a"')
    for power in range(decades + 1):
        yield f'<path d="M{left + power * decade:.0f} {TOP - 10}V{bottom - 6}" stroke="#d8dee4"/>'
        yield text(left + power * decade, bottom + 8, f"{10**power:,}x", ' text-anchor="middle" fill="#57606a"')
    for row, value in enumerate(ratios):
        y = TOP + ROW_HEIGHT * row
        if value is None:
            yield text(left + 4, y + 3, "no figure for a peer", ' fill="#57606a"')
            continue
        length = max(decade * math.log10(value), 0)
        yield f'<rect x="{left}" y="{y - 7}" width="{length:.1f}" height="12" fill="{colour}"/>'
        yield text(left + length + 4, y + 3, f"{value:,.0f}x" if value >= 10 else f"{value:.1f}x")


def draw():
    rows = sorted(read_rows(), key=lambda row: -ratio(row, "ITK", "Host"))
    width, height = LABELS_WIDTH + 2 * PANEL_WIDTH + 30, TOP + ROW_HEIGHT * len(rows) + 20
    yield f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    yield ' font-family="Helvetica, Arial, sans-serif" font-size="11" fill="#1f2328">'
    yield '<rect width="100%" height="100%" fill="white"/>'
    for number, row in enumerate(rows):
        yield text(LABELS_WIDTH - 8, TOP + ROW_HEIGHT * number + 3, row["Workload"], ' text-anchor="end"')
    titles = "Speed-up over ITK on 16 cores", "itk::Image to itk::Image, transfers included"
    yield from draw_panel(LABELS_WIDTH, titles, [ratio(row, "ITK", "Host") for row in rows], 4, "#0969da")
    titles = "Speed-up over the best GPU peer", "Both on an H100, with the data there"
    ratios = [ratio(row, "Peer, resident", "Resident") for row in rows]
    yield from draw_panel(LABELS_WIDTH + PANEL_WIDTH + 20, titles, ratios, 2, "#1a7f37")
    yield "</svg>"


if __name__ == "__main__":
    print(*draw(), sep="\n")
