package dev.hexbridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LostOutputTest {
  private static final OutputStream FULL_DISK =
      new OutputStream() {
        @Override
        public void write(int value) throws IOException {
          throw new IOException("No space left on device");
        }
      };

  private final InputStream in = new ByteArrayInputStream("name\n".getBytes(UTF_8));
  private final ByteArrayOutputStream other = new ByteArrayOutputStream();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "convert #5,c3",
        "move -s3 -q",
        "evaluate -s3",
        "solve -s3",
        "analyze -s3 -n1",
        "review -n1 #3,a1",
        "gtp -lhard",
        "match normal normal -s3 -g2 -q",
        "bench",
        "--version",
        "move --help"
      })
  void everyCommandFailsAndSaysWhy(String arguments) {
    assertThat(Main.run(in, FULL_DISK, other, arguments.split(" ", -1))).isEqualTo(1);
    assertThat(other.toString(UTF_8).strip())
        .isEqualTo("hexbridge: Cannot write to standard output: No space left on device");
  }

  @Test
  void aMatchStopsWhenNobodyReadsItsProgressAndKeepsWhatItPlayed(@TempDir Path folder) {
    String[] match = {"match", "hard", "normal", "-s3", "--save", folder.toString()};
    assertThat(Main.run(in, other, FULL_DISK, match)).isEqualTo(1);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game-0001.sgf", "match.txt");
    assertThat(other.toString(UTF_8)).contains("hard against normal");
  }
}
