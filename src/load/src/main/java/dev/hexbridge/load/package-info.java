/** Scenarios that start the service on loopback, load it for a bounded time, and print figures. */
package dev.hexbridge.load;
