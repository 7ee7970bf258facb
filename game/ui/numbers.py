"""How the coach writes its numbers."""


def percent(chance: float, places: int = 0) -> str:
    """Only a certainty is 0% or 100%."""
    least = 0.01 / 10**places
    shown = min(max(chance, least), 1 - least) if 1e-9 < chance < 1 - 1e-9 else chance
    return f"{shown:.{places}%}"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
