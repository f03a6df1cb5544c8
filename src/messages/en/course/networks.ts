import type { Facts } from '../../lesson-facts';
import { percent } from '../format';
import { QUESTION, step, type StepText } from './step';

export const networks = {
  decoder: {
    title: 'Encoder-decoder and teacher forcing',
    about: 'One network reads, another writes, and training tells it each right word.',
    steps: {
      encoder: step(
        'Read, then write',
        'Each source word becomes a list of numbers, its embedding. The encoder, a recurrent network, reads those one by one into a running summary, its state. Its last state starts the decoder, a second network, which at each step gives a probability to every word that it knows.',
        'Step forward, and watch each written word become the next step’s input.',
      ),
      feedback: ({ feedback }: Facts): StepText =>
        step(
          'Each word depends on the last',
          `The probability of a translation is the product of its steps’ probabilities, each given the words before. The decoder goes on from whatever it is fed, and cannot take a word back. This sentence means “${feedback.meaning}”.`,
          `Begin the translation with “${feedback.prefix}”, and see whether it objects.`,
        ),
      forcing: ({ forcing }: Facts): StepText =>
        step(
          'Training feeds it the right words',
          'Training has a right translation, the reference. Each step is fed its previous word, whatever the model guessed: this is teacher forcing. The step’s loss is J = −ln P(right word), and training lowers the mean. The model guesses all of this reference, so its losses are near 0.',
          `Change the reference to “${forcing.fronted}”`,
        ),
      exposure: ({ forcing }: Facts): StepText =>
        step(
          'In use there is no teacher',
          `Both runs guess “${forcing.guessed}” where this reference has “${forcing.wanted}”. Teacher forcing puts the model back on the reference, and it recovers. Running free, it is fed its own word and stays out of step, although its sentence is a good one.`,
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
      greedy: ({ trap }: Facts): StepText =>
        step(
          'Greedy cannot turn back',
          `Greedy search takes the likeliest word at every step. This sentence means “${trap.meaning}”. After “${trap.after}” it takes “${trap.taken}”, and has to live with that.`,
          'Raise the beam width k to 2, which finds a likelier sentence.',
        ),
      beam: step(
        'Keep the k best',
        'Beam search extends each of k unfinished sentences, its hypotheses, and then prunes back to the best k. A hypothesis scores the sum of its words’ log probabilities, so the one nearest to 0 leads. In this small example k is 2.',
        'Step forward, and before each pruning guess which two will survive.',
      ),
      length: ({ brevity }: Facts): StepText =>
        step(
          'Short sentences have it easy',
          `Every word adds a negative number, so the raw score favours short sentences. The usual remedy is to compare the finished ones by their score per token. This sentence means “${brevity.meaning}”.`,
          'Choose “Raw score”, and see a shorter sentence win.',
        ),
      errors: ({ trap }: Facts): StepText =>
        step(
          'Whose fault is it?',
          'The model scores this reference above what greedy search wrote, so the search missed it: a search error. If the model scores a good translation lower, that is a model error, and no wider beam will mend it.',
          `Score “${trap.reworded}” instead.`,
        ),
      question: step(
        QUESTION,
        'The small example has stopped after its fourth step. Each node shows the score of its whole hypothesis.',
        'Add the new word to the hypothesis’s score, then divide by the number of words.',
      ),
    },
  },

  sampling: {
    title: 'Sampling',
    about: 'Draw each word at random, as chatbots do, and keep the dice under control.',
    steps: {
      draw: ({ varied }: Facts): StepText =>
        step(
          'Draw instead of choosing',
          `A search writes the same sentence every time. Sampling draws each next word at random, as often as the model finds it likely, so the samples branch apart. This sentence means “${varied.meaning}”.`,
          'Press “Draw 10”, and count the different sentences.',
        ),
      temperature: ({ varied }: Facts): StepText =>
        step(
          'The sampling temperature',
          'Each word’s log probability is divided by a temperature T before the draw. Below 1 the favourite gains, and above 1 the rare words do. This is not the attention temperature: that changes where the model looks, and this only how its output is drawn.',
          `Raise the sampling temperature to ${varied.temperature}. The rare words take over, and no sample is right any more.`,
        ),
      cut: ({ varied }: Facts): StepText =>
        step(
          'Cut off the tail',
          'Thousands of words are each unlikely, but together they are drawn often. Top-k keeps only the k likeliest words. Top-p keeps the fewest whose probabilities reach p, so it keeps more when the model is unsure.',
          `Set top-k to ${varied.topK}. A right translation comes back, at the same sampling temperature.`,
        ),
      agree: step(
        'Let the samples vote',
        'A translator must still hand in one sentence. Samples go wrong in different places and are right in the same ones. So minimum Bayes risk picks the sample most like the others, by chrF, a score for shared runs of characters.',
        'Find the row with the best mean, and compare it with the worst.',
      ),
      question: step(
        QUESTION,
        'The sampling temperature acts first, and top-k cuts afterwards, as in the ringed bars.',
        'Raise each probability to the power 1/T, keep the k largest, and divide by their sum.',
      ),
    },
  },

  bleu: {
    title: 'BLEU',
    about: 'Score a translation by counting n-grams, then try to fool the score.',
    steps: {
      precision: step(
        'Count what matches',
        'BLEU asks what share of a candidate’s n-grams, its runs of n words, also occur in a reference, a translation that is known to be right. Those shares are the precisions p₁ and p₂ here, and the score is their geometric mean. One wrong word spoils one 1-gram but two 2-grams.',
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
      vector: ({ long }: Facts): StepText =>
        step(
          'Everything through one vector',
          `This model has no attention. All that its decoder knows of the source comes through one vector, of the same size for three words as for thirty. The sentence means “${long.meaning}”.`,
          'Press play, and see how much of that comes out.',
        ),
      length: step(
        'The longer, the worse',
        'In this recorded experiment, two models learned to reverse a row of letters, so nothing can be guessed. BLEU scores their output out of 100. With no attention it falls from over 90 on the shortest rows to under 10 on the longest. With attention it stays above 99.',
        'Find the length at which the model with no attention has lost half its score.',
      ),
      contrast: step(
        'Let the decoder look back',
        'Attention keeps every encoder state, and lets the decoder consult them at each step. These two models learned from the same data, and only one has attention. It gets more of the right words.',
        'Select words of the first translation, and follow their lines back to the source.',
      ),
      attend: ({ sharp }: Facts): StepText =>
        step(
          'Score, softmax, sum',
          'The decoder’s state gives each encoder state a score. The softmax turns the scores into weights that add up to 1. The states, mixed by those weights, are the context from which the next word is predicted.',
          `Step forward twice. Of all the weight, ${percent(sharp.weight)} goes to ${sharp.word} (${sharp.gloss}).`,
        ),
      question: step(
        QUESTION,
        'At this step the model’s attention is divided. The softmax makes each weight proportional to exp(score).',
        'Divide its weight by the weight that remains.',
      ),
    },
  },

  kinds: {
    title: 'Kinds of attention',
    about: 'Three ways to score, and one idea that serves far more than translation.',
    steps: {
      scores: step(
        'Three ways to score',
        'Dot attention scores an encoder state h by sᵀh, with the decoder’s state s and nothing to learn. Multiplicative attention learns a matrix between them, sᵀWh. Additive attention passes both through a small network.',
        'Choose the small multiplicative or additive model in the ringed menu. The score’s formula changes, and the softmax and sum do not.',
      ),
      compare: step(
        'Does the kind matter?',
        'In this short recorded run on generated sentences, all three kinds score over 95 out of 100 in BLEU with the first seed, and additive leads. A seed sets the random start of training. It can matter more than the kind does.',
        'Choose seed 3, and see what becomes of multiplicative attention.',
      ),
      summary: ({ flattened }: Facts): StepText =>
        step(
          'A query summarises values',
          'In general, attention takes a query and any number of values, and returns one summary of them: a weighted mean. The query decides what the summary is about. Here the query is the decoder’s state, and the values are the encoder’s.',
          `Raise the attention temperature to 10. The weights flatten, the query counts for far less, and “${flattened.gloss}” drops out of the translation.`,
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
};
