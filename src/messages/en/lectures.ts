/** The built-in lectures: each view's title, and a note on what to say. `e2e/hall.spec.ts` checks what they claim. */
export const lectures = {
  titles: {
    seq2seq: 'Seq2seq and attention',
    transformers: 'Transformers and decoding',
    statistical: 'Statistical translation and rules',
    'built-in': 'From word for word to attention and rules',
  },
  views: {
    opening: [
      'The task: same meaning, another order',
      'Read the glosses aloud, and then the English. Ask which lines cross. A translator has to choose the words and their order, and today it learns both from sentence pairs alone.',
    ],
    subwords: [
      'A network needs a small vocabulary',
      'A network scores every entry of its vocabulary at every step, so the list must be short. Byte-pair encoding starts from letters, and each click joins common neighbours. Frequent words become one token, and rare words stay in pieces.',
    ],
    bottleneck: [
      'Encoder and decoder: one vector between them',
      'The encoder reads the source, and its last state starts the decoder. Each step embeds the word just written, updates the state and picks the next word. Ask what must happen to that one vector as the sentence grows.',
    ],
    forcing: [
      'Training with teacher forcing',
      'The loss is −ln P of the right word. In training the decoder is fed the reference, whatever it guessed. In use it is fed its own guesses. Find the step where the two runs part, and compare the losses after it.',
    ],
    clipping: [
      'BLEU counts n-grams, and clips them',
      'To compare models we need a score. Ask what share of the candidate’s words occur in a reference: all of them. So each word counts only as often as one reference has it.',
    ],
    brevity: [
      'Saying little must not pay',
      'Every n-gram of this candidate matches, and yet most of the sentence is missing. The brevity penalty takes back what precision alone would give.',
    ],
    realLength: [
      'The bottleneck, measured on real text',
      'Two networks had the same data and budget. On the shortest sentences they are close. Read to the right: the one with a single vector falls far behind. The other may look back at the source, which is our next subject.',
    ],
    step: [
      'Attention: one step of the decoder',
      'Keep every encoder state. The decoder’s state is a query, which gives each a score. Softmax turns the scores into weights, and the weighted sum is the context. Before the scores appear, ask where it should look. Then drag a weight, and press R.',
    ],
    formulas: [
      'The same step, as equations',
      'Each click brings one line, with the numbers of the picture before. All of it can be differentiated, so the loss on the next word also teaches the network where to look.',
    ],
    heatmap: [
      'All the steps: a heatmap',
      'Each row is the weights of one step, and sums to 100%. Nobody gave the network any links. Press Q, so that the room can try a sentence on their phones.',
    ],
    french: [
      'The same design, trained on French',
      'Nothing in the network is about Chinese. Ask where the picture leaves the diagonal, and why: French puts the colour after the noun.',
    ],
    dot: [
      'Another score: the dot product',
      'Any function that compares a query with a state will do. This small model multiplies them and nothing more, so its score has no weights of its own. The Transformer builds on this one.',
    ],
    realKinds: [
      'Does the kind of attention matter?',
      'Read the intervals and the other seeds before the ranking. The dot product is last here, by a few points. Compare that with the gap between attention and none.',
    ],
    against: [
      'Is attention alignment?',
      'These are the links of a statistical aligner and the peaks of attention, on the same pair. They share some links and not all. Attention shows what helped to write a word, which need not be the word that it translates.',
    ],
    failure: [
      'Where it still fails',
      'This idiom means “Don’t flatter me”, and the model writes about a hat. Attention removes the bottleneck, and adds no knowledge that the data lack. Show the whole page, take sentences from the room, and press R to come back.',
    ],

    heatmapAgain: [
      'Last time: the decoder looks at the source',
      'A query scores some states, and takes their weighted sum. Those states still came from a recurrent network, one word after another. Ask whether attention could do that job too.',
    ],
    selfAttention: [
      'Self-attention: a sentence looks at itself',
      'Rows and columns are now the same sentence. Each word asks, every word answers, and all rows are computed at once. Ask what this head has learned: it mostly looks at the word before.',
    ],
    headStep: [
      'Queries, keys and values, in one head',
      'Three learned matrices make a query, keys and values. Scores compare the query with the keys, and the weights mix the values. The heads are joined and added to the state, and a feed-forward layer follows.',
    ],
    headFormulas: [
      'Why divide by √d?',
      'A dot product sums d terms, so its spread grows as √d. Left alone, large scores would push the softmax to 0 and 1, where it has almost no gradient. Click on to the weights and their sum.',
    ],
    causal: [
      'The causal mask: no looking ahead',
      'The decoder attends to its own output too. In training it gets the whole reference at once, so the crossed cells are hidden: otherwise each position could read its answer.',
    ],
    order: [
      'Without positions, a sentence is a bag of words',
      'The source says that Mary loves Tom. Attention treats its keys as a set, so with positions off a shuffle cannot change the output. This model uses rotary positions, which turn each query and key by its place.',
    ],
    padding: [
      'The other mask: padding',
      'Sentences in a batch are filled to one length. With the mask, the result is the same as alone. Without it, most of the attention falls on padding and the translation changes, though no error is raised.',
    ],
    heads: [
      'Many heads, in layers',
      'This model has three encoder layers and two decoder layers, with four heads in each. These eight look from the output to the source. Ask which one the room would miss most, select it, and switch it off.',
    ],
    lens: [
      'Each layer revises the guess',
      'The output layer is applied after each decoder layer. Some words are settled after the first, and others only after the second. Layers add to one state, which is why it can be read halfway.',
    ],
    families: [
      'Transformer against RNN, on real text',
      'Both saw the same pairs equally often, each with its own settings, and the Transformer leads with every seed. So far we have a model of the next word. The rest of the hour is about getting a sentence out of it.',
    ],
    beam: [
      'Beam search, by hand',
      'The likeliest word now need not begin the likeliest sentence, so keep two. A score is the sum of log probabilities. Before each pruning, ask which two will stay.',
    ],
    transformerBeam: [
      'Beam search in the Transformer',
      'It is the same search on the model’s own numbers, with the greedy path laid over it. Every word lowers a score, so finished sentences are compared per token.',
    ],
    nextWord: [
      'Sampling: reshape, cut, and draw',
      'Search always gives the same sentence, and sampling draws each word by its chance. Read across: temperature sharpens, top-k keeps a number of words, and top-p keeps a share of the probability. Move each slider.',
    ],
    samples: [
      'Plain sampling meets the tail',
      'Each unlikely word is rare, but there are thousands. Compare the worst sample’s score with greedy search. Then pull top-p down to 0.9, and see which samples remain.',
    ],
    risk: [
      'Pick the sample that the others agree with',
      'Minimum Bayes risk scores each sample against the rest, as if they were references. Accidents differ from each other, and good translations agree. One model has now given us four ways to choose: greedy, beam, sampling and consensus.',
    ],
    storyEnd: [
      'The whole story, on one sentence',
      'These are six generations of translator on the same sentence. Ask what each one added to the one before. They learned from different amounts of text, so their scores are no controlled experiment.',
    ],

    wordForWord: [
      'First try: word for word',
      'Each word gets its likeliest translation, from a dictionary learned on Tatoeba. Let the room list what is wrong. There are two kinds of fault, words and order, and each will get a model.',
    ],
    language: [
      'A language model judges word order',
      'It has only counted English, and never sees the source. It prefers the first sentence. Switch to 1-grams, which cannot tell one order from another.',
    ],
    channel: [
      'The noisy channel: faithful times fluent',
      'Bayes’ rule splits P(y | x) into P(x | y) times P(y). In logarithms the product is a sum, and tuning gives each term a weight. Add up one row, and compare the winner of each column with the winner overall.',
    ],
    stacks: [
      'Decoding is a search',
      'There are too many translations to score them all. Partial ones that cover equally many source words compete in one stack, and only the best few go on.',
    ],
    oneWay: [
      'Alignment: the hidden variable',
      'Where did the dictionary come from? With links we could simply count, but a corpus has none. An IBM model gives each word one origin, so a direction can miss links, as the reverse one does here.',
    ],
    em: [
      'EM learns a dictionary from sentence pairs',
      'Guess the links from the dictionary, count them, and divide to get a better dictionary. Three clicks make an iteration. Click any number for the sum that made it.',
    ],
    scale: [
      'The same idea on thousands of pairs',
      'This is the recorded training of the shipped aligner, on real sentences from Tatoeba. Start before training, and watch the links sharpen. The last iterations add a model of word order.',
    ],
    joining: [
      'Two directions make one alignment',
      'Start from the links on which both directions agree, and add their neighbours. A word may now have several links, which is what phrases need.',
    ],
    phrases: [
      'From words to phrases with gaps',
      'A box is a phrase if no link leaves it. Cut a smaller box out of it, and it is a rule. Ask what this rule does to the order of its two gaps.',
    ],
    derivation: [
      'Hierarchical rules build two trees at once',
      'Each click applies one rule, on both sides. Point out the rules that swap their gaps: that is how a whole relative clause moves.',
    ],
    hiero: [
      'Rules that were learned from real text',
      'Nobody wrote these rules: they were cut from aligned Tatoeba pairs, as we have just done. Find the rule whose gaps change places.',
    ],
    tags: [
      'Rules in a network: a tree as tags',
      'Can a network use what the rules know? A derivation becomes a few tags for each word, which a network can read. Compare the two trees for what the tags lose.',
    ],
    rules: [
      'Do the rules help?',
      'This is a small model on a generated corpus. Its seeds differ by more than its variants do, so this experiment shows no gain. Ask what it would take to show one.',
    ],

    realBeam: [
      'Beam search in a real model',
      'The greedy path is laid over the tree. Click a node to see its score add up.',
    ],
    length: [
      'The bottleneck, measured',
      'This is a recorded experiment on a generated corpus: the same budget with and without attention. Read it from short sentences to long.',
    ],
    kinds: [
      'Does the kind of attention matter?',
      'Read the intervals and the other seeds before the ranking.',
    ],
  },
};
