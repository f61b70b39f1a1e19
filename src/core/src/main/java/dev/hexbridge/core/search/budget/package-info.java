/** What one running search has of its limits and threads. */
package dev.hexbridge.core.search.budget;
