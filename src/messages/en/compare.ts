export const compare = {
  name: 'Compare',
  title: 'Which model is better, where, and is it chance?',
};
