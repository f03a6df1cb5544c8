/** Where two searches, two scores or the samples part. */
import type { Facts } from '../../../src/messages/lesson-facts';
import { drawSamples } from '../../../src/neural/sample-report';
import { scoreReference, searchExhaustively } from '../../../src/neural/search-report';
import type { MainName } from '../../../src/neural/shipped';
import type { Translation } from '../../../src/neural/translation';
import { beamSettings, type Translator } from '../../../src/neural/translator';
import type { SearchExample } from '../../../src/pages/search/examples';
import { beatsGreedy, type ContrastKind } from '../../../src/search/contrasts';
import { PLAIN_SAMPLING, type SamplingSettings } from '../../../src/search/narrow';
import { ranked } from '../../../src/search/trace';
import { judgeReference, type Verdict } from '../../../src/search/verdict';
import { compareWording } from '../../../src/search/wording';
import { searchLink } from '../../../src/state/links/search';
import type { Lab } from '../lab';
import { need, type Need } from '../need';
import { ambiguousChinese } from '../pools/ambiguous';
import { purchases } from '../pools/everyday';
import { glossed, isLoneWord, isRight, meaningOf, withoutStop } from '../reading';
import { referencesOf, type Phrase } from '../templates';

/** The narrowest beam, whose tree is the easiest to read. */
const WIDTH = 2;
const LESSON_WIDTH = 5;

/** The lessons and the Search page read the same pool, so they share the default model's searches. */
async function searched(lab: Lab, name: MainName, sentence: string, width: number): Promise<Translation> {
  return name === 'zh-en'
    ? lab.translate(sentence, { width })
    : (await lab.translator(name)).translate(sentence, { width });
}

/** Both searches, if the beam's output is right, and is better than greedy's by either score. */
async function beamWin(lab: Lab, name: MainName, candidate: Phrase): Promise<Translation[] | undefined> {
  const beam = await searched(lab, name, candidate.source, WIDTH);
  if (!isRight(beam.text, candidate)) return;
  const greedy = await searched(lab, name, candidate.source, 1);
  const wins = [true, false].every((normalize) => beatsGreedy(beam.search, greedy.search, normalize));
  const isFirstByBoth = ranked(beam.search, false)[0].id === beam.search.winner;
  return wins && isFirstByBoth && !compareWording(beam.text, greedy.text) ? [greedy, beam] : undefined;
}

/** The winner by raw score, if it is shorter than the right one that wins per token. */
function shorterWinner(translator: Translator, beam: Translation, candidate: Phrase): string | undefined {
  const [raw] = ranked(beam.search, false);
  const text = translator.textOf(beam.search, raw.id);
  const isShorter = raw.depth < beam.target.length && text.length < beam.text.length;
  return isShorter && isRight(beam.text, candidate) && !compareWording(text, beam.text) ? text : undefined;
}

export const trap: Need<Facts['trap']> = need({
  about: 'greedy search misses a right translation that a beam of 2 finds, and the model underrates another',
  pool: ambiguousChinese,
  async test(candidate, lab) {
    const { source: sentence } = candidate;
    const [greedy, beam] = (await beamWin(lab, 'zh-en', candidate)) ?? [];
    if (!greedy) return;
    const at = greedy.target.findIndex(({ id }, step) => id !== beam.target[step].id);
    if (at < 1 || !isLoneWord(greedy.target, at - 1) || !isLoneWord(greedy.target, at)) return;
    const verdictOn = async (reference: string): Promise<Verdict['kind']> => {
      const { steps } = await lab.scoreReference(sentence, reference);
      const settings = beamSettings(greedy.source, {});
      return judgeReference(greedy.search, steps, settings, { reference, output: greedy.text }).kind;
    };
    if ((await verdictOn(beam.text)) !== 'searchError') return;
    const [after, taken] = [at - 1, at].map((step) => greedy.target[step].text);
    for (const reworded of referencesOf(candidate).toReversed())
      if ((await verdictOn(reworded)) === 'modelError')
        return {
          ...{ sentence, after, taken, reworded },
          meaning: withoutStop(beam.text),
          reference: beam.text,
          greedy: greedy.text,
        };
  },
  preferred: ({ greedy }, candidate) => !isRight(greedy, candidate),
});

export const brevity: Need<Facts['brevity']> = need({
  about: `a shorter translation wins by raw score in a beam of ${LESSON_WIDTH}`,
  pool: ambiguousChinese,
  async test(candidate, lab) {
    const { source: sentence } = candidate;
    const beam = await lab.translate(sentence, { width: LESSON_WIDTH });
    const shorter = shorterWinner(await lab.translator(), beam, candidate);
    if (!shorter) return;
    const raw = await lab.translate(sentence, { width: LESSON_WIDTH, normalize: false });
    return raw.text === shorter && { sentence, meaning: meaningOf(candidate), width: LESSON_WIDTH, shorter };
  },
  preferred: ({ shorter }, candidate) => !isRight(shorter, candidate),
});

export const varied: Need<Facts['varied']> = need({
  about: 'samples differ, none is right at a high sampling temperature, and with top-k one is again',
  pool: purchases,
  async test(candidate, lab) {
    const { source: sentence } = candidate;
    const [temperature, topK] = [2, 3];
    const { source, text } = await lab.translate(sentence, { width: 1 });
    const { seed, draws } = searchLink.read();
    const { stepLimit } = beamSettings(source, {});
    const drawn = async (changes: Partial<SamplingSettings & { seed: number }>): Promise<boolean[]> => {
      const settings = { ...PLAIN_SAMPLING, seed, draws, stepLimit, ...changes };
      const { ends } = await drawSamples(await lab.translator(), sentence, settings);
      return ends.map((end) => isRight(end.text, candidate));
    };
    return (
      isRight(text, candidate) &&
      (await drawn({})).length > 2 &&
      (await drawn({ seed: seed + 1 })).length > 2 &&
      !(await drawn({ temperature })).includes(true) &&
      (await drawn({ temperature, topK })).includes(true) && {
        ...{ sentence, temperature, topK },
        meaning: withoutStop(text),
      }
    );
  },
});

/** `loser` is what the worse search or score writes. */
type Contrasted = SearchExample & { loser: string };

function exampleOf({ source }: Phrase, beam: Translation, loser: string): Contrasted | undefined {
  const pairs = glossed(beam.source);
  const glosses = Object.fromEntries(pairs ?? []);
  const hasEachOnce = Object.keys(glosses).length === pairs?.length;
  return hasEachOnce ? { source, reference: beam.text, width: WIDTH, glosses, loser } : undefined;
}

/** The Search page's two examples for one model. */
export function contrasts(name: MainName, pool: Phrase[]): Record<ContrastKind, Need<Contrasted>> {
  const preferred = ({ loser }: Contrasted, candidate: Phrase): boolean => !isRight(loser, candidate);
  return {
    beamWins: {
      about: `${name}’s likeliest translation is right, and a beam of ${WIDTH} finds it where greedy search does not`,
      ...{ pool, preferred },
      async test(candidate, lab) {
        const [greedy, beam] = (await beamWin(lab, name, candidate)) ?? [];
        if (!greedy) return;
        const translator = await lab.translator(name);
        const { stepLimit } = beamSettings(beam.source, {});
        const { tokens } = await scoreReference(translator, candidate.source, beam.text);
        if (tokens.some(({ id }, at) => id !== beam.target[at]?.id)) return;
        const { budget } = searchLink.read();
        const best = await searchExhaustively(translator, candidate.source, { stepLimit, budget });
        return best.complete && best.text === beam.text && exampleOf(candidate, beam, greedy.text);
      },
    },
    lengthMatters: {
      about: `${name}’s right translation wins per token in a beam of ${WIDTH}, and a shorter one by raw score`,
      ...{ pool, preferred },
      async test(candidate, lab) {
        const translator = await lab.translator(name);
        const beam = await searched(lab, name, candidate.source, WIDTH);
        const shorter = shorterWinner(translator, beam, candidate);
        if (!shorter) return;
        const raw = await translator.translate(candidate.source, { width: WIDTH, normalize: false });
        return raw.text === shorter && exampleOf(candidate, beam, shorter);
      },
    },
  };
}
