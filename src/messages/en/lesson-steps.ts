/** A question's `task` is the hint that follows a wrong answer. */
const step = (title: string, says: string, task: string) => ({ title, says, task });

const QUESTION = 'Your turn';

export const course = {
  tour: {
    title: 'A first tour',
    about: 'Watch a network translate, see where it looks, and hide a word from it.',
    steps: {
      translate: step(
        'A real network, in your browser',
        'A small neural network has just translated this Chinese sentence, here on your own device. The grey words say what each Chinese word means, so you need no Chinese. Every figure on the page comes from that one translation.',
        'Open the ringed menu and choose another sentence.',
      ),
      look: step(
        'It looks before it writes',
        'The network writes one English word at a time, and before each it spreads its attention over the Chinese words. Each row of the heatmap is one written word, and the strong cells show where it looked. Nobody told it which words belong together.',
        'Select “library”, and see which Chinese word lights up.',
      ),
      mask: step(
        'Does the looking matter?',
        'Here you can reach into the network. A masked word gets no attention, so the decoder can no longer look at it.',
        'Mask 图书馆 (library), and watch the library vanish from the translation.',
      ),
      beam: step(
        'It weighs other sentences too',
        'The network only gives a probability to each possible next word. A search builds sentences from those, keeping the two best beginnings at each step and dropping the rest.',
        'Press play, and watch the tree grow.',
      ),
      question: step(
        QUESTION,
        'Every lesson ends with a question. The app runs the real algorithm to check your answer.',
        'Select that word in the heatmap, and read the caption.',
      ),
    },
  },

  words: {
    title: 'Word for word',
    about: 'Translate with a dictionary alone, and find out what it cannot do.',
    steps: {
      lookUp: step(
        'Look up every word',
        'The simplest translator cuts the sentence into words, looks each one up, and joins the results. This sentence means “The coat that I bought yesterday is very pretty”. Most of the words come out right, but they stay in the Chinese order.',
        'Follow 外套 (coat) down the three stages. Where should it have ended up?',
      ),
      dictionary: step(
        'Learn the dictionary',
        'Nobody typed that dictionary in: it was counted from translated sentences. One pair says nothing, as each word meets every other. Over a whole corpus the true partners meet again and again, but so do common words like “the”.',
        'Switch to “Whole corpus”, then to “IBM 1”, which discounts the bystanders. Watch the column of 买 (bought).',
      ),
      lattice: step(
        'Choose, and reorder',
        'A word has several possible translations, among them φ, which is nothing at all. Set out in columns they form a lattice. A translation is a path that visits every column once, in any order.',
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
        'There are far too many paths to score them all. The decoder grows translations a word at a time, and sorts them into stacks by how many source words they cover. Only the best few of each stack go on.',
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
        'The same two steps have just run on a thousand sentence pairs. At first every link is as likely as any other. The only evidence is which words keep turning up together.',
        'Step through the iterations, and watch links emerge.',
      ),
      question: step(
        QUESTION,
        'This is the second iteration on the four small pairs. Its E step has just added up these counts.',
        'Divide one count by the total of its row.',
      ),
    },
  },

  decoder: {
    title: 'Encoder-decoder and teacher forcing',
    about: 'One network reads, another writes, and training tells it each right word.',
    steps: {
      encoder: step(
        'Read, then write',
        'The encoder, a recurrent network, reads the source into vectors called states. Its last state starts the decoder, which is a language model that has been told about the source. At each step the decoder gives a probability to every word that it knows.',
        'Step forward, and watch each written word become the next step’s input.',
      ),
      feedback: step(
        'Each word depends on the last',
        'The probability of a translation is the product of its steps’ probabilities, each given the words before. The decoder goes on from whatever it is fed, and cannot take a word back. This sentence means “He bought a red car yesterday”.',
        'Begin the translation with “She”, and see whether it objects.',
      ),
      forcing: step(
        'Training feeds it the right words',
        'In training, each step is fed the reference’s previous word, whatever the model guessed: this is teacher forcing. The step’s loss is J = −ln P(right word), and training lowers the mean. The model guesses all of this reference, so its losses are near 0.',
        'Change the reference to “Yesterday he bought a red car.”',
      ),
      exposure: step(
        'In use there is no teacher',
        'Both runs guess “he” where this reference has “yesterday”. Teacher forcing puts the model back on the reference, and it recovers. Running free, it is fed its own word and stays out of step, although its sentence is a good one.',
        'Compare the two “fed” rows, and then the two mean losses.',
      ),
      question: step(
        QUESTION,
        'This reference has a word that was not the model’s first choice. Find its loss in the ringed chart.',
        'J = −ln P, so P = exp(−J).',
      ),
    },
  },

  search: {
    title: 'Greedy and beam search',
    about: 'The best next word is not always the start of the best sentence.',
    steps: {
      greedy: step(
        'Greedy cannot turn back',
        'Greedy search takes the likeliest word at every step. This sentence means “He doesn’t like to drive in the evening”. After “drive” it takes “a”, and has to live with that.',
        'Raise the beam width k to 2, which finds a likelier sentence.',
      ),
      beam: step(
        'Keep the k best',
        'Beam search extends each of k hypotheses, then prunes back to the best k. A hypothesis scores the sum of its words’ log probabilities, so the one nearest to 0 leads. In this small example k is 2.',
        'Step forward, and before each pruning guess which two will survive.',
      ),
      length: step(
        'Short sentences have it easy',
        'Every word adds a negative number, so the raw score favours short sentences. The usual remedy is to compare the finished ones by their score per token.',
        'Choose “Raw score”, and see a shorter sentence win.',
      ),
      errors: step(
        'Whose fault is it?',
        'The model scores this reference above what greedy search wrote, so the search missed it: a search error. If the model scores a good translation lower, that is a model error, and no wider beam will mend it.',
        'Score “He does not enjoy driving at night.” instead.',
      ),
      question: step(
        QUESTION,
        'The small example has stopped after its fourth step. Each node shows the score of its whole hypothesis.',
        'Add the new word to the hypothesis’s score, then divide by the number of words.',
      ),
    },
  },

  bleu: {
    title: 'BLEU',
    about: 'Score a translation by counting n-grams, then try to fool the score.',
    steps: {
      precision: step(
        'Count what matches',
        'BLEU asks what share of a candidate’s n-grams, its runs of n words, also occur in a reference. Those shares are the precisions p₁ and p₂ here, and the score is their geometric mean. One wrong word spoils one 1-gram but two 2-grams.',
        'Change “soup” to “rice”.',
      ),
      clipping: step(
        'No credit for repeating',
        'Every word of this candidate is in the reference, which would make it perfect. So BLEU clips the counts: an n-gram matches only as often as one reference has it. Two of the six count.',
        'Look at the 2-grams. A precision of 0 makes the whole score 0.',
      ),
      brevity: step(
        'No credit for saying little',
        'This candidate has perfect precision, because it risks nothing. The brevity penalty, exp(1 − r/c), multiplies the score when the candidate’s length c is below the reference’s length r.',
        'Type more of the reference, word by word, and watch the penalty ease.',
      ),
      meaning: step(
        'BLEU does not read',
        'The first candidate means the same as the reference, and the second means the opposite. The second wins, as it shares more words. BLEU is useful over a whole test set, and says little about one sentence.',
        'Add the reference “today our chef scorched the rice”, and see the first one’s score rise.',
      ),
      question: step(
        QUESTION,
        'Standard BLEU uses four orders, and gives this candidate 0. The ringed figures have all that you need.',
        'BLEU = BP × √(p₁ × p₂).',
      ),
    },
  },

  bottleneck: {
    title: 'The bottleneck and attention',
    about: 'Why one vector cannot hold a sentence, and how looking back mends it.',
    steps: {
      vector: step(
        'Everything through one vector',
        'This model has no attention. All that its decoder knows of the source comes through one vector, of the same size for three words as for thirty. The sentence means “My brother lives in Boston, and his wife is a doctor”.',
        'Press play, and see how much of that comes out.',
      ),
      length: step(
        'The longer, the worse',
        'In this recorded experiment, two models learned to reverse a row of letters, so nothing can be guessed. With no attention, BLEU falls from over 90 on the shortest rows to under 10 on the longest. With attention it stays above 99.',
        'Find the length at which the model with no attention has lost half its score.',
      ),
      contrast: step(
        'Let the decoder look back',
        'Attention keeps every encoder state, and lets the decoder consult them at each step. These two models learned from the same data, and only one has attention. It gets more of the right words.',
        'Select words of the first translation, and follow their lines back to the source.',
      ),
      attend: step(
        'Score, softmax, sum',
        'The decoder’s state gives each encoder state a score. The softmax turns the scores into weights that add up to 1. The states, mixed by those weights, are the context from which the next word is predicted.',
        'Step forward twice. Nearly all the weight goes to 图书馆 (library).',
      ),
      question: step(
        QUESTION,
        'At this step the model’s attention is divided. The softmax makes each weight proportional to exp(score).',
        'Divide its weight by the weight that remains.',
      ),
    },
  },

  kinds: {
    title: 'Kinds of attention, and attention in general',
    about: 'Three ways to score, and one idea that serves far more than translation.',
    steps: {
      scores: step(
        'Three ways to score',
        'Dot attention scores an encoder state h by sᵀh, with the decoder’s state s and nothing to learn. Multiplicative attention learns a matrix between them, sᵀWh. Additive attention passes both through a small network.',
        'Choose the small multiplicative or additive model in the ringed menu. The score’s formula changes, and the softmax and sum do not.',
      ),
      compare: step(
        'Does the kind matter?',
        'In this short recorded run on generated sentences, all three kinds pass 95 BLEU with the first seed, and additive leads. A seed sets the random start of training. It can matter more than the kind does.',
        'Choose seed 3, and see what becomes of multiplicative attention.',
      ),
      summary: step(
        'A query summarises values',
        'In general, attention takes a query and any number of values, and returns one summary of them: a weighted mean. The query decides what the summary is about. Here the query is the decoder’s state, and the values are the encoder’s.',
        'Raise the temperature to 10. The weights flatten, the query hardly counts, and the translation falls apart.',
      ),
      anyTask: step(
        'Any sequence to any sequence',
        'Nothing in this is about languages. Summarising, dialogue, parsing and writing code all turn one sequence into another, and the same network can learn them. The task here is to reverse a row of letters.',
        'Guess what the heatmap must become, then press Train and watch.',
      ),
      question: step(
        QUESTION,
        'Scores, softmax and weighted sum, among the ringed formulas, are all there is to dot attention. Work through them with vectors of two numbers.',
        'Take each value’s dot product with the query, then the softmax, then the weighted sum.',
      ),
    },
  },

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
