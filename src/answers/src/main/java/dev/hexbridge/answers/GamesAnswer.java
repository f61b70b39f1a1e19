package dev.hexbridge.answers;

import dev.hexbridge.answers.Situation.Players;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.notation.GameCollection;
import dev.hexbridge.core.notation.GameRecord;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A text's games, each as a list shows it. */
public record GamesAnswer(List<Entry> games) {
  /** Reads every game. */
  public static GamesAnswer of(GameCollection games) {
    return new GamesAnswer(
        IntStream.rangeClosed(1, games.count()).mapToObj(number -> entry(games, number)).toList());
  }

  private static Entry entry(GameCollection games, int number) {
    try {
      return new Entry(number, Heading.of(games.game(number)), null);
    } catch (InvalidInputException fault) {
      return new Entry(number, null, fault.getMessage());
    }
  }

  record Entry(int gameNumber, @Nullable Heading heading, @Nullable String error) {}

  record Heading(
      Players players,
      int width,
      int height,
      int plies,
      @Nullable Colour result,
      @Nullable String date,
      @Nullable String event,
      @Nullable String title) {
    static Heading of(GameRecord record) {
      Game end = record.gameAt(record.plies());
      return new Heading(
          new Players(record.player(Colour.RED, end), record.player(Colour.BLUE, end)),
          end.size().width(),
          end.size().height(),
          record.plies(),
          record.result(),
          record.date(),
          record.event(),
          record.title());
    }
  }
}
