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
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The conversation: reads commands, runs them in order, and writes one reply to each. Input is read
 * on a thread of its own, so that {@code # interrupt} gets through while a command runs.
 */
final class GtpServer {
  private record Handler(String usage, int least, int most, Function<GtpRequest, String> body) {}

  private static final int MOST_WAITING = 4096;
  private static final GtpRequest END = new GtpRequest("", "", List.of(), () -> false);

  private final Map<String, Handler> handlers = new TreeMap<>();
  private final List<String> menu = new ArrayList<>();
  private final BlockingQueue<GtpRequest> waiting = new LinkedBlockingQueue<>(MOST_WAITING);
  private volatile long lastInterrupted;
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
   * Adds a command that answers with text.
   *
   * @param usage its name and a word for each argument, with the optional ones in brackets
   */
  void query(String usage, Function<GtpRequest, String> body) {
    List<String> words = List.of(usage.split(" "));
    int most = usage.contains("...") ? Integer.MAX_VALUE : words.size() - 1;
    int least = (int) words.stream().takeWhile(word -> !word.startsWith("[")).count() - 1;
    handlers.put(words.get(0), new Handler(usage, least, most, body));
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
      // An empty line ends a reply, so none may stand inside one.
      out.print(
          answer(request, err).replaceAll("\\R\\s*\\R", "\n").replaceFirst("\\R+$", "") + "\n\n");
      out.flush();
    }
  }

  private String answer(GtpRequest request, PrintWriter err) {
    String failure = "?" + request.id() + " ";
    Handler handler = handlers.get(request.name());
    if (handler == null) {
      return failure + "unknown command";
    }
    int count = request.arguments().size();
    if (count < handler.least() || count > handler.most()) {
      return failure + "syntax error: write " + handler.usage();
    }
    try {
      return "=" + request.id() + " " + handler.body().apply(request);
    } catch (InvalidInputException | EvaluatorUnavailableException fault) {
      return failure + fault.getMessage();
    } catch (RuntimeException fault) {
      // The controller's game must survive even this.
      fault.printStackTrace(err);
      return failure + fault.getMessage();
    }
  }

  private void read(BufferedReader in, PrintWriter err) {
    try {
      try {
        enqueueLines(in);
      } catch (IOException fault) {
        err.println("hexbridge: cannot read standard input: " + fault.getMessage());
      } finally {
        waiting.put(END);
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  private void enqueueLines(BufferedReader in) throws IOException, InterruptedException {
    long count = 0;
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      String clean = line.replaceAll("[\\p{Cntrl}\\p{Z}\\uFEFF]", " ").strip();
      String command = clean.split("#", -1)[0];
      if (clean.equals("# interrupt")) {
        lastInterrupted = count;
      } else if (!command.isEmpty()) {
        long number = ++count;
        waiting.put(GtpRequest.parse(command, () -> number <= lastInterrupted));
      }
    }
  }
}
