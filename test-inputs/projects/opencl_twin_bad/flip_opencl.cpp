void enqueue(const char *kernel, float *in, float *out, int count);

void flip(float *in, float *out, int count) { enqueue("mirror", in, out, count); }
