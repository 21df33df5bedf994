"""Checks an export's chain, signature and dice from docs/format.md alone, with no Fleetlog code."""

import hashlib
import hmac
import io

import msgpack
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey


class Rejected(Exception):
    pass


def require(holds, otherwise):
    if not holds:
        raise Rejected(otherwise)


def frame(domain, *parts):
    framed = b""
    for part in ("fleetlog/v1/" + domain, *parts):
        if isinstance(part, int):
            part = part.to_bytes(8, "big")
        elif isinstance(part, str):
            part = part.encode("utf-8")
        framed += len(part).to_bytes(4, "big") + part
    return framed


def sha256(domain, *parts):
    return hashlib.sha256(frame(domain, *parts)).digest()


def face(secret, game, salts, number, sides):
    attempt = 0
    while True:
        mac = hmac.digest(secret, frame("die", game, number, attempt, *salts), "sha256")
        draw = int.from_bytes(mac[:8], "big")
        if draw < 2**64 - 2**64 % sides:
            return 1 + draw % sides
        attempt += 1


def signed_entries(data):
    """The entries, once their chain and the signature at the end hold."""
    stream, entries, head = io.BytesIO(data), [], bytes(32)

    def take(size):
        piece = stream.read(size)
        require(len(piece) == size, "cut short")
        return piece

    require(take(12) == b"FLEETLOG\0\0\0\1", "not an export")
    while size := int.from_bytes(take(4), "big"):
        stored = take(size)
        head = sha256("entry", head, stored)
        require(take(32) == head, f"chain broken at entry {len(entries)}")
        entries.append(msgpack.unpackb(stored))
        require(entries[-1]["seq"] == len(entries) - 1, "entry out of place")

    seq, signed, key, signature = int.from_bytes(take(8), "big"), take(32), take(32), take(64)
    require(not stream.read(), "bytes after the receipt")
    require((seq, signed) == (len(entries) - 1, head), "receipt for another entry")
    message = frame("receipt", sha256("key", key)[:16].hex(), entries[-1]["game"], seq, head)
    try:
        Ed25519PublicKey.from_public_bytes(key).verify(signature, message)
    except InvalidSignature:
        raise Rejected("false signature") from None
    return entries


def verify(data):
    """How many server dice are proven, and how many are still under an unrevealed secret."""
    entries, secrets = signed_entries(data), {}
    for event in (event for entry in entries for event in entry["events"]):
        if revealed := event.get("dice_revealed"):
            secret = bytes.fromhex(revealed["secret"])
            require(sha256("commitment", secret).hex() == revealed["commitment"], "false secret")
            secrets[revealed["commitment"]] = secret

    commitment, used, salts, shaken, number, proven = None, set(), [], False, 0, 0
    joined, kernel = set(), entries[0]["command"]["create"]["kernel"]
    for entry in entries:
        for roll in entry["rolls"]:
            if entries[0]["command"]["create"]["dice"] == "table":
                continue
            require(commitment is not None, "a roll with no commitment")
            require(roll.get("first") == number, "dice skipped or rolled twice")
            shaken = True
            for logged in roll["faces"]:
                if commitment in secrets:
                    true = face(secrets[commitment], entry["game"], salts, number, roll["sides"])
                    require(logged == true, f"false die in entry {entry['seq']}")
                    proven += 1
                number += 1
        for event in entry["events"]:
            if "dice_committed" in event:
                commitment, salts, shaken = event["dice_committed"]["commitment"], [], False
                require(commitment not in used, "a secret used twice")
                used.add(commitment)
                joined = set()
            elif "dice_revealed" in event or "forked" in event:
                commitment = None
            elif salted := event.get("salted"):
                excused = salted["seat"] not in joined and kernel >= 2
                in_time = not shaken or excused
                require(in_time and salted["seat"] not in salts[::2], "a late or second salt")
                salts += [salted["seat"], salted["value"]]
        if not any("dice_committed" in event for event in entry["events"]):
            joined.add(entry["actor"].get("seat"))
    return proven, number - proven
