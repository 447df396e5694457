"""A box is a rectangle in layout units, which the canvas turns into pixels."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> "Box":
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, x: float, y: float) -> "Box":
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.x + x, self.y + y, self.w, self.h)

    def sized(self, w: float, h: float) -> "Box":
        """Returns a box of the given size with the same centre."""
        return Box.around(self.cx, self.cy, w, h)

    def row(self, top: float, h: float) -> "Box":
        return Box(self.x, self.y + top, self.w, h)

    def column(self, left: float, w: float) -> "Box":
        return Box(self.x + left, self.y, w, self.h)

    def foot(self, h: float) -> "Box":
        return self.row(self.h - h, h)

    def end(self, w: float) -> "Box":
        return self.column(self.w - w, w)

    def cut(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Box":
        return Box(self.x + left, self.y + top, self.w - left - right, self.h - top - bottom)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        return self.spread([(self.w - gap * (count - 1)) / count] * count, gap)

    def spread(self, widths: list[float], gap: float) -> list["Box"]:
        """Returns boxes of the given widths, side by side and `gap` apart, centred in this box."""
        boxes, x = [], self.cx - (sum(widths) + gap * (len(widths) - 1)) / 2
        for width in widths:
            boxes.append(Box(x, self.y, width, self.h))
            x += width + gap
        return boxes

    def towards(self, other: "Box", share: float) -> "Box":
        if share >= 1:
            return other
        return Box(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))
