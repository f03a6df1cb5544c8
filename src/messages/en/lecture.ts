export const lecture = {
  name: 'Lecture',
  title: 'What will the lecture show?',
};
