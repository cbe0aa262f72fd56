import random
from io import BytesIO

from PIL import Image

from render.pictures.film import film


def noise(seed):
    return lambda: Image.frombytes("RGB", (60, 40), random.Random(seed).randbytes(60 * 40 * 3))


def test_a_film_too_large_loses_turns_but_not_its_ends():
    frames = [lambda: Image.new("RGB", (60, 40), "red"), *map(noise, range(8))]
    frames.append(lambda: Image.new("RGB", (60, 40), "blue"))
    limit = len(film(frames)) // 2

    gif = film(frames, most_bytes=limit)
    shown = Image.open(BytesIO(gif))
    assert len(gif) <= limit
    assert 2 < shown.n_frames < len(frames)
    assert shown.convert("RGB").getpixel((300, 200)) == (255, 0, 0)
    shown.seek(shown.n_frames - 1)
    assert shown.convert("RGB").getpixel((300, 200)) == (0, 0, 255)
