package pqz;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.Objects;
import javax.crypto.DecapsulateException;
import javax.crypto.KEM;
import javax.crypto.KEMSpi;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

final class PqzKem implements KEMSpi {
    private static final int SECRET_BYTES = 32;

    private final Family family;

    PqzKem(Family family) {
        this.family = family;
    }

    private Side side(Key given, AlgorithmParameterSpec spec, SecureRandom random)
            throws InvalidAlgorithmParameterException, InvalidKeyException {
        if (spec != null) {
            throw new InvalidAlgorithmParameterException(family.name() + " takes no parameters");
        }
        PqzKey key = new PqzKeyFactory(family).engineTranslateKey(given);
        return new Side(key.handle(), key.set.ciphertextLength(), random);
    }

    @Override
    public EncapsulatorSpi engineNewEncapsulator(PublicKey key, AlgorithmParameterSpec spec, SecureRandom random)
            throws InvalidAlgorithmParameterException, InvalidKeyException {
        return side(key, spec, random);
    }

    @Override
    public DecapsulatorSpi engineNewDecapsulator(PrivateKey key, AlgorithmParameterSpec spec)
            throws InvalidAlgorithmParameterException, InvalidKeyException {
        return side(key, spec, null);
    }

    private record Side(Handle key, int ciphertextLength, SecureRandom random)
            implements EncapsulatorSpi, DecapsulatorSpi {
        /** Takes a part of the secret with which {@code bytes} end, and wipes them. */
        private static SecretKey secret(byte[] bytes, int from, int to, String algorithm) {
            try {
                return new SecretKeySpec(bytes, bytes.length - SECRET_BYTES + from, to - from, algorithm);
            } finally {
                Arrays.fill(bytes, (byte) 0);
            }
        }

        @Override
        public KEM.Encapsulated engineEncapsulate(int from, int to, String algorithm) {
            Objects.checkFromToIndex(from, to, SECRET_BYTES);
            Objects.requireNonNull(algorithm);
            byte[] both = key.encapsulate(random);
            byte[] ciphertext = Arrays.copyOf(both, ciphertextLength);
            return new KEM.Encapsulated(secret(both, from, to, algorithm), ciphertext, null);
        }

        @Override
        public SecretKey engineDecapsulate(byte[] ciphertext, int from, int to, String algorithm)
                throws DecapsulateException {
            Objects.checkFromToIndex(from, to, SECRET_BYTES);
            Objects.requireNonNull(algorithm);
            return secret(key.decapsulate(Objects.requireNonNull(ciphertext)), from, to, algorithm);
        }

        @Override
        public int engineSecretSize() {
            return SECRET_BYTES;
        }

        @Override
        public int engineEncapsulationSize() {
            return ciphertextLength;
        }
    }
}
