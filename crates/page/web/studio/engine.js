// The library, as WebAssembly in a worker. It takes one request at a time, and keeps nothing between them.

import { built, unpacked } from "#studio/data";
import { word } from "#words";

/**
 * `onAnswer` gets each answer as it comes, and `onFault` a sentence if the request fails.
 * @template Answer
 * @typedef {{ file?: Uint8Array, signal: AbortSignal, onAnswer?: (answer: Answer) => void,
 *   onFault: (text: string) => void }} Options
 */
/**
 * @template Answer
 * @typedef {{ answer: Answer, file: Uint8Array<ArrayBuffer> }} Result
 */

/** The program's limit. */
const MOST_MEGABYTES = 32;
/** A cancelled request may take this long to end by itself, which is cheaper than a new worker. */
const GRACE_MILLISECONDS = 60;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Worker | null} */
let worker = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let script = "";

async function compile() {
  if (document.readyState === "loading")
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  return WebAssembly.compile(await unpacked("engine").arrayBuffer());
}

/**
 * The last answer to a request and the file that it made, or null if it failed or was cancelled.
 * @template Answer
 * @param {object} request As `crates/studio` reads it.
 * @param {Options<Answer>} options
 * @returns {Promise<Result<Answer> | null>}
 */
export function ask(request, options) {
  const result = queue.then(async () => {
    try {
      compiled ??= compile();
      const module = await compiled;
      return options.signal.aborted ? null : await run(module, request, options);
    } catch (error) {
      options.onFault(word("engine-missing", { name: `${error}` }));
      return null;
    }
  });
  queue = result;
  return result;
}

/**
 * @template Answer
 * @param {WebAssembly.Module} module
 * @param {object} request
 * @param {Options<Answer>} options
 * @returns {Promise<Result<Answer> | null>}
 */
function run(module, request, { file = new Uint8Array(), signal, onAnswer, onFault }) {
  return new Promise((resolve) => {
    script ||= URL.createObjectURL(new Blob([built.worker], { type: "text/javascript" }));
    worker ??= new Worker(script);
    const [mine, ended] = [worker, new AbortController()];
    /** @type {Answer} */
    let answer;
    /** @type {(result: Result<Answer> | null, fault?: string) => void} */
    const end = (result, fault) => {
      if (ended.signal.aborted) return;
      ended.abort();
      // A worker never gives memory back, so one that may have been cut short or have run out is replaced.
      if (!result) {
        mine.terminate();
        worker = null;
      }
      if (fault && !signal.aborted) onFault(fault);
      resolve(signal.aborted ? null : result);
    };
    /** @param {MessageEvent} event */
    const receive = ({ data }) => {
      if ("answer" in data) {
        answer = data.answer;
        if (!signal.aborted) onAnswer?.(answer);
      } else if ("file" in data) end({ answer, file: data.file });
      else if ("refusal" in data) end(null, word("engine-refused", { name: data.refusal }));
      else end(null, word("engine-crashed", { name: data.crash }));
    };
    const until = { signal: ended.signal };
    mine.addEventListener("message", receive, until);
    mine.addEventListener(
      "error",
      ({ message }) => end(null, word("engine-missing", { name: `${message}` })),
      until,
    );
    signal.addEventListener("abort", () => setTimeout(() => end(null), GRACE_MILLISECONDS), until);
    mine.postMessage({ module, request: JSON.stringify(request), file });
  });
}

/** Gives a signal for each request of a screen, which cancels the one before. Closing the screen cancels the last. */
export function latestOnly(/** @type {AbortSignal} */ closed) {
  let current = new AbortController();
  closed.addEventListener("abort", () => current.abort());
  return () => {
    current.abort();
    if (!closed.aborted) current = new AbortController();
    return current.signal;
  };
}

/** @type {(file: File, onFault: (text: string) => void) => Promise<Uint8Array | null>} */
export async function bytesOf(file, onFault) {
  const isSmall = file.size <= MOST_MEGABYTES * 2 ** 20;
  const buffer = isSmall ? await file.arrayBuffer().catch(() => null) : null;
  if (!buffer) onFault(word(isSmall ? "file-refused" : "file-too-large", { number: MOST_MEGABYTES }));
  return buffer && new Uint8Array(buffer);
}
