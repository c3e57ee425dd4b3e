"""ML-DSA-65 and ML-KEM-768 beside `cryptography`. A first use includes reading the key from DER."""

import statistics
import time
from collections.abc import Callable
from typing import Any

from cryptography.hazmat.primitives import serialization as files

import pqz

MESSAGE = b"pay 100 to Alice"
TURNS = 15
CALLS = 100

SIGNER = pqz.PrivateKey.generate("ML-DSA-65")
RECEIVER = pqz.PrivateKey.generate("ML-KEM-768")
SIGNATURE = SIGNER.sign(MESSAGE)
CIPHERTEXT = RECEIVER.public_key().encapsulate()[1]

Read = Callable[[bytes], Any]
Work = Callable[[], object]


def works(read_private: Read, read_public: Read) -> dict[str, Work]:
    def both(name: str, read: Read, der: bytes, use: Callable[[Any], object]) -> dict[str, Work]:
        key = read(der)
        return {f"{name}, first": lambda: use(read(der)), f"{name}, reused": lambda: use(key)}

    private, kem_private = (key.private_bytes("der") for key in [SIGNER, RECEIVER])
    public, kem_public = (key.public_key().public_bytes("der") for key in [SIGNER, RECEIVER])
    return {
        **both("sign", read_private, private, lambda key: key.sign(MESSAGE)),
        **both("verify", read_public, public, lambda key: key.verify(SIGNATURE, MESSAGE)),
        **both("encapsulate", read_public, kem_public, lambda key: key.encapsulate()),
        **both("decapsulate", read_private, kem_private, lambda key: key.decapsulate(CIPHERTEXT)),
    }


def microseconds(work: Work) -> float:
    start = time.process_time()
    for _ in range(CALLS):
        work()
    return (time.process_time() - start) / CALLS * 1e6


def main() -> None:
    ours = works(pqz.PrivateKey.load, pqz.PublicKey.load)
    theirs = works(lambda der: files.load_der_private_key(der, None), files.load_der_public_key)
    print(f"{'Microseconds on this machine':30}{'pqz':>8}{'cryptography':>14}{'ratio':>7}")
    for name in ours:
        turns = [(microseconds(ours[name]), microseconds(theirs[name])) for _ in range(TURNS)]
        own, other = map(statistics.median, zip(*turns))
        print(f"{name:30}{own:8.1f}{other:14.1f}{other / own:7.2f}")


if __name__ == "__main__":
    main()
