export const lessons = {
  name: 'Lessons',
  title: 'Where would you like to start?',
};
