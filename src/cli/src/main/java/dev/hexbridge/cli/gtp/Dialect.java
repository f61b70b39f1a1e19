package dev.hexbridge.cli.gtp;

/** The two families of controllers, which give the same names to different cells. */
enum Dialect {
  /** Hex's own names, with a1 at the top left. */
  HEXGUI,

  /** The names of a {@link GoGrid}. */
  KATAHEX
}
