package dev.hexbridge.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The programs in {@code docs/bots.md} play whole games. */
@Timeout(120)
class BotsIT {
  private static final String CLIENT = "target/generated-client/src/main/java";

  private final RunningService service = RunningService.shared();

  @TempDir private Path folder;

  @Test
  void curlPlaysAGame() throws IOException, InterruptedException {
    Programs.require("curl", "jq");
    playsToTheEnd("sh", listing("sh", "game.sh"), service.url());
  }

  @Test
  void pythonPlaysAGame() throws IOException, InterruptedException {
    Programs.require("python3");
    playsToTheEnd("python3", listing("python", "bot.py"), service.url());
  }

  @Test
  void aGeneratedClientPlaysAGame() throws IOException, InterruptedException {
    String classes = folder + File.pathSeparator + System.getProperty("java.class.path");
    String[] compile = {
      "-proc:none",
      "-cp",
      classes,
      "-sourcepath",
      CLIENT,
      "-d",
      folder.toString(),
      listing("java", "Bot.java")
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, compile)).isZero();
    playsToTheEnd(
        RunningService.JAVA, "-XX:TieredStopAtLevel=1", "-cp", classes, "Bot", service.url());
  }

  private String listing(String language, String file) throws IOException {
    String page = Files.readString(RunningService.REPOSITORY.resolve("docs/bots.md"));
    Matcher block = Pattern.compile("(?s)```" + language + "\n(.*?)```").matcher(page);
    assertThat(block.find()).isTrue();
    return Files.writeString(folder.resolve(file), block.group(1)).toString();
  }

  private void playsToTheEnd(String... command) throws IOException, InterruptedException {
    Process bot = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = String.join("\n", bot.inputReader().lines().toList());
    assertThat(bot.waitFor()).as(output).isZero();
    Matcher result = Pattern.compile("(red|blue) wins: (.*)").matcher(output);
    assertThat(result.find()).as(output).isTrue();
    service
        .post("/evaluate", "{'size': 7, 'moves': '" + result.group(2) + "'}")
        .then()
        .body("winner", equalTo(result.group(1)));
  }
}
