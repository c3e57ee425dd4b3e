package pqz;

import java.io.Serial;
import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.util.Arrays;

/** Its secret is only in native memory. */
final class PqzPrivateKey extends PqzKey implements PrivateKey {
    @Serial
    private static final long serialVersionUID = 1;

    private final transient Handle handle;
    private final transient int hashOfPublicKey;
    private transient volatile boolean isDestroyed;

    PqzPrivateKey(ParameterSet set, Handle handle) {
        super(set);
        this.handle = handle;
        hashOfPublicKey = handle.hashOfPublicKey();
    }

    @Override
    Handle handle() throws InvalidKeyException {
        if (isDestroyed) {
            throw new InvalidKeyException("the key has been destroyed");
        }
        return handle;
    }

    @Override
    public String getFormat() {
        return "PKCS#8";
    }

    @Override
    public byte[] getEncoded() {
        return handle.encode(true, false);
    }

    /** An operation that has already started on another thread ends first, and then wipes the key. */
    @Override
    public void destroy() {
        isDestroyed = true;
        handle.free();
    }

    @Override
    public boolean isDestroyed() {
        return isDestroyed;
    }

    @Override
    public boolean equals(Object other) {
        if (other == this || isDestroyed || !(other instanceof PrivateKey key) || key.isDestroyed()) {
            return other == this;
        }
        byte[] own = getEncoded();
        byte[] theirs = null;
        try {
            theirs = key.getEncoded();
            return MessageDigest.isEqual(own, theirs);
        } finally {
            Arrays.fill(own, (byte) 0);
            // A key of another provider may give out its only copy.
            if (theirs != null && key instanceof PqzPrivateKey) {
                Arrays.fill(theirs, (byte) 0);
            }
        }
    }

    @Override
    public int hashCode() {
        return hashOfPublicKey;
    }
}
