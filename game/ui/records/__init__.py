"""The page of people and their records."""
