/** The training loop: self-play here, and the gradient step in a Python process. */
package dev.hexbridge.training;
