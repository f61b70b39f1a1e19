package dev.hexbridge.service.api;

import dev.hexbridge.service.http.Visit;
import dev.hexbridge.service.request.Fields;
import dev.hexbridge.service.request.Subject;

/** A request whose position has been read. */
record Call(Visit visit, Fields fields, Subject subject) {}
