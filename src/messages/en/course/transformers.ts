import type { Facts, HeadAt } from '../../lesson-facts';
import { count, percent } from '../format';
import { glossed } from './problems';
import { QUESTION, step, type StepText } from './step';

const named = ({ layer, head }: HeadAt): string => `layer ${layer}, head ${head}`;

export const transformers = {
  'self-attention': {
    title: 'From attention to self-attention',
    about: 'Queries, keys, values and √d, and a sentence that attends to itself.',
    steps: {
      project: ({ transformer }: Facts): StepText =>
        step(
          'Query, key and value',
          `This is a Transformer, which has attention and no recurrence. So far one encoder state was both scored and mixed. Now each source token, a word or a piece of one, gets a key to be found by and a value to hand over. Learned matrices make those, and the decoder’s query, of d = ${transformer.size / transformer.heads} numbers each.`,
          'Step forward once, and the query, keys and values appear.',
        ),
      scores: ({ asking }: Facts): StepText =>
        step(
          'Keys are scored, values are mixed',
          'A score is the dot product of the query and a key, divided by √d. The softmax turns the scores into weights, which mix the values. One such attention is called a head, and all of it is softmax(QKᵀ / √d) V.',
          `Step forward twice. Of all the weight, ${percent(asking.weight)} goes to ${glossed(asking)}.`,
        ),
      scale: ({ unscaled }: Facts): StepText =>
        step(
          'Why divide by √d?',
          'A dot product adds up d terms, so it tends to grow as √d. Large scores make the softmax give nearly all to one token, and then small changes do nothing and training stalls. Dividing by √d keeps the scores moderate.',
          `Tick “Leave out √d”. On average, a row’s largest weight rises from ${percent(unscaled.scaled)} to ${percent(unscaled.raw)}.`,
        ),
      self: step(
        'A sentence looks at itself',
        'So far the queries came from the translation and the keys from the source, which is cross-attention. In self-attention, queries, keys and values all come from one sentence. That is how a Transformer’s encoder lets each word take in the others.',
        'Choose “Encoder”. The rows become Chinese too, and the heatmap becomes square.',
      ),
      reach: ({ farLook }: Facts): StepText =>
        step(
          'Any word is one step away',
          'A recurrent encoder passes a word along through every state in between. Self-attention reaches any token at once, and all rows can be computed at the same time. The price is n × n scores for n tokens.',
          `Select the row of ${glossed(farLook.from)}. It puts ${percent(farLook.weight)} on ${glossed(farLook.to)}, ${farLook.distance} tokens away.`,
        ),
      question: step(
        QUESTION,
        'Work through one head of scaled dot-product attention, as in the ringed formulas, with small vectors.',
        'Take each key’s dot product with the query, divide by √d, take the softmax, and mix the values.',
      ),
    },
  },

  heads: {
    title: 'Heads and layers',
    about: 'Attend several times side by side, and do it again on top.',
    steps: {
      many: ({ transformer: { size, heads, decoderLayers } }: Facts): StepText =>
        step(
          'Several heads at once',
          `One softmax can favour only a few tokens, so a layer attends ${heads} times side by side. Each head has its own queries, keys and values, of ${size / heads} numbers where a state has ${size}. These are the heads of cross-attention, with a row for each of the decoder’s ${decoderLayers} layers.`,
          'Select the first small heatmap, to see that head large.',
        ),
      jobs: ({ transformer: { next, end, encoderLayers } }: Facts): StepText =>
        step(
          'Heads find jobs of their own',
          `The encoder has ${encoderLayers} layers of self-attention. Nobody gave its heads their jobs, and the labels were measured afterwards. In ${percent(end.share)} of its rows ${named(end)} peaks on END, the mark after the last word: its weights must add up to 1, so they must go somewhere.`,
          `Select ${named(next)}, which peaks on the next token in ${percent(next.share)} of its rows.`,
        ),
      off: ({ vital, transformer }: Facts): StepText =>
        step(
          'Does every head matter?',
          `The heads’ outputs are joined, and a matrix mixes them, so one can often stand in for another. On this sentence, ${vital.spare} of these ${transformer.heads * transformer.decoderLayers} heads can each be switched off with no change to the translation. The selected one cannot.`,
          `Switch off ${named(vital)}, and “${vital.gloss}” is lost.`,
        ),
      layer: step(
        'What a layer does',
        'The heads’ result is added to the token’s state, and does not replace it: this is the residual sum. Then a small feed-forward network works on each token alone, and is added too. A decoder layer has self-attention, cross-attention and then this network.',
        'Step forward once, from the residual sum to the feed-forward layer.',
      ),
      depth: ({ early }: Facts): StepText =>
        step(
          'Each layer improves the guess',
          `Since layers only add to the state, we can ask after each which word it would write. After the decoder’s first layer, ${early.known} of the ${early.tokens} tokens are already the likeliest. The rest need more.`,
          'Find a step at which the next layer changes the guess.',
        ),
      question: step(
        QUESTION,
        'The ringed switch has the three kinds of attention in a Transformer. Look through them, and count for another model.',
        'An encoder layer has one attention, and a decoder layer has two.',
      ),
    },
  },

  positions: {
    title: 'Positions and the causal mask',
    about: 'Attention knows no order, and would peek at the answer if it could.',
    steps: {
      bag: ({ shuffled }: Facts): StepText =>
        step(
          'Attention sees a bag of words',
          `A weighted sum is the same in any order, so a Transformer must be told each token’s position. This sentence means “${shuffled.meaning}”, and with positions a shuffle changes its translation. Further down, the encoder is told none.`,
          'Press “Shuffle again”. Without positions, every order gives the same translation.',
        ),
      turn: ({ transformer: { previous } }: Facts): StepText =>
        step(
          'Telling it where a token stands',
          'The first Transformer added a pattern of sines and cosines to each token’s vector. This one has rotary positions: it turns each query and key by angles that grow with the position. Their dot product then depends on how far apart they are, so a head can ask for a neighbour.',
          `Select ${named(previous)}, which finds the previous token in ${percent(previous.share)} of its rows.`,
        ),
      causal: step(
        'The decoder may not look ahead',
        'Training feeds the decoder the whole reference at once, which is fast. But each token could then copy the next word, which is the very one that it must predict. The causal mask hides every later token from self-attention.',
        'Choose “Decoder”. Everything above the diagonal is crossed out.',
      ),
      cache: step(
        'The past never changes',
        'The mask sets each later token’s score to −∞, so the softmax gives it exactly 0. A new word therefore changes nothing that came before it. The decoder keeps the earlier keys and values, and computes only one new row at each step.',
        'Play on to the next step’s softmax, which has one more token to look at.',
      ),
      padding: step(
        'Another mask, for padding',
        'Training takes many sentences at once, and fills the short ones up with a token called PAD. A second mask hides those in the same way. With it, a sentence’s translation does not depend on the others in its batch.',
        'Choose “Mask off”. Attention leaks onto the padding, and the translation changes.',
      ),
      question: step(
        QUESTION,
        'Each row of the ringed heatmap is a softmax over the tokens that the mask leaves. Work one out, counting tokens from 1.',
        'Keep the scores up to the token’s own, and take their softmax.',
      ),
    },
  },

  /** Each step is true of the model in view, which is the shipped Transformer until the student has the published one. */
  'real-heads': {
    title: 'A real model’s heads',
    about: 'Look for the same habits in Google’s T5. The download is optional.',
    steps: {
      get: ({ published }: Facts, isHere: boolean): StepText =>
        isHere
          ? step(
              'A published Transformer',
              'This is T5-small, which Google published, running on your own device. It has 60 million weights, and 6 layers on each side with 8 heads in each attention. It learned many tasks, so a prompt before the sentence tells it to translate.',
              'Look over the grid, and see how unlike one another its heads are.',
            )
          : step(
              'A published Transformer',
              `T5-small is a Transformer of 60 million weights that Google published. It can run here too, after a download of ${count(published.bytes / 1e6)} MB that starts only if you ask. Until then the page shows the built-in Transformer, on which you can do the whole lesson.`,
              'Download it with the ringed offer. If you are offline or would rather not, press Next.',
            ),
      links: ({ transformer: { link } }: Facts, isHere: boolean): StepText =>
        step(
          'Which heads pair up words?',
          `A word link joins a word to its translation, and a separate statistical model found the links here. ${isHere ? 'Some of T5’s heads peak on the link in over half of their rows, and others almost never. So no one heatmap is “the” attention of such a model.' : `The best head of the built-in Transformer, which is selected, peaks on the link in ${percent(link.share)} of its rows. So a heatmap is not simply a table of word links.`}`,
          'Select the first small heatmap, and see how its habit differs.',
        ),
      neighbours: (_: Facts, isHere: boolean): StepText =>
        step(
          'The same habits, learned afresh',
          isHere
            ? 'T5 reads another language than the built-in Transformer, learned from other text, and is told positions in another way. Yet it too has a head for the previous token, and one for the next.'
            : 'The built-in Transformer has a head for the previous token, and one for the next. T5 has both too, though it reads another language and learned from other text.',
          'Choose “Encoder”, and find the labels “Previous” and “Next”.',
        ),
      rest: (_: Facts, isHere: boolean): StepText =>
        step(
          'Strong attention need not mean much',
          `${isHere ? 'Most heads of T5’s decoder' : 'Some heads of the built-in decoder, like most of T5’s,'} peak on START, the mark before the first word. It says nothing about the sentence, but the mask never hides it, so it is a place to put weight that is not needed. Switch a head off before you believe its heatmap.`,
          'Choose “Decoder”, and count the labels “START”.',
        ),
      question: step(
        QUESTION,
        'Label a head yourself, as the page labels those in the ringed grid. Rows and columns count from 1.',
        'Count the rows whose peak is in the column before their own, and leave out the first row.',
      ),
    },
  },
};
