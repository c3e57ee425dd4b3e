package pqz;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactorySpi;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.EncodedKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Optional;

final class PqzKeyFactory extends KeyFactorySpi {
    private static final String RAW = "RAW";

    private final Family family;

    PqzKeyFactory(Family family) {
        this.family = family;
    }

    /** The algorithm's own bytes, as the JDK gives them. */
    private static final class RawKeySpec extends EncodedKeySpec {
        RawKeySpec(byte[] bytes) {
            super(bytes);
        }

        @Override
        public String getFormat() {
            return RAW;
        }
    }

    /** {@code raw} is the set, if the bytes may be raw. */
    private PqzKey read(String format, byte[] bytes, boolean isPrivate, Optional<ParameterSet> raw)
            throws InvalidKeyException {
        if (RAW.equalsIgnoreCase(format)) {
            ParameterSet set = raw.or(() -> family.named(family.name()))
                    .orElseThrow(() -> new InvalidKeyException("a raw key needs a set's name, not " + family.name()));
            Handle handle = new Handle(Native.readRaw(set.number(), bytes, isPrivate));
            return isPrivate ? new PqzPrivateKey(set, handle) : new PqzPublicKey(set, handle.encode(false, false));
        }
        if (!(isPrivate ? "PKCS#8" : "X.509").equalsIgnoreCase(format)) {
            throw new InvalidKeyException("a key in the format " + format + " cannot be read here");
        }
        PqzKey key;
        if (isPrivate) {
            Handle handle = new Handle(Native.read(bytes, true));
            key = new PqzPrivateKey(handle.set(), handle);
        } else {
            byte[] copy = Native.withoutNull(bytes.clone());
            key = new PqzPublicKey(ParameterSet.ALL.get(Native.identify(copy)), copy);
        }
        family.check(key.set);
        return key;
    }

    private PqzKey generate(KeySpec spec, boolean isPrivate) throws InvalidKeySpecException {
        if (!(spec instanceof EncodedKeySpec encoded)) {
            throw new InvalidKeySpecException(family.name() + " takes only an EncodedKeySpec");
        }
        byte[] bytes = encoded.getEncoded();
        try {
            return read(encoded.getFormat(), bytes, isPrivate, Optional.empty());
        } catch (InvalidKeyException cause) {
            throw new InvalidKeySpecException(cause.getMessage(), cause);
        } finally {
            Arrays.fill(bytes, (byte) 0);
        }
    }

    @Override
    protected PublicKey engineGeneratePublic(KeySpec spec) throws InvalidKeySpecException {
        return (PublicKey) generate(spec, false);
    }

    @Override
    protected PrivateKey engineGeneratePrivate(KeySpec spec) throws InvalidKeySpecException {
        return (PrivateKey) generate(spec, true);
    }

    /** The set that a key names, from Java 22 on by its parameters. */
    private Optional<ParameterSet> setOf(Key key) throws InvalidKeyException {
        String name = key.getAlgorithm();
        try {
            Object parameters = Class.forName("java.security.AsymmetricKey").getMethod("getParams").invoke(key);
            name = parameters instanceof NamedParameterSpec named ? named.getName() : name;
        } catch (ReflectiveOperationException beforeJava22) {
            // The algorithm's name is all that there is.
        }
        if (family.named(name).isEmpty() && !family.usual().familyName().equalsIgnoreCase(name)) {
            throw new InvalidKeyException("the key is for " + name + ", not " + family.name());
        }
        return family.named(name);
    }

    @Override
    protected PqzKey engineTranslateKey(Key key) throws InvalidKeyException {
        if (key instanceof PqzKey own) {
            family.check(own.set);
            return own;
        }
        byte[] bytes = key instanceof PublicKey || key instanceof PrivateKey ? key.getEncoded() : null;
        if (bytes == null) {
            throw new InvalidKeyException("the key is null, is no half of a pair, or cannot be exported");
        }
        Optional<ParameterSet> raw = RAW.equalsIgnoreCase(key.getFormat()) ? setOf(key) : Optional.empty();
        // They are not wiped, since a key of another provider may give out its only copy.
        return read(key.getFormat(), bytes, key instanceof PrivateKey, raw);
    }

    @Override
    protected <T extends KeySpec> T engineGetKeySpec(Key key, Class<T> type) throws InvalidKeySpecException {
        boolean isPrivate = key instanceof PrivateKey;
        boolean isRaw = type.isAssignableFrom(EncodedKeySpec.class);
        if (!isRaw && type != (isPrivate ? PKCS8EncodedKeySpec.class : X509EncodedKeySpec.class)) {
            throw new InvalidKeySpecException("this key has no " + type.getName());
        }
        try {
            byte[] bytes = engineTranslateKey(key).handle().encode(isPrivate, isRaw);
            KeySpec spec = isRaw ? new RawKeySpec(bytes)
                    : isPrivate ? new PKCS8EncodedKeySpec(bytes) : new X509EncodedKeySpec(bytes);
            Arrays.fill(bytes, (byte) 0);
            return type.cast(spec);
        } catch (InvalidKeyException cause) {
            throw new InvalidKeySpecException(cause.getMessage(), cause);
        }
    }
}
