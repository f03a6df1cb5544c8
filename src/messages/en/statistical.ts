export const statistical = {
  name: 'Statistical',
  title: 'How did translation work before neural networks?',
};
