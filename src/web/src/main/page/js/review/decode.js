import { ApiError } from "../api.js";

const BYTE_ORDER_MARKS = {
  "\xef\xbb\xbf": "UTF-8",
  "\xff\xfe": "UTF-16LE",
  "\xfe\xff": "UTF-16BE",
};

/** SGF's `CA`, after a node's start or another property. In a text, its `]` would be escaped. */
const CHARSET_PROPERTY = /[;\]]\s*CA\s*\[\s*([\w.:+-]+)\s*\]/i;

/**
 * Turns a file into text, in the character set that it declares, or else in UTF-8.
 *
 * @param {Uint8Array} bytes
 * @param {string} fileName
 */
export function decode(bytes, fileName) {
  const raw = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const charset =
    Object.entries(BYTE_ORDER_MARKS).find(([mark]) => raw.startsWith(mark))?.[1] ??
    CHARSET_PROPERTY.exec(raw)?.[1] ??
    "UTF-8";
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    throw new ApiError(
      `${fileName} declares the character set ${charset}, which this browser does not know. Save it as UTF-8.`,
      400,
    );
  }
}
