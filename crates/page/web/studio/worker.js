// The worker. The builder puts wasm-bindgen's script before it, and the engine calls `tell` and `panicked`.

/** @type {{ initSync: (from: { module: WebAssembly.Module }) => void, run: (request: string, file: Uint8Array) => Uint8Array }} */
// @ts-expect-error: wasm-bindgen's script declares it.
const bindings = wasm_bindgen;
let panic = "";

Object.assign(self, {
  tell: (/** @type {string} */ answer) => postMessage({ answer: JSON.parse(answer) }),
  panicked: (/** @type {string} */ message) => {
    panic = message;
  },
});

addEventListener("message", ({ data: { module, request, file } }) => {
  try {
    bindings.initSync({ module });
    postMessage({ file: bindings.run(request, file) });
  } catch (error) {
    // The engine throws its refusals as strings. Anything else has left its memory in disorder.
    if (typeof error === "string") postMessage({ refusal: error });
    else postMessage({ crash: panic || `${error}` });
  }
});
