package pqz;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.ProviderException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoaderTest {
    private static void refuses(Path folder, String cause) {
        String message = assertThrows(ProviderException.class, () -> Loader.unpackAndLoad(folder)).getMessage();
        assertTrue(message.contains(cause) && message.contains("-Dpqz.tmpdir="), message);
    }

    @Test
    void nothingIsUnpackedWhereOthersCouldChangeIt(@TempDir Path shared) throws Exception {
        Path own = Files.createDirectory(shared.resolve("own"));
        Files.setPosixFilePermissions(shared, PosixFilePermissions.fromString("rwxrwxrwx"));
        refuses(own, shared.toRealPath() + ", which others can change");
        assertArrayEquals(new String[0], own.toFile().list());
        refuses(own.resolve("absent"), "NoSuchFileException");
    }

    /** The new JVM gets a mount that only it can see. */
    @Test
    void aNoexecFolderIsNamedWithTheWayOut(@TempDir Path folder) throws Exception {
        String script = "mount -t tmpfs -o noexec tmpfs \"$PWD\" && exec \"$@\"";
        List<String> launcher = List.of("unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh");
        Tools tools = new Tools(folder);
        String printed = tools.run(launcher, 1, "java -Dpqz.tmpdir=" + folder + " -cp CLASSES pqz.LoaderTest");
        assertTrue(printed.contains("may be mounted noexec; name another folder with -Dpqz.tmpdir="), printed);
    }

    public static void main(String[] args) {
        new PqzProvider();
    }
}
