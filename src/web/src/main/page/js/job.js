import { ApiError } from "./api.js";
import { redraw } from "./render.js";

/** Work that waits for the API. Starting it anew aborts the last run, so no answer lands late. */
export class Job {
  running = false;
  /** @type {{message: string, retry: () => void} | null} */
  failure = null;
  #controller = new AbortController();

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  async run(work) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    this.running = true;
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) {
        return;
      }
      if (!(error instanceof ApiError)) {
        throw error;
      }
      this.failure = { message: error.message, retry: () => this.run(work) };
    } finally {
      if (!signal.aborted) {
        this.running = false;
        redraw();
      }
    }
  }

  cancel() {
    this.#controller.abort();
    this.running = false;
    this.failure = null;
    redraw();
  }
}
