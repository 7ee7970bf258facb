"""A device is its key: its id is the public half, and it signs with the other."""

from typing import Protocol

from game.net import wire


class Keys(Protocol):
    """A signature scheme, all in hex. Keys and secrets have 32 bytes, and signatures 64."""

    def derive(self, secret: str) -> str:
        """The public key."""

    def sign(self, secret: str, text: str) -> str: ...

    def verify(self, key: str, text: str, signature: str) -> bool: ...


class Signer:
    """Every statement names its party and starts with its purpose, so it fits nowhere else."""

    def __init__(self, keys: Keys, party: str, secret: str) -> None:
        self.id, self.party, self.secret = keys.derive(secret), party, secret
        self._keys = keys

    def sign(self, *statement: object) -> str:
        return self._keys.sign(self.secret, self._text(statement))

    def verifies(self, author: str, signature: str, *statement: object) -> bool:
        well_formed = wire.key(author) and wire.signature(signature)
        return well_formed and self._keys.verify(author, self._text(statement), signature)

    def _text(self, statement: tuple[object, ...]) -> str:
        return wire.dumps(["pyramidion", self.party, *statement])
