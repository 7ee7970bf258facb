"""Playing by turns: friends send each other links, and no device contacts another."""
