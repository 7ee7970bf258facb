"""Routes and screens. Each screen is state, actions, and a `view()` that returns plain data."""
