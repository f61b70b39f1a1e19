/** JMH benchmarks of the core. */
package dev.hexbridge.bench;
