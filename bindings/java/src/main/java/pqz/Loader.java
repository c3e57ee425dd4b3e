package pqz;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.ProviderException;

/** Finds the native code, and loads it. */
final class Loader {
    private static final String FILE = "libpqz_java.so";
    private static final String WAY_OUT = "; name another folder with -Dpqz.tmpdir=FOLDER, or install " + FILE
            + " from the jar and name it with -Dpqz.library=FILE";
    private static final int WRITABLE_BY_OTHERS = 0022;
    private static final int STICKY = 01000;

    private static String version;

    private Loader() {}

    /** Gives the version of the native code. After a failure it can be called again. */
    static synchronized String load() {
        if (version == null) {
            String library = System.getProperty("pqz.library");
            if (library == null) {
                unpackAndLoad(Path.of(System.getProperty("pqz.tmpdir", System.getProperty("java.io.tmpdir"))));
            } else {
                loadFile(Path.of(library), "");
            }
            version = Native.version();
        }
        return version;
    }

    private static void loadFile(Path file, String advice) {
        try {
            System.load(file.toAbsolutePath().toString());
        } catch (UnsatisfiedLinkError cause) {
            throw new ProviderException("pqz cannot load its native code: " + cause.getMessage() + advice, cause);
        }
    }

    static void unpackAndLoad(Path parent) {
        String system = System.getProperty("os.name") + "-" + System.getProperty("os.arch");
        try (InputStream code = Loader.class.getResourceAsStream(system + "/" + FILE)) {
            if (code == null) {
                throw new ProviderException("pqz's jar has no native code for " + system
                        + "; build the crate pqz-java, and name its library with -Dpqz.library=FILE");
            }
            // Only its owner can enter the new folder.
            Path folder = Files.createTempDirectory(parent.toRealPath(), "pqz");
            Path file = folder.resolve(FILE);
            try {
                checkNobodyElseCanMove(folder);
                Files.copy(code, file);
                loadFile(file, ". " + parent + " may be mounted noexec" + WAY_OUT);
            } finally {
                Files.deleteIfExists(file);
                Files.delete(folder);
            }
        } catch (IOException cause) {
            throw new ProviderException("pqz cannot unpack its native code: " + cause + WAY_OUT, cause);
        }
    }

    /** Whoever could rename a folder, or one above it, could put other code in its place. */
    private static void checkNobodyElseCanMove(Path folder) throws IOException {
        Object self = Files.getAttribute(folder, "unix:uid");
        for (Path above = folder.getParent(); above != null; above = above.getParent()) {
            Object owner = Files.getAttribute(above, "unix:uid");
            int mode = (Integer) Files.getAttribute(above, "unix:mode");
            boolean isOpen = (mode & WRITABLE_BY_OTHERS) != 0 && (mode & STICKY) == 0;
            if (isOpen || !(owner.equals(self) || owner.equals(0))) {
                throw new ProviderException(
                        "pqz does not unpack its native code beneath " + above + ", which others can change" + WAY_OUT);
            }
        }
    }
}
