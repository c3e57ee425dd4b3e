package pqz;

import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SignatureException;
import java.security.SignatureSpi;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.Objects;

/** A short message crosses into the native code once. A long one goes in pieces that keep CPACF busy. */
final class PqzSignature extends SignatureSpi {
    private static final int PIECE = 64 << 10;

    private final Family family;
    private Handle key;
    private byte[] context = {};
    /** The whole pieces so far, or null if there is none. */
    private Handle earlier;
    private byte[] pending = {};
    private int pendingLength;

    PqzSignature(Family family) {
        this.family = family;
    }

    private void forgetMessage() {
        if (earlier != null) {
            earlier.free();
        }
        earlier = null;
        pendingLength = 0;
    }

    private void init(Key given) throws InvalidKeyException {
        key = new PqzKeyFactory(family).engineTranslateKey(given).handle();
        forgetMessage();
    }

    @Override
    protected void engineInitVerify(PublicKey given) throws InvalidKeyException {
        init(given);
    }

    @Override
    protected void engineInitSign(PrivateKey given) throws InvalidKeyException {
        init(given);
    }

    @Override
    protected void engineUpdate(byte value) throws SignatureException {
        makeRoom(1);
        pending[pendingLength++] = value;
    }

    @Override
    protected void engineUpdate(byte[] bytes, int offset, int length) throws SignatureException {
        for (int done = 0; done < length;) {
            int count = makeRoom(length - done);
            System.arraycopy(bytes, offset + done, pending, pendingLength, count);
            pendingLength += count;
            done += count;
        }
    }

    /** Says how many of the wanted bytes can be added now. */
    private int makeRoom(int wanted) throws SignatureException {
        if (pendingLength == PIECE) {
            if (earlier == null) {
                earlier = key.startMessage(context);
            }
            earlier.update(pending);
            pendingLength = 0;
        }
        int count = Math.min(wanted, PIECE - pendingLength);
        if (pendingLength + count > pending.length) {
            pending = Arrays.copyOf(pending, Math.min(PIECE, 2 * pendingLength + count));
        }
        return count;
    }

    @Override
    protected byte[] engineSign() throws SignatureException {
        try {
            return key.sign(earlier, Arrays.copyOf(pending, pendingLength), context, appRandom);
        } finally {
            forgetMessage();
        }
    }

    @Override
    protected boolean engineVerify(byte[] signature) throws SignatureException {
        try {
            Objects.requireNonNull(signature);
            return key.verify(earlier, Arrays.copyOf(pending, pendingLength), context, signature);
        } finally {
            forgetMessage();
        }
    }

    /** The context stays until another is set. Null sets none. */
    @Override
    protected void engineSetParameter(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
        if (spec != null && !(spec instanceof ContextParameterSpec)) {
            throw new InvalidAlgorithmParameterException(family.name() + " takes only a pqz.ContextParameterSpec");
        }
        byte[] given = spec instanceof ContextParameterSpec own ? own.getContext() : new byte[0];
        if ((earlier != null || pendingLength > 0) && !Arrays.equals(given, context)) {
            throw new InvalidAlgorithmParameterException("a context must be set before the message");
        }
        context = given;
    }

    @Override
    protected AlgorithmParameters engineGetParameters() {
        return null;
    }

    @Override
    @Deprecated
    protected void engineSetParameter(String name, Object value) {
        throw new InvalidParameterException(family.name() + " has no named parameters");
    }

    @Override
    @Deprecated
    protected Object engineGetParameter(String name) {
        throw new InvalidParameterException(family.name() + " has no named parameters");
    }
}
