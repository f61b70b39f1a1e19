/** Matches between two players: our levels, GTP programs and running services. */
package dev.hexbridge.cli.match;
