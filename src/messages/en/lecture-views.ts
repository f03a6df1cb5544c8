/** The built-in lecture: each view's title, and a note for the lecturer. */
export const builtIn = {
  title: 'From word for word to attention',
  views: {
    opening: ['a', 'b'],
  },
};
