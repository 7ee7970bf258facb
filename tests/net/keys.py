"""A stand-in for assets/js/keys.js. As there, only a key's secret makes its signatures."""

from hashlib import sha256, sha512

_secrets = {}


def derive(secret):
    key = sha256(secret.encode()).hexdigest()
    _secrets[key] = secret
    return key


def sign(secret, text):
    return sha512(f"{secret} {text}".encode()).hexdigest()


def verify(key, text, signature):
    return key in _secrets and sign(_secrets[key], text) == signature
