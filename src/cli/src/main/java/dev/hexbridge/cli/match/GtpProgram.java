package dev.hexbridge.cli.match;

import dev.hexbridge.core.board.InvalidInputException;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * How to start a GTP program.
 *
 * @param command the program and its arguments
 * @param settings the GTP commands to send it first
 */
record GtpProgram(List<String> command, List<String> settings) {
  private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|\\S)++");
  private static final Pattern QUOTED = Pattern.compile("([\"'])(.*?)\\1");

  /** Reads {@code PROGRAM ARGUMENTS; SETTING; SETTING}. Quotes keep a word with spaces whole. */
  static GtpProgram parse(String text) {
    List<String> parts = Arrays.stream(text.split(";", -1)).map(String::strip).toList();
    List<String> command =
        WORD.matcher(parts.getFirst())
            .results()
            .map(word -> absolute(QUOTED.matcher(word.group()).replaceAll("$2")))
            .toList();
    if (command.isEmpty()) {
      throw new InvalidInputException("Name a program after gtp:, such as gtp:./mohex.");
    }
    return new GtpProgram(command, parts.stream().skip(1).filter(part -> !part.isEmpty()).toList());
  }

  String name() {
    return new File(command.getFirst()).getName();
  }

  /** The program runs in another folder, where a relative path would lead nowhere. */
  private static String absolute(String word) {
    String option = word.startsWith("-") ? word.substring(0, word.indexOf('=') + 1) : "";
    String path = word.substring(option.length());
    File file =
        new File(
            path.startsWith("~/") ? System.getProperty("user.home") + path.substring(1) : path);
    boolean isPath = file.isFile() || (path.contains("/") && file.exists());
    return isPath ? option + file.getAbsolutePath() : word;
  }
}
