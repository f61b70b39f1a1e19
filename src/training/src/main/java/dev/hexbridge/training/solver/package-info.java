/** Makes the rows that the solver's move ordering learns from. */
package dev.hexbridge.training.solver;
