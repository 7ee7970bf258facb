"""Counts the lists of legal steps from a position, to compare with other people's programs."""


def sequences(position, depth, leaving_out=()):
    """How many there are of one step, of two, and so on."""
    counts, level = [], [position]
    while True:
        steps = [[s for s in each.due().steps if s not in leaving_out] for each in level]
        counts.append(sum(map(len, steps)))
        if len(counts) == depth:
            return counts
        level = [each.after(s) for each, some in zip(level, steps, strict=True) for s in some]


def play(position, steps):
    """Steps with commas between them, each of which must be legal."""
    for step in steps.split(", "):
        assert step in position.due().steps, step
        position = position.after(step)
    return position
