texture<float> tex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, i) + tex1Dfetch(tex, i + 1);
}

__global__ void trial(float *out, int setting) { out[threadIdx.x] = setting; }

int main() {
  float *in, *out;
  cudaMalloc(&in, 4096);
  cudaMalloc(&out, 4096);
  cudaMemset(in, 0, 4096);
  cudaBindTexture(0, tex, in, 4096);
  for (int a = 0; a < 8; a++)
    for (int b = 0; b < 8; b++)
      for (int c = 0; c < 8; c++)
        for (int d = 0; d < 8; d++)
          for (int e = 0; e < 8; e++)
            for (int f = 0; f < 8; f++)
              for (int g = 0; g < 8; g++)
                trial<<<1, 256>>>(out, a + g);
  smooth<<<4, 256>>>(out);
  return cudaDeviceSynchronize();
}
