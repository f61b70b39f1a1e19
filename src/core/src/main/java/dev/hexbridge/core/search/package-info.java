/** What every search shares: limits, cancellation and results. */
package dev.hexbridge.core.search;
