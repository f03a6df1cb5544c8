/** The built-in lecture: each view's title, and a note for the lecturer. */
export const builtIn = {
  title: 'From word for word to attention and rules',
  views: {
    opening: [
      'The task: same meaning, another order',
      'Ask which lines cross, and which words have no partner.',
    ],
    wordForWord: [
      'First try: word for word',
      'Each word gets its likeliest translation. Let the room list what is wrong.',
    ],
    language: [
      'A language model judges word order',
      'It never sees the source. Switch to unigrams, which cannot tell one order from another.',
    ],
    channel: [
      'The noisy channel: faithful times fluent',
      'Bayes’ rule splits the problem in two. Compare the winner of each column with the winner overall.',
    ],
    stacks: [
      'Decoding is a search',
      'There are too many translations to score them all, so partial ones compete.',
    ],
    oneWay: [
      'Alignment: the hidden variable',
      'An IBM model gives each word one origin, so each direction has links that it cannot express.',
    ],
    em: [
      'EM learns a dictionary from sentence pairs',
      'Three clicks make an iteration. Click any number for the sum that made it.',
    ],
    scale: ['The same idea on a real corpus', 'Start before training, and watch the links sharpen.'],
    phrases: [
      'From words to phrases with gaps',
      'A box is a phrase if no link leaves it. Cut a smaller box out of it, and it is a rule.',
    ],
    derivation: [
      'Hierarchical rules build two trees at once',
      'Each click applies one rule. Point out the rules that swap their gaps.',
    ],
    subwords: [
      'A network needs a small vocabulary',
      'Byte-pair encoding joins common neighbours, so that rare words stay in pieces.',
    ],
    bottleneck: [
      'Encoder and decoder: one vector between them',
      'All that the decoder knows of the source passes through this one state.',
    ],
    forcing: [
      'Training with teacher forcing',
      'In training it is fed the reference. In use it is fed its own guesses.',
    ],
    beam: ['Beam search, by hand', 'Before each pruning, ask which two will stay.'],
    realBeam: [
      'Beam search in a real model',
      'The greedy path is laid over the tree. Click a node to see its score add up.',
    ],
    clipping: [
      'BLEU counts n-grams, and clips them',
      'Without clipping, repeating a safe word would score well.',
    ],
    brevity: [
      'Saying little must not pay',
      'Precision alone rewards a short output. The brevity penalty takes that back.',
    ],
    length: [
      'The bottleneck, measured',
      'A recorded experiment: the same budget with and without attention. Read it from short sentences to long.',
    ],
    step: [
      'Attention: one step of the decoder',
      'Update, scores, softmax, weighted sum, output. Then drag a weight, and press R.',
    ],
    heatmap: ['All the steps: a heatmap', 'Nobody gave it links. Press Q, so that the room can try it.'],
    french: ['The same network on French', 'Ask where the picture leaves the diagonal, and why.'],
    dot: ['Another score: the dot product', 'Any function that compares a query with a state will do.'],
    kinds: [
      'Does the kind of attention matter?',
      'Read the intervals and the other seeds before the ranking.',
    ],
    against: ['Is attention alignment?', 'The IBM links and the peaks of attention, on the same pair.'],
    tags: [
      'Rules in a network: a tree as tags',
      'A derivation becomes a tag for each word, which a network can read.',
    ],
    rules: [
      'Do the rules help?',
      'A recorded experiment on a small model. Ask whether the difference could be chance.',
    ],
    failure: [
      'Where it still fails',
      'An idiom. Then show the whole page, and take sentences from the room.',
    ],
  },
};
