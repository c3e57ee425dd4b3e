"""The module by itself. These tests need only the standard library, and so run on s390x too."""

import array
import os
import pickle
import platform
import re
import resource
import tempfile
import threading
import unittest
from pathlib import Path

import pqz

ROOT = Path(__file__).parents[3]
MESSAGE = b"pay 100 to Alice"


class Algorithms(unittest.TestCase):
    def test_each_does_its_work_after_a_trip_through_files(self) -> None:
        names = pqz.algorithms()
        self.assertEqual(len(names), 33)
        quick = [name for name in names if "SLH" not in name or name.endswith("128f")]
        self.assertEqual(len(quick), 23)
        for name in quick:
            made = pqz.PrivateKey.generate(name)
            key = pqz.PrivateKey.load(made.private_bytes())
            public = pqz.PublicKey.load(made.public_key().public_bytes())
            self.assertEqual((key.algorithm, {public}), (name, {key.public_key()}))
            # The third use is of prepared keys.
            for _ in range(1 if "SLH" in name else 3):
                if "KEM" in name:
                    secret, ciphertext = public.encapsulate()
                    self.assertEqual((len(secret), key.decapsulate(ciphertext)), (32, secret))
                else:
                    signature = key.sign(MESSAGE)
                    public.verify(signature, MESSAGE)
                    self.assertRaises(pqz.InvalidSignature, public.verify, signature, b"pay 900")

    def test_the_backends_are_this_machines(self) -> None:
        is_cpacf = pqz.backends("ML-DSA-65")["hash"] == "CPACF"
        self.assertEqual(is_cpacf, platform.machine() == "s390x")

    def test_the_broken_sike_and_wrong_names_are_refused(self) -> None:
        self.assertRaisesRegex(ValueError, "broken", pqz.PrivateKey.generate, "SIKEp434")
        self.assertRaisesRegex(ValueError, "ML-DSA-66", pqz.PrivateKey.generate, "ML-DSA-66")
        self.assertRaisesRegex(ValueError, "only verifies", pqz.PrivateKey.generate, "LMS")

    def test_the_manuals_example_runs(self) -> None:
        page = (ROOT / "docs/python.md").read_text()
        [example] = re.findall("```python\n(.*?)```", page, re.DOTALL)
        names: dict[str, object] = {}
        exec(example, names)  # noqa: S102
        self.assertEqual(names["opened"], b"a data key")


class Operations(unittest.TestCase):
    signer = pqz.PrivateKey.generate("ML-DSA-44")
    receiver = pqz.PrivateKey.generate("X-Wing")

    def test_a_context_binds_a_signature(self) -> None:
        signature = self.signer.sign(MESSAGE, context=b"payments")
        verify = self.signer.public_key().verify
        verify(signature, MESSAGE, b"payments")
        self.assertRaises(pqz.InvalidSignature, verify, signature, MESSAGE)
        self.assertRaises(pqz.InvalidSignature, verify, signature[1:], MESSAGE, b"payments")
        self.assertRaisesRegex(ValueError, "255", self.signer.sign, MESSAGE, bytes(256))

    def test_anything_like_bytes_is_taken_and_nothing_else(self) -> None:
        signature = self.signer.sign(MESSAGE)
        verify = self.signer.public_key().verify
        verify(bytearray(signature), memoryview(b"xx" + MESSAGE)[2:])
        verify(memoryview(signature), array.array("I", MESSAGE))
        for wrong in ["text", 5, [1, 2], None]:
            self.assertRaises(TypeError, self.signer.sign, wrong)

    def test_sealed_data_opens_only_as_it_was_sealed(self) -> None:
        sealed = self.receiver.public_key().seal(MESSAGE, info=b"keys", aad=b"row 7")
        self.assertEqual(self.receiver.open(sealed, b"keys", b"row 7"), MESSAGE)
        self.assertRaises(pqz.InvalidCiphertext, self.receiver.open, sealed, b"keys")
        self.assertRaises(pqz.InvalidCiphertext, self.receiver.open, sealed, aad=b"row 7")

    def test_a_key_of_the_other_kind_is_named(self) -> None:
        self.assertRaisesRegex(ValueError, "cannot sign", self.receiver.sign, MESSAGE)
        self.assertRaisesRegex(ValueError, "not a KEM", self.signer.public_key().encapsulate)
        self.assertRaisesRegex(ValueError, "1120", self.receiver.decapsulate, b"short")

    def test_a_file_takes_constant_memory(self) -> None:
        def peak_mib() -> int:
            return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10

        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "firmware")
            path.write_bytes(MESSAGE)
            for key in [self.signer, pqz.PrivateKey.generate("SLH-DSA-SHA2-128f")]:
                key.public_key().verify(key.sign_file(path, b"boot"), MESSAGE, b"boot")
                key.public_key().verify_file(key.sign(MESSAGE), str(path))
            before = peak_mib()
            os.truncate(path, 48 << 20)
            signature = self.signer.sign_file(path)
            self.assertLess(peak_mib() - before, 16)
            path.write_bytes(MESSAGE)
            verify = self.signer.public_key().verify_file
            self.assertRaises(pqz.InvalidSignature, verify, signature, path)
            self.assertRaises(IsADirectoryError, self.signer.sign_file, folder)
        self.assertRaisesRegex(FileNotFoundError, "firmware", self.signer.sign_file, path)

    def test_other_threads_run_during_long_work(self) -> None:
        """If the lock were kept, this thread could never fill the pipe that the other reads."""
        reading, writing = os.pipe()
        signatures = []
        signing = threading.Thread(
            target=lambda: signatures.append(self.signer.sign_file(f"/dev/fd/{reading}"))
        )
        signing.start()
        with open(writing, "wb") as pipe:
            pipe.write(bytes(1 << 20))
        signing.join()
        os.close(reading)
        self.signer.public_key().verify(signatures[0], bytes(1 << 20))


class Files(unittest.TestCase):
    key = pqz.PrivateKey.generate("ML-KEM-768")

    def test_forms_and_encodings(self) -> None:
        self.assertEqual(len(self.key.private_bytes_raw()), 64)
        self.assertEqual(len(self.key.private_bytes("raw", form="expanded")), 2400)
        public = self.key.public_key()
        raw = pqz.PrivateKey.load(self.key.private_bytes_raw(), algorithm="ML-KEM-768")
        self.assertEqual(raw.public_key(), public)
        self.assertEqual(
            pqz.PublicKey.load(public.public_bytes_raw(), algorithm="mlkem768"), public
        )
        self.assertEqual(pqz.PublicKey.load(public.public_bytes("der")), public)
        self.assertNotEqual(public, self.key)
        self.assertRaisesRegex(ValueError, "public key", pqz.PrivateKey.load, public.public_bytes())
        self.assertRaisesRegex(ValueError, "the encodings are", public.public_bytes, "jwk")
        self.assertIn(b"PRIVATE KEY", pqz.PrivateKey.generate("X-Wing").private_bytes("lamps"))

    @unittest.skipIf(platform.machine() == "s390x", "PBKDF2 is slow when emulated")
    def test_a_passphrase_protects_a_key(self) -> None:
        locked = self.key.private_bytes(passphrase=b"open sesame")
        opened = pqz.PrivateKey.load(locked, b"open sesame")
        self.assertEqual(opened.public_key(), self.key.public_key())
        self.assertRaisesRegex(ValueError, "passphrase", pqz.PrivateKey.load, locked)
        self.assertRaisesRegex(
            ValueError, "^wrong passphrase", pqz.PrivateKey.load, locked, b"guess"
        )
        self.assertRaises(ValueError, self.key.private_bytes, passphrase=b"")

    def test_a_certificate_must_be_within_its_dates(self) -> None:
        root = (ROOT / "crates/pqz-rustls/tests/identities/mldsa65.pem").read_bytes()
        self.assertEqual(pqz.PublicKey.load(root).algorithm, "ML-DSA-65")
        self.assertRaisesRegex(ValueError, "not valid yet", pqz.PublicKey.load, root, at=0)

    def test_no_secret_is_shown(self) -> None:
        self.assertEqual(repr(self.key), "<pqz.PrivateKey ML-KEM-768>")
        self.assertRaises(TypeError, pickle.dumps, self.key)
        pem = self.key.private_bytes()
        secret = pem.splitlines()[1][32:].decode()
        for function, argument in [
            (pqz.PrivateKey.load, pem[:-40]),
            (pqz.PrivateKey.load, pem.decode()),
            (pqz.PrivateKey.load, pem.replace(b"\nM", b"\n!", 1)),
            (pqz.PrivateKey.generate, pem.decode()),
            (self.key.private_bytes, pem.decode()),
        ]:
            with self.assertRaises((TypeError, ValueError)) as raised:
                function(argument)  # type: ignore[operator]
            self.assertNotIn(secret, repr(raised.exception))
