/** The Go Text Protocol, as HexGui, Benzene's suites and tournament scripts speak it. */
package dev.hexbridge.cli.gtp;
