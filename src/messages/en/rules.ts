export const rules = {
  name: 'Rules',
  title: 'What do hierarchical rules know, and does a network gain from them?',
};
