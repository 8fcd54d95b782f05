// What the studio's builder wrote, and the language that is in use.

import { useWords } from "#words";

/** @import { Page } from "#data" */

/**
 * `figures` has each figure's title and group, and `rules` each rule set's name and title.
 * @typedef {{ tag: string, title: string, introduction: string, words: Record<string, string>,
 *   figures: [string, string][], games: Record<string, { title: string, rules: [string, string][] }> }} Wording
 */
/**
 * `boards` has each game's start as SVG, `usual` the names of the figures in the usual kit, and `worker` a script.
 * @type {{ languages: Wording[], games: string[], boards: Record<string, string>, usual: string[], worker: string }}
 */
export const built = JSON.parse(document.getElementById("studio")?.textContent ?? "");

export let language = built.languages[0];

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
