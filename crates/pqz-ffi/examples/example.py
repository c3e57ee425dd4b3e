"""Signs and encapsulates with libpqz: python3 example.py PREFIX/lib/libpqz.so.1"""

import ctypes
import sys
from ctypes import POINTER, byref, c_char_p, c_size_t, c_void_p

PQZ_OK = 0
PQZ_ERROR_INVALID_SIGNATURE = 1
PQZ_ERROR_SHORT_BUFFER = 10

INPUT = (c_char_p, c_size_t)
OUTPUT = (c_char_p, POINTER(c_size_t))

pqz = ctypes.CDLL(sys.argv[1] if len(sys.argv) > 1 else "libpqz.so.1")
pqz.pqz_last_error.restype = c_char_p
pqz.pqz_key_generate.argtypes = [c_char_p, POINTER(c_void_p)]
pqz.pqz_key_free.argtypes = [c_void_p]
pqz.pqz_key_free.restype = None
pqz.pqz_sign.argtypes = [c_void_p, *INPUT, *INPUT, *OUTPUT]
pqz.pqz_verify.argtypes = [c_void_p, *INPUT, *INPUT, *INPUT]
pqz.pqz_encapsulate.argtypes = [c_void_p, *OUTPUT, *OUTPUT]
pqz.pqz_decapsulate.argtypes = [c_void_p, *INPUT, *OUTPUT]


def check(status: int, wanted: int = PQZ_OK) -> None:
    if status != wanted:
        raise RuntimeError(f"status {status}: {pqz.pqz_last_error().decode()}")


def generate(algorithm: str) -> c_void_p:
    key = c_void_p()
    check(pqz.pqz_key_generate(algorithm.encode(), byref(key)))
    return key


def sign(key: c_void_p, message: bytes) -> bytes:
    length = c_size_t(0)
    arguments = (key, message, len(message), None, 0)
    check(pqz.pqz_sign(*arguments, None, length), PQZ_ERROR_SHORT_BUFFER)
    signature = ctypes.create_string_buffer(length.value)
    check(pqz.pqz_sign(*arguments, signature, length))
    return signature.raw[: length.value]


def is_valid(key: c_void_p, message: bytes, signature: bytes) -> bool:
    arguments = (key, message, len(message), None, 0)
    status = pqz.pqz_verify(*arguments, signature, len(signature))
    if status == PQZ_ERROR_INVALID_SIGNATURE:
        return False
    check(status)
    return True


def encapsulate(key: c_void_p) -> tuple[bytes, bytes]:
    """A ciphertext, and the secret that it carries."""
    ciphertext_len = c_size_t(0)
    secret_len = c_size_t(0)
    status = pqz.pqz_encapsulate(key, None, ciphertext_len, None, secret_len)
    check(status, PQZ_ERROR_SHORT_BUFFER)
    ciphertext = ctypes.create_string_buffer(ciphertext_len.value)
    secret = ctypes.create_string_buffer(secret_len.value)
    check(pqz.pqz_encapsulate(key, ciphertext, ciphertext_len, secret, secret_len))
    return ciphertext.raw, secret.raw


def decapsulate(key: c_void_p, ciphertext: bytes) -> bytes:
    secret = ctypes.create_string_buffer(32)
    length = c_size_t(len(secret))
    check(pqz.pqz_decapsulate(key, ciphertext, len(ciphertext), secret, length))
    return secret.raw[: length.value]


def main() -> None:
    signer = generate("ML-DSA-65")
    signature = sign(signer, b"pay 100")
    print(f"signature: {len(signature)} bytes")
    print(f"valid for pay 100: {is_valid(signer, b'pay 100', signature)}")
    print(f"valid for pay 900: {is_valid(signer, b'pay 900', signature)}")
    pqz.pqz_key_free(signer)

    kem = generate("ML-KEM-768")
    ciphertext, secret = encapsulate(kem)
    print(f"ciphertext: {len(ciphertext)} bytes")
    print(f"same secret: {decapsulate(kem, ciphertext) == secret}")
    pqz.pqz_key_free(kem)


if __name__ == "__main__":
    main()
