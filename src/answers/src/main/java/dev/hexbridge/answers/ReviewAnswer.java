package dev.hexbridge.answers;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hexbridge.core.engine.Review;
import java.util.List;

/** A game's moves, each with its grade. */
public record ReviewAnswer(
    double startRedWinProbability,
    List<Review.GradedMove> moves,
    double progress,
    Effort search,
    @JsonUnwrapped Situation situation) {

  /** Takes a review, finished or not. */
  public static ReviewAnswer of(Review review, Situation situation, SearchTimes times) {
    return new ReviewAnswer(
        review.startRedWinProbability(),
        review.moves(),
        review.progress(),
        Effort.of(review.nodes(), review.stoppedBy(), times),
        situation);
  }
}
