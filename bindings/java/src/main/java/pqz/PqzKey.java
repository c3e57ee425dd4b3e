package pqz;

import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serial;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyRep;
import java.security.PrivateKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;

/** Either half of a key. It is serialized as its encoding, which any provider can read back. */
abstract sealed class PqzKey implements Key permits PqzPublicKey, PqzPrivateKey {
    @Serial
    private static final long serialVersionUID = 1;

    final transient ParameterSet set;

    PqzKey(ParameterSet set) {
        this.set = set;
    }

    /** The native key, if it can be used. */
    abstract Handle handle() throws InvalidKeyException;

    @Override
    public String getAlgorithm() {
        return set.familyName();
    }

    /** From Java 22 on, this is the method of {@code AsymmetricKey}. */
    public AlgorithmParameterSpec getParams() {
        return new NamedParameterSpec(set.name());
    }

    @Override
    public String toString() {
        return set.name() + (this instanceof PrivateKey ? " private key" : " public key");
    }

    @Serial
    Object writeReplace() {
        KeyRep.Type type = this instanceof PrivateKey ? KeyRep.Type.PRIVATE : KeyRep.Type.PUBLIC;
        return new KeyRep(type, getAlgorithm(), getFormat(), getEncoded());
    }

    @Serial
    private void readObject(ObjectInputStream stream) throws InvalidObjectException {
        throw new InvalidObjectException("a key is serialized only as a KeyRep");
    }
}
