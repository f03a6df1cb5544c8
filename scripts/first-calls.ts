/**
 * The calls that each page makes when it opens with nothing in its link, put to the services that its workers serve.
 * A call that drifts from the page's only goes unanswered, which e2e/first-figures.spec.ts catches.
 */
import { english } from '../src/messages';
import { chinese } from '../src/messages/zh';
import { recordingKeys, recordingPath } from '../src/neural/experiments/recording';
import { UNCHANGED } from '../src/neural/inspect/what-if';
import { shippedNames, TRANSFORMER, type ShippedName } from '../src/neural/shipped';
import { HOME_BEAM_WIDTH } from '../src/neural/translation';
import { examplesOf, handleFor } from '../src/pages/statistical/use-workbench';
import { handleOf } from '../src/pages/story/use-story';
import { linkedForNewRun, newSettings } from '../src/pages/train/choices';
import type { Opening } from '../src/pages/train/run';
import * as compare from '../src/services/compare/reports';
import * as explore from '../src/services/data/explore';
import { attentionApi } from '../src/services/inference/attention';
import { searchApi } from '../src/services/inference/search';
import { translateApi } from '../src/services/inference/translate';
import { outsideApi } from '../src/services/outside';
import * as rules from '../src/services/rules/views';
import * as statistical from '../src/services/statistical/stages';
import { GENERATIONS } from '../src/services/story/generations';
import * as story from '../src/services/story/translate';
import * as runs from '../src/services/training/runs';
import { shippedAligner } from '../src/state/aligner';
import { sourceNamed } from '../src/state/corpus';
import { chineseExamples } from '../src/state/examples';
import { attentionLink } from '../src/state/links/attention';
import { compareLink } from '../src/state/links/compare';
import { dataLink } from '../src/state/links/data';
import { searchLink } from '../src/state/links/search';
import { shippedModel } from '../src/state/models';
import { examplesFor } from '../src/state/sentence';
import { shippedSystem } from '../src/state/systems';
import { CANINE } from '../src/statistical/hiero/examples';
import { METHODS } from '../src/statistical/word/stages';
import { callKey, type Door } from '../src/workers/call-key';
import { SITE } from './site-in-node';

const ignore = (): void => {};
const source = sourceNamed(undefined);

const services = {
  inference: { ...translateApi, ...searchApi, ...attentionApi },
  statistical,
  story,
  rules,
  compare,
  explore,
  outside: outsideApi,
  training: {
    /** A run has state, so the page only shows this until its own worker is ready. */
    async opening(...[from, settings]: [typeof source, Parameters<typeof runs.start>[0]]): Promise<Opening> {
      const corpus = await runs.load(from);
      const { model, totalSteps, report } = await runs.start(settings, corpus.examples[0]);
      return { corpus, model, totalSteps, report };
    },
  },
} satisfies Record<Door, object>;
type Services = typeof services;

async function openOn({ inference }: Services, name: ShippedName = shippedNames[0]) {
  const model = shippedModel(name);
  const [{ source: sentence, reference }] = examplesFor(await inference.summarize(model));
  return { model, sentence, reference };
}

/** By the folder of the page. */
export const firstCalls: Record<string, (services: Services) => Promise<unknown>> = {
  async attention(services) {
    const { model, sentence } = await openOn(services);
    await services.inference.translate(model, sentence, {});
    const whatIf = { ...UNCHANGED, unscaled: attentionLink.read().unscaled };
    await services.inference.traceDecoder(model, sentence, whatIf, undefined);
  },

  async heads(services) {
    const { model, sentence } = await openOn(services, TRANSFORMER);
    await services.inference.traceHeads(model, sentence, []);
    await services.inference.isOtherLanguage(model, sentence);
  },

  async search(services) {
    const { inference } = services;
    const { model, sentence, reference } = await openOn(services);
    const { k: width, score, budget } = searchLink.read();
    const normalize = score === 'normalized';
    const { stepLimit } = (await inference.reportSearch(model, sentence, { width, normalize })).settings;
    await inference.scoreReference(model, sentence, reference);
    await inference.searchExhaustively(model, sentence, { stepLimit, budget }, ignore);
  },

  async bleu(services) {
    const { model, sentence } = await openOn(services);
    await services.inference.translate(model, sentence, { width: HOME_BEAM_WIDTH });
  },

  async outside({ outside }) {
    const shipped = { 'zh-en': shippedAligner('zh-en'), 'fr-en': shippedAligner('fr-en') };
    for (const catalogue of [english, chinese]) {
      const handle = { id: '', name: catalogue.outside.example };
      await outside.study(handle, { shipped, stored: [] });
      await outside.sentence(handle, 0);
    }
  },

  async statistical({ statistical }) {
    // The one trained here is what links from before the shipped one open on.
    for (const handle of [handleFor(source, shippedSystem('word')), handleFor(source)]) {
      const [example] = examplesOf(await statistical.open(handle, ignore));
      await statistical.sentence(handle, example.source);
      for (const method of METHODS) await statistical.bleu(handle, method);
      await statistical.gap(handle);
    }
  },

  async story({ story }) {
    for (const { source: sentence } of chineseExamples)
      for (const generation of GENERATIONS) await story.translate(generation, handleOf(generation), sentence);
  },

  async rules({ rules }) {
    const handle = { kind: 'paper', id: 'paper' } as const;
    const host = { report: ignore, modelGrammar: () => Promise.reject(new Error('The paper has no model.')) };
    await rules.summarize(handle, host);
    await rules.derive(handle, host, CANINE.source);
  },

  async compare({ compare }) {
    const link = compareLink.read();
    const key = recordingKeys.find(({ name }) => name === link.experiment)!;
    await compare.openRecording(SITE + recordingPath(key), { lowercase: link.case === 'lower' });
  },

  async data({ explore }) {
    const { find: query, part, page, size, side } = dataLink.read();
    const { summary } = await explore.open(source);
    await explore.browse(source, { query, part, page });
    await explore.lengths(source);
    await explore.coverages(source, size, ignore);
    await explore.cut(source, side, summary.examples[0][side], size);
  },

  train: ({ training }) => training.opening(source, newSettings(source, linkedForNewRun())),
};

/** Each call of a page by its key, with what the service answers now. */
export async function answersFor(page: string): Promise<Map<string, unknown>> {
  const answers = new Map<string, unknown>();
  const listening = Object.entries(services).map(([door, methods]) => [
    door,
    Object.fromEntries(
      Object.entries(methods).map(([name, method]) => [
        name,
        async (...given: unknown[]) => {
          const answer = await method(...given);
          // As a worker's message would carry it.
          answers.set(callKey(door as Door, name, given, SITE)!, structuredClone(answer));
          return answer;
        },
      ]),
    ),
  ]);
  await firstCalls[page](Object.fromEntries(listening));
  return answers;
}
