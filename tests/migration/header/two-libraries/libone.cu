#include "library.cuh"

int one(int value) { return fetchTwice(value); }
