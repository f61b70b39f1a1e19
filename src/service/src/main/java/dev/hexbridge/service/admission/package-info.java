/** Decides which searches run, shares the cores among them, and refuses the rest in time. */
package dev.hexbridge.service.admission;
