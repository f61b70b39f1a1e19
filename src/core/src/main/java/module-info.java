/** Rules, records, search and solver. The packages that it exports are the supported API. */
module dev.hexbridge.core {
  requires static transitive org.jspecify;

  exports dev.hexbridge.core.board;
  exports dev.hexbridge.core.engine;
  exports dev.hexbridge.core.notation;
  exports dev.hexbridge.core.paths;
  exports dev.hexbridge.core.search;
}
