package dev.hexbridge.cli;

import java.util.Objects;

/** The release's number. */
public final class Version {
  private Version() {}

  /** Returns the number in the jar's manifest, or {@code dev} outside a jar. */
  public static String number() {
    return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "dev");
  }
}
