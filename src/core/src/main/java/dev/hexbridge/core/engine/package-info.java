/** The library's public face: play at a level, solve, analyze and review. */
package dev.hexbridge.core.engine;
