package dev.hexbridge.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The programs in {@code docs/bots.md} play whole games. */
@Timeout(120)
class BotsIT {
  private final RunningService service = RunningService.shared();

  @TempDir private Path folder;

  @Test
  void curlPlaysAGame() throws IOException, InterruptedException {
    Programs.require("curl", "jq");
    playsToTheEnd("sh", listing("sh", "game.sh"), service.url());
  }

  @Test
  void aGeneratedClientPlaysAGame() throws IOException, InterruptedException {
    String classes = System.getProperty("java.class.path");
    String quick = "-XX:TieredStopAtLevel=1";
    playsToTheEnd(
        RunningService.JAVA, quick, "-cp", classes, listing("java", "Bot.java"), service.url());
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
