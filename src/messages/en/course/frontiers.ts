import { QUESTION, step } from './step';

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
        'The paper that proposed this reports about one more BLEU point, on 1.25 million real pairs. This recorded run is tiny and on generated sentences, so it cannot confirm that. A gain counts only if it is larger than the luck of the seed.',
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
      unknown: step(
        'Unknown words',
        'This says “I saw a camel at the zoo”. The model has no entry for either character of 骆驼 (camel), so it reads “unknown”. It writes a fluent sentence about some other animal.',
        'Replace 骆驼 with 老虎 (tiger), which it knows.',
      ),
      subwords: step(
        'Subwords help, up to a point',
        'A rare word is cut into pieces that the model does know, so that few words are wholly unknown. But a word is more than its pieces. 熊猫 (panda) is read as 熊 (bear) and 猫 (cat), and a cat comes out.',
        'Replace 熊猫 with 企鹅 (penguin), whose first character also begins “company”.',
      ),
      domain: step(
        'Another domain',
        'This says “The central bank raised interest rates”. The model learned from everyday talk, so the news is nearly a foreign language to it. A test score holds only for text like the test set.',
        'Enter 我上周去了银行。(I went to the bank last week), which is everyday talk.',
      ),
      long: step(
        'Long text',
        'This says “My brother lives in Boston, his wife is a doctor, and they have two children”. The model was trained on short sentences, and nothing makes it cover all of the source. It skips the doctor.',
        'Delete the last comma and the clause after it, but keep the full stop. The doctor comes back.',
      ),
      data: step(
        'Little data',
        'Most of the world’s languages have little translated text. In this recorded run on generated sentences, the same network scores over 95 BLEU with all of the data and under 40 with 2% of it. Both saw equally many pairs in all, so repeating is no substitute.',
        'Try the other seeds, to see that it is not luck.',
      ),
      idiom: step(
        'Idioms',
        'This says “Don’t flatter me”, or word by word “Don’t put a tall hat on me”. An idiom’s meaning is not in its parts, so the model needs examples of each one. With none, it translates the hat.',
        'Enter 这是小菜一碟。(literally “This is a small dish”), an idiom that was in its training data.',
      ),
      question: step(
        QUESTION,
        'This is the sentence about the central bank again. A word that is cut into pieces is a sign of one that training seldom saw.',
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
        'A statistical system is a dictionary, a model of order and a language model, each of which can be read and corrected. It trains by counting, and this one took seconds. Every choice has a reason that you can add up.',
        'Select the second translation, and find in its score where it lost.',
      ),
      local: step(
        'Statistical: a narrow view',
        'Each part had to be designed, is trained on its own, and sees only a few words at a time. This says “He bought a red bicycle yesterday”, and the noisy channel’s output is fluent in patches but wrong as a whole. At least its ignorance shows.',
        'Enter 他昨天买了一只犀牛。(He bought a rhinoceros yesterday). Unknown words stay in Chinese.',
      ),
      whole: step(
        'Neural: one model, the whole sentence',
        'One network, trained end to end, sees all of the source and all that it has written. It is more fluent, and the same design serves any pair of languages. This one gets the bicycle right, though it learned from other, real sentences, so this is no fair race.',
        'Enter 他昨天买了一只犀牛。(He bought a rhinoceros yesterday). This time the mistake reads perfectly.',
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
