package pqz;

import java.io.Serial;
import java.security.InvalidParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;

/**
 * ML-DSA, ML-KEM, SLH-DSA, composite signatures and hybrid KEMs, tuned for IBM Z.
 *
 * <p>{@code Security.insertProviderAt(new PqzProvider(), 1)} moves a program over to it.
 */
public final class PqzProvider extends Provider {
    @Serial
    private static final long serialVersionUID = 1;

    /**
     * Loads the native code, the first time.
     *
     * @throws ProviderException if that cannot be done; it names the cause and the way out
     */
    public PqzProvider() {
        super("pqz", Loader.load(), "Quantum-safe cryptography for IBM Z");
        for (Family family : Family.ALL) {
            offer(family, "KeyPairGenerator", PqzKeyPairGenerator.class.getName());
            offer(family, "KeyFactory", PqzKeyFactory.class.getName());
            // Before 17.0.13 the KEM's class cannot be loaded, and the rest still works.
            offer(family, family.isKem() ? "KEM" : "Signature", family.isKem() ? "pqz.PqzKem" : "pqz.PqzSignature");
        }
    }

    /**
     * Says which code does each part of an algorithm's work on this machine.
     *
     * @param algorithm a name that the provider offers, such as {@code ML-DSA-65}
     * @return for example, {@code arithmetic: vector, hash: CPACF}
     * @throws NoSuchAlgorithmException for any other name
     */
    public String backends(String algorithm) throws NoSuchAlgorithmException {
        if (getService("KeyFactory", algorithm) instanceof Offer offer) {
            return Native.backends(offer.family.usual().number());
        }
        throw new NoSuchAlgorithmException("pqz has no " + algorithm);
    }

    private void offer(Family family, String type, String className) {
        putService(new Offer(this, family, type, className));
    }

    private static final class Offer extends Service {
        private final Family family;

        Offer(Provider provider, Family family, String type, String className) {
            super(provider, type, family.name(), className, family.aliases(), null);
            this.family = family;
        }

        @Override
        public Object newInstance(Object parameter) {
            if (parameter != null) {
                throw new InvalidParameterException(getType() + " takes no parameter");
            }
            return switch (getType()) {
                case "KeyPairGenerator" -> new PqzKeyPairGenerator(family);
                case "KeyFactory" -> new PqzKeyFactory(family);
                case "Signature" -> new PqzSignature(family);
                default -> new PqzKem(family);
            };
        }
    }
}
