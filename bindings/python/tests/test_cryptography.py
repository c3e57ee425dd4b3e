"""Keys, signatures and secrets go both ways with `cryptography`."""

import unittest
from typing import Any

from cryptography.hazmat.primitives import serialization as files
from cryptography.hazmat.primitives.asymmetric import mldsa, mlkem

import pqz

SIGNERS: dict[str, Any] = {
    "ML-DSA-44": mldsa.MLDSA44PrivateKey,
    "ML-DSA-65": mldsa.MLDSA65PrivateKey,
    "ML-DSA-87": mldsa.MLDSA87PrivateKey,
}
KEMS: dict[str, Any] = {
    "ML-KEM-768": mlkem.MLKEM768PrivateKey,
    "ML-KEM-1024": mlkem.MLKEM1024PrivateKey,
}


def pairs(classes: dict[str, Any]) -> list[tuple[Any, Any]]:
    """Each side's copy of a key from each side, in both orders."""
    found: list[tuple[Any, Any]] = []
    for name, their_class in classes.items():
        ours = pqz.PrivateKey.generate(name)
        found.append((ours, files.load_pem_private_key(ours.private_bytes(), None)))
        theirs = their_class.generate()
        der = theirs.private_bytes(
            files.Encoding.DER, files.PrivateFormat.PKCS8, files.NoEncryption()
        )
        found.append((pqz.PrivateKey.load(der), theirs))
    return found + [(second, first) for first, second in found]


class Exchanges(unittest.TestCase):
    def test_signatures(self) -> None:
        cases = pairs(SIGNERS)
        self.assertEqual(len(cases), 12)
        for signer, verifier in cases:
            self.assertEqual(signer.private_bytes_raw(), verifier.private_bytes_raw())
            signature = signer.sign(b"pay 100", context=b"payments")
            verifier.public_key().verify(signature, b"pay 100", context=b"payments")
            with self.assertRaises(Exception) as raised:
                verifier.public_key().verify(signature, b"pay 100")
            self.assertEqual(type(raised.exception).__name__, "InvalidSignature")

    def test_secrets(self) -> None:
        cases = pairs(KEMS)
        self.assertEqual(len(cases), 8)
        for sender, receiver in cases:
            secret, ciphertext = sender.public_key().encapsulate()
            self.assertEqual(receiver.decapsulate(ciphertext), secret)

    def test_public_and_encrypted_files(self) -> None:
        ours = pqz.PrivateKey.generate("ML-DSA-65")
        theirs = files.load_pem_private_key(ours.private_bytes(passphrase=b"first"), b"first")
        spki = files.PublicFormat.SubjectPublicKeyInfo
        public = theirs.public_key().public_bytes(files.Encoding.PEM, spki)
        self.assertEqual(public, ours.public_key().public_bytes())
        encryption = files.BestAvailableEncryption(b"second")
        locked = theirs.private_bytes(files.Encoding.PEM, files.PrivateFormat.PKCS8, encryption)
        self.assertEqual(pqz.PrivateKey.load(locked, b"second").public_key(), ours.public_key())
