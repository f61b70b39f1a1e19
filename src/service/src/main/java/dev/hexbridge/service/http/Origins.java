package dev.hexbridge.service.http;

import io.netty.util.NetUtil;
import io.quarkus.runtime.configuration.ConfigurationException;
import java.net.IDN;
import java.net.InetAddress;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a page's address, as an operator writes it, into the origin that browsers send for it. */
final class Origins {
  private static final Map<String, Integer> DEFAULT_PORTS = Map.of("http", 80, "https", 443);

  /** {@code URI} would refuse hosts that browsers take: those with an underscore, or not ASCII. */
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?<scheme>[a-z][a-z\\d+.-]*)://(?<host>[\\p{L}\\p{M}\\d_.-]+|\\[[\\da-f:.]+])"
              + "(?::(?<port>\\d{1,5})?)?(?:[/?#]\\S*)?");

  private Origins() {}

  /** Stops the start-up at an entry that no browser would ever match. */
  static String normalise(String entry) {
    String text = entry.strip().toLowerCase(Locale.ROOT);
    // Browsers send "null" for a page that is opened from a file.
    if (text.equals("*") || text.equals("null")) {
      return text;
    }
    Matcher address = ADDRESS.matcher(text);
    if (!address.matches()) {
      throw notAnOrigin(entry);
    }
    String scheme = address.group("scheme");
    String origin = scheme + "://" + host(address.group("host"), entry);
    if (address.group("port") == null) {
      return origin;
    }
    int port = Integer.parseInt(address.group("port"));
    if (port > 65_535) {
      throw notAnOrigin(entry);
    }
    return port == DEFAULT_PORTS.getOrDefault(scheme, -1) ? origin : origin + ":" + port;
  }

  private static String host(String written, String entry) {
    if (!written.startsWith("[")) {
      return IDN.toASCII(written, IDN.ALLOW_UNASSIGNED);
    }
    InetAddress address = NetUtil.createInetAddressFromIpAddressString(written);
    if (address == null) {
      throw notAnOrigin(entry);
    }
    return "[" + NetUtil.toAddressString(address) + "]";
  }

  private static ConfigurationException notAnOrigin(String entry) {
    return new ConfigurationException(
        "HEXBRIDGE_CORS_ORIGINS lists \"%s\", which is not an origin.".formatted(entry)
            + " Write each in full, like https://hex.example:8443, with commas between them.");
  }
}
