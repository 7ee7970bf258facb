"""Numbers that stand alone, as the language writes them."""

from game.core.messages import _


def grouped(count: float) -> str:
    return _("{count:,}").format(count=count)


def percent(chance: float, places: int = 0) -> str:
    """Only a certainty is 0% or 100%."""
    least = 0.01 / 10**places
    shown = min(max(chance, least), 1 - least) if 1e-9 < chance < 1 - 1e-9 else chance
    said = _("{number:.1f}%") if places else _("{number:.0f}%")
    return said.format(number=shown * 100)


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
