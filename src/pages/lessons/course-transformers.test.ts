/** What the lessons say of the shipped Transformer and of the published one, checked on each step's own settings. */
import { describe, expect, it } from 'vitest';
import { folderAt, publishedFolder } from '../../../scripts/published-folder';
import { findPython } from '../../../scripts/programs';
import { argmax, sum } from '../../base/arrays';
import { tracePadding } from '../../neural/inspect/padding';
import { traceDecoder } from '../../neural/inspect/trace-decoder';
import { UNCHANGED } from '../../neural/inspect/what-if';
import { readCheckpoint } from '../../neural/published/checkpoint';
import { convertWeights } from '../../neural/published/convert';
import { surveyPublished } from '../../neural/published/survey';
import { TRANSFORMER } from '../../neural/shipped';
import { summarizeModel } from '../../neural/summary';
import { headsOf, headWithin, labelOf, sharesOf, surveyOf } from '../../neural/transformer/heads';
import { traceHeads, traceOrder } from '../../neural/transformer/trace';
import { engineInNode, modelOf, translatorOf } from '../../services/lessons/testing/in-node';
import { course } from './course';
import { facts } from './facts';

const { 'self-attention': self, heads, positions, 'real-heads': real } = course;
/** As its page reads them. */
const before = ({ page, address }) => page.read(address);
const after = ({ page, done }) => page.read(done);
const both = async (step, run) => [await run(before(step)), await run(after(step))];

const summary = summarizeModel(modelOf(TRANSFORMER));
const { shape } = summary;
const survey = surveyOf(summary);
const headOf = ({ kind, layer, head }) =>
  headWithin(shape, kind, { layer: layer - 1, head: head - 1 }, survey);
const labelAt = (settings) => labelOf(sharesOf(survey, headOf(settings)));
const habits = ({ heads }, kind, place) =>
  heads.filter(
    (head) => head.kind === kind && labelOf(head.shares).isHabit && labelOf(head.shares).place === place,
  );
const decode = async (settings) =>
  traceDecoder(
    await translatorOf(settings.model),
    settings.sentence,
    { ...UNCHANGED, unscaled: settings.unscaled && settings.changed === settings.model },
    headOf(settings),
  );
const allHeads = async ({ model, sentence, off }) => traceHeads(await translatorOf(model), sentence, off);

describe('the shipped Transformer @full', () => {
  it('has the sizes and the habits that the steps name', () => {
    const { size, link, previous, next, end, ...rest } = facts.transformer;
    const { embeddingSize, heads: count, encoderLayers, decoderLayers } = shape;
    expect([size, shape.positions]).toEqual([embeddingSize, 'rotary']);
    expect(rest).toMatchObject({ heads: count, encoderLayers, decoderLayers });
    expect(
      [before(heads.jobs), after(heads.jobs), after(positions.turn), before(real.links)].map(labelAt),
    ).toMatchObject(
      Object.entries({ end, next, previous, link }).map(([place, { share }]) => ({ place, share })),
    );
    for (const step of [heads.many, positions.turn, real.links])
      expect(labelAt(before(step))).not.toEqual(labelAt(after(step)));
    expect(habits(survey, 'decoder', 'start').length).toBeGreaterThan(1);
  });

  it('looks at the word that it writes, and more sharply without √d', async () => {
    const { source, weights } = await decode(after(self.scores));
    const row = weights[after(self.scores).step - 1];
    expect([source[argmax(row)].text, Math.max(...row)]).toEqual([
      facts.asking.word,
      expect.closeTo(facts.asking.weight),
    ]);
    const peaks = (await both(self.scale, decode)).map(
      (trace) => sum(trace.weights.map((each) => Math.max(...each))) / trace.weights.length,
    );
    expect(peaks).toEqual([expect.closeTo(facts.unscaled.scaled), expect.closeTo(facts.unscaled.raw)]);
  });

  it('reaches a far word in the encoder', async () => {
    const { from, to, distance, weight } = facts.farLook;
    const settings = after(self.reach);
    const { source, attention } = await allHeads(settings);
    const at = source.findIndex(({ word }) => `s${word}` === settings.word);
    const row = attention.encoder[settings.layer - 1][settings.head - 1][at];
    expect([source[at].text, source[argmax(row)].text, Math.abs(argmax(row) - at), Math.max(...row)]).toEqual(
      [...[from.word, to.word, distance], expect.closeTo(weight)],
    );
  });

  it('can spare most heads but not the selected one, and needs its later layer', async () => {
    const [whole, lacking] = await both(heads.off, allHeads);
    expect(after(heads.off).off).toEqual([headOf(before(heads.off))]);
    expect([whole, lacking].map(({ text }) => text.includes(facts.vital.gloss))).toEqual([true, false]);
    let spare = 0;
    for (const head of headsOf(shape, 'cross'))
      spare += (await allHeads({ ...before(heads.off), off: [head] })).text === whole.text;
    expect(spare).toBe(facts.vital.spare);
    const { lens, target } = await allHeads(before(heads.depth));
    const known = lens[0].filter(({ token }, at) => token === target[at].id);
    expect(facts.early).toMatchObject({ known: known.length, tokens: target.length });
  });

  it('heeds a shuffle only with positions, and padding only without its mask', async () => {
    const translator = await translatorOf(TRANSFORMER);
    for (const { on, off } of await both(positions.bag, ({ sentence, shuffle }) =>
      traceOrder(translator, sentence, shuffle),
    )) {
      expect(on.typed.text).toBe(`${facts.shuffled.meaning}.`);
      expect([on, off].map(({ typed, shuffled }) => typed.text === shuffled.text)).toEqual([false, true]);
    }
    const { sentence, longest } = after(positions.padding);
    const { alone, masked, unmasked } = await tracePadding(translator, sentence, {
      mates: ['你好。'],
      width: longest,
    });
    expect([masked.text === alone.text, unmasked.text === alone.text]).toEqual([true, false]);
    expect(unmasked.onPadding).toBeGreaterThan(0.1);
  });
});

// The variable that allows the other tests their download of this model.
describe.skipIf(!findPython())('the published model @full needs ATTENTION_LAB_PYTHON', () => {
  it('has the sizes and the habits that the steps name', async () => {
    const folder = folderAt(await publishedFolder(facts.published.name));
    const checkpoint = await readCheckpoint(folder);
    const model = await convertWeights(checkpoint, 'I8');
    const found = await surveyPublished(await engineInNode(), model, () => {});
    expect(Math.round((await folder.file('model.safetensors')).size / 1e6)).toBe(facts.published.bytes / 1e6);
    expect(Math.round(checkpoint.parameters / 1e7)).toBe(6);
    expect([found.heads.length, found.heads.at(-1)]).toMatchObject([3 * 6 * 8, { layer: 5, head: 7 }]);

    const links = found.heads.filter(({ kind }) => kind === 'cross').map(({ shares }) => shares.link);
    expect(links.filter((share) => share > 0.5).length).toBeGreaterThan(1);
    expect(links.filter((share) => share < 0.05).length).toBeGreaterThan(1);
    for (const place of ['previous', 'next']) expect(habits(found, 'encoder', place)).not.toEqual([]);
    expect(habits(found, 'decoder', 'start').length).toBeGreaterThan((6 * 8) / 2);
  });
});
