/** Numbers from 0 to 1 that a seed always repeats. */
export const seededRandom = (seed) => () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
};
