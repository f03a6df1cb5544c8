import type { Facts } from '../../lesson-facts';
import { glossed } from './problems';
import { QUESTION, step, type StepText } from './step';

export const frontiers = {
  rules: {
    title: 'Rules in a network',
    about: 'Phrases with gaps, the tags that they leave, and how to test if they help.',
    steps: {
      cut: step(
        'Phrases with gaps',
        'A phrase pair is a box of word links that no link leaves. Cut smaller phrases out of it, and it becomes a rule with gaps, such as 与 X₁ 有 X₂ → have X₂ with X₁. That one rule reorders whatever fills its gaps.',
        'Select another box, and see whether it is a phrase.',
      ),
      derive: step(
        'Rules inside rules',
        'Hiero, a statistical system, translates by filling the gaps of rules with other rules. This builds a tree over the source and a matching tree over the translation. The first few rules only glue chunks together.',
        'Step forward, and watch for the rules whose two gaps change places.',
      ),
      tags: step(
        'From a tree to tags',
        'A recurrent network reads sequences, not trees. So after each rule, every source word gets a tag: T for the rule’s own words, X for those under its gaps, and O for the rest.',
        'Work out the tags of the next rule, X₁ 的 X₂, then step the player to check.',
      ),
      fusion: step(
        'Give the tags to the encoder',
        'In single-side fusion, the encoder reads five tag sequences beside the words. This network has dual-side fusion, which also trains the decoder to match the tags of the word that it attends to. How much it relies on them is for training to decide.',
        'Press “Mask all”, and read how much changed.',
      ),
      evidence: step(
        'Do the tags help?',
        'The Soochow University paper that proposed this reports about one more BLEU point, on 1.25 million real pairs. This recorded run is tiny and on generated sentences, so it cannot confirm that. A gain counts only if it is larger than the luck of the seed, which sets the random start of training.',
        'Go through the seeds, and compare the gaps between models with the gaps between seeds.',
      ),
      question: step(
        QUESTION,
        'The table has stopped after the seventh rule. Tag the words in the order of its columns.',
        'T is for the rule’s own words, X for the words under its gaps, and O for all else.',
      ),
    },
  },

  failures: {
    title: 'Where translation still fails',
    about: 'Unknown words, another domain, long text, little data and idioms, all live.',
    steps: {
      unknown: ({ unknown }: Facts): StepText =>
        step(
          'Unknown words',
          `This says “${unknown.meaning}”. The model has no entry for any character of ${glossed(unknown)}, so it reads “unknown”. It writes “${unknown.instead}” there, and nothing in the translation shows that this is a guess.`,
          `Replace ${unknown.word} with ${glossed(unknown.known)}, which it knows.`,
        ),
      subwords: ({ pieces, morePieces }: Facts): StepText =>
        step(
          'Subwords help, up to a point',
          `A rare word is cut into pieces that the model does know, so that few words are wholly unknown. But a word is more than its pieces. ${glossed(pieces)} is read as ${pieces.pieces.map(glossed).join(' and ')}, and “${pieces.literal}” comes out.`,
          `Replace ${pieces.word} with ${glossed(morePieces)}, which is read as ${morePieces.pieces.map(glossed).join(' and ')}.`,
        ),
      domain: ({ news, everyday }: Facts): StepText =>
        step(
          'Another domain',
          `This says “${news.meaning}”. The model learned from everyday talk, so the news is nearly a foreign language to it, and it misses ${glossed(news)}. A test score holds only for text like the test set.`,
          `Enter ${everyday.sentence}(${everyday.meaning}), which is everyday talk.`,
        ),
      long: ({ skipped }: Facts): StepText =>
        step(
          'Long text',
          `This says “${skipped.meaning}”. The model was trained mostly on short sentences, and nothing makes it cover all of the source. It skips ${glossed(skipped)}.`,
          `Delete the last comma and the clause after it, but keep the full stop. The word “${skipped.gloss}” comes back.`,
        ),
      data: step(
        'Little data',
        'Most of the world’s languages have little translated text. In this recorded run on generated sentences, the same network scores over 95 BLEU with all of the data and under 40 with 2% of it. Both saw equally many pairs in all, so repeating is no substitute.',
        'Try the other seeds, to see that it is not luck.',
      ),
      idiom: ({ idiom, knownIdiom }: Facts): StepText =>
        step(
          'Idioms',
          `This says “${idiom.meaning}”, with the idiom ${idiom.word}, literally “${idiom.gloss}”. An idiom’s meaning is not in its parts, so the model needs examples of each one. Here it translates a part, and writes “${idiom.literal}”.`,
          `Enter ${knownIdiom.sentence}It has learned what ${knownIdiom.word}, literally “${knownIdiom.gloss}”, means.`,
        ),
      question: step(
        QUESTION,
        'This is the sentence from the news again. A token is a word or a piece of one, and a word that is cut into pieces is a sign of one that training seldom saw.',
        'Each column of the heatmap is one token.',
      ),
    },
  },

  closing: {
    title: 'Statistical against neural',
    about: 'What each way of translating gains, and what it costs.',
    steps: {
      parts: step(
        'Statistical: parts that you can open',
        'A statistical system is a dictionary, a model of order and a language model, each of which can be read and corrected. It learns by counting. Every choice has a reason that you can add up.',
        'Select the second translation, and find in its score where it lost.',
      ),
      local: ({ garbled, invented }: Facts): StepText =>
        step(
          'Statistical: a narrow view',
          `Each part had to be designed, is trained on its own, and sees only a few words at a time. This says “${garbled.meaning}”, and the noisy channel gets it wrong although it knows every word. At least its ignorance shows.`,
          `Enter ${invented.sentence}(${invented.meaning}). Unknown words stay in Chinese.`,
        ),
      whole: ({ invented }: Facts): StepText =>
        step(
          'Neural: one model, the whole sentence',
          `One network, trained end to end, sees all of the source and all that it has written. It is more fluent, and the same design serves any pair of languages. This one gets the same sentence right, though it learned from more sentences, so this is no fair race.`,
          `Enter ${invented.sentence}(${invented.meaning}). This time the mistake, “${invented.instead}”, reads perfectly.`,
        ),
      opaque: step(
        'Neural: hard to see into, hard to steer',
        'There is no dictionary entry to correct, only millions of numbers that all work together. Attention shows where the network looked, but not why it chose a word. To mend a mistake, you need more data and more training.',
        'Step on to this word’s output, and see what else it might have written.',
      ),
      question: step(
        QUESTION,
        'The network has no separate language model, yet it knows English. Here it scores a translation in the Chinese word order, in natural logarithms.',
        'Subtract one score from the other, then divide by ln 10.',
      ),
    },
  },
};
