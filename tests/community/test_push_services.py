"""Which hosts a server would post to, and how it encrypts. Nothing here sends anything."""

import subprocess
import sys

from cryptography.hazmat.primitives.asymmetric import ec
from support.push_service import decoded, encoded

from ginrummy.community.notifications import sealing
from ginrummy.community.notifications.services import service_of

# From RFC 8291, section 5.
SERVERS_KEY, SALT = "yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw", "DGv6ra1nlYgDCS1FRnbzlw"
P256DH = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
AUTH = "BTBZMqHH6r4Tts7J_aSIgg"
SENT = (
    "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27ml"
    "mlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPT"
    "pK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
)


def test_the_rfcs_example_is_encrypted_byte_for_byte():
    key = ec.derive_private_key(int.from_bytes(decoded(SERVERS_KEY)), ec.SECP256R1())
    message = b"When I grow up, I want to be a watermelon"
    assert encoded(sealing.encrypted_with(key, decoded(SALT), message, P256DH, AUTH)) == SENT


def test_each_message_has_its_own_salt_and_key():
    one, other = (sealing.encrypted(b"a", P256DH, AUTH) for _ in range(2))
    assert one[:16] != other[:16] and one[21:86] != other[21:86]


def test_only_a_point_on_the_curve_and_sixteen_bytes_are_keys():
    assert sealing.are_keys(P256DH, AUTH) and sealing.are_keys(P256DH + "=", AUTH + "==")
    for p256dh in ("", "é", "A", P256DH[:-4], P256DH.replace("V", "W")):
        assert not sealing.are_keys(p256dh, AUTH), p256dh
    for auth in ("", "é", AUTH[:-2], AUTH + "AAAA"):
        assert not sealing.are_keys(P256DH, auth), auth


def test_the_browsers_services_are_known():
    for service, endpoint in (
        ("google", "https://fcm.googleapis.com/fcm/send/a:b-c_d"),
        ("mozilla", "https://updates.push.services.mozilla.com/wpush/v2/a"),
        ("apple", "https://web.push.apple.com/a"),
        ("microsoft", "https://wns2-par02p.notify.windows.com/w/?token=a%2b"),
    ):
        assert service_of(endpoint) == service


def test_nothing_else_is():
    for endpoint in (
        *("", "fcm.googleapis.com/a", "//fcm.googleapis.com/a", "http://fcm.googleapis.com/a"),
        *("https://fcm.googleapis.com", "https://fcm.googleapis.com:8443/a"),
        *("https://fcm.googleapis.com.example.org/a", "https://fcm-googleapis.com/a"),
        *("https://fcm.googleapis.com@example.org/a", "https://me@fcm.googleapis.com/a"),
        *("https://example.org/fcm.googleapis.com/a", "https://example.org?.push.apple.com/a"),
        *("https://example.org#.push.apple.com/a", "https://example.org\\.push.apple.com/a"),
        *("https://notpush.apple.com/a", "https://.push.apple.com/a", "https://é.push.apple.com/a"),
        *("https://storage.googleapis.com/a", "https://localhost/a", "https://127.0.0.1/a"),
        *("https://[::1]/a", " https://fcm.googleapis.com/a", "https://fcm.googleapis.com\n/a"),
        *("https://fcm.googleapis.com/a\n", "https://fcm.googleapis.com/a b"),
    ):
        assert service_of(endpoint) is None, endpoint


def test_a_server_starts_without_loading_cryptography():
    script = "import sys, ginrummy.server.site; assert 'cryptography' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)
