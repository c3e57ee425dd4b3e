package pqz;

import java.security.InvalidKeyException;
import java.security.SecureRandom;

/** The native methods that need no key. A {@code long} is the number of a new one, for a {@link Handle}. */
final class Native {
    private Native() {}

    static native String version();

    static native String sets();

    static native String backends(int set);

    static native byte[] withoutNull(byte[] publicKey) throws InvalidKeyException;

    static native int identify(byte[] publicKey) throws InvalidKeyException;

    static native long generate(int set, int form, SecureRandom random);

    static native long read(byte[] der, boolean isPrivate) throws InvalidKeyException;

    static native long readRaw(int set, byte[] raw, boolean isPrivate) throws InvalidKeyException;

    static native void free(long id);

    /** The caller's generator, or else the JVM's usual one. */
    static SecureRandom orDefault(SecureRandom random) {
        return random == null ? Default.RANDOM : random;
    }

    /** It is not made while the providers are being listed. */
    private static final class Default {
        static final SecureRandom RANDOM = new SecureRandom();
    }
}
