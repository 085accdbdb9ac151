"""A passkey in software, which answers as a browser does."""

import json
import os
from hashlib import sha256

import cbor2
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from webauthn.helpers import bytes_to_base64url as text

from community.town import SITE

PRESENT, VERIFIED, HAS_KEY = 0x01, 0x04, 0x40


class Authenticator:
    def __init__(self):
        self.id, self.key, self.count = os.urandom(16), ec.generate_private_key(ec.SECP256R1()), 0

    def make(self, options, origin=SITE):
        point = self.key.public_key().public_numbers()
        key = cbor2.dumps({1: 2, 3: -7, -1: 1, -2: point.x.to_bytes(32), -3: point.y.to_bytes(32)})
        data = self._data(options["rp"]["id"], PRESENT | VERIFIED | HAS_KEY)
        data += bytes(16) + len(self.id).to_bytes(2) + self.id + key
        attestation = cbor2.dumps({"fmt": "none", "attStmt": {}, "authData": data})
        client = _client("create", options, origin)
        return self._answer(clientDataJSON=client, attestationObject=attestation)

    def sign(self, options, origin=SITE, flags=PRESENT | VERIFIED):
        data, client = self._data(options["rpId"], flags), _client("get", options, origin)
        signature = self.key.sign(data + sha256(client).digest(), ec.ECDSA(hashes.SHA256()))
        return self._answer(clientDataJSON=client, authenticatorData=data, signature=signature)

    def _data(self, host, flags):
        return sha256(host.encode()).digest() + bytes([flags]) + self.count.to_bytes(4)

    def _answer(self, **response):
        named = {"id": text(self.id), "rawId": text(self.id), "type": "public-key"}
        return json.dumps(named | {"response": {k: text(v) for k, v in response.items()}})


def _client(kind, options, origin):
    asked = {"type": f"webauthn.{kind}", "challenge": options["challenge"], "origin": origin}
    return json.dumps(asked).encode()
