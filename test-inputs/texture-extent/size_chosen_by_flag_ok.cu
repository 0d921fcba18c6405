// static-only: a library, with no main
texture<float> samples;

__global__ void gain(float *out) { out[threadIdx.x] = 2 * tex1Dfetch(samples, threadIdx.x); }

void amplify(float *out, int frames, bool stereo) {
  const size_t bytes = stereo ? 2 * frames * sizeof(float) : frames * sizeof(float);
  float *data;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  cudaBindTexture(nullptr, samples, data, stereo ? 8 * frames : 4 * frames);
  gain<<<1, frames>>>(out);
}
