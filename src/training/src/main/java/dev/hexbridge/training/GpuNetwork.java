package dev.hexbridge.training;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The run's latest checkpoint on a GPU. {@code inference.py} describes the protocol. */
final class GpuNetwork implements Evaluator, AutoCloseable {
  /** Enough to keep a large GPU busy, and few enough to stay in its cache. */
  private static final int BATCH_CELLS = 72_000;

  private static final int LARGEST_BATCH = 512;

  /** One thread's socket, and the memory that it shares with the other process. */
  private record Connection(SocketChannel socket, ByteBuffer memory) {}

  private final Path exchange = Files.createTempDirectory("hexbridge");
  private final AtomicInteger connectionCount = new AtomicInteger();
  private final Process process;

  @SuppressWarnings("ThreadLocalUsage") // Each instance has its own process to connect to.
  private final ThreadLocal<Connection> connections = ThreadLocal.withInitial(this::connect);

  /** Starts the process, and waits until it is ready for these sizes and their transposes. */
  GpuNetwork(Training.Settings settings, Collection<Size> sizes) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                settings.python(),
                settings.learner().resolveSibling("inference.py").toString(),
                settings.folder().toString(),
                exchange.toString()));
    sizes.stream()
        .flatMap(size -> Stream.of(size, size.transposed()))
        .distinct()
        .forEach(size -> command.add(size + "x" + capacity(size)));
    process = new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
    if (process.inputReader(UTF_8).readLine() == null) {
      close();
      throw stopped();
    }
  }

  /** Returns how many positions make a batch. Fewer take just as long. */
  static int capacity(Size size) {
    return Math.min(LARGEST_BATCH, BATCH_CELLS / size.area());
  }

  @Override
  public void evaluate(Size size, int count, byte[] planes, float[] logits, float[] values) {
    Connection connection = connections.get();
    int cells = count * size.area();
    connection.memory.clear().putInt(size.width()).putInt(size.height()).putInt(count);
    connection.memory.put(planes, 0, cells * PLANES);
    try {
      connection.socket.write(ByteBuffer.allocate(1));
      if (connection.socket.read(ByteBuffer.allocate(1)) < 0) {
        throw stopped();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    connection.memory.clear().asFloatBuffer().get(logits, 0, cells).get(values, 0, count);
  }

  private Connection connect() {
    int number = connectionCount.getAndIncrement();
    try (FileChannel file = FileChannel.open(exchange.resolve("" + number), CREATE, READ, WRITE)) {
      ByteBuffer memory =
          file.map(FileChannel.MapMode.READ_WRITE, 0, 3L * Integer.BYTES + BATCH_CELLS * PLANES);
      SocketChannel socket =
          SocketChannel.open(UnixDomainSocketAddress.of(exchange.resolve("socket")));
      socket.write(UTF_8.encode(number + "\n"));
      return new Connection(socket, memory.order(ByteOrder.nativeOrder()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static IOException stopped() {
    return new IOException("The network on the GPU stopped; its own message is above.");
  }

  /** Ends the process by ending its input. */
  @Override
  public void close() throws IOException {
    process.getOutputStream().close();
    process.onExit().join();
    try (Stream<Path> files = Files.list(exchange)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    Files.delete(exchange);
  }
}
