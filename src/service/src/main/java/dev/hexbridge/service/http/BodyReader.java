package dev.hexbridge.service.http;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Collects bodies without holding a thread, within a size, a time and a memory budget that all
 * requests share. Quarkus would read a large body on a worker, for as long as its sender liked.
 */
final class BodyReader {
  private static final int MOST_BYTES = 1 << 20;

  /** Bodies up to this size are bounded by the limit on connections, and never refused. */
  private static final int FREE_BYTES = 4 << 10;

  private static final long SHARED_BYTES = 16 << 20;

  private static final Problem TOO_LARGE =
      Problem.of(413, "The body is over 1 MiB. Send one game, without its variations if need be.");
  private static final Problem NO_ROOM =
      Problem.of(503, "Too many large requests are under way. Send this one again in a moment.");

  private final AtomicLong heldBytes = new AtomicLong();
  private final int timeoutMillis;
  private final Problem tooSlow;

  BodyReader(int timeoutMillis) {
    this.timeoutMillis = timeoutMillis;
    tooSlow = Problem.of(408, "The body did not arrive whole within " + timeoutMillis + " ms.");
  }

  /** Reads a request's body into its {@link BufferedRequest}, and then passes the request on. */
  void read(RoutingContext http) {
    new Upload(http).start();
  }

  private final class Upload {
    private final RoutingContext http;
    private final long timer;
    private Buffer body = Buffer.buffer();
    private long chargedBytes;
    private boolean refused;

    Upload(RoutingContext http) {
      this.http = http;
      timer = http.vertx().setTimer(timeoutMillis, id -> timeOut());
    }

    void start() {
      HttpServerRequest request = http.request();
      http.addEndHandler(sent -> release());
      request.handler(this::append).endHandler(end -> finish());
      request.exceptionHandler(lost -> http.vertx().cancelTimer(timer)).resume();
      // Netty has already refused a length that is not a number.
      String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
      if (length != null && Long.parseLong(length) > MOST_BYTES) {
        refuse(TOO_LARGE);
      } else if (request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
        http.response().writeContinue();
      }
    }

    private void append(Buffer chunk) {
      if (refused) {
        return;
      }
      int length = body.length() + chunk.length();
      if (length > MOST_BYTES) {
        refuse(TOO_LARGE);
      } else if (length > FREE_BYTES && !charge(chunk.length())) {
        refuse(NO_ROOM);
      } else {
        body.appendBuffer(chunk);
      }
    }

    private void finish() {
      http.vertx().cancelTimer(timer);
      if (!refused) {
        BufferedRequest.begin(http, body.getBytes());
        body = Buffer.buffer(0);
        http.next();
      }
    }

    /** The rest is read and dropped: closing now would reset the connection and lose the answer. */
    private void refuse(Problem problem) {
      refused = true;
      body = Buffer.buffer(0);
      problem.send(http.response());
    }

    private void timeOut() {
      refuse(tooSlow);
      http.request().connection().close();
    }

    private boolean charge(int bytes) {
      chargedBytes += bytes;
      return heldBytes.addAndGet(bytes) <= SHARED_BYTES;
    }

    private void release() {
      if (chargedBytes > 0) {
        heldBytes.addAndGet(-chargedBytes);
        chargedBytes = 0;
      }
    }
  }
}
