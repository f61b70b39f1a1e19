/** Reads a JSON body into a game and limits, with errors that name the field at fault. */
package dev.hexbridge.service.request;
