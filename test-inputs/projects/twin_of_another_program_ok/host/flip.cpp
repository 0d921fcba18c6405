void flip(float *, float *, int) {}
