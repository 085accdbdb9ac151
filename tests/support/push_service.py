"""A push service on loopback. It checks each signature, and decrypts as a browser would."""

import json
import os
import re
import ssl
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from queue import Queue
from types import SimpleNamespace

import http_ece
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)

PATIENCE = 30


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(text + "==")


def known_alone(*stand_ins):
    """A script after which a process knows these services, and no real one."""
    known = {f"stand-in {n}": re.escape(each.host) for n, each in enumerate(stand_ins)}
    trusted = "".join(each.certificate for each in stand_ins)
    return (
        "import ssl\n"
        "from ginrummy.community.notifications import services\n"
        f"services.KNOWN = {known!r}\n"
        f"services._trust = lambda: ssl.create_default_context(cadata={trusted!r})\n"
    )


class PushService:
    def __init__(self, folder):
        self.answers, self.is_answering = [], threading.Event()
        """A status and headers for each of the next requests. Any others are taken."""
        self.is_answering.set()
        self._browsers, self._heard = {}, Queue()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.service, self.host = self, f"127.0.0.1:{self._server.server_port}"
        self.certificate, key = _self_signed(self.host)
        file = folder / f"{self._server.server_port}.pem"
        file.write_text(self.certificate + key)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(file)
        self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01]).start()
        return self

    def __exit__(self, *_):
        self.is_answering.set()
        self._server.shutdown()
        self._server.server_close()

    def subscribe(self, server_key, name):
        """What a browser would be given."""
        key, auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        path = f"/push/{len(self._browsers)}?token=a%2Fb"
        self._browsers[path] = name, key, auth, server_key
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        endpoint = f"https://{self.host}{path}"
        return {"endpoint": endpoint, "p256dh": encoded(point), "auth": encoded(auth)}

    def next(self):
        """Waits for a push. One that is wrongly signed or encrypted fails the test here."""
        path, headers, body = self._heard.get(timeout=PATIENCE)
        name, key, auth, server_key = self._browsers[path]
        claims = _verified(headers["Authorization"], server_key)
        assert claims["aud"] == f"https://{self.host}" and int(headers["TTL"]) >= 0
        version = headers["Content-Encoding"]
        message = json.loads(
            http_ece.decrypt(body, private_key=key, auth_secret=auth, version=version)
        )
        return SimpleNamespace(to=name, headers=headers, claims=claims, message=message, **message)

    def taken(self):
        """All that have come since the last look."""
        return [self.next() for _ in range(self._heard.qsize())]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, length = self.server.service, int(self.headers.get("Content-Length", 0))
        service._heard.put((self.path, self.headers, self.rfile.read(length)))
        service.is_answering.wait(PATIENCE)
        status, headers = service.answers.pop(0) if service.answers else (201, {})
        if status:
            self.send_response(status)
            for name, value in {"Content-Length": "0", **headers}.items():
                self.send_header(name, value)
            self.end_headers()

    do_GET = do_POST

    def log_message(self, *_):
        pass


def _verified(authorization, server_key):
    signed, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+), ?k=(.+)", authorization).groups()
    raw = decoded(signature)
    assert key == server_key and len(raw) == 64
    signature = encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:]))
    public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key))
    public.verify(signature, signed.encode(), ec.ECDSA(SHA256()))
    header, claims = (json.loads(decoded(part)) for part in signed.split("."))
    assert header["alg"] == "ES256"
    return claims


def _self_signed(label):
    key, now, day = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC), timedelta(days=1)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, label)])
    address = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    certificate = draft.add_extension(address, critical=False).sign(key, SHA256())
    secret = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return certificate.public_bytes(Encoding.PEM).decode(), secret.decode()
