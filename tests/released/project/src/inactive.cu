#ifdef USE_TEXTURES
texture<float> samples;
__device__ float sample(int i) { return tex1Dfetch(samples, i); }
#endif
