/** The endpoints. Each goes one way: JSON, game, engine, answer. */
package dev.hexbridge.service.api;
