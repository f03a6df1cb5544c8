/** Reads a drawn beam tree, and runs the shipped model in Node to compare it with. */
import { readFileSync } from 'node:fs';
import { readModelFile } from '../src/neural/model-file';
import { END } from '../src/text/special-tokens';
import { translatorOf } from './in-node';
import { expect, figure } from './support';

export const shipped = readModelFile(
  new Uint8Array(readFileSync('public/models/zh-en.safetensors')),
  'shipped',
);
export const translator = await translatorOf('zh-en');

export const treeOf = (page) => figure(page, 'beam-tree');
export const node = (page, id) => treeOf(page).locator(`[data-node="${id}"]`);
export const output = (page) => page.locator('[data-translation]');
const toNumber = (text) => Number(text.replace('−', '-').replaceAll(',', ''));
export const numbers = async (locator) => (await locator.allTextContents()).map(toNumber);
export const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));
export const idsOf = (locator) =>
  locator.evaluateAll((all) => all.map(({ dataset }) => Number(dataset.node)));
export const labelOf = (token) => (token === END ? 'END' : translator.targetTokenizer.label(token));
export const wordsOn = async (page, overlay) =>
  (await treeOf(page).locator(`[data-overlay~="${overlay}"] .word`).allTextContents()).map((word) =>
    word.replace(/^·/, ''),
  );

/** The tree has exactly the trace's nodes, with their words, fates and scores. */
export async function expectTree(page, { nodes }) {
  const drawn = () =>
    treeOf(page)
      .locator('[data-node]')
      .evaluateAll((all) =>
        all
          .map(({ dataset, children }) => ({
            id: Number(dataset.node),
            parent: Number(dataset.parent),
            fate: dataset.state,
            word: children[1].textContent.replace(/^·/, ''),
            score: Number(children[2].textContent.replace('−', '-')),
          }))
          .sort((a, b) => a.id - b.id),
      );
  await expect.poll(drawn).toEqual(
    nodes.slice(1).map(({ id, parent, fate, token, score }) => ({
      id,
      parent,
      fate,
      word: labelOf(token),
      score: expect.closeTo(score, 1.9),
    })),
  );
}
