"""Encrypting a message for one browser (RFC 8291), and signing for the server (RFC 8292).

`cryptography` is slow to load, so this is imported only when it is needed, and off the loop.
"""

import os
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

_CURVE = ec.SECP256R1()
_RECORD_SIZE, _LAST_RECORD = 4096, b"\x02"
_HOUR = 3600


def are_keys(p256dh: str, auth: str) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, _decoded(p256dh))
        return len(_decoded(p256dh)) == 65 and len(_decoded(auth)) == 16
    except ValueError:
        return False


def encrypted(message: bytes, p256dh: str, auth: str) -> bytes:
    return encrypted_with(ec.generate_private_key(_CURVE), os.urandom(16), message, p256dh, auth)


# Not for players: these are the RFC's labels.
def encrypted_with(
    own: ec.EllipticCurvePrivateKey, salt: bytes, message: bytes, p256dh: str, auth: str
) -> bytes:
    theirs, ours = _decoded(p256dh), _public_point(own)
    shared = own.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, theirs))
    secret = HKDF(SHA256(), 32, _decoded(auth), b"WebPush: info\0" + theirs + ours).derive(shared)
    key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
    header = salt + _RECORD_SIZE.to_bytes(4) + bytes([len(ours)]) + ours
    return header + AESGCM(key).encrypt(nonce, message + _LAST_RECORD, None)


def public_key(secret: str) -> str:
    return urlsafe_b64encode(_public_point(_private_key(secret))).decode().rstrip("=")


def authorization(secret: str, origin: str, site: str, now: float) -> str:
    """Apple asks for a new one no more than once an hour."""
    return _signed(secret, origin, site, int(now // _HOUR + 12) * _HOUR)


@lru_cache(maxsize=64)
def _signed(secret: str, origin: str, site: str, expiry: int) -> str:
    # Its strict check of `sub` refuses a host with no dot.
    signer = Vapid(_private_key(secret), {"no-strict": True})
    return str(signer.sign({"aud": origin, "sub": site, "exp": expiry})["Authorization"])


def _private_key(secret: str) -> ec.EllipticCurvePrivateKey:
    return ec.derive_private_key(int.from_bytes(_decoded(secret)) % _CURVE.group_order, _CURVE)


def _public_point(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
