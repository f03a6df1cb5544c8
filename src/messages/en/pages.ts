/** Each page's name and question. They stand apart, so that the menu loads none of a page's other texts. */
export const pages = {
  translate: { name: 'Translate', title: 'What happened to my sentence?' },
  train: { name: 'Train', title: 'How does attention appear out of noise?' },
  lessons: { name: 'Lessons', title: 'Where would you like to start?' },
  attention: { name: 'Attention', title: 'What is computed in one decoder step?' },
  heads: { name: 'Heads', title: 'What does each head of a Transformer do?' },
  search: { name: 'Search', title: 'Why this sentence and not that one?' },
  outside: { name: 'Your attention', title: 'Where does your own model look?' },
  align: { name: 'Align', title: 'How can word links be learned with no dictionary?' },
  statistical: { name: 'Statistical', title: 'How did translation work before neural networks?' },
  rules: { name: 'Rules', title: 'What do hierarchical rules know, and does a network gain from them?' },
  bleu: { name: 'BLEU', title: 'Where does this score come from?' },
  compare: { name: 'Compare', title: 'Which model is better, where, and is it chance?' },
  lecture: { name: 'Lectures', title: 'What will the lecture show?' },
  gallery: { name: 'Gallery', title: 'What does each chart look like?' },
  data: { name: 'Data', title: 'What am I training on?' },
  library: { name: 'Library', title: 'What is saved in this browser?' },
};
