texture<float> source;

__global__ void mirror(float *out) { out[threadIdx.x] = tex1Dfetch(source, 255 - threadIdx.x); }

void flip(float *in, float *out, int count) {
  cudaBindTexture(nullptr, source, in, 1024);
  mirror<<<1, 256>>>(out); // expect: texture-write-read
}
