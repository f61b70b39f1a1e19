/** What every request meets, whatever its endpoint: limits, headers, errors and counting. */
package dev.hexbridge.service.http;
