/**
 * The numbered levels. A level means the same in every release, so they share no search and no
 * constant with the named levels, which go on improving.
 */
package dev.hexbridge.core.dial;
