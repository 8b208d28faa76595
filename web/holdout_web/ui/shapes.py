"""The few shapes that our flat drawings are made of, and a drawing as a CSS background."""

from urllib.parse import quote


def fill(colour: str, path: str) -> str:
    return f'<path fill="{colour}" d="{path}"/>'


def line(colour: str, width: float, path: str) -> str:
    return f'<path fill="none" stroke="{colour}" stroke-width="{width}" d="{path}"/>'


def disc(colour: str, x: float, y: float, radius: float) -> str:
    return f'<circle fill="{colour}" cx="{x}" cy="{y}" r="{radius}"/>'


def ring(colour: str, width: float, x: float, y: float, radius: float, inside: str = "none") -> str:
    edge = f'stroke="{colour}" stroke-width="{width}"'
    return f'<circle fill="{inside}" {edge} cx="{x}" cy="{y}" r="{radius}"/>'


def picture(width: int, height: int, shapes: str) -> str:
    """A value for `background-image`."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
        f' stroke-linecap="round" stroke-linejoin="round">{shapes}</svg>'
    )
    address = quote(svg.replace('"', "'"), " /:='<>,()")
    return f'url("data:image/svg+xml,{address}")'
