/** Depth-first proof-number search. A learned model orders its moves, and never decides a proof. */
package dev.hexbridge.core.search.proof;
