/**
 * Waits, and then throws if the signal was aborted meanwhile.
 *
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function delay(milliseconds, signal) {
  await new Promise((resume) => setTimeout(resume, milliseconds));
  signal.throwIfAborted();
}
