package dev.hexbridge.service.api;

import dev.hexbridge.answers.Subject;
import dev.hexbridge.service.http.BufferedRequest;
import dev.hexbridge.service.request.Fields;

/** A request whose position has been read. */
record ParsedRequest(BufferedRequest request, Fields fields, Subject subject) {}
