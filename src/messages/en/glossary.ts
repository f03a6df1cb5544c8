import { plural } from './format';
import { pages } from './pages';

export interface Term {
  name: string;
  /** One sentence. */
  says: string;
  /** How a text writes it. Latin letters match only as whole words. */
  forms: RegExp;
  /** Forms that mean it only on its own pages, which pages/glossary/terms.ts lists. */
  localForms?: RegExp;
}

const term = (name: string, says: string, forms: RegExp, localForms?: RegExp): Term => ({
  name,
  says,
  forms,
  ...(localForms && { localForms }),
});

export const glossary = {
  ...pages.glossary,
  intro:
    'On every page, point at or tap a word with a dotted line for its meaning. A question mark explains all the terms of its figure.',
  find: 'Find a term',
  found: (terms: number): string => plural(terms, 'term'),
  none: 'No term or definition has that text.',
  lesson: (title: string): string => `Lesson: ${title}`,
  all: 'All terms',
  here: 'Terms used here',
  keys: '← and → for the others',
  /** Words that look like a term, and are none. */
  everyday:
    /Attention Lab|a small grammar|arrow keys?|sign in to the network|network or web|the reference \(stock/i,
  terms: {
    source: term(
      'Source',
      'The sentence to be translated, or the language that it is in.',
      /source( sentences?)?/i,
    ),
    target: term(
      'Target',
      'The language that is translated into, or the sentence in that language.',
      /target/i,
    ),
    corpus: term(
      'Corpus',
      'A collection of sentences, each paired with its translation, from which a system learns.',
      /corpus|corpora/i,
    ),
    generated: term(
      'Generated corpus',
      'Sentence pairs that a program makes from a few patterns, which are far quicker to learn than real ones.',
      /generated (corpus|corpora|sentences?)/i,
    ),
    tatoeba: term(
      'Tatoeba',
      'An open collection of short everyday sentences, written and translated by volunteers.',
      /Tatoeba/,
    ),
    heldOut: term(
      'Held-out set',
      'Sentences kept out of training, also called the dev set, on which progress is checked and settings are chosen.',
      /held[- ]out|dev (set|text|BLEU)/i,
      /dev/i,
    ),
    testSet: term(
      'Test set',
      'Sentences used neither to train nor to choose settings, so that a score on them is fair.',
      /test (sets?|sentences?|BLEU)/i,
    ),
    token: term(
      'Token',
      'One unit of text as a model or a score counts it: a word, a piece of a word, or a punctuation mark.',
      /tokens?/i,
    ),
    tokenizer: term('Tokeniser', 'The program that cuts a sentence into tokens.', /tokenisers?|tokenised/i),
    vocabulary: term(
      'Vocabulary',
      'The fixed list of tokens that a model can read or write.',
      /vocabular(y|ies)/i,
    ),
    unknown: term(
      'Unknown word',
      'A word for which a system has no entry, so that it has no way to translate it.',
      /unknown[- ](words?|tokens?)/i,
    ),
    subword: term(
      'Subword',
      'A piece of a word that is a token of its own, so that a rare word can be spelt from common parts.',
      /subwords?/i,
      /pieces?/i,
    ),
    bpe: term(
      'Byte-pair encoding (BPE)',
      'A way to find subwords, which starts from characters and again and again joins the commonest pair of neighbours.',
      /BPE|byte-pair encoding/i,
    ),
    domain: term(
      'Domain',
      'The kind of text, such as everyday talk or the news, that a model learned from or is used on.',
      /domains?/i,
    ),
    pinyin: term(
      'Pinyin',
      'The standard way to write the sound of Chinese words in Latin letters.',
      /pinyin/i,
    ),
    start: term('START', 'A special token that the decoder is fed before it has written any word.', /START/),
    end: term(
      'END',
      'A special token that closes every sentence, and that the model writes to say that it has finished.',
      /END/,
    ),
    padding: term(
      'Padding',
      'Empty PAD tokens that fill a sentence up to the length of the longest in its batch.',
      /PADs?/,
      /padd(ing|ed)/i,
    ),
    network: term(
      'Neural network',
      'A function with very many adjustable numbers, which training sets so that it gives the wanted outputs.',
      /(neural )?networks?/i,
    ),
    parameter: term(
      'Parameter',
      'One of the numbers inside a network that training adjusts, also called a weight.',
      /parameters?|(random|newest) weights|(?<=(\dM|million) )weights/i,
    ),
    vector: term(
      'Vector',
      'A list of numbers, which is how a network holds a word or what it has read so far.',
      /vectors?/i,
    ),
    matrix: term(
      'Learned matrix',
      'A table of parameters by which a vector is multiplied, to turn it into another vector.',
      /learned matri(x|ces)/i,
    ),
    embedding: term(
      'Embedding',
      'The learned vector that stands for a token, and is all that the network sees of it.',
      /embeddings?/i,
    ),
    seq2seq: term(
      'Sequence to sequence',
      'A design in which one network, the encoder, reads a sequence and another, the decoder, writes a new one.',
      /seq2seq|sequence[- ]to[- ]sequence|encoder-decoder/i,
    ),
    encoder: term(
      'Encoder',
      'The half of the network that reads the source, and turns each of its tokens into a vector.',
      /encoders?/i,
    ),
    decoder: term(
      'Decoder',
      'The half of the network that writes the translation, one token at a time.',
      /decoders?/i,
    ),
    state: term(
      'State',
      'The vector in which a network holds what it knows at one position of a sentence.',
      /hidden states?/i,
      /states?/i,
    ),
    rnn: term(
      'Recurrent network (RNN)',
      'A network that reads one token at a time, and updates its state after each.',
      /RNNs?|recurrence|recurrent( neural)?( networks?)?/i,
    ),
    cell: term(
      'Cell',
      'The rule by which a recurrent network makes its next state from its last state and a token.',
      /(gated|recurrent) cells?/i,
      /^Cell$|Three cells/,
    ),
    gru: term(
      'GRU',
      'A gated recurrent unit is a cell with learned gates, which decide how much of the old state to keep.',
      /GRUs?/,
    ),
    lstm: term(
      'LSTM',
      'Long short-term memory is a cell with a separate memory, and with gates that write to it, erase it and read it.',
      /LSTMs?/,
    ),
    bidirectional: term(
      'Bidirectional',
      'Reading the source both forwards and backwards, so that each state knows the words on either side.',
      /bidirectional/i,
    ),
    layer: term(
      'Layer',
      'One stage of a network, which reads the vectors of the stage below and passes new ones up.',
      /layers?/i,
    ),
    logit: term(
      'Logit',
      'The raw score that the network gives a token, before the softmax turns it into a probability.',
      /logits?/i,
    ),
    softmax: term(
      'Softmax',
      'The function that turns any scores into shares that add up to 1, each in proportion to exp(score).',
      /softmax/i,
    ),
    attention: term(
      'Attention',
      'How much the model looks at each token while it works on a word, as weights that add up to 100%.',
      /attention( weights?)?|attend(s|ed)?/i,
    ),
    heatmap: term(
      'Heatmap',
      'A grid of attention, with a row for each token that looks, and a stronger shade where it looks more.',
      /heatmaps?/i,
    ),
    bottleneck: term(
      'Bottleneck',
      'The single vector through which the whole source must pass in a model with no attention.',
      /bottleneck/i,
    ),
    context: term(
      'Context vector',
      'The encoder’s states mixed by the attention weights, which is what one step takes from the source.',
      /context vectors?/i,
      /context/i,
    ),
    weightedSum: term(
      'Weighted sum',
      'Several vectors added up, each first multiplied by its weight, so that the heaviest counts most.',
      /weighted (sums?|mean)/i,
    ),
    dot: term(
      'Dot product',
      'Two vectors multiplied number by number and added up, which is how dot attention scores their match.',
      /dot[- ](products?|attention)/i,
    ),
    multiplicative: term(
      'Multiplicative attention',
      'Attention that scores two states by a dot product with a learned matrix between them.',
      /multiplicative( attention)?/i,
    ),
    additive: term(
      'Additive attention',
      'Attention that scores two states by passing both through a small network.',
      /additive( attention)?/i,
    ),
    wiring: term(
      'Wiring',
      'The order of a decoder step: Bahdanau’s attends and then updates the state, and Luong’s updates and then attends.',
      /wirings?|attend, then update|update, then attend|(attend|update) first/i,
    ),
    authors: term(
      'Bahdanau and Luong',
      'The first authors of the papers of 2014 and 2015 that brought attention to translation, each with a score and a wiring of their own.',
      /Bahdanau|Luong/,
    ),
    inputFeeding: term(
      'Input feeding',
      'Handing each decoder step what the last one made of its attention, so that it knows where it has looked.',
      /input feeding/i,
    ),
    mask: term(
      'Mask',
      'A mark that hides a position from attention, so that its weight is exactly 0.',
      /padding mask/i,
      /mask(s|ed)?/i,
    ),
    attentionTemperature: term(
      'Attention temperature',
      'A number that divides the attention scores, so that the weights sharpen below 1 and flatten above it.',
      /attention temperature/i,
    ),
    transformer: term(
      'Transformer',
      'A network with no recurrence, whose tokens learn of each other only through layers of attention.',
      /Transformers?/,
    ),
    selfAttention: term(
      'Self-attention',
      'Attention from each token of a sentence to the tokens of that same sentence.',
      /self-attention/i,
    ),
    crossAttention: term(
      'Cross-attention',
      'Attention from the translation that is being written to the source.',
      /cross-attention|^cross$/i,
    ),
    query: term(
      'Query',
      'The vector that says what a token is looking for, and is compared with every key.',
      /quer(y|ies)/i,
    ),
    key: term(
      'Key',
      'The vector by which a token is found: the better it matches the query, the more weight that token gets.',
      /keys?(?=,? and (a )?values?)/i,
      /keys?/i,
    ),
    value: term(
      'Value',
      'The vector that a token hands over when it is looked at, in proportion to its weight.',
      /(?<=keys?,? and (a )?)values?/i,
      /values?/,
    ),
    scaling: term(
      'Scaling by √d',
      'Dividing each score by the root of d, the count of numbers in a key, so that a large d does not make the softmax too sharp.',
      /√d/,
    ),
    head: term(
      'Head',
      'One of several attentions that run side by side in a layer, each with its own queries, keys and values.',
      /(multi-)?heads?/i,
    ),
    positions: term(
      'Position encoding',
      'What tells a Transformer where each token stands, since attention alone cannot see word order.',
      /position(al)? (encoding|embedding)s?|(learned|no|with|without) positions/i,
      /^Positions$/,
    ),
    sinusoidal: term(
      'Sinusoidal positions',
      'A position given as sines and cosines of many wavelengths, which are added to the token’s embedding.',
      /sinusoidal( positions)?/i,
    ),
    rotary: term(
      'Rotary positions',
      'A position given by turning each query and key through an angle, so that a score sees how far apart they are.',
      /rotary( positions)?/i,
    ),
    causalMask: term(
      'Causal mask',
      'The mask that hides later tokens from the decoder, so that it cannot see what it has yet to write.',
      /causal( mask)?/i,
    ),
    bagOfWords: term(
      'Bag of words',
      'A sentence seen only as the words that it has, with their order lost.',
      /bag of words/i,
    ),
    residual: term(
      'Residual connection',
      'Adding a part’s output to its input, so that each part only amends the state.',
      /residual( connections?| sums?| stream)?/i,
    ),
    feedForward: term(
      'Feed-forward layer',
      'The small network in each Transformer layer that works on every token by itself.',
      /feed-forward( layers?)?/i,
    ),
    norm: term(
      'Layer norm',
      'Rescaling a vector’s numbers to a standard size, which keeps a deep network’s training steady.',
      /layer norm(alisation)?/i,
      /norm/i,
    ),
    published: term(
      'Published model',
      'A far larger model that others trained and released, such as Marian or T5, which the app can download and run.',
      /published models?|Marian|OPUS-MT|T5/i,
    ),
    prompt: term(
      'Prompt',
      'Words put before the sentence, which tell a model of many tasks which one to do.',
      /(?<=(a|the|its) )prompt/i,
    ),
    loss: term(
      'Loss',
      'The number that training lowers: −ln of the probability given to the right token, so 0 is perfect.',
      /loss(es)?/i,
    ),
    teacherForcing: term(
      'Teacher forcing',
      'Feeding the decoder the right previous word at each step of training, whatever it guessed.',
      /teacher forcing/i,
    ),
    freeRunning: term(
      'Free running',
      'Feeding the decoder its own previous word, as happens when it translates.',
      /free running/i,
    ),
    gradient: term(
      'Gradient',
      'How much the loss would change for a small change in each number, which tells training which way to move it.',
      /gradients?/i,
    ),
    batch: term(
      'Batch',
      'The group of sentences from which the network learns in one training step.',
      /batch(es)?/i,
    ),
    epoch: term('Epoch', 'One pass of training through the whole corpus.', /training epochs?/i, /epochs?/i),
    learningRate: term(
      'Learning rate',
      'How far each training step moves the parameters, which a schedule may first raise and then lower.',
      /learning rates?|rate schedule/i,
    ),
    optimizer: term(
      'Optimiser',
      'The rule, such as Adam or Muon, that turns gradients into changes of the parameters.',
      /optimisers?/i,
      /Adam|Muon/,
    ),
    dropout: term(
      'Dropout',
      'Hiding some numbers, or whole words, at random in training, so that the network cannot lean on any one.',
      /(word )?dropout/i,
    ),
    weightDecay: term(
      'Weight decay',
      'Shrinking the parameters a little at every step, which discourages learning the corpus by heart.',
      /weight decay/i,
    ),
    labelSmoothing: term(
      'Label smoothing',
      'Training towards a little less than certainty in the right token, so that the model does not grow too sure.',
      /label smoothing/i,
    ),
    gradientClipping: term(
      'Gradient clipping',
      'Shortening any gradient that is longer than a limit, so that one batch cannot wreck the training.',
      /clip gradient|gradient clipping/i,
    ),
    tied: term(
      'Tied weights',
      'Using the target embeddings also to score the next token, which saves parameters.',
      /tied (output )?weights/i,
    ),
    sampledWords: term(
      'Sampled words',
      'Scoring only a sample of the vocabulary at each training step, which is faster than scoring all of it.',
      /sampled (words|softmax)/i,
    ),
    seed: term(
      'Seed',
      'The number that fixes all the random choices, so that the same seed gives the same run again.',
      /seeds?/i,
    ),
    checkpoint: term('Checkpoint', 'A saved copy of a model at one moment of its training.', /checkpoints?/i),
    backend: term(
      'Backend',
      'What does the network’s arithmetic in your browser: the graphics chip through WebGPU, or the processor through SIMD.',
      /backends?|WebGPU|(WebAssembly )?SIMD/i,
    ),
    logProbability: term(
      'Log probability',
      'The natural logarithm of a probability, so that 0 is certain, −0.69 is one in two, and −7.20 is one in 1,300.',
      /log[- ]probabilit(y|ies)|(log|ln) P/i,
    ),
    greedy: term(
      'Greedy search',
      'Writing the likeliest token at every step, and never turning back.',
      /greedy( search| decoding)?/i,
    ),
    beam: term(
      'Beam search',
      'Building a translation token by token, while keeping only the few best beginnings, the beam, at each step.',
      /beams?( search)?/i,
    ),
    beamWidth: term(
      'Beam width',
      'How many beginnings, k, a beam search keeps at each step.',
      /beam widths?/i,
    ),
    hypothesis: term(
      'Hypothesis',
      'A translation, whole or only begun, that a search is considering.',
      /hypothes[ie]s/i,
    ),
    prune: term(
      'Pruning',
      'Dropping a beginning for good, because enough others score higher.',
      /prun(e|es|ed|ing)/i,
    ),
    rawScore: term(
      'Raw score',
      'The sum of a translation’s log probabilities, which falls with every token and so favours short sentences.',
      /raw scores?/i,
    ),
    perToken: term(
      'Score per token',
      'The raw score divided by the number of tokens, so that a long translation can compete with a short one.',
      /scores? per token|length normalisation/i,
      /per token/i,
    ),
    exhaustive: term(
      'Exhaustive search',
      'A search that rules out every other sentence, and so finds the one that the model truly scores highest.',
      /exhaustive( search)?/i,
    ),
    searchError: term(
      'Search error',
      'The model scores some other translation higher than the output, but the search did not find it.',
      /search errors?/i,
    ),
    modelError: term(
      'Model error',
      'The model scores its own output above the right translation, so no better search would help.',
      /model errors?/i,
    ),
    sampling: term(
      'Sampling',
      'Drawing each next token at random by its probability, so that every try can give another sentence.',
      /sampling/i,
      /sampled?|samples/i,
    ),
    samplingTemperature: term(
      'Sampling temperature',
      'A number that divides the logits, so that sampling is more cautious below 1 and more daring above it.',
      /sampling temperature/i,
    ),
    topK: term('Top-k', 'Sampling only among the k likeliest tokens.', /top-k/i),
    topP: term(
      'Top-p',
      'Sampling only among the fewest likeliest tokens whose probabilities add up to at least p.',
      /top-p|nucleus/i,
    ),
    mbr: term(
      'Minimum Bayes risk',
      'Choosing, among many samples, the one that is on average most like the others.',
      /minimum Bayes risk/i,
    ),
    bleu: term(
      'BLEU',
      'A score from 0 to 100 for how many runs of words a translation shares with a human one.',
      /BLEU/,
    ),
    sacreBleu: term(
      'sacreBLEU',
      'The standard program for BLEU, whose signature lists the settings so that others can get the same score.',
      /sacreBLEU/,
      /signature/i,
    ),
    reference: term(
      'Reference',
      'A translation that is taken to be right, usually a person’s, against which a system’s is scored.',
      /references?( translations?)?/i,
    ),
    candidate: term(
      'Candidate',
      'The translation that is being scored.',
      /candidate translations?/i,
      /candidates?/i,
    ),
    ngram: term(
      'N-gram',
      'A run of n tokens in a row, so that “with you” is a 2-gram.',
      /[n\d]-grams?|(uni|bi|tri)grams?/i,
    ),
    precision: term(
      'Precision',
      'The share of what a system put forward, n-grams or links, that is right.',
      /precisions?/i,
    ),
    recall: term(
      'Recall',
      'The share of all that is right, n-grams or links, that a system found.',
      /recall/i,
    ),
    clipping: term(
      'Clipping',
      'Counting an n-gram only as often as one reference has it, so that repeating a word earns nothing.',
      /clip(s|ped|ping)?/i,
    ),
    brevity: term(
      'Brevity penalty',
      'The factor that lowers BLEU when a translation is shorter than the reference, and is 1 when it is not.',
      /brevity penalty|BP/i,
    ),
    smoothing: term(
      'Smoothing',
      'Granting a little to a count of 0, so that one missing n-gram does not make the whole result 0.',
      /smooth(ing|ed)/i,
    ),
    effectiveOrder: term(
      'Effective order',
      'Leaving out of BLEU the lengths of n-gram that a very short translation cannot have.',
      /effective order/i,
    ),
    geometricMean: term(
      'Geometric mean',
      'The nth root of the product of n numbers, which is 0 if any one of them is.',
      /geometric mean/i,
    ),
    chrf: term(
      'chrF',
      'A score from 0 to 100 that matches runs of characters, and so gives credit for part of a word.',
      /chrF/,
    ),
    fMeasure: term(
      'F-measure',
      'One number for both precision and recall, which is high only if both are.',
      /F-measure/,
    ),
    interval: term(
      'Confidence interval',
      'The range in which a score falls 95% of the time when the test sentences are redrawn at random.',
      /(95% )?confidence intervals?|95% intervals?/i,
      /intervals?/i,
    ),
    pValue: term(
      'p-value',
      'How often luck in the choice of sentences would give so large a gap between two equally good systems.',
      /p-values?/i,
      /p(?= = 0| is| comes|, which)/,
    ),
    baseline: term('Baseline', 'The plain system against which a new idea is measured.', /baselines?/i),
    alignment: term(
      'Word alignment',
      'Links that say which words of a sentence translate which words of the other.',
      /(word )?alignments?|word links?/i,
    ),
    aligner: term(
      'Aligner',
      'A program that has learned from a corpus to link the words of a sentence pair.',
      /aligners?/i,
    ),
    ibm: term(
      'IBM models',
      'Statistical models, published at IBM in 1993, that learn which words translate which from how often they meet.',
      /IBM( models?( \d)?| links?| \d)?/i,
      /Models? [1-4]/,
    ),
    em: term(
      'Expectation maximisation (EM)',
      'A way to learn with no answers given: guess the links from the dictionary, recount the dictionary from them, and repeat.',
      /EM|[Ee]xpectation.maximisation/,
    ),
    eStep: term(
      'E step',
      'The half of EM that shares each word among its possible links, by the present dictionary.',
      /E step/,
    ),
    mStep: term(
      'M step',
      'The half of EM that divides the counted shares by their totals, to make a new dictionary.',
      /M step/,
    ),
    iteration: term(
      'Iteration',
      'One round of EM over all the pairs: an E step and then an M step.',
      /iterations?/i,
    ),
    tTable: term(
      'The table t',
      'An IBM model’s dictionary, which gives the probability that one word is translated as another.',
      /(the )?table t/i,
    ),
    likelihood: term(
      'Likelihood',
      'The probability that a model gives to its training data, usually as a logarithm, where nearer to 0 is better.',
      /(log-)?likelihood/i,
    ),
    null: term(
      'NULL',
      'An imaginary word in every sentence, which takes the links of words that translate nothing.',
      /NULL/,
    ),
    hmm: term(
      'Hidden Markov model (HMM)',
      'An aligner in which each link depends on the one before, since neighbours tend to move together.',
      /HMM|[Hh]idden Markov model/,
    ),
    agreement: term(
      'Training by agreement',
      'Training both directions of an aligner together, so that a link counts only as far as both believe in it.',
      /(training )?by agreement/i,
    ),
    fertility: term(
      'Fertility',
      'How many words of the other sentence one word gives rise to.',
      /fertilit(y|ies)/i,
    ),
    distortion: term(
      'Distortion',
      'The part of a model that says where in the sentence a translated word is likely to land.',
      /distortion/i,
    ),
    symmetrization: term(
      'Symmetrisation',
      'Joining the links of the two directions, by keeping those in both, those in either, or a set grown between.',
      /symmetrisation|grow-diag(-final-and)?/i,
      /intersection|union/i,
    ),
    gold: term(
      'Gold links',
      'The links that are taken to be right, each either sure or only possible, against which an aligner is scored.',
      /gold links?/i,
      /gold|(sure|possible) links?/i,
    ),
    aer: term(
      'Alignment error rate (AER)',
      'A score from 0 to 100 that rises with wrong links and missed sure ones, so lower is better.',
      /AER|[Aa]lignment error rate/,
    ),
    pharaoh: term(
      'Pharaoh and NAACL formats',
      'Two ways to write word links in a text file, as pairs of word positions.',
      /Pharaoh|NAACL/,
    ),
    channel: term(
      'Noisy channel',
      'Choosing the translation y with the largest P(x\u00a0|\u00a0y) P(y): faithful to the source x, and fluent in itself.',
      /noisy[- ]channel/i,
    ),
    bayes: term(
      'Bayes’ rule',
      'The law that turns a probability round: P(y\u00a0|\u00a0x) is in proportion to P(x\u00a0|\u00a0y) P(y).',
      /Bayes’ rule/,
    ),
    languageModel: term(
      'Language model',
      'A model of how likely a sentence is in its language, which predicts each word from those before it.',
      /language models?/i,
    ),
    translationModel: term(
      'Translation model',
      'The part of a statistical system that scores how well a translation accounts for the source’s words.',
      /translation model(?= P)/i,
      /translation models?/i,
    ),
    perplexity: term(
      'Perplexity',
      'How unsure a language model is, as if it chose among this many equally likely words at each step.',
      /perplexity/i,
    ),
    backOff: term(
      'Backing off',
      'Falling back on a shorter n-gram when training never saw the longer one.',
      /back(s|ed|ing)?[- ]off/i,
    ),
    lattice: term(
      'Lattice',
      'Each source word’s possible translations set out in a column, so that a translation is a path through them.',
      /lattices?/i,
    ),
    stackDecoder: term(
      'Stack decoder',
      'A statistical system’s search, which sorts partial translations into stacks by how many source words they cover.',
      /stack (decoder|decoding|search)/i,
      /decoders?|stacks?/i,
    ),
    recombine: term(
      'Recombination',
      'Keeping only the better of two partial translations that every continuation would treat alike.',
      /recombin(e|ed|ation)/i,
    ),
    futureCost: term(
      'Future cost',
      'An estimate of what the untranslated words will cost, so that doing the easy ones first is no advantage.',
      /future costs?/i,
    ),
    reordering: term(
      'Reordering',
      'Putting the translated words in another order than the source’s.',
      /reorder(ing|ed|s)?/i,
    ),
    feature: term(
      'Feature',
      'One measure of a translation, such as its fluency or length, which is weighted and added into its score.',
      /feature weights?/i,
      /features?/i,
    ),
    tuning: term(
      'Tuning',
      'Choosing the features’ weights so that BLEU on held-out sentences is as high as it can be.',
      /MERT/,
      /(un)?tun(ing|ed|es)/i,
    ),
    hiero: term(
      'Hiero',
      'A statistical system that translates with hierarchical rules: phrases with gaps, which other rules fill.',
      /Hiero|hierarchical( phrases?| rules?)?/i,
    ),
    phrase: term(
      'Phrase pair',
      'A run of source words and a run of target words whose links all stay between the two.',
      /phrase pairs?/i,
      /phrases?/i,
    ),
    gap: term(
      'Gap',
      'A place in a rule, written X, that the translation of a smaller phrase fills.',
      /(?<=(phrases?|rules?) with )gaps/i,
      /gaps?(?! between)/i,
    ),
    grammar: term(
      'Grammar',
      'All the rules that Hiero has learned from a corpus, with their probabilities.',
      /grammars?/i,
    ),
    derivation: term(
      'Derivation',
      'The tree of rules, one inside another, by which a translation was made.',
      /derivations?/i,
    ),
    glue: term(
      'Glue rule',
      'A rule that only joins two translated chunks, left to right, where no learned rule spans them.',
      /glue rules?/i,
      /glue[ds]?/i,
    ),
    tag: term(
      'Rule tag',
      'A letter on a source word for one rule: T if the rule has the word, X if a gap covers it, and otherwise O.',
      /rule tags?|tag (sequences?|vectors?)/i,
      /tags?/i,
    ),
    fusion: term(
      'Fusion',
      'Giving rule tags to a network: to its encoder alone (single-side), or to its decoder too (dual-side).',
      /((single|dual)-side )?fusion|(single|dual)-side|fused( models?| networks?)?/i,
    ),
    tagLoss: term(
      'Tag loss',
      'The second loss of dual-side fusion, which is small when a target word’s tags match those of the word it looks at.',
      /(tag|second) loss/i,
    ),
  },
};
