package pqz;

import java.io.Serial;
import java.security.InvalidKeyException;
import java.security.PublicKey;
import java.util.Arrays;

/** As in the JDK, it is checked when it is first used. Many keys in certificates never are. */
final class PqzPublicKey extends PqzKey implements PublicKey {
    @Serial
    private static final long serialVersionUID = 1;

    private final transient byte[] encoded;
    private transient volatile Handle handle;

    PqzPublicKey(ParameterSet set, byte[] encoded) {
        super(set);
        this.encoded = encoded;
    }

    @Override
    Handle handle() throws InvalidKeyException {
        // Two threads may each read it, and one's is then collected.
        if (handle == null) {
            handle = new Handle(Native.read(encoded, false));
        }
        return handle;
    }

    @Override
    public String getFormat() {
        return "X.509";
    }

    @Override
    public byte[] getEncoded() {
        return encoded.clone();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PublicKey key && Arrays.equals(encoded, key.getEncoded());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(encoded);
    }
}
