package pqz;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.security.InvalidKeyException;
import java.security.SecureRandom;
import java.security.SignatureException;

/**
 * A key or a message in native memory, which is wiped when it is freed or collected. The native methods
 * are not static, so that it is not collected while they run.
 */
final class Handle {
    private static final Cleaner CLEANER = Cleaner.create();
    private static final int PLAIN_BYTES = 4 << 10;
    private static final int PREPARED_BYTES = 48 << 10;

    private final long id;
    private final Cleaner.Cleanable cleanable;
    private boolean wasUsed;
    /** It stands for the native memory, which the collector cannot see and would otherwise let pile up. */
    private byte[] ballast = new byte[PLAIN_BYTES];

    Handle(long id) {
        this.id = id;
        cleanable = CLEANER.register(this, () -> Native.free(id));
    }

    void free() {
        cleanable.clean();
        Reference.reachabilityFence(this);
    }

    /** The second use prepares a key, which then takes more memory. */
    private long forUse() {
        if (!wasUsed) {
            wasUsed = true;
        } else if (ballast.length < PREPARED_BYTES) {
            ballast = new byte[PREPARED_BYTES];
        }
        return id;
    }

    ParameterSet set() throws InvalidKeyException {
        return ParameterSet.ALL.get(set(id));
    }

    int hashOfPublicKey() {
        return hash(id);
    }

    byte[] encode(boolean isPrivate, boolean isRaw) {
        return encode(id, isPrivate, isRaw);
    }

    Handle startMessage(byte[] context) throws SignatureException {
        return new Handle(startMessage(id, context));
    }

    void update(byte[] piece) throws SignatureException {
        update(id, piece);
    }

    /** The message is {@code earlier}, unless that is null, and then {@code last}. */
    byte[] sign(Handle earlier, byte[] last, byte[] context, SecureRandom random) throws SignatureException {
        return sign(forUse(), earlier == null ? 0 : earlier.id, last, context, Native.orDefault(random));
    }

    boolean verify(Handle earlier, byte[] last, byte[] context, byte[] signature) throws SignatureException {
        return verify(forUse(), earlier == null ? 0 : earlier.id, last, context, signature);
    }

    /** The ciphertext, and then the secret. */
    byte[] encapsulate(SecureRandom random) {
        return encapsulate(forUse(), Native.orDefault(random));
    }

    /** It throws DecapsulateException, which is not named here because early builds of Java 17 lack it. */
    byte[] decapsulate(byte[] ciphertext) {
        return decapsulate(forUse(), ciphertext);
    }

    private native int hash(long key);

    private native int set(long key) throws InvalidKeyException;

    private native byte[] encode(long key, boolean isPrivate, boolean isRaw);

    private native long startMessage(long key, byte[] context) throws SignatureException;

    private native void update(long message, byte[] piece) throws SignatureException;

    private native byte[] sign(long key, long earlier, byte[] last, byte[] context, SecureRandom random)
            throws SignatureException;

    private native boolean verify(long key, long earlier, byte[] last, byte[] context, byte[] signature)
            throws SignatureException;

    private native byte[] encapsulate(long key, SecureRandom random);

    private native byte[] decapsulate(long key, byte[] ciphertext);
}
