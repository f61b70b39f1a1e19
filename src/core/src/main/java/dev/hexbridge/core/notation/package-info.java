/** Reading and writing cells, moves, diagrams and game records. */
package dev.hexbridge.core.notation;
