"""Who can play a seat."""

LEVELS = ("easy", "medium", "master")
SEATS = ("human", *LEVELS)  # on this device
