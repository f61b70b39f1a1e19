/** Decides which work runs, shares the cores among it, and refuses the rest in time. */
package dev.hexbridge.service.admission;
