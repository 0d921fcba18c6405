#include "library.cuh"

int two(int value) { return fetchTwice(value); }
