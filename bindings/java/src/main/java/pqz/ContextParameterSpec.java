package pqz;

import java.security.spec.AlgorithmParameterSpec;

/** Binds a signature to a purpose. Give it to {@code Signature.setParameter}, on both sides, before the message. */
public final class ContextParameterSpec implements AlgorithmParameterSpec {
    private static final int LONGEST = 255;

    private final byte[] context;

    /**
     * Copies a context.
     *
     * @param context up to 255 bytes; an empty one is the same as none
     */
    public ContextParameterSpec(byte[] context) {
        if (context.length > LONGEST) {
            throw new IllegalArgumentException("the context is longer than 255 bytes");
        }
        this.context = context.clone();
    }

    /**
     * Gives the context.
     *
     * @return a copy of it
     */
    public byte[] getContext() {
        return context.clone();
    }
}
