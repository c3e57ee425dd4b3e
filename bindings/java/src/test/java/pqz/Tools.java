package pqz;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs this JDK's programs in a folder. */
record Tools(Path folder) {
    /** In {@code line}, CLASSES stands for the provider's classes and the tests'. */
    String run(List<String> launcher, int status, String line) throws Exception {
        String classes = place(PqzProvider.class) + File.pathSeparator + place(Tools.class);
        List<String> command = new ArrayList<>(launcher);
        List<String> words = Stream.of(line.split(" ")).map(word -> word.replace("CLASSES", classes)).toList();
        command.add(Path.of(System.getProperty("java.home"), "bin", words.get(0)).toString());
        command.addAll(words.subList(1, words.size()));
        Process process = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
        process.getOutputStream().close();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(status, process.waitFor(), printed);
        return printed;
    }

    String run(String line) throws Exception {
        return run(List.of(), 0, line);
    }

    private static Path place(Class<?> type) throws Exception {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
