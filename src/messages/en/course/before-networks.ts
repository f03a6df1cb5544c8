import type { Facts } from '../../lesson-facts';
import { glossed } from './problems';
import { QUESTION, step, type StepText } from './step';

export const beforeNetworks = {
  tour: {
    title: 'A first tour',
    about: 'Watch a network translate, see where it looks, and hide a word from it.',
    steps: {
      translate: step(
        'A real network, in your browser',
        'A small neural network has just translated this Chinese sentence, here on your own device. The grey words say what each Chinese word means, so you need no Chinese. Every figure on the page comes from that one translation.',
        'Open the ringed menu and choose another sentence.',
      ),
      look: ({ look }: Facts): StepText =>
        step(
          'It looks before it writes',
          'The network writes one English word at a time, and before each it spreads its attention over the Chinese words. Each row of the heatmap is one written word. It adds up to 100%, and its strong cells show where it looked. Nobody told it which words belong together.',
          `Select “${look.gloss}”, and see which Chinese word lights up.`,
        ),
      mask: ({ look }: Facts): StepText =>
        step(
          'Does the looking matter?',
          'Here you can reach into the network. A masked word gets no attention, so the network can no longer look at it while it writes.',
          `Mask ${look.word} (${look.gloss}). The ${look.gloss} vanishes from the translation under “With your changes”.`,
        ),
      beam: step(
        'It weighs other sentences too',
        'The network only gives a probability to each possible next word. A search builds sentences from those, keeping the two best beginnings at each step and dropping the rest.',
        'Press play, and watch the tree grow.',
      ),
      question: step(
        QUESTION,
        'Every lesson ends with a question. The app runs the real algorithm to check your answer, and “New numbers” gives you another.',
        'Select that word in the heatmap, and read the caption.',
      ),
    },
  },

  words: {
    title: 'Word for word',
    about: 'Translate with a dictionary alone, and find out what it cannot do.',
    steps: {
      lookUp: ({ reordered }: Facts): StepText =>
        step(
          'Look up every word',
          `The simplest translator cuts the sentence into words, looks each one up, and joins the results. This sentence means “${reordered.meaning}”. Some of the words come out right, but they stay in the Chinese order.`,
          `Follow ${glossed(reordered.time)} down the three stages. Where should it have ended up?`,
        ),
      dictionary: ({ reordered }: Facts): StepText =>
        step(
          'Learn the dictionary',
          'Nobody typed that dictionary in: it was counted from translated sentences. One pair says nothing, as each word meets every other. Over a whole corpus the true partners meet again and again, but so do common words like “the”.',
          `Switch to “Whole corpus”, then to “IBM 1”, which discounts the bystanders. Watch the column of ${glossed(reordered.place)}.`,
        ),
      lattice: step(
        'Choose, and reorder',
        'A word has several possible translations, among them φ, which is nothing at all. Set out in columns they form a lattice, here a textbook’s, of another sentence. A translation is a path that visits every column once, in any order.',
        'Click one candidate in each column to write “I’m satisfied with you”. One column needs φ.',
      ),
      question: step(
        QUESTION,
        'Now play the word-for-word translator on this lattice. It knows nothing about English sentences.',
        'Go from left to right, and take one word from each of the five columns.',
      ),
    },
  },

  channel: {
    title: 'The noisy channel',
    about: 'Split translation into meaning and fluency, and turn each off.',
    steps: {
      language: step(
        'Does it sound like English?',
        'A language model gives each English sentence y a probability P(y), learned from English text alone. An n-gram model predicts each word from the n − 1 before it. A and B have the same words, so a 1-gram model cannot tell them apart.',
        'Choose “3-gram”, and see which sentence it prefers.',
      ),
      fluency: step(
        'Two models, multiplied',
        'Pretend that the Chinese x is English y that was garbled on its way. By Bayes’ rule, the likeliest original is the y with the largest P(x | y) P(y). The translation model P(x | y) looks after meaning, and P(y) after fluency.',
        'Slide the language model to the far left. The words fall back into the Chinese order.',
      ),
      meaning: step(
        'Fluency is not enough',
        'The language model never sees the source. Left alone, it prefers whatever is short and common, since every further word costs probability.',
        'Slide the translation model to the far left, and see how much of the meaning is left.',
      ),
      stacks: step(
        'Search for the best',
        'There are far too many paths to score them all. The search, which is called the decoder, grows translations a word at a time, and sorts them into stacks by how many source words they cover. Only the best few of each stack go on.',
        'Step the player through a few rounds of expanding and pruning.',
      ),
      question: step(
        QUESTION,
        'Logarithms turn the product P(x | y) P(y) into a sum. In this table, each row is multiplied by its weight before it is added.',
        'Add the decoder’s two rows for P(x | y), and twice its row for P(y).',
      ),
    },
  },

  alignment: {
    title: 'Alignment and EM',
    about: 'Learn which words translate which, with no dictionary to start from.',
    steps: {
      links: step(
        'Which word came from which?',
        'An alignment links the words of a sentence to those of its translation. IBM’s models give each generated word at most one link. That suits this pair, but languages are seldom so tidy.',
        'Choose “Many-to-one”, and see which direction misses a link.',
      ),
      expect: step(
        'The E step: guess the links',
        'With links we could count a dictionary t, and with t we could find the links, but we have neither. EM starts by calling all translations equally likely. Each English word then shares one count equally among its pair’s Chinese words and NULL, which stands for no word.',
        'Step forward once, to add the shares up. Click any number to see its sum.',
      ),
      maximize: step(
        'The M step: count, and repeat',
        'Dividing each count by its row’s total gives a new t. 猫 met “cat” twice and the other words once, so “cat” leads, and it earns a larger share in the next E step. No iteration can lower the likelihood of the data.',
        'Drag the player to its end, where t(cat | 猫) has passed 0.9.',
      ),
      scale: step(
        'The same, on a corpus',
        'This is a recording of the same two steps on thousands of real sentence pairs. At first every link is as likely as any other. The only evidence is which words keep turning up together.',
        'Step through the five iterations of Model 1, and watch links emerge.',
      ),
      question: step(
        QUESTION,
        'This is the second iteration on the four small pairs. Its E step has just added up these counts.',
        'Divide one count by the total of its row.',
      ),
    },
  },
};
