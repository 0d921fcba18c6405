#ifdef USE_TEXTURES
Field input; // refused: input: which this file doesn't include
__global__ void copy(float *out) { out[0] = tex1Dfetch(input, 0); }
#endif
