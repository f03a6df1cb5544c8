export const gallery = {
  name: 'Gallery',
  title: 'What does each chart look like?',
  intro:
    'For contributors: an example of every chart, some on made-up numbers. These are the snapshot tests.',
};
