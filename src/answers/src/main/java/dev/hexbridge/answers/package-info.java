/** The answers as JSON has them. {@code openapi/openapi.yaml} describes each field. */
package dev.hexbridge.answers;
