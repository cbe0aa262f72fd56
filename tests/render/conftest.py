import pytest

from render.art import canvas, lettering


@pytest.fixture
def fitted(monkeypatch):
    """Each text that is drawn from now on, with the lines that it was fitted into."""
    texts, fit = [], lettering.fitted

    def record(text, *args):
        size, lines = fit(text, *args)
        texts.append((text, lines))
        return size, lines

    monkeypatch.setattr(lettering, "fitted", record)
    # What is remembered would not be fitted again.
    monkeypatch.setattr(lettering, "block", lettering.block.__wrapped__)
    monkeypatch.setattr(canvas, "recording", canvas.recording.__wrapped__)
    return texts


@pytest.fixture
def lettered(fitted):
    """Draws a picture, and gives the lines of text on it."""

    def draw(picture):
        fitted.clear()
        picture.draw()
        return [line for _, lines in fitted for line in lines]

    return draw
