// The Rust code, for the questions that may take long. Each runs in a worker, which is ended to
// cancel it.

import { workerScript } from "app/built.js";
import { NO_FILE, module, replyIn, request } from "app/engine.js";

/** @import { Answers, Questions, Reply, Subject } from "app/engine.js" */

/** A worker never gives memory back, so it is used again only after a short search. */
const REUSE_MILLISECONDS = 1000;

const script = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
/** @type {Worker | undefined} */
let idle;

/**
 * The reply to a question. None ever comes once `signal` has been aborted.
 *
 * @template {keyof Questions} Kind
 * @param {Subject} subject
 * @param {Kind} kind
 * @param {Questions[Kind]} details
 * @param {{ signal?: AbortSignal, file?: Uint8Array, onProgress?: (words: string) => void, onPart?: (part: Answers[Kind]) => void }} [options]
 * @returns {Promise<Reply<Answers[Kind]>>}
 */
export function search(
  subject,
  kind,
  details,
  { signal, file = NO_FILE, onProgress, onPart } = {},
) {
  return new Promise((resolve) => {
    if (signal?.aborted) return;
    const worker = idle ?? new Worker(script);
    idle = undefined;
    const began = performance.now();

    /** @param {boolean} isSound */
    const release = (isSound) => {
      signal?.removeEventListener("abort", cancel);
      worker.onmessage = null;
      worker.onerror = null;
      const isShort = performance.now() - began < REUSE_MILLISECONDS;
      if (isSound && isShort && idle === undefined) idle = worker;
      else worker.terminate();
    };
    const cancel = () => release(false);
    /** @param {string} cause */
    const fail = (cause) => {
      release(false);
      resolve({ error: `The search broke off, perhaps for lack of memory (${cause}).` });
    };

    signal?.addEventListener("abort", cancel);
    worker.onerror = (event) => fail(event.message ?? "no worker could be started");
    worker.onmessage = ({ data }) => {
      if (data.progress !== undefined) return onProgress?.(data.progress);
      if (data.part !== undefined) return onPart?.(JSON.parse(data.part));
      if (data.failure !== undefined) return fail(data.failure);
      release(true);
      resolve(replyIn(data.reply, kind));
    };
    worker.postMessage({ module, request: request(subject, kind, details), file });
  });
}
