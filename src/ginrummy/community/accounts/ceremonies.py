"""WebAuthn's two ceremonies, by its library. That is slow to import, so it waits until needed."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from ginrummy.app.refusals import ForbiddenError, RefusalError
from ginrummy.words import say

_BRAND = "ginrummy"
_MOST_KEY_BYTES = 2_048


@dataclass(frozen=True)
class Credential:
    credential_id: bytes
    public_key: bytes
    sign_count: int


def allows_passkeys(origin: str) -> bool:
    """Browsers want a host's name, and HTTPS unless the host is their own."""
    try:
        url = urlsplit(origin)
    except ValueError:
        return False
    host = url.hostname or ""
    try:
        ip_address(host)
    except ValueError:
        return bool(host) and (url.scheme == "https" or f".{host}".endswith(".localhost"))
    return False


class Ceremonies:
    """For one address of the server. A face, a finger or a PIN is always asked for."""

    def __init__(self, origin: str) -> None:
        if not allows_passkeys(origin):
            raise ForbiddenError(say("account-needs-https"))
        self._origin, self._host = origin, urlsplit(origin).hostname or ""

    def to_make(
        self, challenge: str, seconds: int, handle: str, name: str, held: Sequence[bytes]
    ) -> dict[str, Any]:
        import webauthn
        from webauthn.helpers import structs

        options = webauthn.generate_registration_options(
            rp_id=self._host,
            rp_name=_BRAND,
            user_id=handle.encode(),
            user_name=name or _BRAND,
            challenge=challenge.encode(),
            timeout=1000 * seconds,
            authenticator_selection=structs.AuthenticatorSelectionCriteria(
                resident_key=structs.ResidentKeyRequirement.REQUIRED,
                user_verification=structs.UserVerificationRequirement.REQUIRED,
            ),
            exclude_credentials=[structs.PublicKeyCredentialDescriptor(each) for each in held],
        )
        return dict(json.loads(webauthn.options_to_json(options)))

    def to_sign_in(self, challenge: str, seconds: int) -> dict[str, Any]:
        import webauthn
        from webauthn.helpers import structs

        options = webauthn.generate_authentication_options(
            rp_id=self._host,
            challenge=challenge.encode(),
            timeout=1000 * seconds,
            user_verification=structs.UserVerificationRequirement.REQUIRED,
        )
        return dict(json.loads(webauthn.options_to_json(options)))

    def check_made(self, answer: str, challenge: str) -> Credential:
        import webauthn

        with _checking():
            made = webauthn.verify_registration_response(**self._expected(answer, challenge))
            if max(len(made.credential_id), len(made.credential_public_key)) > _MOST_KEY_BYTES:
                raise ValueError
        return Credential(made.credential_id, made.credential_public_key, made.sign_count)

    def credential_id_in(self, answer: str) -> bytes:
        from webauthn.helpers import parse_authentication_credential_json

        with _checking():
            return parse_authentication_credential_json(answer).raw_id

    def check_signed(self, answer: str, challenge: str, public_key: bytes, count: int) -> int:
        """The passkey's new count of its signatures."""
        import webauthn

        with _checking():
            return webauthn.verify_authentication_response(
                **self._expected(answer, challenge),
                credential_public_key=public_key,
                credential_current_sign_count=count,
            ).new_sign_count

    def _expected(self, answer: str, challenge: str) -> dict[str, Any]:
        return {
            "credential": answer,
            "expected_challenge": challenge.encode(),
            "expected_rp_id": self._host,
            "expected_origin": self._origin,
            "require_user_verification": True,
        }


@contextmanager
def _checking() -> Iterator[None]:
    try:
        yield
    # On a malformed answer, the library lets its parsers' own errors through.
    except Exception as error:
        raise RefusalError(say("account-passkey-not-sound")) from error
