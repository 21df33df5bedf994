"""A signing key, as people paste it."""

import base64

import pytest

from fleetlog.files.receipts import parse_key

FINGERPRINT = "0123456789abcdef" * 2
PUBLIC = "fedcba9876543210" * 4
GROUPED = " ".join(FINGERPRINT[at : at + 4] for at in range(0, 32, 4))


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (f"Key fingerprint: {FINGERPRINT}", FINGERPRINT),
        (f"Отпечаток ключа:\u00a0{FINGERPRINT.upper()}.\r\n", FINGERPRINT),
        (f"Fleetlog · Server key {GROUPED}", FINGERPRINT),
        (f"Ключ сервера {GROUPED}", FINGERPRINT),
        (f"Fingerprint  Public key\n{FINGERPRINT}  {PUBLIC}", PUBLIC),
        (f'"publicKey": "{base64.b64encode(bytes.fromhex(PUBLIC)).decode()}"', PUBLIC),
        (f"Key fingerprint: {FINGERPRINT[:-1]}", None),
        (f"old {FINGERPRINT} new {FINGERPRINT[::-1]}", None),
        ("", None),
    ],
)
def test_the_one_key_in_some_text_is_found_whatever_its_label(text, key):
    assert parse_key(text) == key
