package dev.hexbridge.cli.gtp;

import dev.hexbridge.cli.Version;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.search.EvaluatorUnavailableException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The conversation: reads commands, runs them in order, and writes one reply to each. Input is read
 * on a thread of its own, so that a command that runs hears of {@code # interrupt} and of later
 * lines.
 */
final class GtpServer {
  private record Handler(String usage, int least, int most, BiConsumer<GtpRequest, Reply> body) {}

  private static final int MOST_WAITING = 4096;
  private static final GtpRequest END =
      new GtpRequest("", "", List.of(), () -> false, new CountDownLatch(0));

  private final Map<String, Handler> handlers = new TreeMap<>();
  private final List<String> menu = new ArrayList<>();
  private final BlockingQueue<GtpRequest> waiting = new LinkedBlockingQueue<>(MOST_WAITING);
  private volatile long lastInterrupted;

  /** What the latest command waits on. It belongs to the thread that reads. */
  private CountDownLatch nextLine = new CountDownLatch(0);

  private boolean quit;
  private boolean servesHexGui;

  GtpServer() {
    query("protocol_version", request -> "2");
    query("name", request -> "Hexbridge");
    query("version", request -> Version.number());
    query("list_commands", request -> String.join("\n", handlers.keySet()));
    query(
        "known_command NAME",
        request -> String.valueOf(handlers.containsKey(request.word(0).toLowerCase(Locale.ROOT))));
    query(
        "hexgui-analyze_commands",
        request -> {
          servesHexGui = true;
          return String.join("\n", menu);
        });
    order("gogui-interrupt", request -> {});
    order("quit", request -> quit = true);
  }

  /**
   * Adds a command that writes its reply as it goes.
   *
   * @param usage its name and a word for each argument, with the optional ones in brackets
   */
  void stream(String usage, BiConsumer<GtpRequest, Reply> body) {
    List<String> words = List.of(usage.split(" "));
    int most = usage.contains("...") ? Integer.MAX_VALUE : words.size() - 1;
    int least = (int) words.stream().takeWhile(word -> !word.startsWith("[")).count() - 1;
    handlers.put(words.getFirst(), new Handler(usage, least, most, body));
  }

  /** Adds a command that answers with text. */
  void query(String usage, Function<GtpRequest, String> body) {
    stream(usage, (request, reply) -> reply.succeed(body.apply(request)));
  }

  /** Adds a command that answers with nothing. */
  void order(String usage, Consumer<GtpRequest> body) {
    query(
        usage,
        request -> {
          body.accept(request);
          return "";
        });
  }

  /** Lists a command in HexGui's Analyze window; the type says how its answer is drawn. */
  void offer(String type, String label, String command) {
    menu.add(type + "/" + label + "/" + command);
  }

  /** Tells whether the controller has asked for HexGui's menu, as HexGui does on connecting. */
  boolean servesHexGui() {
    return servesHexGui;
  }

  /** Serves until {@code quit} or the end of the input. */
  void serve(BufferedReader in, PrintWriter out, PrintWriter err) throws InterruptedException {
    Thread reader = new Thread(() -> read(in, err), "gtp-input");
    reader.setDaemon(true);
    reader.start();
    while (!quit) {
      GtpRequest request = waiting.take();
      if (request.equals(END)) {
        return;
      }
      Reply reply = new Reply(request.id(), out);
      answer(request, reply, err);
      reply.end();
    }
  }

  private void answer(GtpRequest request, Reply reply, PrintWriter err) {
    Handler handler = handlers.get(request.name());
    if (handler == null) {
      reply.fail("unknown command");
      return;
    }
    int count = request.arguments().size();
    if (count < handler.least() || count > handler.most()) {
      reply.fail("syntax error: write " + handler.usage());
      return;
    }
    try {
      handler.body().accept(request, reply);
    } catch (InvalidInputException | EvaluatorUnavailableException fault) {
      reply.fail(String.valueOf(fault.getMessage()));
    } catch (RuntimeException fault) {
      // The controller's game must survive even this.
      fault.printStackTrace(err);
      reply.fail(String.valueOf(fault.getMessage()));
    }
  }

  private void read(BufferedReader in, PrintWriter err) {
    try {
      try {
        enqueueLines(in);
      } catch (IOException fault) {
        err.println("hexbridge: cannot read standard input: " + fault.getMessage());
      } finally {
        nextLine.countDown();
        waiting.put(END);
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  private void enqueueLines(BufferedReader in) throws IOException, InterruptedException {
    long count = 0;
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      nextLine.countDown();
      String clean = line.replaceAll("[\\p{Cntrl}\\p{Z}\\uFEFF]", " ").strip();
      String command = clean.split("#", -1)[0];
      if (clean.equals("# interrupt")) {
        lastInterrupted = count;
      } else if (!command.isEmpty()) {
        long number = ++count;
        nextLine = new CountDownLatch(1);
        waiting.put(GtpRequest.parse(command, () -> number <= lastInterrupted, nextLine));
      }
    }
  }
}
