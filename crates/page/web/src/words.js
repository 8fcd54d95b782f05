// The page's messages, which were translated when it was written.

/** @type {Record<string, string>} */
let messages = {};

/** @type {(words: Record<string, string>) => void} */
export function useWords(words) {
  messages = words;
}

/** @type {(value: string | number) => string} */
function written(value) {
  if (typeof value === "string") return value;
  return String(value).replace(/\B(?=(\d{3})+$)/g, () => messages.thousand.slice(1, -3));
}

/** @type {(id: string, values?: Record<string, string | number>) => string} */
export const word = (id, values = {}) =>
  messages[id].replace(/\{(\w+)\}/g, (mark, name) =>
    Object.hasOwn(values, name) ? written(values[name]) : mark,
  );
