package dev.hexbridge.bench;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.distances.Distances;
import dev.hexbridge.core.paths.Dijkstra;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Both colours' distances, by flooding and by a textbook Dijkstra. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init")
public class DistancesBenchmark {
  @Param({"7", "11", "19"})
  public int side;

  private MidGames games;
  private Distances distances;

  @Setup
  public void setUp() {
    games = new MidGames(Size.square(side));
    distances = new Distances(Size.square(side));
  }

  @Benchmark
  public int flooding() {
    Position position = games.next().position();
    return distances.between(position, Colour.BLUE) - distances.between(position, Colour.RED);
  }

  @Benchmark
  public int dijkstra() {
    Position position = games.next().position();
    return Dijkstra.between(position, Colour.BLUE) - Dijkstra.between(position, Colour.RED);
  }
}
