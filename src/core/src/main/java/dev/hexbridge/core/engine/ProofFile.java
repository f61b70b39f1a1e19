package dev.hexbridge.core.engine;

import dev.hexbridge.core.search.proof.ProofLog;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A file in which a {@linkplain Solver#withProofFile solver} keeps its proofs as it finds them, so
 * that a search can go on after a stop or a crash. One file serves any positions and any number of
 * threads, but one program at a time.
 */
public final class ProofFile implements Closeable {
  private final ProofLog log;

  private ProofFile(ProofLog log) {
    this.log = log;
  }

  /**
   * Opens a file, or makes it. Searches use the proofs that it holds now.
   *
   * @param memoryMib the most that those may take; the cheapest are left out if they need more
   * @throws dev.hexbridge.core.board.InvalidInputException if the file cannot be written, holds
   *     something else, or is in use
   */
  public static ProofFile open(Path file, int memoryMib) throws IOException {
    return new ProofFile(ProofLog.open(file, (long) memoryMib << 20));
  }

  ProofLog log() {
    return log;
  }

  @Override
  public void close() throws IOException {
    log.close();
  }
}
