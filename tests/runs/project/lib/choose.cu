float *choose(float *first, float *second, bool wantsFirst) {
  return wantsFirst ? first : second;
}
