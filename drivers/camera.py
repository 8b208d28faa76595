"""A film for Chromium's fake camera, of the code that another phone shows."""

import base64
from pathlib import Path

from drivers.browser_phone import BrowserPhone

TILTS = (0.1, 0.07, 0.13)
GREY_PIXELS = """async ([png, tilt]) => {
    const picture = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await picture.decode();
    const paper = new OffscreenCanvas(640, 480).getContext("2d");
    paper.fillStyle = "#777";
    paper.fillRect(0, 0, 640, 480);
    paper.translate(320, 240);
    paper.rotate(tilt);
    paper.filter = "blur(0.6px)";
    paper.drawImage(picture, -120, -120, 240, 240);
    return paper.getImageData(0, 0, 640, 480).data.filter((_, n) => n % 4 === 0).join();
}"""


def point_camera(film: Path, device: BrowserPhone | None) -> None:
    """The code is small, tilted and blurred. With no device, the camera sees nothing."""
    greys = [bytes(640 * 480)] * len(TILTS)
    if device:
        png = base64.b64encode(device.page.locator("[data-code]").screenshot()).decode()
        texts = (device.page.evaluate(GREY_PIXELS, [png, tilt]) for tilt in TILTS)
        greys = [bytes(map(int, text.split(","))) for text in texts]
    frames = (b"FRAME\n" + grey + b"\x80" * (640 * 240) for grey in greys)
    with film.open("r+b" if film.exists() else "wb") as file:
        file.write(b"YUV4MPEG2 W640 H480 F10:1 C420\n" + b"".join(frames))
