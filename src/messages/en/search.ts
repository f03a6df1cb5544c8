export const search = {
  name: 'Search',
  title: 'Why this sentence and not that one?',
};
