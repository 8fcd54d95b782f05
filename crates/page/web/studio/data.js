// What the studio's builder wrote, and the language that is in use.

import { useWords } from "#words";

/** @import { Packed, Page } from "#data" */

/**
 * `figures` has each figure's title and group, and `rules` each rule set's name and title.
 * @typedef {{ tag: string, title: string, introduction: string, words: Record<string, string>,
 *   figures: [string, string][], games: Record<string, { title: string, rules: [string, string][] }> }} Wording
 */
/**
 * `boards` has each game's start as SVG, `usual` the names of the figures in the usual kit, and `worker` a script.
 * @type {{ page: Packed, languages: Wording[], games: string[], boards: Record<string, string>, usual: string[],
 *   worker: string }}
 */
export let built;
/** @type {Wording} */
export let language;

/** The contents of an element that the builder packed. @param {string} id */
export function unpacked(id) {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

export async function load() {
  built = await unpacked("data").json();
}

/** @type {(tag: string | null) => Wording | undefined} */
export const languageOf = (tag) =>
  built.languages.find((one) => one.tag === tag?.toLowerCase().split("-")[0]);

/** @type {(page: Page, wording: Wording) => void} */
export function speak(page, wording) {
  language = wording;
  useWords(wording.words);
  document.documentElement.lang = wording.tag;
  Object.assign(page, { title: wording.title, introduction: wording.introduction });
  for (const [i, figure] of page.figures.entries()) [figure.title, figure.group] = wording.figures[i];
}
