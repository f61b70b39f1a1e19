package dev.hexbridge.cli.gtp;

import java.io.PrintWriter;

/** The answer to one command: whole, or line by line while the command runs. */
final class Reply {
  private final String id;
  private final PrintWriter out;
  private boolean begun;

  Reply(String id, PrintWriter out) {
    this.id = id;
    this.out = out;
  }

  void succeed(String text) {
    write("=" + id + " " + text);
  }

  /** Refuses the command. Once it has been accepted, the reason can only follow as a line. */
  void fail(String reason) {
    write((begun ? "error " : "?" + id + " ") + reason);
  }

  /** Accepts the command, after which lines may follow. Tells whether this was the first time. */
  boolean begin() {
    boolean first = !begun;
    if (first) {
      write("=" + id);
      out.flush();
    }
    return first;
  }

  void line(String text) {
    begin();
    write(text);
    out.flush();
  }

  void end() {
    begin();
    out.print('\n');
    out.flush();
  }

  /** An empty line ends a reply, so none may stand inside one. */
  private void write(String text) {
    begun = true;
    out.print(text.replaceAll("\\R\\s*\\R", "\n").replaceFirst("\\R+$", "") + "\n");
  }
}
