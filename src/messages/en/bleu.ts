export const bleu = {
  name: 'BLEU',
  title: 'Where does this score come from?',
};
