export const attention = {
  name: 'Attention',
  title: 'What is computed in one decoder step?',
};
