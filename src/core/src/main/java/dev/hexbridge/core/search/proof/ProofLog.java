package dev.hexbridge.core.search.proof;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.hexbridge.core.board.InvalidInputException;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A file to which searches add their proofs, and the state of their larger open nodes, as they go.
 * A node is filed under the game that is left, so it holds for whichever position leads there.
 *
 * <p>After the header, each record is big-endian: the length of its body in two bytes, the body's
 * CRC-32, and the body, which is the two words of the {@linkplain DfpnTable.Key key} and the
 * {@linkplain DfpnNode#write node}. The log ends at the first record that is not whole.
 */
public final class ProofLog implements Closeable {
  private static final byte[] HEADER = "Hexbridge proofs 1\n".getBytes(US_ASCII);
  private static final int PREFIX_BYTES = Short.BYTES + Integer.BYTES;
  private static final int MAX_RECORD_BYTES = 512;

  // Smaller nodes are many, and quick to search again.
  private static final int MIN_SOLVED_WORK = 16;
  private static final int MIN_OPEN_WORK = 128;

  private final Path path;
  private final RandomAccessFile file;
  private final DfpnTable earlier;

  private ProofLog(Path path, RandomAccessFile file, long maxBytes) {
    this.path = path;
    this.file = file;
    earlier = new DfpnTable(maxBytes);
  }

  /** Opens or makes a file, and reads as many of its dearest proofs as fit in some memory. */
  public static ProofLog open(Path path, long maxBytes) throws IOException {
    ProofLog log;
    try {
      log = new ProofLog(path, new RandomAccessFile(path.toFile(), "rw"), maxBytes);
    } catch (FileNotFoundException unusable) {
      throw new InvalidInputException("Cannot save proofs in " + unusable.getMessage() + ".");
    }
    try {
      log.lock();
      log.read();
      return log;
    } catch (IOException | RuntimeException fault) {
      log.close();
      throw fault;
    }
  }

  private void lock() throws IOException {
    String inUse = "Another solver is saving its proofs in " + path + ".";
    try {
      if (file.getChannel().tryLock() == null) {
        throw new InvalidInputException(inUse);
      }
    } catch (OverlappingFileLockException byThisProgram) {
      throw new InvalidInputException(inUse);
    }
  }

  private void read() throws IOException {
    if (file.length() == 0) {
      file.write(HEADER);
      return;
    }
    // Closing this stream would close the file.
    InputStream in = new BufferedInputStream(new FileInputStream(file.getFD()));
    if (!Arrays.equals(in.readNBytes(HEADER.length), HEADER)) {
      throw new InvalidInputException(
          path + " is not a file of proofs that this release reads. Name another file.");
    }
    long end = HEADER.length;
    for (byte[] body = nextBody(in); body != null; body = nextBody(in)) {
      ByteBuffer fields = ByteBuffer.wrap(body);
      earlier.update(new DfpnTable.Key(fields.getLong(), fields.getLong()), DfpnNode.read(fields));
      end += PREFIX_BYTES + body.length;
    }
    file.setLength(end);
    file.seek(end);
  }

  private static byte @Nullable [] nextBody(InputStream in) throws IOException {
    ByteBuffer prefix = ByteBuffer.wrap(in.readNBytes(PREFIX_BYTES));
    byte[] body = in.readNBytes(prefix.remaining() == PREFIX_BYTES ? prefix.getChar() : 0);
    return body.length > 0 && prefix.getInt() == checksum(ByteBuffer.wrap(body)) ? body : null;
  }

  /** Returns a node that the file held when it was opened, or null. */
  @Nullable DfpnNode find(DfpnTable.Key key) {
    return earlier.find(key);
  }

  /** Returns the memory that those nodes take. */
  long bytes() {
    return earlier.bytes();
  }

  /** Tells whether a node is worth saving, after a step that took some nodes. */
  static boolean isDue(DfpnNode node, long nodes) {
    long work = node.work();
    boolean doubled = Long.highestOneBit(work) > work - nodes;
    return node.winner() != null ? work >= MIN_SOLVED_WORK : work >= MIN_OPEN_WORK && doubled;
  }

  /** Writes a node straight to the file, so that a crash cannot lose it. */
  void add(DfpnTable.Key key, DfpnNode node) {
    ByteBuffer record = ByteBuffer.allocate(MAX_RECORD_BYTES);
    node.write(record.position(PREFIX_BYTES).putLong(key.one()).putLong(key.other()));
    ByteBuffer body = record.slice(PREFIX_BYTES, record.position() - PREFIX_BYTES);
    record.putChar(0, (char) body.remaining()).putInt(Short.BYTES, checksum(body));
    try {
      synchronized (file) {
        file.write(record.array(), 0, record.position());
      }
    } catch (IOException fault) {
      throw new UncheckedIOException(
          "Cannot save a proof in " + path + ": " + fault.getMessage(), fault);
    }
  }

  private static int checksum(ByteBuffer body) {
    CRC32 crc = new CRC32();
    crc.update(body);
    return (int) crc.getValue();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
