package pqz;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGeneratorSpi;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import java.util.Locale;
import java.util.Map;

final class PqzKeyPairGenerator extends KeyPairGeneratorSpi {
    /** The values of the JDK's properties, in the order of the native code's forms. */
    private static final List<String> FORMS = List.of("", "seed", "expandedkey", "both");
    private static final Map<String, String> FORM_PROPERTIES =
            Map.of("ML-DSA", "jdk.mldsa.pkcs8.encoding", "ML-KEM", "jdk.mlkem.pkcs8.encoding");

    private final Family family;
    private ParameterSet set;
    private SecureRandom random;

    PqzKeyPairGenerator(Family family) {
        this.family = family;
        set = family.usual();
    }

    @Override
    public void initialize(AlgorithmParameterSpec spec, SecureRandom given) throws InvalidAlgorithmParameterException {
        if (!(spec instanceof NamedParameterSpec named)) {
            throw new InvalidAlgorithmParameterException(family.name() + " takes only a NamedParameterSpec");
        }
        String refusal = named.getName() + " is no set of " + family.name();
        set = family.named(named.getName()).orElseThrow(() -> new InvalidAlgorithmParameterException(refusal));
        random = given;
    }

    /** As in the JDK, a size of -1 only sets the generator. */
    @Override
    public void initialize(int size, SecureRandom given) {
        if (size != -1) {
            throw new InvalidParameterException(family.name() + " has no key size; give a NamedParameterSpec");
        }
        random = given;
    }

    /** Unless a property says otherwise it is the expanded form, which alone every JDK reads. */
    private int form() {
        String property = FORM_PROPERTIES.get(set.familyName());
        if (property == null) {
            return 0;
        }
        String value = System.getProperty(property, Security.getProperty(property));
        int form = FORMS.indexOf(value == null ? "expandedkey" : value.toLowerCase(Locale.ROOT));
        if (form < 1) {
            throw new ProviderException(property + " must be seed, expandedKey or both");
        }
        return form;
    }

    @Override
    public KeyPair generateKeyPair() {
        Handle handle = new Handle(Native.generate(set.number(), form(), Native.orDefault(random)));
        return new KeyPair(new PqzPublicKey(set, handle.encode(false, false)), new PqzPrivateKey(set, handle));
    }
}
