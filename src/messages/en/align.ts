export const align = {
  name: 'Align',
  title: 'How can word links be learned with no dictionary?',
};
