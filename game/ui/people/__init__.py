"""Who is playing: their faces, what they are called, and how a person is changed."""
